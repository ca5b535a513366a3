// The OpenAPI schema of a class's variable: its defaults, and what it refuses.
import type { Fault } from "../../../engine/faults.js";
import type { FieldPath } from "../../../engine/field-path.js";
import { childOf, isList, isObject, listAt, type JsonObject } from "../../../engine/json.js";
import { lazy, memoize } from "../../../engine/memoize.js";
import { show } from "../../../engine/wording.js";
import { orError, parseTemplate, renderTemplate } from "../../../go-template/index.js";
import { findFaults } from "../../../schema/faults.js";
import type { Subschema } from "../../../schema/subschema.js";

export interface VariableSchema {
  /** The keywords about this value alone, as JSON Schema. */
  readonly own: JsonObject;
  readonly default: unknown;
  /** In the syntax of RE2, which ajv does not have. */
  readonly pattern: string | undefined;
  readonly properties: Readonly<Record<string, VariableSchema>>;
  readonly additionalProperties: VariableSchema | undefined;
  readonly items: VariableSchema | undefined;
  readonly keepsUnknownFields: boolean;
}

const TYPES: readonly unknown[] = ["object", "array", "string", "number", "integer", "boolean"];
const COUNTS = ["minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties"];
const BOUNDS = { minimum: "exclusiveMinimum", maximum: "exclusiveMaximum" };

/** Not `format`, CEL rules, or `anyOf` and its like. Cluster API may then refuse more than we do, but never less. */
function ownKeywordsOf(schema: JsonObject): JsonObject {
  const [choices, required] = [listAt(schema, ["enum"]), listAt(schema, ["required"])];
  const limits = [...COUNTS.map((key) => [key, key]), ...Object.entries(BOUNDS)].flatMap(([key = "", open = ""]) =>
    typeof schema[key] === "number" ? [[schema[open] === true ? open : key, schema[key]] as const] : [],
  );
  return {
    ...(TYPES.includes(schema.type) && { type: schema.type }),
    ...(schema["x-kubernetes-int-or-string"] === true && { type: ["integer", "string"] }),
    ...(choices.length > 0 && { enum: choices }),
    ...(required.length > 0 && { required: required.map(String) }),
    ...(schema.uniqueItems === true && { uniqueItems: true }),
    ...Object.fromEntries(limits),
  };
}

export function readVariableSchema(given: unknown): VariableSchema {
  const schema = isObject(given) ? given : {};
  const { properties, additionalProperties, items, pattern } = schema;
  const fields = Object.entries(isObject(properties) ? properties : {});
  return {
    own: ownKeywordsOf(schema),
    default: schema.default ?? undefined,
    pattern: typeof pattern === "string" && pattern !== "" ? pattern : undefined,
    properties: Object.fromEntries(fields.map(([key, field]) => [key, readVariableSchema(field)])),
    additionalProperties: isObject(additionalProperties) ? readVariableSchema(additionalProperties) : undefined,
    items: isObject(items) ? readVariableSchema(items) : undefined,
    keepsUnknownFields: schema["x-kubernetes-preserve-unknown-fields"] === true,
  };
}

function schemaOfField(schema: VariableSchema, key: string): VariableSchema | undefined {
  return (childOf(schema.properties, key) as VariableSchema | undefined) ?? schema.additionalProperties;
}

/** Nested defaults too. The result has no nulls. */
export function withDefaults(given: unknown, schema: VariableSchema | undefined): unknown {
  const value = given ?? schema?.default;
  if (!schema) return value;
  if (isList(value)) return value.map((item) => withDefaults(item, schema.items));
  if (!isObject(value)) return value;
  const fields = [...new Set([...Object.keys(value), ...Object.keys(schema.properties)])].map(
    (key) => [key, withDefaults(childOf(value, key), schemaOfField(schema, key))] as const,
  );
  return Object.fromEntries(fields.filter(([, field]) => field !== undefined));
}

const asJsonSchema: (schema: VariableSchema) => Subschema = memoize((schema: VariableSchema): Subschema => {
  const { own, properties, additionalProperties, items, keepsUnknownFields } = schema;
  return {
    ...own,
    properties: Object.fromEntries(Object.entries(properties).map(([key, field]) => [key, asJsonSchema(field)])),
    additionalProperties: additionalProperties ? asJsonSchema(additionalProperties) : keepsUnknownFields,
    ...(items && { items: asJsonSchema(items) }),
  };
});

/** A template runs a pattern as Go does, and within limits. */
const matcher = lazy(() => parseTemplate("{{ regexMatch .pattern .text }}"));

function missesPattern(text: string, pattern: string): boolean {
  return orError(() => renderTemplate(matcher(), { pattern, text })) === "false";
}

function* patternFaults(value: unknown, schema: VariableSchema | undefined, path: FieldPath): Generator<Fault> {
  if (!schema) return;
  if (isList(value)) {
    for (const [index, item] of value.entries()) yield* patternFaults(item, schema.items, path.child(index));
  } else if (isObject(value)) {
    for (const [key, field] of Object.entries(value))
      yield* patternFaults(field, schemaOfField(schema, key), path.child(key));
  } else if (typeof value === "string" && schema.pattern && missesPattern(value, schema.pattern)) {
    yield { path, message: `${show(value)} is not valid; it must match ${show(schema.pattern)}`, restsOn: [value] };
  }
}

/** The value is at `path`, and has its defaults. */
export function faultsOfValue(value: unknown, schema: VariableSchema, path: FieldPath): Fault[] {
  return [...findFaults(value, asJsonSchema(schema), path, {}), ...patternFaults(value, schema, path)];
}

/** The schema and all that are nested in it, each with its path. */
export function* schemasIn(schema: VariableSchema, path: FieldPath): Generator<[VariableSchema, FieldPath]> {
  yield [schema, path];
  for (const [key, field] of Object.entries(schema.properties)) yield* schemasIn(field, path.child("properties", key));
  for (const key of ["additionalProperties", "items"] as const) {
    if (schema[key]) yield* schemasIn(schema[key], path.child(key));
  }
}
