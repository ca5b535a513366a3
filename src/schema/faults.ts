// Finds every place where a value does not fit its schema, until the object's fault budget is spent.
import type { DefinedError } from "ajv";
import { faultBudget } from "../engine/budget.js";
import type { Fault } from "../engine/faults.js";
import type { FieldPath } from "../engine/field-path.js";
import { childOf, isList, isObject, setChild, type JsonObject } from "../engine/json.js";
import { repeatDetector } from "../engine/lists.js";
import { nullKeysOf } from "../engine/null-keys.js";
import { show } from "../engine/wording.js";
import { describeBreach, isUndecodable, missingField } from "./constraints.js";
import { missingKey, unknownKey, type UnknownKeys } from "./key-faults.js";
import { describeMismatch, emptyValueOf, needsQuotes } from "./mismatch.js";
import { stepFor, type Step, type Subschema } from "./subschema.js";

/** An object with its place and its schema, and the schema of the whole value. */
export interface ObjectInSchema {
  readonly object: JsonObject;
  readonly path: FieldPath;
  readonly schema: Subschema;
  readonly root: Subschema;
}

export interface KeyOptions {
  /** By default every unknown key is refused. A function gives the key's fault, and then any that follow from it. */
  readonly unknownKeys?: UnknownKeys | ((key: string, parent: ObjectInSchema) => [Fault, ...Fault[]]);
  /** An unknown key is a fault even if it holds null. */
  readonly checksNullKeys?: boolean;
}

const ANY: Subschema = {};

/** Each `check` method returns its value without the faulty parts, and the same value if there are none. */
class FaultFinder {
  readonly faults: Fault[] = [];
  isOverBudget = false;

  /** The nearest `x-rule` and `x-level` at or above the current value. */
  private owner: { rule: string; warnOnly: boolean } | undefined;

  constructor(
    private readonly root: Subschema,
    private readonly options: KeyOptions,
  ) {}

  check(value: unknown, step: Step, path: FieldPath): unknown {
    const outer = this.owner;
    const { "x-rule": rule = outer?.rule, "x-level": level } = step.schema;
    if (rule !== undefined && (level || rule !== outer?.rule)) this.owner = { rule, warnOnly: level === "warn" };
    const rest = this.checkValue(value, step, path);
    this.owner = outer;
    return rest;
  }

  private checkValue(value: unknown, step: Step, path: FieldPath): unknown {
    const error = step.ownError(value);
    if (error) {
      if (!this.owner || isUndecodable(error, step.schema)) return this.mismatch(error, value, step.schema, path);
      this.breach({ path, message: describeBreach(error, value, step.schema, path), restsOn: [value] });
      if (typeof value !== "object") return value;
    }
    let rest = value;
    for (const branch of step.branchesFor(value)) {
      rest = this.check(rest, stepFor(branch), path);
      if (rest === undefined) return rest;
    }
    if (isList(rest)) return this.checkList(rest, step, path);
    return isObject(rest) ? this.checkObject(rest, step, path) : rest;
  }

  private mayReport(): boolean {
    this.isOverBudget ||= !faultBudget.spend(1);
    return !this.isOverBudget;
  }

  private breach(fault: Fault): void {
    if (this.mayReport()) this.faults.push({ ...fault, ...this.owner });
  }

  private mismatch(error: DefinedError, value: unknown, schema: Subschema, path: FieldPath): unknown {
    const placeholder = typeof path.last === "number" ? emptyValueOf(schema) : undefined;
    if (this.mayReport()) {
      const message = describeMismatch(error, value, schema);
      const fault = { path, message, restsOn: [value], placeholder, isWrongType: error.keyword === "type" };
      // Quotes make no duration of 30, and no percentage of 1.5.
      const isUnquoted = needsQuotes(value, schema) && !stepFor(schema).ownError(String(value));
      this.faults.push(isUnquoted ? { ...fault, remedy: { type: "quote" } } : fault);
    }
    return placeholder;
  }

  private checkList(list: unknown[], { schema, repeatError }: Step, path: FieldPath): unknown {
    const itemStep = stepFor(schema.items ?? ANY);
    const rest = list.map((item, index) => this.check(item, itemStep, path.child(index)));
    if (rest.some((item, index) => item !== list[index])) return rest;
    if (!this.owner) {
      const error = repeatError(list);
      return error ? this.mismatch(error, list, schema, path) : list;
    }
    const isRepeated = repeatDetector();
    for (const [index, item] of schema.uniqueItems ? list.entries() : []) {
      if (!isRepeated(JSON.stringify(item))) continue;
      this.breach({ path: path.child(index), message: `${show(item)} is listed twice; remove one`, restsOn: [item] });
    }
    return list;
  }

  private checkKeys(object: JsonObject, { schema }: Step, path: FieldPath): void {
    for (const key of schema.required ?? []) {
      if (childOf(object, key) !== undefined) continue;
      if (this.owner) this.breach(missingField(path, key, schema));
      else if (this.mayReport()) this.faults.push(missingKey(path, key, schema));
    }
    if (!schema.propertyNames) return;
    for (const key in object) {
      const error = stepFor(schema.propertyNames).ownError(key);
      if (!error) continue;
      const message = `key ${describeMismatch(error, key, schema.propertyNames)}`;
      this.breach({ path: path.entry(key), message, restsOn: [], isUnknownKey: true });
    }
  }

  private checkObject(object: JsonObject, step: Step, path: FieldPath): JsonObject {
    const { additionalProperties: others = true } = step.schema;
    this.checkKeys(object, step, path);

    const keys = Object.keys(object);
    const changed = new Map<string, unknown>();
    const checkChild = (key: string, schema: Subschema, childPath: FieldPath): void => {
      const rest = this.check(object[key], stepFor(schema), childPath);
      if (rest !== object[key]) changed.set(key, rest);
    };
    for (const key of others === true ? [] : keys) {
      if (step.properties.has(key)) continue;
      if (typeof others === "object") checkChild(key, others, path.entry(key));
      else if (!this.keepsUnknown(key, object, step, path)) changed.set(key, undefined);
    }
    for (const key of others === false && this.options.checksNullKeys ? nullKeysOf(object) : []) {
      if (!step.properties.has(key)) this.keepsUnknown(key, object, step, path);
    }
    for (const key of step.knownKeys) {
      if (childOf(object, key) !== undefined) checkChild(key, step.properties.get(key) ?? ANY, path.child(key));
    }

    if (changed.size === 0) return object;
    const rest: JsonObject = {};
    for (const key of keys) {
      const value = changed.has(key) ? changed.get(key) : object[key];
      if (value !== undefined) setChild(rest, key, value);
    }
    return rest;
  }

  private keepsUnknown(key: string, object: JsonObject, { knownKeys, schema }: Step, path: FieldPath): boolean {
    if (!this.mayReport()) return false;
    const { unknownKeys } = this.options;
    const [fault, ...further] =
      typeof unknownKeys === "function"
        ? unknownKeys(key, { object, path, schema, root: this.root })
        : [unknownKey(path, key, childOf(object, key) ?? null, knownKeys, unknownKeys)];
    this.faults.push(fault, ...further);
    return fault.warnOnly === true || fault.rule !== undefined;
  }
}

export function findFaults(value: unknown, schema: Subschema, path: FieldPath, options: KeyOptions): Fault[] {
  const finder = new FaultFinder(schema, options);
  const rest = finder.check(value, stepFor(schema), path);
  if (!finder.isOverBudget) return finder.faults;
  const message = "this value has too many faults to list";
  return [...finder.faults, { path, message, restsOn: [], placeholder: rest, isOverflow: true }];
}
