import { FieldPath } from "./field-path.js";
import { setChild, type JsonObject, type Segment } from "./json.js";
import { MAX_DEPTH, MAX_ITEMS, MAX_VALUES } from "./limits.js";
import { rememberNullKeys } from "./null-keys.js";

const STEPS_SHOWN = 5;

export interface Normalized<T> {
  object: T;
  /** Set if the object exceeds a limit. Values deeper than MAX_DEPTH are then cut off. */
  excess?: { path: FieldPath; message: string };
}

class NullRemover {
  values = 0;
  mostItems = 0;
  /** The path to the first value that is too deep. */
  trail: Segment[] | undefined;

  clean(value: object, depth: number): object {
    if (depth > MAX_DEPTH) {
      this.trail ??= [];
      return {};
    }
    return Array.isArray(value) ? this.cleanList(value, depth) : this.cleanObject(value as JsonObject, depth);
  }

  private count(items: number): void {
    this.values += items;
    if (items > this.mostItems) this.mostItems = items;
  }

  /** A value that is cut off changes each of its parents, from the innermost. */
  private noteChange(segment: Segment, depth: number): void {
    if (this.trail) this.trail[depth - 1] ??= segment;
  }

  private cleanList(list: unknown[], depth: number): unknown[] {
    let copy: unknown[] | undefined;
    this.count(list.length);
    for (let index = 0; index < list.length; index++) {
      const item = list[index];
      if (typeof item !== "object" || item === null) continue;
      const cleaned = this.clean(item, depth + 1);
      if (cleaned === item) continue;
      (copy ??= [...list])[index] = cleaned;
      this.noteChange(index, depth);
    }
    if (copy) rememberNullKeys(copy);
    return copy ?? list;
  }

  private cleanObject(object: JsonObject, depth: number): JsonObject {
    let cleanedChildren: Map<string, object> | undefined;
    let nullKeys: string[] | undefined;
    let keys = 0;
    // V8 reads the values fastest in this kind of loop.
    for (const key in object) {
      const value = object[key];
      keys++;
      if (value === null) (nullKeys ??= []).push(key);
      else if (typeof value === "object") {
        const cleaned = this.clean(value, depth + 1);
        if (cleaned === value) continue;
        (cleanedChildren ??= new Map()).set(key, cleaned);
        this.noteChange(key, depth);
      }
    }
    this.count(keys);
    if (!cleanedChildren && !nullKeys) return object;
    const copy: JsonObject = {};
    for (const key in object) {
      if (object[key] !== null) setChild(copy, key, cleanedChildren?.get(key) ?? object[key]);
    }
    rememberNullKeys(copy, nullKeys);
    return copy;
  }
}

const pastLimit = new WeakMap<object, string>();

/** For the outline of an object that was too large to parse. It gets no rules and no defaults, and is refused. */
export function markPastLimit(outline: object, message: string): void {
  pastLimit.set(outline, message);
}

/** Drops every null field, since null means absent, and checks the limits. Parts without a null are shared. */
export function normalize<T extends object>(sent: T, maxItems: number = MAX_ITEMS): Normalized<T> {
  const marked = pastLimit.get(sent);
  if (marked) return { object: sent, excess: { path: FieldPath.of("spec"), message: marked } };
  const remover = new NullRemover();
  const object = remover.clean(sent, 1) as T;
  if (remover.trail) {
    const path = FieldPath.of(...remover.trail.slice(0, STEPS_SHOWN));
    return { object, excess: { path, message: `the object is nested more than ${MAX_DEPTH} deep here; flatten it` } };
  }
  if (remover.values > MAX_VALUES) {
    const message = `the object holds ${remover.values} values, and the limit is ${MAX_VALUES}; make it smaller`;
    return { object, excess: { path: FieldPath.of("spec"), message } };
  }
  if (remover.mostItems > maxItems) {
    const message = `a list or map has ${remover.mostItems} items, and the limit is ${maxItems}; make it shorter`;
    return { object, excess: { path: FieldPath.of("spec"), message } };
  }
  return { object };
}
