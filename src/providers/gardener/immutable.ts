import { describeChange } from "../../engine/difference.js";
import type { FieldPath } from "../../engine/field-path.js";
import type { Violation } from "../../engine/rule.js";

/** For a field that is fixed when the Shoot is created. */
export function immutable(path: FieldPath, from: unknown, to: unknown): Violation {
  return { path, message: `${path.last} cannot change ${describeChange(from, to)}; restore it, or create a new Shoot` };
}
