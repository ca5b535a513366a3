// List entries are told apart by name or value, never by index, so that reordering a list changes no verdict.
import { FieldPath } from "./field-path.js";
import { childOf, isList, isObject } from "./json.js";
import { memoize } from "./memoize.js";

const NAMING_KEYS = ["name", "version", "region", "nameSuffix"];

function nameOfEntry(entry: unknown): string | undefined {
  for (const key of NAMING_KEYS) {
    const name = childOf(entry, key);
    if (typeof name === "string" || typeof name === "number") return String(name);
  }
  return undefined;
}

/** The path with each index replaced by its entry's name or value. Entries with neither all look alike. */
export function anchorOf(object: object, path: FieldPath): unknown[] {
  let value: unknown = object;
  return path.segments.map((segment) => {
    value = childOf(value, segment);
    if (typeof segment === "string") return segment;
    return isObject(value) || isList(value) ? nameOfEntry(value) : value;
  });
}

const indexesByName = memoize((list: unknown[]) => new Map(list.map((entry, index) => [nameOfEntry(entry), index])));

function counterpartIndex(index: number, here: unknown[], there: unknown[]): number | undefined {
  const name = nameOfEntry(here[index]);
  if (name === nameOfEntry(there[index])) return index < there.length ? index : undefined;
  // Where the name itself is what is missing or faulty, only the position is left to go by.
  const unnamedHereOrThere = index < there.length && (name === undefined || nameOfEntry(there[index]) === undefined);
  return (name === undefined ? undefined : indexesByName(there).get(name)) ?? (unnamedHereOrThere ? index : undefined);
}

/** Where a path of one object leads in another; undefined if an entry on the way is not there. */
export function counterpartOf(path: FieldPath, from: object, to: object): FieldPath | undefined {
  let [here, there]: unknown[] = [from, to];
  let counterpart = FieldPath.root;
  for (const segment of path.segments) {
    let step: string | number | undefined = segment;
    if (typeof segment === "number") {
      step = isList(here) && isList(there) ? counterpartIndex(segment, here, there) : undefined;
    }
    if (step === undefined) return undefined;
    [here, there] = [childOf(here, segment), childOf(there, step)];
    counterpart = counterpart.child(step);
  }
  return counterpart;
}
