// Sprig's functions for defaults, types, numbers and JSON.
import { isList } from "../../engine/json.js";
import { fail, unsupported } from "../error.js";
import { hex, printed } from "../format.js";
import { spendOn } from "../limits.js";
import { deepEqual, Integer, isMap, isNilList, isTrue, kindOf, sortedEntries, typeOf, Version } from "../values.js";
import { fixed, variadic, type Definition, type Functions } from "./signature.js";

/** Whatever is no number counts as 0. */
export function toInteger(value: unknown): bigint {
  if (value instanceof Integer) return value.value;
  if (typeof value === "boolean") return BigInt(value);
  if (typeof value === "number")
    return Math.abs(value) < 2 ** 63 ? BigInt(Math.trunc(value)) : unsupported("this number");
  if (typeof value !== "string") return 0n;
  const digits = /^([+-]?(?:0|[1-9]\d{0,17}))(?:\.0+)?$/.exec(value)?.[1];
  if (digits !== undefined) return BigInt(digits);
  // Releases of the library behind Sprig read "1.5" differently.
  return /^[+-]?[\d.][\da-fox_.]*$/i.test(value) ? unsupported("this form of number") : 0n;
}

function toFloat(value: unknown): number {
  if (typeof value === "number") return value;
  if (typeof value !== "string") return Number(toInteger(value));
  if (/^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i.test(value) && Number.isFinite(Number(value)))
    return Number(value);
  return /^[+-]?(?:inf|nan|[\d.][\da-fxp_.+-]*$)/i.test(value) ? unsupported("this form of number") : 0;
}

function atoi(text: string): Integer {
  if (/\d{19}/.test(text)) unsupported("this number");
  return new Integer(/^[+-]?\d+$/.test(text) ? BigInt(text) : 0);
}

type Operator = (left: bigint, right: bigint) => bigint;

function reduced(values: unknown[], operator: Operator): Integer {
  return new Integer(
    values.map(toInteger).reduce((left, right) => BigInt.asIntN(64, operator(left, right))),
    "int64",
  );
}

const ofTwo = (operator: Operator): Definition => fixed(["any", "any"], (...values) => reduced(values, operator));
const ofMany = (operator: Operator): Definition => variadic(["any"], "any", (...values) => reduced(values, operator));
const divisor = (value: bigint): bigint => value || fail("division by zero");

const escaped = (json: string, signs: RegExp): string =>
  json.replace(signs, (sign) => `\\u${hex(sign.charCodeAt(0), 4)}`);

/** `newLine` is what starts a line at this depth, and is empty for compact JSON. */
function jsonOf(value: unknown, newLine = ""): string {
  if (value instanceof Integer) return String(value.value);
  if (value instanceof Version) return JSON.stringify(value.text);
  if (isNilList(value)) return "null";
  if (!isList(value) && !isMap(value)) return Object.is(value, -0) ? "-0" : JSON.stringify(value ?? null);
  const inner = newLine && `${newLine}  `;
  const parts = isList(value)
    ? value.map((item) => jsonOf(item, inner))
    : sortedEntries(value).map(([key, item]) => `${JSON.stringify(key)}:${inner && " "}${jsonOf(item, inner)}`);
  const body = parts.length > 0 ? inner + parts.join(`,${inner}`) + newLine : "";
  return isList(value) ? `[${body}]` : `{${body}}`;
}

/** Undefined if the text is not JSON. */
function fromJson(text: string): unknown {
  // Go replaces half a surrogate pair, and refuses a number that is too large.
  if (/\\ud[89a-f]|\de\+?\d{3}|\d{200}/i.test(text)) unsupported("this JSON");
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return undefined;
  }
  spendOn(value);
  return value;
}

export const conversions: Functions = {
  default: variadic(["any"], "any", (fallback, ...[value]) => (isTrue(value) ? value : fallback)),
  empty: fixed(["any"], (value) => !isTrue(value)),
  coalesce: variadic([], "any", (...values) => values.find(isTrue)),
  all: variadic([], "any", (...values) => values.every(isTrue)),
  any: variadic([], "any", (...values) => values.some(isTrue)),
  ternary: fixed(["any", "any", "bool"], (yes, no, condition) => (condition ? yes : no)),
  fail: fixed(["string"], () => fail("the template stops itself")),

  kindOf: fixed(["any"], kindOf),
  kindIs: fixed(["string", "any"], (kind, value) => kind === kindOf(value)),
  typeOf: fixed(["any"], typeOf),
  typeIs: fixed(["string", "any"], (type, value) => type === typeOf(value)),
  deepEqual: fixed(["any", "any"], deepEqual),
  toString: fixed(["any"], printed),
  atoi: fixed(["string"], atoi),
  int: fixed(["any"], (value) => new Integer(toInteger(value))),
  int64: fixed(["any"], (value) => new Integer(toInteger(value), "int64")),
  float64: fixed(["any"], toFloat),

  add: variadic([], "any", (...values) => reduced([0, ...values], (left, right) => left + right)),
  add1: fixed(["any"], (value) => new Integer(toInteger(value) + 1n, "int64")),
  sub: ofTwo((left, right) => left - right),
  div: ofTwo((left, right) => left / divisor(right)),
  mod: ofTwo((left, right) => left % divisor(right)),
  mul: ofMany((left, right) => left * right),
  max: ofMany((left, right) => (left > right ? left : right)),
  min: ofMany((left, right) => (left < right ? left : right)),
  floor: fixed(["any"], (value) => Math.floor(toFloat(value))),
  ceil: fixed(["any"], (value) => Math.ceil(toFloat(value))),

  toJson: fixed(["any"], (value) => escaped(jsonOf(value), /[<>&\u2028\u2029]/g)),
  toPrettyJson: fixed(["any"], (value) => escaped(jsonOf(value, "\n"), /[<>&\u2028\u2029]/g)),
  toRawJson: fixed(["any"], (value) => escaped(jsonOf(value), /[\u2028\u2029]/g)),
  fromJson: fixed(["string"], fromJson),
  mustFromJson: fixed(["string"], (text) => {
    const value = fromJson(text);
    return value === undefined ? fail("the text is not JSON") : value;
  }),
};
