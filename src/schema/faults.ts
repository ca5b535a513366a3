// Turns ajv's errors into faults that say what was found and what belongs there.
import type { DefinedError, ErrorObject } from "ajv";
import { distance } from "fastest-levenshtein";
import type { Fault } from "../engine/faults.js";
import type { FieldPath } from "../engine/field-path.js";
import { childOf, isList } from "../engine/json.js";
import { MAX_FINDINGS } from "../engine/limits.js";
import { nearest, oneOf, show } from "../engine/wording.js";
import { describeMismatch, emptyValueOf, type Subschema } from "./mismatch.js";

/** `refuse-near-misses` only warns about a key that looks like no known one: a newer version may have added it. */
export type UnknownKeys = "refuse" | "refuse-near-misses";

const FAULT_OF_A_MAP_ENTRY = /\/additionalProperties\/[^/]+$/;

function pathOf({ instancePath, schemaPath }: ErrorObject, root: unknown, rootPath: FieldPath): FieldPath {
  let [value, path] = [root, rootPath];
  for (const escaped of instancePath.split("/").slice(1)) {
    const key = escaped.replaceAll("~1", "/").replaceAll("~0", "~");
    const segment = isList(value) ? Number(key) : key;
    [value, path] = [childOf(value, segment), path.child(segment)];
  }
  return path.parent && FAULT_OF_A_MAP_ENTRY.test(schemaPath) ? path.parent.entry(String(path.last)) : path;
}

function isNearMiss(key: string, known: string): boolean {
  if (Math.abs(key.length - known.length) > 1) return false;
  return key.toLowerCase() === known.toLowerCase() || distance(key, known) === 1;
}

function unknownKey(parent: FieldPath, key: string, value: unknown, schema: Subschema, policy: UnknownKeys): Fault {
  const known = Object.keys(schema.properties ?? {});
  const nearMiss = known.find((candidate) => isNearMiss(key, candidate));
  const suggestion = nearMiss ?? nearest(key, known);
  const warnOnly = policy === "refuse-near-misses" && nearMiss === undefined;
  let advice = warnOnly ? "unless a newer version has it, remove it" : `remove it, or use ${oneOf(known)}`;
  if (suggestion !== undefined) advice = `did you mean ${show(suggestion)}?`;
  return { path: parent.child(key), message: `unknown field ${show(key)}; ${advice}`, restsOn: [value], warnOnly };
}

function missingKey(parent: FieldPath, key: string, schema: Subschema): Fault {
  const only = schema.properties?.[key]?.const;
  const advice = only === undefined ? "add it" : `set it to ${show(only)}`;
  return { path: parent.child(key), message: `${key} is required; ${advice}`, restsOn: [] };
}

function faultOf(error: DefinedError, path: FieldPath, unknownKeys: UnknownKeys): Fault {
  const schema = error.parentSchema as Subschema;
  if (error.keyword === "required") return missingKey(path, error.params.missingProperty, schema);
  if (error.keyword === "additionalProperties") {
    const key = error.params.additionalProperty;
    return unknownKey(path, key, childOf(error.data, key), schema, unknownKeys);
  }
  const placeholder = typeof path.last === "number" ? emptyValueOf(schema) : undefined;
  return { path, message: describeMismatch(error, schema), restsOn: [error.data], placeholder };
}

/** Too many to describe one by one: the config as a whole is faulty, or each top-level part of an object that has any. */
function collapsed(errors: ErrorObject[], value: unknown, at: FieldPath, unknownKeys: UnknownKeys): Fault[] {
  const [first] = faultsOf(errors.slice(0, 1), value, at, unknownKeys);
  const example = first ? `, the first at ${first.path.toString()}: ${first.message}` : "";
  const message = `there are more than ${MAX_FINDINGS} faults${example}`;
  if (at.parent) return [{ path: at, message, restsOn: [value] }];
  const parts = new Set(errors.map(({ instancePath }) => instancePath.split("/", 2)[1] ?? ""));
  return Array.from(parts, (key) => ({ path: at.child(key), message, restsOn: [childOf(value, key)] }));
}

export function faultsOf(errors: ErrorObject[], value: unknown, at: FieldPath, unknownKeys: UnknownKeys): Fault[] {
  if (errors.length > MAX_FINDINGS) return collapsed(errors, value, at, unknownKeys);
  const faults: Fault[] = [];
  const mismatched = new Set<string>();
  for (const error of errors as DefinedError[]) {
    // An `if` only repeats the errors of its branch.
    if (error.keyword === "if") continue;
    if (error.keyword !== "required" && error.keyword !== "additionalProperties") {
      if (mismatched.has(error.instancePath)) continue;
      mismatched.add(error.instancePath);
    }
    faults.push(faultOf(error, pathOf(error, value, at), unknownKeys));
  }
  return faults;
}
