import type { FieldPath } from "../../engine/field-path.js";
import type { Violation } from "../../engine/rule.js";
import { oneOf, show, showAll } from "../../engine/wording.js";

/** A form that a field's value must have. */
export interface Format<Value = string | number> {
  /** What is allowed, to follow "use". */
  readonly allowed: string;
  fits(value: Value): boolean;
  /** The only values that fit. A message names the nearest one first. */
  readonly choices?: readonly string[];
  /** The field is neither absent nor empty, if its parent exists. */
  readonly isRequired?: boolean;
  /** No two items of a list have the same value. */
  readonly isUnique?: boolean;
}

export type TextFormat = Format<string>;

const NONE: readonly Violation[] = [];

/** The length is checked first, so that the pattern never runs on a long text. */
export function patternFormat(pattern: RegExp, longest: number, allowed: string): TextFormat {
  return { allowed, fits: (text) => text.length <= longest && pattern.test(text) };
}

/** Any text but the empty one. */
export function anyText(allowed: string): TextFormat {
  return { allowed, fits: (text) => text !== "" };
}

export function choice(choices: readonly string[]): TextFormat {
  return { allowed: `one of ${showAll(choices)}`, fits: (text) => choices.includes(text), choices };
}

export function between(least: number, most = Infinity): Format<number> {
  const allowed = most === Infinity ? `${least} or more` : `${least} to ${most}`;
  return { allowed, fits: (value) => value >= least && value <= most };
}

export function required<Value>(format: Format<Value>): Format<Value> {
  return { ...format, isRequired: true };
}

export function unique<Value>(format: Format<Value>): Format<Value> {
  return { ...format, isUnique: true };
}

/** `caching "none"`, or `"Storage" in serviceEndpoints` for an item of a list. */
export function describeValue(value: unknown, { last, parent }: FieldPath): string {
  return typeof last === "number" ? `${show(value)} in ${parent?.last ?? "the list"}` : `${last} ${show(value)}`;
}

export function checkFormat<Value>(
  format: Format<Value>,
  value: Value | undefined,
  path: FieldPath,
): readonly Violation[] {
  if (format.isRequired && (value ?? "") === "") {
    return [{ path, message: `${path.last} is required; use ${format.allowed}` }];
  }
  if (value === undefined || format.fits(value)) return NONE;
  const allowed = format.choices ? oneOf(format.choices, String(value)) : format.allowed;
  const message = `${describeValue(value, path)} is not valid; use ${allowed}`;
  // The order of the choices can differ between two runs.
  return [{ path, message, ...(format.choices && { restsOn: value }) }];
}

/** For a field that may be absent. */
export function checkOptional<Key extends string>(
  format: TextFormat,
  owner: Partial<Record<NoInfer<Key>, string>>,
  key: Key,
  ownerPath: FieldPath,
): readonly Violation[] {
  const text = owner[key];
  return text === undefined ? NONE : checkFormat(format, text, ownerPath.child(key));
}

export function checkRequired<Key extends string>(
  format: TextFormat,
  owner: Partial<Record<NoInfer<Key>, string>>,
  key: Key,
  ownerPath: FieldPath,
): readonly Violation[] {
  const text = owner[key];
  return checkFormat(text ? format : required(format), text, ownerPath.child(key));
}
