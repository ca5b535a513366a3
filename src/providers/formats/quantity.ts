// Kubernetes quantities, with exact arithmetic. The exponent is never expanded, so `1e999999999` is cheap.
import { memoize, remembering } from "../../engine/memoize.js";

/** The value is `mantissa × 10^exponent`, and the mantissa has no trailing zero. */
export interface Quantity {
  readonly mantissa: bigint;
  readonly exponent: number;
  /** How it was written: `1Ki`, `1k` or `1e3`. */
  readonly notation: "binary" | "decimal" | "exponent";
}

export const LONGEST_QUANTITY = 1000;

const QUANTITY = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:([KMGTPE]i)|[eE]([+-]?\d+)|([numkMGTPE]?))$/;
const BINARY_SUFFIXES = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
const DECIMAL_SUFFIXES = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
const NANO = -9;
const GREATEST_EXPONENT = 2 ** 31;
const GREATEST_INTEGER = 2n ** 63n - 1n;

function magnitudeOf(value: bigint): bigint {
  return value < 0n ? -value : value;
}

/** Divides by a power of ten, rounding away from zero as Kubernetes does. */
function dropDigits(value: bigint, digits: number): bigint {
  const divisor = 10n ** BigInt(Math.min(digits, value.toString().length));
  const carry = value < 0n ? -1n : 1n;
  return value / divisor + (value % divisor === 0n ? 0n : carry);
}

function quantityOf(digits: bigint, power: number, notation: Quantity["notation"]): Quantity {
  if (digits === 0n) return { mantissa: 0n, exponent: 0, notation };
  const text = String(power < NANO ? dropDigits(digits, NANO - power) : digits);
  let end = text.length;
  while (text[end - 1] === "0") end--;
  const exponent = Math.min(Math.max(power, NANO), GREATEST_EXPONENT) + text.length - end;
  return { mantissa: BigInt(text.slice(0, end)), exponent, notation };
}

// Every pool of a Shoot can inherit the same long quantity.
const readQuantity = remembering((text): Quantity | undefined => {
  const match = text.length <= LONGEST_QUANTITY && QUANTITY.exec(text);
  if (!match) return undefined;
  const [, sign = "", whole = "", fraction = "", binary, exponent, decimal = ""] = match;
  const digits = BigInt(sign + whole + fraction);
  if (binary) return quantityOf(digits << BigInt(10 * BINARY_SUFFIXES.indexOf(binary)), -fraction.length, "binary");
  if (exponent) return quantityOf(digits, Number(exponent) - fraction.length, "exponent");
  return quantityOf(digits, NANO + 3 * DECIMAL_SUFFIXES.indexOf(decimal) - fraction.length, "decimal");
});

/** Undefined if the value is not a quantity, or is longer than the limit. Like Kubernetes, it keeps nine decimal places. */
export function parseQuantity(value: string | number): Quantity | undefined {
  return readQuantity(String(value));
}

export function isNegative({ mantissa }: Quantity): boolean {
  return mantissa < 0n;
}

export function isWhole({ exponent }: Quantity): boolean {
  return exponent >= 0;
}

/** By value: `1Ki` equals `1024`. */
export function sameQuantity(left: Quantity, right: Quantity): boolean {
  return left.mantissa === right.mantissa && left.exponent === right.exponent;
}

const approximate = remembering((text): number => {
  const quantity = parseQuantity(text.trim());
  return quantity ? Number(`${quantity.mantissa.toString()}e${quantity.exponent}`) : NaN;
});

/** False if either is not a quantity. Exact to about 15 digits. */
export function isLess(left: string | number | undefined, right: string | number | undefined): boolean {
  return left !== undefined && right !== undefined && approximate(String(left)) < approximate(String(right));
}

/** Rounds away from zero, and stays within the range of a 64-bit integer. */
export function roundUp({ mantissa, exponent }: Quantity): bigint {
  const value = exponent < 0 ? dropDigits(mantissa, -exponent) : mantissa * 10n ** BigInt(Math.min(exponent, 19));
  if (magnitudeOf(value) <= GREATEST_INTEGER) return value;
  return value < 0n ? -GREATEST_INTEGER : GREATEST_INTEGER;
}

function binaryText(integer: bigint): string {
  let [value, steps] = [integer, 0];
  for (; value % 1024n === 0n; steps++) value /= 1024n;
  return `${value.toString()}${BINARY_SUFFIXES[steps] ?? ""}`;
}

/** As Kubernetes writes it back: `1000m` is `1`, `0.5` is `500m`, `1024Mi` is `1Gi`. */
export const canonicalQuantity: (quantity: Quantity) => string = memoize((quantity) => {
  const { mantissa, exponent, notation } = quantity;
  if (notation === "binary" && isWhole(quantity) && magnitudeOf(roundUp(quantity)) >= 1024n) {
    return binaryText(roundUp(quantity));
  }
  const power = 3 * Math.floor(exponent / 3);
  const digits = (mantissa * 10n ** BigInt(exponent - power)).toString();
  const suffix = notation === "exponent" && power !== 0 ? undefined : DECIMAL_SUFFIXES[(power - NANO) / 3];
  return digits + (suffix ?? `e${power}`);
});
