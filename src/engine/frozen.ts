// Fields that an update cannot change.
import { asWritten, changeOf, type Difference, type Reading } from "./difference.js";
import { EVERY_ITEM, stepsOf, type FieldName } from "./field-name.js";
import type { FieldPath } from "./field-path.js";
import { childOf, isList, sameJson, type Segment } from "./json.js";
import type { Violation } from "./rule.js";

export interface Freeze {
  /** The way out, which ends the message. */
  readonly advice: string;
  /** What the message calls the field. By default it is the last key of its path. */
  readonly name?: string;
  readonly read?: Reading;
  /** A field that was not set may be set. */
  readonly onceSet?: boolean;
}

export type FrozenField<T> = FieldName<T> | ({ readonly path: FieldName<T> } & Partial<Freeze>);

/** `path` is where both values are. There is nothing to compare if one of them is absent. */
export type FrozenCheck<T> = (now: T | undefined, old: T | undefined, path: FieldPath) => Violation[];

export function checkFrozen(path: FieldPath, from: unknown, to: unknown, freeze: Freeze): Violation[] {
  const { advice, name = path.last, read = asWritten, onceSet } = freeze;
  const change = changeOf(from, to, read);
  if (!change || (onceSet && read(from) === undefined)) return [];
  return [{ path, message: `${name} cannot change ${change}; ${advice}` }];
}

/** The items of two lists are paired by index, as far as both lists go. */
function checkBelow(steps: readonly string[], { path, from, to }: Difference, freeze: Freeze): Violation[] {
  const [step, ...rest] = steps;
  if (step === undefined) return checkFrozen(path, from, to, freeze);
  const checkAt = (key: Segment): Violation[] =>
    checkBelow(rest, { path: path.child(key), from: childOf(from, key), to: childOf(to, key) }, freeze);
  if (step !== EVERY_ITEM) return checkAt(step);
  return isList(from) && isList(to) ? from.slice(0, to.length).flatMap((_, index) => checkAt(index)) : [];
}

/** A check of a table of fields. A row overrides what is `common` to all. */
export function frozen<T>(fields: readonly FrozenField<NoInfer<T>>[], common: Freeze): FrozenCheck<T> {
  const rows = fields.map((field) => {
    const { path, ...own } = typeof field === "string" ? { path: field } : field;
    return { steps: stepsOf(path), freeze: { ...common, ...own } };
  });
  return (to, from, path) =>
    !to || !from || sameJson(from, to)
      ? []
      : rows.flatMap(({ steps, freeze }) => checkBelow(steps, { path, from, to }, freeze));
}
