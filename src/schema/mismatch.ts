import type { DefinedError } from "ajv";
import { isEmpty, isList, isObject } from "../engine/json.js";
import { memoize } from "../engine/memoize.js";
import { count, oneOf, show } from "../engine/wording.js";
import type { Subschema } from "./subschema.js";

const TYPES: Record<string, { phrase: string; empty: unknown } | undefined> = {
  string: { phrase: "a string", empty: "" },
  integer: { phrase: "a whole number", empty: 0 },
  number: { phrase: "a number", empty: 0 },
  boolean: { phrase: "true or false", empty: false },
  array: { phrase: "a list", empty: [] },
  object: { phrase: "an object", empty: {} },
};

const typesOf = memoize((schema: Subschema) => [schema.type ?? []].flat().filter((type) => type !== "null"));

export function emptyValueOf(schema: Subschema): unknown {
  return TYPES[typesOf(schema)[0] ?? "object"]?.empty;
}

function allowedValues(schema: Subschema, found: unknown): string | undefined {
  const values = schema.const === undefined ? schema.enum?.filter((value) => value !== null) : [schema.const];
  if (!values) return undefined;
  if (!values.every((value) => typeof value === "string")) return values.map(show).join(" or ");
  return oneOf(values, typeof found === "string" ? found : "");
}

/** Whether YAML has made a number or a boolean of what is to be free text. */
export function needsQuotes(value: unknown, schema: Subschema): boolean {
  const isScalar = typeof value === "number" || typeof value === "boolean";
  return isScalar && typesOf(schema).includes("string") && schema.enum === undefined && schema.const === undefined;
}

function adviceForWrongType(value: unknown, schema: Subschema, shown: string): string {
  const types = typesOf(schema);
  // The YAML parser has changed the spelling (1.30 arrives as 1.3), so the advice cannot show the quoted value.
  if (needsQuotes(value, schema)) return "; quote it";
  if (typeof value !== "string") return "";
  if (types.includes("boolean") && /^(true|false)$/i.test(value)) return "; remove the quotes";
  if (types.includes("integer") && /^-?\d+$/.test(value)) return "; remove the quotes";
  return types.includes("array") ? `; write it as [${shown}]` : "";
}

function showFound(value: unknown): string {
  if (isList(value)) return "a list";
  if (isObject(value)) return "an object";
  return show(value);
}

function range(least: string | undefined, most: string | undefined): string {
  if (least === undefined) return `at most ${most ?? ""}`;
  return most === undefined ? `at least ${least}` : `${least} to ${most}`;
}

/** The message for a value that is present but does not fit the schema. */
export function describeMismatch(error: DefinedError, value: unknown, schema: Subschema): string {
  const found = showFound(value);
  const allowed = allowedValues(schema, value);
  const hasOwnAdvice = schema.errorMessage !== undefined && error.keyword !== "type" && error.keyword !== "pattern";
  if (hasOwnAdvice) return `${isList(value) ? "the list" : found} is not allowed; ${schema.errorMessage}`;
  if (allowed !== undefined) return `${found} is not allowed; use ${allowed}`;
  const keyword: string = error.keyword;
  if (keyword === "minDuration") return `${found} is too short; use ${range(schema.minDuration, schema.maxDuration)}`;
  if (keyword === "maxDuration") return `${found} is too long; use ${range(schema.minDuration, schema.maxDuration)}`;
  if (/^min(Items|Length|Properties)$/.test(keyword) && isEmpty(value) && schema.type?.includes("null"))
    return `${show(value)} is not allowed; fill it in, or remove the field`;
  switch (error.keyword) {
    case "type": {
      const wanted = typesOf(schema)
        .map((type) => TYPES[type]?.phrase)
        .join(" or ");
      return `must be ${wanted}, but is ${found}${adviceForWrongType(value, schema, found)}`;
    }
    case "pattern":
      return `${found} is not valid; ${schema.patternErrorMessage ?? `it must match ${error.params.pattern}`}`;
    case "minimum":
      return `${found} is too small; use at least ${error.params.limit}`;
    case "maximum":
      return `${found} is too large; use at most ${error.params.limit}`;
    case "exclusiveMinimum":
      return `${found} is too small; use more than ${error.params.limit}`;
    case "exclusiveMaximum":
      return `${found} is too large; use less than ${error.params.limit}`;
    case "minProperties":
      return `the map is too small; use at least ${count(error.params.limit, "key")}`;
    case "minLength":
      return `${found} is too short; use at least ${count(error.params.limit, "character")}`;
    case "maxLength":
      return `${found} is too long; use at most ${count(error.params.limit, "character")}`;
    case "minItems":
      return `the list is too short; use at least ${count(error.params.limit, "item")}`;
    case "maxItems":
      return `the list is too long; use at most ${count(error.params.limit, "item")}`;
    case "uniqueItems":
      return "the list has the same item twice; remove the duplicate";
    default:
      return `${found} does not fit the schema's ${error.keyword}`;
  }
}
