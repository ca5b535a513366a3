// What deployments, control planes and the pools of a topology have in common.
import type { FieldPath } from "../../../engine/field-path.js";
import { repeatDetector } from "../../../engine/lists.js";
import type { Cause, Machines, Outcome } from "../../../plan/outcome.js";
import { changesOf, type Field } from "./fields.js";
import { initialSize, keptSize, runningSize, scalingOf, type Size } from "./size.js";

/** A setting that keeps a pool from rolling while it is on. */
export interface Brake extends Pick<Cause, "holder"> {
  readonly field: Field;
  readonly isOn: boolean;
  readonly doubt: string;
  readonly stopsScaling?: boolean;
  /** It holds only a pool that is behind its topology's version. */
  readonly onlyDuringUpgrade?: boolean;
}

export interface Pool {
  readonly name: string;
  readonly namePath: FieldPath;
  readonly size: Size;
  readonly rolloutAfter: Field<string>;
  /** In the same order on both sides of a change. */
  readonly brakes: readonly Brake[];
}

/** One reason to replace a pool's machines. Without causes it does not apply. */
export interface Roll extends Pick<Outcome, "causes" | "remarks"> {
  readonly doubts?: readonly string[];
  /** Which of the pool's machines it replaces, if not all. */
  readonly share?: (all: Machines) => Machines;
}

/** Why nothing happens to its machines for now. */
export function stopsOf({ brakes }: Pick<Pool, "brakes">): string[] {
  return brakes.filter(({ isOn, stopsScaling }) => isOn && stopsScaling).map(({ doubt }) => doubt);
}

/** Two states do not show whether an earlier change is waiting. */
function releaseRoll(old: Pool, { brakes }: Pool): Roll {
  const remaining = brakes.filter(({ isOn }) => isOn);
  const causes = brakes.flatMap(({ field: { path, value }, holder, isOn, stopsScaling }, index) => {
    const before = old.brakes[index];
    // After a pause a pool scales again, even if it still cannot roll.
    const isStillHeld = isOn || remaining.some((other) => other.stopsScaling || !stopsScaling);
    if (!before?.isOn || isStillHeld) return [];
    const from = before.field;
    return { ...(holder && { holder }), path: value === undefined ? from.path : path, from: from.value, to: value };
  });
  return { causes, doubts: ["an earlier change that was held back takes effect now"] };
}

export function rolloutTimeRoll(old: Field<string>, after: Field<string>): Roll {
  const isNew = after.value !== undefined && Date.parse(after.value) !== Date.parse(old.value ?? "");
  return {
    causes: isNew ? changesOf(old, after) : [],
    doubts: ["once that time has passed, the machines that are older are replaced"],
  };
}

function distinct(texts: readonly string[]): string[] {
  return [...new Set(texts)];
}

function replacement(old: Pool, pool: Pool, candidates: readonly Roll[]): Outcome[] {
  const rolls = candidates.filter(({ causes }) => causes.length > 0);
  if (rolls.length === 0) return [];
  // One variable may be behind several rolls.
  const isRepeat = repeatDetector();
  const all = keptSize(old.size, pool.size);
  const sharesOf = (some: readonly Roll[]): Machines[] => some.map(({ share }) => share?.(all) ?? all);
  const certain = rolls.filter(({ doubts = [] }) => doubts.length === 0);
  const min = Math.max(...sharesOf(certain.length > 0 ? certain : rolls).map((share) => share.min));
  const max = Math.max(...sharesOf(rolls).map((share) => share.max ?? Infinity));
  const doubts = certain.length > 0 ? [] : rolls.flatMap((roll) => roll.doubts ?? []);
  return [
    {
      pool: pool.name,
      effect: "replace",
      machines: { min, max: max === Infinity ? null : max },
      causes: rolls
        .flatMap(({ causes }) => causes)
        .filter(({ holder, path }) => !isRepeat(`${holder?.kind ?? ""} ${path.toString()}`)),
      doubts: distinct([...doubts, ...pool.brakes.flatMap(({ isOn, doubt }) => (isOn ? doubt : []))]),
      remarks: distinct(rolls.flatMap(({ remarks = [] }) => remarks)),
    },
  ];
}

export function creationOf(pool: Omit<Pool, "rolloutAfter">): Outcome {
  const { name, namePath, size } = pool;
  const causes = [{ path: namePath, from: undefined, to: name }];
  return { pool: name, effect: "create", machines: initialSize(size), causes, doubts: stopsOf(pool) };
}

export function deletionOf(pool: Pool, cause?: Cause): Outcome {
  const { name, namePath, size } = pool;
  const causes = [cause ?? { path: namePath, from: name, to: undefined }];
  return { pool: name, effect: "delete", machines: runningSize(size), causes, doubts: stopsOf(pool) };
}

export function updateOf(old: Pool, pool: Pool, rolls: readonly Roll[]): Outcome[] {
  return [
    ...replacement(old, pool, [...rolls, rolloutTimeRoll(old.rolloutAfter, pool.rolloutAfter), releaseRoll(old, pool)]),
    ...scalingOf(pool.name, old.size, pool.size).map((outcome) => withDoubts(outcome, stopsOf(pool))),
  ];
}

export function withDoubts(outcome: Outcome, doubts: readonly string[]): Outcome {
  return { ...outcome, doubts: distinct([...outcome.doubts, ...doubts]) };
}
