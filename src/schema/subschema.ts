import type { DefinedError, SchemaObject, ValidateFunction } from "ajv";
import { isObject } from "../engine/json.js";
import { lazy, memoize } from "../engine/memoize.js";
import { ajv } from "./ajv.js";

/** The keywords that the search for faults and the messages read. */
export interface Subschema {
  readonly type?: string | string[];
  readonly const?: unknown;
  readonly enum?: unknown[];
  readonly required?: string[];
  readonly properties?: Record<string, Subschema>;
  readonly additionalProperties?: Subschema | boolean;
  readonly items?: Subschema;
  readonly uniqueItems?: boolean;
  readonly allOf?: Subschema[];
  readonly if?: Subschema;
  readonly then?: Subschema;
  readonly propertyNames?: Subschema;
  readonly pattern?: string;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly minDuration?: string;
  readonly maxDuration?: string;
  /** The advice for a value that breaks `pattern`. */
  readonly patternErrorMessage?: string;
  /** The advice for one that breaks any other keyword but `type`. */
  readonly errorMessage?: string;
  /**
   * Here and below, only a value that Go cannot decode is removed from the object. Every other keyword is a constraint,
   * which this rule reports.
   */
  readonly "x-rule"?: string;
  /** The constraints on this value only warn, because upstream does not check them. */
  readonly "x-level"?: "warn";
  /** `pattern` says which texts Go decodes to this type. */
  readonly "x-goType"?: "Duration" | "Quantity" | "Time";
  /** The fields that this object once had, each with what to do instead. */
  readonly "x-removed"?: Record<string, string>;
  /** No two items of this list may agree in all of these fields. `repeatedKeys` checks it, and no validator does. */
  readonly "x-uniqueBy"?: string[];
}

type Test = (value: unknown) => DefinedError | undefined;

/** A subschema, prepared for checking one value without the values inside it. */
export interface Step {
  readonly schema: Subschema;
  readonly properties: ReadonlyMap<string, Subschema>;
  readonly knownKeys: readonly string[];
  readonly ownError: Test;
  /** Only for a list whose items all fit: ajv then needs linear time. */
  readonly repeatError: Test;
  /** The other subschemas that apply to this same value. */
  branchesFor(value: unknown): readonly Subschema[];
}

const FOLLOWED = ["required", "properties", "additionalProperties", "propertyNames", "items", "uniqueItems"];
const BRANCHES = ["allOf", "if", "then"];

/** The keywords that no validator reads. */
export const ANNOTATIONS: readonly string[] = [
  ...["$schema", "title", "description", "examples", "patternErrorMessage", "errorMessage"],
  ...["x-rule", "x-level", "x-goType", "x-removed", "x-uniqueBy"],
];

const NOT_OWN = new Set([...FOLLOWED, ...BRANCHES, ...ANNOTATIONS]);

// Most subschemas are one of a few, such as `{ type: ["string", "null"] }`.
const validators = new Map<string, ValidateFunction>();

function testFor(schema: SchemaObject): Test {
  const validator = lazy(() => {
    const text = JSON.stringify(schema);
    const validate = validators.get(text) ?? ajv().compile(schema);
    validators.set(text, validate);
    return validate;
  });
  return (value) => {
    const validate = validator();
    return validate(value) ? undefined : (validate.errors?.at(-1) as DefinedError);
  };
}

export const stepFor: (schema: Subschema) => Step = memoize((schema: Subschema): Step => {
  const { properties = {}, items, uniqueItems, allOf = [], if: condition, then } = schema;
  const conditionError = isObject(condition) ? testFor(condition) : undefined;
  return {
    schema,
    properties: new Map(Object.entries(properties)),
    knownKeys: Object.keys(properties),
    ownError: testFor(Object.fromEntries(Object.entries(schema).filter(([keyword]) => !NOT_OWN.has(keyword)))),
    repeatError: uniqueItems ? testFor({ items, uniqueItems }) : () => undefined,
    branchesFor: (value) => (then && conditionError && !conditionError(value) ? [then, ...allOf] : allOf),
  };
});
