// A CRD makes some lists maps by key, which JSON Schema cannot express. Our schemas mark them with `x-uniqueBy`.
import type { Fault } from "../engine/faults.js";
import type { FieldPath } from "../engine/field-path.js";
import { childOf, isList, isObject } from "../engine/json.js";
import { repeatDetector } from "../engine/lists.js";
import { show } from "../engine/wording.js";
import { stepFor, type Subschema } from "./subschema.js";

function* repeatsIn(list: readonly unknown[], keys: readonly string[], path: FieldPath): Generator<Fault> {
  const isRepeat = repeatDetector();
  for (const [index, item] of list.entries()) {
    const values = keys.map((key) => childOf(item, key));
    if (!values.every((value) => typeof value === "string") || !isRepeat(JSON.stringify(values))) continue;
    const message = `an earlier entry also has the ${keys.join(" and ")} of this one, ${show(values[0])}; rename or remove one`;
    yield { path: path.child(index, keys[0] ?? ""), message, restsOn: [values[0]] };
  }
}

/** A fault for each entry that has the key of an earlier one. */
export function* repeatedKeys(value: unknown, schema: Subschema, path: FieldPath): Generator<Fault> {
  const { items, "x-uniqueBy": keys } = schema;
  if (isList(value)) {
    if (keys) yield* repeatsIn(value, keys, path);
    if (items?.properties)
      for (const [index, item] of value.entries()) yield* repeatedKeys(item, items, path.child(index));
  } else if (isObject(value)) {
    for (const [key, child] of Object.entries(value)) {
      const field = typeof child === "object" && stepFor(schema).properties.get(key);
      if (field) yield* repeatedKeys(child, field, path.child(key));
    }
  }
}
