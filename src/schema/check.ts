import { readFileSync } from "node:fs";
import type { SchemaObject } from "ajv";
import type { Fault } from "../engine/faults.js";
import { FieldPath } from "../engine/field-path.js";
import { lazy } from "../engine/memoize.js";
import { hasNullKeys } from "../engine/null-keys.js";
import { findFaults, type KeyOptions } from "./faults.js";
import type { Subschema } from "./subschema.js";
import { declareValidator } from "./validators.js";

export interface SchemaCheckOptions extends KeyOptions {
  /** Skip the part of a Gardener kind's schema that selects a provider's configs. The caller checks those itself. */
  readonly withoutProviderConfigs?: boolean;
  /** Apply the schema's `then` even to an object that its `if` leaves out. */
  readonly withoutCondition?: boolean;
  /** Check only what makes the generated type true, and allow unknown fields. */
  readonly onlyTypes?: boolean;
}

/** The faults of a normalized value, which is at `path` in its object. An absent value has none. */
export type SchemaCheck = (value: unknown, path?: FieldPath) => Fault[];

export function schemaFile(name: string): URL {
  return new URL(`../../schemas/${name}.json`, import.meta.url);
}

const schemas = new Map<string, Subschema>();

/** `schemas/<name>.json`, read once. */
export function publishedSchema(name: string): Subschema {
  let schema = schemas.get(name);
  if (!schema) schemas.set(name, (schema = JSON.parse(readFileSync(schemaFile(name), "utf8")) as Subschema));
  return schema;
}

function typesOf(schema: Subschema, isInRule = false): SchemaObject {
  const isConstrained = isInRule || schema["x-rule"] !== undefined;
  const { type, items, properties, additionalProperties: others, pattern, patternErrorMessage } = schema;
  const fields = Object.entries(properties ?? {}).map(([key, field]) => [key, typesOf(field, isConstrained)] as const);
  return {
    ...(type && { type }),
    ...(!isConstrained && schema.enum && { enum: schema.enum }),
    // The providers' rules compute with quantities.
    ...(schema["x-goType"] === "Quantity" && { pattern, patternErrorMessage }),
    ...(items && { items: typesOf(items, isConstrained) }),
    ...(properties && { properties: Object.fromEntries(fields) }),
    ...(typeof others === "object" && { additionalProperties: typesOf(others, isConstrained) }),
  };
}

function readSchema(name: string, options: SchemaCheckOptions): SchemaObject {
  if (options.onlyTypes) return typesOf(publishedSchema(name));
  const schema: SchemaObject = { ...publishedSchema(name) };
  if (options.withoutProviderConfigs) delete schema.allOf;
  if (options.withoutCondition) schema.if = {};
  return schema;
}

/** A check against `schemas/<name>.json`. */
export function schemaCheck(name: string, options: SchemaCheckOptions = {}): SchemaCheck {
  const schema = lazy(() => readSchema(name, options));
  const { withoutProviderConfigs, withoutCondition, onlyTypes } = options;
  const variant = [name, withoutProviderConfigs && "own-fields", withoutCondition && "always", onlyTypes && "types"];
  const validator = declareValidator(variant.filter(Boolean).join("."), schema);
  return (value, path = FieldPath.root) => {
    if (value === undefined) return [];
    const isValid = validator()(value);
    if (isValid && !(options.checksNullKeys && hasNullKeys(value))) return [];
    const faults = findFaults(value, schema() as Subschema, path, options);
    if (!isValid && faults.length === 0) throw new Error(`${name}.json has a keyword that findFaults does not follow`);
    return faults;
  };
}
