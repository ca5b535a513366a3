export type JsonObject = Record<string, unknown>;

/** A key of an object or an index into a list. */
export type Segment = string | number;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isList(value: unknown): value is unknown[] {
  return Array.isArray(value);
}

/** `""`, `[]` or `{}`. */
export function isEmpty(value: unknown): boolean {
  return value === "" || ((isList(value) || isObject(value)) && Object.keys(value).length === 0);
}

/** Reads own keys only, so a user's key such as `constructor` never finds a prototype's member. */
export function childOf(parent: unknown, segment: Segment): unknown {
  if (typeof segment === "number") return isList(parent) ? parent[segment] : undefined;
  return isObject(parent) && Object.hasOwn(parent, segment) ? parent[segment] : undefined;
}

/** An undefined value removes the field. */
export function setChild(parent: object, segment: Segment, value: unknown): void {
  if (value === undefined) Reflect.deleteProperty(parent, segment);
  else if (segment !== "__proto__") (parent as Record<Segment, unknown>)[segment] = value;
  // Assignment would treat this key of the user's as the prototype.
  else Object.defineProperty(parent, segment, { value, writable: true, enumerable: true, configurable: true });
}

/** The value at a path of unchecked data, or undefined if anything on the way is missing or of another type. */
export function valueAt(root: unknown, segments: readonly Segment[]): unknown {
  let value = root;
  for (let depth = 0; depth < segments.length && value !== undefined; depth++) {
    value = childOf(value, segments[depth] as Segment);
  }
  return value;
}

export function stringAt(root: unknown, segments: readonly Segment[]): string | undefined {
  const value = valueAt(root, segments);
  return typeof value === "string" ? value : undefined;
}

/** Empty unless there is a list at that path. */
export function listAt(root: unknown, segments: readonly Segment[]): unknown[] {
  const value = valueAt(root, segments);
  return isList(value) ? value : [];
}

/** Deep equality: the order of keys does not matter, the order of lists does, and an undefined value counts as absent. */
export function sameJson(left: unknown, right: unknown): boolean {
  if (left === right) return true;
  if (isList(left)) {
    return isList(right) && left.length === right.length && left.every((item, index) => sameJson(item, right[index]));
  }
  if (!isObject(left) || !isObject(right)) return false;
  let unmatched = 0;
  for (const key in left) {
    const value = left[key];
    if (value === undefined) continue;
    if (!Object.hasOwn(right, key) || !sameJson(value, right[key])) return false;
    unmatched--;
  }
  for (const key in right) if (right[key] !== undefined) unmatched++;
  return unmatched === 0;
}

/** JSON text with sorted keys: equal values give equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value ?? null, (_key, item: unknown) =>
    isObject(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item,
  );
}
