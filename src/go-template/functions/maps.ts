// Sprig's functions for maps.
import { childOf, isList, setChild, type JsonObject } from "../../engine/json.js";
import { fail, unsupported } from "../error.js";
import { printed } from "../format.js";
import { checkDepth, spend } from "../limits.js";
import {
  ANY_MAP,
  isMap,
  isNil,
  isNilList,
  isTrue,
  sortedEntries,
  typed,
  typeOf,
  Unordered,
  Version,
} from "../values.js";
import { fixed, variadic, type Definition, type Functions } from "./signature.js";

/** The maps that a template has made. It may change only these, because the data belongs to the caller. */
const made = new WeakSet<object>();

function mapOf(entries: Iterable<readonly [string, unknown]>): JsonObject {
  const map = Object.fromEntries(entries);
  made.add(map);
  return map;
}

function set(map: JsonObject, key: string, value: unknown): JsonObject {
  if (!made.has(map)) unsupported("a change of the data");
  setChild(map, key, value);
  return map;
}

function dict(...values: unknown[]): JsonObject {
  return mapOf(
    values.flatMap((key, index) => (index % 2 ? [] : [[printed(key), valueOr(values[index + 1], "")] as const])),
  );
}

const valueOr = (value: unknown, fallback: unknown): unknown => (value === undefined ? fallback : value);

function dig(...values: unknown[]): unknown {
  const [keys, fallback] = [values.slice(0, -2), values.at(-2)];
  if (keys.some((key) => typeof key !== "string")) fail("a key is not a string");
  let value = values.at(-1);
  for (const key of keys as string[]) {
    if (typeOf(value) !== ANY_MAP) fail(`expected map, but got ${typeOf(value)}`);
    value = childOf(value, key);
    if (value === undefined) return fallback;
  }
  return value;
}

function deepCopy(value: unknown): unknown {
  if (value instanceof Version) unsupported("a copy of a version");
  if (isList(value)) return isNilList(value) ? value : typed(typeOf(value), value.map(deepCopy));
  return isMap(value)
    ? typed(typeOf(value), mapOf(sortedEntries(value).map(([key, item]) => [key, deepCopy(item)])))
    : value;
}

function merge(target: JsonObject, source: JsonObject, overwrites: boolean, depth: number): void {
  checkDepth(depth);
  for (const [key, value] of sortedEntries(source)) {
    spend(1);
    const old = childOf(target, key);
    const types = [old, value].map(typeOf);
    if (types.every((type) => type === ANY_MAP)) merge(old as JsonObject, value as JsonObject, overwrites, depth + 1);
    // Sprig's library has rules of its own for a nil, and for a map or list that meets another type.
    else if (
      isNil(value) ||
      (!isNil(old) && types[0] !== types[1] && /[[*]/.test(types.join())) ||
      (isMap(old) && isMap(value))
    ) {
      unsupported("a merge of these types");
    } else if (overwrites || !isTrue(old)) set(target, key, value);
  }
}

const merging = (overwrites: boolean): Definition =>
  variadic(["map"], "map", (target, ...sources) => {
    if (!made.has(target)) unsupported("a change of the data");
    for (const source of sources) merge(target, source, overwrites, 0);
    return target;
  });

const unordered = (items: unknown[]): unknown => (items.length > 1 ? new Unordered(items) : items);
const byKey = (call: (value: unknown) => unknown): Definition => ({
  ...fixed(["map", "string"], (map, key) => call(childOf(map, key))),
  looksUp: (values) => [0, values.slice(1)],
});
const filtering = (keeps: boolean): Definition =>
  variadic(["map"], "string", (map, ...keys) => {
    const named = new Set(keys);
    return mapOf(sortedEntries(map).filter(([key]) => named.has(key) === keeps));
  });

export const maps: Functions = {
  dict: variadic([], "any", dict),
  get: byKey((value) => valueOr(value, "")),
  hasKey: byKey((value) => value !== undefined),
  dig: {
    ...variadic(["any", "any", "any"], "any", dig),
    looksUp: (values) => [values.length - 1, values.slice(0, -2)],
  },
  pluck: variadic(["string"], "map", (key, ...sources) =>
    sources.map((map) => childOf(map, key)).filter((value) => value !== undefined),
  ),
  keys: variadic([], "map", (...sources) =>
    unordered(
      typed(
        "[]string",
        sources.flatMap(sortedEntries).map(([key]) => key),
      ),
    ),
  ),
  values: fixed(["map"], (map) => unordered(sortedEntries(map).map(([, value]) => value))),
  pick: filtering(true),
  omit: filtering(false),
  set: fixed(["map", "string", "any"], set),
  unset: fixed(["map", "string"], (map, key) => set(map, key, undefined)),
  deepCopy: fixed(["any"], (value) => deepCopy(value ?? unsupported("a copy of nil"))),
  merge: merging(false),
  mergeOverwrite: merging(true),
};
