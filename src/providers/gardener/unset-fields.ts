import type { FieldPath } from "../../engine/field-path.js";
import type { Violation } from "../../engine/rule.js";

/** Exactly one of two fields must be set. */
export function checkEither<Owner extends object>(
  owner: Owner | undefined,
  [first, second]: readonly [keyof Owner & string, keyof Owner & string],
  path: FieldPath,
  advice: string,
): Violation[] {
  const hasFirst = owner?.[first] !== undefined;
  if (hasFirst !== (owner?.[second] !== undefined)) return [];
  const problem = hasFirst ? `both ${first} and ${second}` : `neither ${first} nor ${second}`;
  const needs = [path.child(first), path.child(second)];
  return [{ path, message: `${path.last} has ${problem}; ${advice}`, needs, misses: path.child(first) }];
}

/** `condition` follows "cannot be set", such as "with an existing VPC". `needs` are the absent fields that it rests on. */
export function checkUnset<Owner extends object>(
  owner: Owner | undefined,
  keys: readonly (keyof Owner & string)[],
  ownerPath: FieldPath,
  condition: string,
  needs: readonly FieldPath[] = [],
): Violation[] {
  return keys
    .filter((key) => owner?.[key] !== undefined)
    .map((key) => ({ path: ownerPath.child(key), message: `${key} cannot be set ${condition}; remove it`, needs }));
}
