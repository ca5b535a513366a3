// Go's values. JSON stands for itself, so a number is a float64. `null` is a nil that a map or list holds, and
// `undefined` is no value at all: a field of the first is an error, and a field of the second is no value again.
import { isUtf8 } from "node:buffer";
import { childOf, isList, isObject, type JsonObject } from "../engine/json.js";
import { unsupported } from "./error.js";
import { spend } from "./limits.js";

/** The type matters: `add` gives an int64, which `indent` refuses. */
export class Integer {
  readonly value: bigint;

  constructor(
    value: bigint | number,
    readonly type: "int" | "int64" | "uint64" | "uint8" = "int",
  ) {
    this.value = BigInt.asIntN(64, BigInt(value));
  }
}

/** What `semver` returns. */
export class Version {
  constructor(
    readonly text: string,
    readonly methods: JsonObject,
  ) {}
}

/** The keys or values of a map, which Go returns in a random order. */
export class Unordered {
  constructor(readonly items: unknown[]) {}
}

export function isMap(value: unknown): value is JsonObject {
  return isObject(value) && !(value instanceof Integer || value instanceof Version || value instanceof Unordered);
}

export function isNil(value: unknown): value is null | undefined {
  return value === null || value === undefined;
}

export const ANY_MAP = "map[string]interface {}";
export const STRING_MAP = "map[string]string";

const narrowTypes = new WeakMap<object, string>();
const nilLists = new WeakSet<object>();

/** Marks a list or map whose items Go knows to be of one type. */
export function typed<T extends object>(type: string, value: T): T {
  narrowTypes.set(value, type);
  return value;
}

/** Marks an empty list as Go's nil slice, which is `null` in JSON. */
export function nilIfEmpty<T>(list: T[]): T[] {
  if (list.length === 0) nilLists.add(list);
  return list;
}

export function isNilList(value: unknown): boolean {
  return isList(value) && nilLists.has(value);
}

export function kindOf(value: unknown): string {
  if (isNil(value)) return "invalid";
  if (value instanceof Integer) return value.type;
  if (value instanceof Version) return "ptr";
  if (typeof value === "object") return isMap(value) ? "map" : "slice";
  return typeof value === "number" ? "float64" : typeof value === "boolean" ? "bool" : "string";
}

export function typeOf(value: unknown): string {
  if (isNil(value)) return "<nil>";
  if (value instanceof Version) return "*semver.Version";
  if (isList(value)) return narrowTypes.get(value) ?? "[]interface {}";
  return isMap(value) ? (narrowTypes.get(value) ?? ANY_MAP) : kindOf(value);
}

export function isTrue(value: unknown): boolean {
  if (value instanceof Integer) return value.value !== 0n;
  if (isList(value)) return value.length > 0;
  if (!isMap(value)) return Boolean(value);
  const items = Object.values(value);
  spend(items.length);
  return items.some((item) => item !== undefined);
}

/** Go orders strings by their bytes. */
export function compareText(left: string, right: string): number {
  let index = 0;
  while (index < left.length && left[index] === right[index]) index++;
  return (left.codePointAt(index) ?? -1) - (right.codePointAt(index) ?? -1);
}

export function sortedEntries(map: JsonObject): [string, unknown][] {
  return Object.entries(map)
    .filter(([, value]) => value !== undefined)
    .sort(([left], [right]) => compareText(left, right));
}

/** A string in Go can hold any bytes, and ours cannot. */
export function textOfBytes(bytes: Buffer): string {
  return isUtf8(bytes) ? bytes.toString() : unsupported("text that is not UTF-8");
}

/** Go's `reflect.DeepEqual`. */
export function deepEqual(left: unknown, right: unknown): boolean {
  if (typeOf(left) !== typeOf(right) || isNilList(left) !== isNilList(right)) return false;
  if (left instanceof Integer) return left.value === (right as Integer).value;
  if (left instanceof Version) return left.methods.Original === (right as Version).methods.Original;
  if (isList(left) && isList(right)) {
    return left.length === right.length && left.every((item, index) => deepEqual(item, right[index]));
  }
  if (!isMap(left) || !isMap(right)) return isNil(left) || left === right;
  const entries = sortedEntries(left);
  return (
    entries.length === sortedEntries(right).length &&
    entries.every(([key, item]) => childOf(right, key) !== undefined && deepEqual(item, right[key]))
  );
}
