import type { FieldPath } from "../../engine/field-path.js";
import type { Violation } from "../../engine/rule.js";
import { profileConfigPath } from "../gardener/paths.js";

export const constraintsPath: FieldPath = profileConfigPath.child("constraints");

/** An entry under `constraints` has a name, and what limits it to a region or a domain is not empty. */
export function* emptyFields<Limit extends string>(
  entry: Partial<Record<Limit | "name", string>>,
  path: FieldPath,
  noun: string,
  limits: readonly Limit[],
): Generator<Violation> {
  if (!entry.name) yield { path: path.child("name"), message: `the ${noun} has no name; name it, or remove it` };
  for (const limit of limits) {
    if (entry[limit] !== "") continue;
    const message = `${limit} cannot be ""; name one, or leave it out to offer the ${noun} in every ${limit}`;
    yield { path: path.child(limit), message };
  }
}
