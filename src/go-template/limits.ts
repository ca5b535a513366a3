import { Budget } from "../engine/budget.js";
import { OutOfSteps, unsupported } from "./error.js";

/** For a template, its output and each string on the way. Kubernetes stores no object much larger. */
const MAX_LENGTH = 1 << 20;
const MAX_DEPTH = 100;
const MAX_VARIABLES = 500;
const MAX_STEPS = 1_000_000;
export const CHARACTERS_PER_STEP = 16;

export const stepBudget: Budget = new Budget(MAX_STEPS);

export function spend(steps: number): void {
  if (!stepBudget.spend(steps)) throw new OutOfSteps(MAX_STEPS);
}

export function checkLength(length: number): void {
  if (length > MAX_LENGTH) unsupported(`text of more than ${MAX_LENGTH} characters`);
}

export function checkDepth(depth: number): void {
  if (depth > MAX_DEPTH) unsupported(`nesting of more than ${MAX_DEPTH} levels`);
}

export function checkVariables(count: number): void {
  if (count > MAX_VARIABLES) unsupported(`a scope of more than ${MAX_VARIABLES} variables`);
}

/** Pays for one pass over a value. Code that then walks it needs no limits, even if it has shared parts or a cycle. */
export function spendOn(value: unknown, depth = 0): void {
  checkDepth(depth);
  spend(1 + depth / 4 + (typeof value === "string" ? value.length / CHARACTERS_PER_STEP : 0));
  if (typeof value !== "object" || value === null) return;
  if (!Array.isArray(value)) for (const key of Object.keys(value)) spend(key.length / CHARACTERS_PER_STEP);
  for (const part of Object.values(value)) spendOn(part, depth + 1);
}
