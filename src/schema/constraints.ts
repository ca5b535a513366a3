// The faults under an `x-rule`: values that Go decodes, but that are outside a range, a format or a list.
import type { DefinedError } from "ajv";
import type { Fault } from "../engine/faults.js";
import type { FieldPath } from "../engine/field-path.js";
import { isList, isObject } from "../engine/json.js";
import { oneOf } from "../engine/wording.js";
import { describeMismatch } from "./mismatch.js";
import type { Subschema } from "./subschema.js";

const LARGEST_INT32 = 2 ** 31 - 1;

export function isUndecodable(error: DefinedError, schema: Subschema): boolean {
  if (error.keyword === "pattern") return schema["x-goType"] !== undefined;
  if (error.keyword === "minimum" || error.keyword === "maximum") return Math.abs(error.params.limit) >= LARGEST_INT32;
  return error.keyword === "type";
}

export function describeBreach(error: DefinedError, value: unknown, schema: Subschema, path: FieldPath): string {
  const name = path.fieldName;
  const subject = name === undefined ? "" : `${name} `;
  if (error.keyword === "minLength" && value === "") return `${name ?? "the value"} is empty; fill it in`;
  if (isList(value) || isObject(value)) return describeMismatch(error, value, schema);
  const isText = error.keyword === "pattern" && typeof value === "string";
  const fitsInLowerCase = isText && new RegExp(error.params.pattern, "u").test(value.toLowerCase());
  const advised = fitsInLowerCase ? { patternErrorMessage: "write it in lower case" } : schema;
  return subject + describeMismatch(error, value, advised);
}

/** An absent object that needs one field is reported at that field, as Go sees an empty struct there. */
export function missingField(parent: FieldPath, key: string, { properties }: Subschema): Fault {
  const [path, field = {}] = [parent.child(key), properties?.[key]];
  const { enum: choices, patternErrorMessage = "add it", required = [] } = field;
  if (required.length === 1) return missingField(path, required.join(), field);
  const advice = choices ? `use ${oneOf(choices.filter((each) => typeof each === "string"))}` : patternErrorMessage;
  return { path, message: `${key} is required; ${advice}`, restsOn: [] };
}
