import { FieldPath } from "./field-path.js";
import { childOf, isList, isObject, sameJson, type Segment } from "./json.js";
import { showBoth } from "./wording.js";

const MAX_CHANGES_SHOWN = 3;

export interface Difference {
  readonly path: FieldPath;
  readonly from: unknown;
  readonly to: unknown;
}

/** The keys or indexes under which two values can be compared part by part; none for plain values and their lists. */
function partsOf(from: unknown, to: unknown): Segment[] {
  const sides = [from, to].filter((side) => side !== undefined && side !== null);
  if (sides.every(isObject)) return [...new Set(sides.flatMap((side) => Object.keys(side)))];
  if (!sides.every(isList) || !sides.some((side) => side.some(isObject))) return [];
  return [...Array(Math.max(...sides.map((side) => side.length))).keys()];
}

/** The smallest parts in which two values differ. */
export function* differences(from: unknown, to: unknown, path: FieldPath = FieldPath.root): Generator<Difference> {
  if (sameJson(from, to)) return;
  const parts = partsOf(from, to);
  if (parts.length === 0) yield { path, from, to };
  for (const part of parts) yield* differences(childOf(from, part), childOf(to, part), path.child(part));
}

/** What changed, to follow "cannot change": `from 1 to 2`, or `at size from 1 to 2, at type from "a" to unset`. */
export function describeChange(from: unknown, to: unknown): string {
  const phrases: string[] = [];
  for (const change of differences(from, to)) {
    if (phrases.length === MAX_CHANGES_SHOWN) return `${phrases.join(", ")} and more`;
    const values = `from ${showBoth(change.from, change.to).join(" to ")}`;
    phrases.push(change.path.parent ? `at ${change.path.toString()} ${values}` : values);
  }
  return phrases.join(", ");
}

/** Maps the spellings that upstream takes for the same value to one of them, such as `""` to undefined. */
export type Reading = (value: unknown) => unknown;

export const asWritten: Reading = (value) => value;

function withoutUndefined(value: unknown): unknown {
  return value === undefined ? undefined : JSON.parse(JSON.stringify(value));
}

/** Decides whether a field changed. The result is that of `describeChange`, or undefined if it did not. */
export function changeOf(from: unknown, to: unknown, read: Reading = asWritten): string | undefined {
  if (sameJson(from, to)) return undefined;
  const [before, after] = [read(from), read(to)];
  if (sameJson(before, after)) return undefined;
  // `differences` overlooks a new object whose keys all hold undefined.
  return describeChange(before, after) || describeChange(withoutUndefined(before), withoutUndefined(after));
}
