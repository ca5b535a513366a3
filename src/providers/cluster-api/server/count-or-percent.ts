import type { Violation } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import type { Place } from "../place.js";

/** A text must be a percentage, even if it holds a number. */
export function* checkCountOrPercent({ value, path }: Place<number | string>): Generator<Violation> {
  if (typeof value !== "string" || /^[+-]?\d+%$/.test(value)) return;
  yield { path, message: `${show(value)} is not allowed; use a number without quotes, or a percentage such as "25%"` };
}
