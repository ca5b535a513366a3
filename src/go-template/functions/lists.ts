// Sprig's functions for lists.
import { isList } from "../../engine/json.js";
import { fail, unsupported } from "../error.js";
import { joined, printed } from "../format.js";
import { spend, spendOn } from "../limits.js";
import { compareText, deepEqual, Integer, isNil, isTrue, nilIfEmpty, typed, typeOf, Unordered } from "../values.js";
import { toInteger } from "./conversions.js";
import { fixed, variadic, type Functions } from "./signature.js";

function itemsOf(list: unknown): unknown[] {
  if (list instanceof Unordered) return list.items;
  return isList(list) ? list : fail(`expected list, but got ${typeOf(list)}`);
}

function includes(list: readonly unknown[], wanted: unknown): boolean {
  return list.some((item) => {
    spendOn(item);
    spendOn(wanted);
    return deepEqual(item, wanted);
  });
}

function toStrings(value: unknown): string[] {
  if (typeOf(value) === "[]string") return value as string[];
  return typed("[]string", (isList(value) ? value : [value]).filter((item) => !isNil(item)).map(printed));
}

function unique(list: unknown): unknown {
  const items: unknown[] = [];
  for (const item of itemsOf(list)) if (!includes(items, item)) items.push(item);
  return list instanceof Unordered ? new Unordered(items) : items;
}

function slice(list: unknown[], ...positions: unknown[]): unknown {
  if (list.length === 0) return undefined;
  const [start = 0, end = list.length] = positions.slice(0, 2).map((position) => Number(toInteger(position)));
  if (start < 0 || start > end) fail("out of range");
  // Go allows this as far as the list happens to have room.
  if (end > list.length) unsupported("a slice past the end");
  return typed(typeOf(list), list.slice(start, end));
}

function sequence(start: number, stop: number, step: number): Integer[] {
  if (![start, stop, step].every(Number.isSafeInteger)) unsupported("this number");
  const length = step === 0 ? 0 : Math.max(0, Math.ceil((stop - start) / step));
  spend(length);
  return typed(
    "[]int",
    Array.from({ length }, (_item, index) => new Integer(start + index * step)),
  );
}

const append = fixed(["list", "any"], (list, item) => [...list, item]);
const list = variadic([], "any", (...items) => items);

export const lists: Functions = {
  list,
  tuple: list,
  append,
  push: append,
  prepend: fixed(["list", "any"], (items, item) => [item, ...items]),
  concat: variadic([], "list", (...parts) => nilIfEmpty(parts.flat())),
  first: fixed(["list"], (items) => items[0]),
  last: fixed(["list"], (items) => items.at(-1)),
  rest: fixed(["list"], (items) => (items.length > 0 ? items.slice(1) : nilIfEmpty([]))),
  initial: fixed(["list"], (items) => (items.length > 0 ? items.slice(0, -1) : nilIfEmpty([]))),
  reverse: fixed(["list"], (items) => items.toReversed()),
  compact: fixed(["list"], (items) => items.filter(isTrue)),
  uniq: fixed(["unordered"], unique),
  without: variadic(["list"], "any", (items, ...unwanted) => items.filter((item) => !includes(unwanted, item))),
  has: fixed(["any", "unordered"], (item, items) => !isNil(items) && includes(itemsOf(items), item)),
  slice: variadic(["list"], "any", slice),
  until: fixed(["int"], (count) => sequence(0, count, Math.sign(count))),
  untilStep: fixed(["int", "int", "int"], sequence),
  toStrings: fixed(["any"], toStrings),
  join: fixed(["string", "any"], (separator, items) => joined(toStrings(items), separator)),
  // Like Sprig, this sorts a list of strings in place.
  sortAlpha: fixed(["unordered"], (items) =>
    toStrings(items instanceof Unordered ? [...items.items] : (items ?? "<nil>")).sort(compareText),
  ),
};
