// List entries are identified by name or value, not by index, so that reordering a list does not change a verdict.
import { FieldPath } from "./field-path.js";
import { childOf, isList, isObject, type Segment } from "./json.js";
import { memoize } from "./memoize.js";

const NAMING_KEYS = ["name", "version", "region", "nameSuffix"];

function nameOfEntry(entry: unknown): string | undefined {
  for (const key of NAMING_KEYS) {
    const name = childOf(entry, key);
    if (typeof name === "string" || typeof name === "number") return String(name);
  }
  return undefined;
}

/** The path with each index replaced by its entry's name or value. Entries with neither cannot be told apart. */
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
  // If the name itself is missing or faulty, the entries are matched by position.
  const unnamedHereOrThere = index < there.length && (name === undefined || nameOfEntry(there[index]) === undefined);
  return (name === undefined ? undefined : indexesByName(there).get(name)) ?? (unnamedHereOrThere ? index : undefined);
}

/** A place in two objects: the value in each, and the path in the second. */
export interface Counterpart {
  readonly here: unknown;
  readonly there: unknown;
  readonly path: FieldPath;
}

function stepInto({ here, there, path }: Counterpart, segment: Segment): Counterpart | undefined {
  let step: Segment | undefined = segment;
  if (typeof segment === "number") {
    step = isList(here) && isList(there) ? counterpartIndex(segment, here, there) : undefined;
  }
  if (step === undefined) return undefined;
  return { here: childOf(here, segment), there: childOf(there, step), path: path.child(step) };
}

/** Follows paths of one object in another. Paths that share a parent also share the work for it. */
export function counterpartFinder(from: object, to: object): (path: FieldPath) => Counterpart | undefined {
  const find = ({ parent, last }: FieldPath): Counterpart | undefined => {
    if (!parent) return { here: from, there: to, path: FieldPath.root };
    const outer = findParent(parent);
    return outer && stepInto(outer, last);
  };
  const findParent = memoize(find);
  return find;
}

/** For a single path, for which `counterpartFinder` would have nothing to share. */
export function counterpartAt({ parent, last }: FieldPath, from: object, to: object): Counterpart | undefined {
  if (!parent) return { here: from, there: to, path: FieldPath.root };
  const outer = counterpartAt(parent, from, to);
  return outer && stepInto(outer, last);
}

/** Where a path of one object leads in another; undefined if a list entry on the path is missing there. */
export function counterpartOf(path: FieldPath, from: object, to: object): FieldPath | undefined {
  return counterpartAt(path, from, to)?.path;
}

/** The same, but a path through a missing entry ends at that entry's list. */
export function nearestCounterpartOf(path: FieldPath, from: object, to: object): FieldPath {
  return counterpartOf(path, from, to) ?? (path.parent ? nearestCounterpartOf(path.parent, from, to) : path);
}
