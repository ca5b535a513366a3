// Go's own functions. `and` and `or` are in the interpreter, and Sprig replaces `slice`.
import { childOf, isList } from "../../engine/json.js";
import { fail, unsupported } from "../error.js";
import { printed, printf } from "../format.js";
import {
  compareText,
  Integer,
  isMap,
  isNil,
  isNilList,
  isTrue,
  kindOf,
  sortedEntries,
  STRING_MAP,
  typeOf,
  Unordered,
} from "../values.js";
import { fixed, variadic, type Functions } from "./signature.js";

function order(left: unknown, right: unknown): number {
  if (left instanceof Integer && right instanceof Integer) return Number(left.value - right.value);
  if (typeof left === "number" && typeof right === "number") return left - right;
  if (typeof left === "string" && typeof right === "string") return compareText(left, right);
  return fail(`cannot compare ${typeOf(left)} with ${typeOf(right)}`);
}

function equals(left: unknown, right: unknown): boolean {
  const isNothing = (value: unknown): boolean => isNil(value) || isNilList(value);
  const isSameKind = kindOf(left) === kindOf(right);
  if (isNil(left) || isNil(right) || (isSameKind && (isNothing(left) || isNothing(right)))) {
    return isNothing(left) === isNothing(right);
  }
  if (isSameKind && ["bool", "ptr"].includes(kindOf(left))) return left === right;
  return order(left, right) === 0;
}

function itemOf(parent: unknown, key: unknown): unknown {
  if (isMap(parent) && typeof key === "string")
    return childOf(parent, key) ?? (typeOf(parent) === STRING_MAP ? "" : null);
  if (!(key instanceof Integer) || !(isList(parent) || typeof parent === "string")) {
    return fail(`cannot index ${typeOf(parent)} with ${typeOf(key)}`);
  }
  const items = isList(parent) ? parent : Buffer.from(parent);
  if (key.value < 0 || key.value >= items.length) fail("out of range");
  const item = items[Number(key.value)];
  return isList(parent) ? item : new Integer(item as number, "uint8");
}

function lengthOf(value: unknown): number {
  if (typeof value === "string") return Buffer.byteLength(value);
  if (value instanceof Unordered) return value.items.length;
  if (isMap(value)) return sortedEntries(value).length;
  return isList(value) ? value.length : fail(`${typeOf(value)} has no length`);
}

/** A space stands between two values unless one is a string. */
function print(...values: unknown[]): string {
  const isSpaced = (index: number): boolean =>
    index > 0 && typeof values[index] !== "string" && typeof values[index - 1] !== "string";
  return values.map((value, index) => (isSpaced(index) ? " " : "") + printed(value)).join("");
}

function urlQuery(...values: unknown[]): string {
  const text = print(...values.map((value) => value ?? "<no value>"));
  if (/\p{Cs}/u.test(text)) unsupported("text that is not UTF-8");
  return encodeURIComponent(text)
    .replace(/[!'()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`)
    .replaceAll("%20", "+");
}

const HTML_ESCAPES: Record<string, string> = { '"': "&#34;", "'": "&#39;", "&": "&amp;", "<": "&lt;", ">": "&gt;" };

export const builtins: Functions = {
  not: fixed(["any"], (value) => !isTrue(value)),
  eq: variadic(["any", "any"], "any", (left, ...others) => others.some((right) => equals(left, right))),
  ne: fixed(["any", "any"], (left, right) => !equals(left, right)),
  lt: fixed(["any", "any"], (left, right) => order(left, right) < 0),
  le: fixed(["any", "any"], (left, right) => order(left, right) <= 0),
  gt: fixed(["any", "any"], (left, right) => order(left, right) > 0),
  ge: fixed(["any", "any"], (left, right) => order(left, right) >= 0),
  len: fixed(["unordered"], (value) => new Integer(lengthOf(value))),
  index: {
    ...variadic(["any"], "any", (parent, ...keys) => keys.reduce(itemOf, parent ?? fail("cannot index nil"))),
    looksUp: (values) => [0, values.slice(1)],
  },
  print: variadic([], "any", print),
  println: variadic([], "any", (...values) => `${values.map(printed).join(" ")}\n`),
  printf: variadic(["string"], "any", printf),
  urlquery: variadic([], "any", urlQuery),
  html: variadic([], "any", (...values) =>
    print(...values.map((value) => value ?? "<no value>")).replace(
      /["'&<>\0]/g,
      (sign) => HTML_ESCAPES[sign] ?? "\ufffd",
    ),
  ),
};
