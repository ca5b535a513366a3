import type { FieldPath } from "./field-path.js";
import { childOf, isList, isObject, type Segment } from "./json.js";

/** Sets a value, creating missing parents; an undefined value removes the field. */
export interface Edit {
  readonly path: FieldPath;
  readonly value: unknown;
}

function setChild(parent: object, segment: Segment, value: unknown): void {
  if (value === undefined) Reflect.deleteProperty(parent, segment);
  // Plain assignment would take a user's `__proto__` key for the prototype.
  else Object.defineProperty(parent, segment, { value, writable: true, enumerable: true, configurable: true });
}

/** The object with the edits made. The original stays as it is, and shares every part that no edit touches. */
export function applyEdits<T extends object>(object: T, edits: readonly Edit[]): T {
  if (edits.length === 0) return object;
  const root = { ...object };
  const copies = new Set<unknown>([root]);

  const writable = (path: FieldPath): object => {
    if (!path.parent) return root;
    const parent = writable(path.parent);
    const existing = childOf(parent, path.last) ?? {};
    if (copies.has(existing)) return existing;
    if (!isList(existing) && !isObject(existing)) throw new TypeError(`${path.toString()} has no fields to set`);
    const copy = isList(existing) ? [...existing] : { ...existing };
    copies.add(copy);
    setChild(parent, path.last, copy);
    return copy;
  };

  for (const { path, value } of edits) {
    if (path.parent) setChild(writable(path.parent), path.last, value);
  }
  return root;
}
