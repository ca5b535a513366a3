import type { Freeze } from "../../../engine/frozen.js";
import { isList, isObject } from "../../../engine/json.js";
import { canonicalQuantity, parseQuantity } from "../../formats/quantity.js";

const QUANTITY_KEY = /^cloudProvider(RateLimitQPS(Write)?|BackoffExponent|BackoffJitter)$/;

/**
 * A form in which a manifest and the stored object compare equal. CAPZ writes `""`, `false` and `{}` for many fields that
 * a manifest leaves out, and respells quantities.
 */
export function comparable(value: unknown, key = ""): unknown {
  if (isList(value)) return value.length > 0 ? value.map((item) => comparable(item) ?? item) : undefined;
  if (isObject(value)) {
    const entries = Object.entries(value).map(([name, child]) => [name, comparable(child, name)]);
    const kept = entries.filter(([, child]) => child !== undefined);
    return kept.length > 0 ? Object.fromEntries(kept) : undefined;
  }
  const quantity =
    (typeof value === "string" || typeof value === "number") && QUANTITY_KEY.test(key) && parseQuantity(value);
  if (quantity) return canonicalQuantity(quantity);
  return value === "" || value === false ? undefined : value;
}

export const inCluster: Freeze = { read: comparable, advice: "undo the change, or create a new cluster" };
