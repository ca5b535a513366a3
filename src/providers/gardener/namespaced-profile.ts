import type { Violation } from "../../engine/rule.js";
import { profileConfigPath } from "./paths.js";

/** Refuses fields of a namespaced profile's config that it always inherits. */
export function parentOnlyFields(fields: readonly [key: string, value: unknown][], allowed: string): Violation[] {
  return fields.map(([key, value]) => ({
    path: profileConfigPath.child(key),
    message: `a namespaced profile sets only ${allowed}; remove ${key}, or set it in the parent CloudProfile`,
    restsOn: value,
  }));
}
