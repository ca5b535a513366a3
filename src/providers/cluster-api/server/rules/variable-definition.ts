import type { FieldPath } from "../../../../engine/field-path.js";
import { isList, listAt } from "../../../../engine/json.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { classSpecOf } from "../../topology/cluster-class.js";
import { faultsOfValue, schemasIn, type VariableSchema } from "../../topology/variable-schema.js";
import { clusterClassKind } from "../kinds.js";

function* checkSchema(schema: VariableSchema, path: FieldPath): Generator<Violation> {
  const { type } = schema.own;
  if (type === undefined && !schema.keepsUnknownFields)
    yield {
      path: path.child("type"),
      message: "a schema needs a type; use object, array, string, integer, number or boolean",
    };
  if (type === "array" && !schema.items)
    yield { path: path.child("items"), message: "a list needs a schema for its items; add it" };
  if (schema.additionalProperties && Object.keys(schema.properties).length > 0)
    yield { path, message: "both properties and additionalProperties are set; remove one" };
  for (const [index, choice] of listAt(schema.own, ["enum"]).entries())
    yield* faultsOfValue(choice, schema, path.child("enum", index)).filter(({ isUnknownKey }) => !isUnknownKey);
  // Cluster API checks a default as it is written, without the defaults below it, and passes over these two.
  const isPassedOver = isList(type) || path.segments.includes("additionalProperties");
  if (schema.default !== undefined && !isPassedOver)
    yield* faultsOfValue(schema.default, schema, path.child("default"));
}

export const variableDefinition: ServerRule = defineServerRule({
  id: "cluster-api/variable-definition",
  kinds: [clusterClassKind],
  levels: denyInEveryPreset,
  summary:
    "A variable of a class has a usable name, a type at every level of its schema, and defaults and choices that fit it.",
  why: "Cluster API refuses the class otherwise.",
  fix: "Correct the name, the schema or the default.",
  example: {
    base: "valid/cluster-class",
    change: { "/spec/variables/3/schema/openAPIV3Schema/properties/maxPods/default": 500 },
  },
  *check({ object, faults }) {
    for (const [name, variable] of classSpecOf(object).variables) {
      if (name === "builtin" || name.includes(".")) {
        const message = `${show(name)} is not allowed; use a name without a dot, other than "builtin"`;
        yield { path: variable.path.child("name"), message };
      }
      const root = variable.path.child("schema", "openAPIV3Schema");
      if (!faults.touch(root))
        for (const [schema, path] of schemasIn(variable.schema, root)) yield* checkSchema(schema, path);
    }
  },
});
