// The three operations of JSON Patch that a ClusterClass may use. They share all that they do not change.
import { childOf, isList, isObject, setChild } from "../../../engine/json.js";

export function keysOf(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/** The number of leading keys that make up the path of what is missing. */
export class Missing {
  constructor(readonly depth: number) {}
}

function indexIn(list: readonly unknown[], key: string): number {
  if (key === "-") return list.length;
  return /^\d+$/.test(key) ? Number(key) : Infinity;
}

export function applyOperation(
  parent: unknown,
  op: string,
  keys: readonly string[],
  value: unknown,
  depth = 0,
): unknown {
  const key = keys[depth] ?? "";
  if (!isList(parent) && !isObject(parent)) return new Missing(depth);
  const segment = isList(parent) ? indexIn(parent, key) : key;
  const child = childOf(parent, segment);
  const isLast = depth === keys.length - 1;
  if (isLast && op === "add" && isList(parent)) {
    return Number(segment) > parent.length ? new Missing(depth + 1) : parent.toSpliced(Number(segment), 0, value);
  }
  if (isLast && op !== "add" && child === undefined) return new Missing(depth + 1);
  const result = isLast ? value : applyOperation(child, op, keys, value, depth + 1);
  if (result instanceof Missing) return result;
  if (isList(parent)) return parent.toSpliced(Number(segment), 1, ...(result === undefined ? [] : [result]));
  const copy = { ...parent };
  setChild(copy, key, result);
  return copy;
}
