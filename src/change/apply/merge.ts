// The merge of a manifest into a stored object. Both kinds of apply share it, and differ in what they remember.
import { childOf, isEmpty, isList, isObject, type JsonObject } from "../../engine/json.js";
import { idOfEntry } from "./merge-schema.js";

/** What the last apply recorded about one value, and how that value merges. */
export interface ApplyRecord {
  /** What the last manifest had here, if it is at hand. */
  readonly applied?: unknown;
  /** Whether the last apply set this value. */
  readonly wasApplied: boolean;
  /** Whether the value goes as a whole when the manifest omits it. Otherwise some of its parts may go. */
  readonly goesIfOmitted: boolean;
  /** Whether a map is replaced instead of merged. */
  readonly isAtomic: boolean;
  /** Undefined for a list that is replaced instead of merged. */
  readonly mergeKeys: readonly string[] | undefined;
  field(key: string): ApplyRecord;
  entry(id: string): ApplyRecord;
}

/** What is left of a stored value that the manifest omits. */
function remainderOf(stored: unknown, record: ApplyRecord): unknown {
  if (record.goesIfOmitted) return undefined;
  if (!record.wasApplied) return stored;
  if (isObject(stored)) return mergeMap({}, stored, record);
  return isList(stored) && record.mergeKeys ? mergeList([], stored, record.mergeKeys, record) : stored;
}

function mergeValue(written: unknown, stored: unknown, record: ApplyRecord): unknown {
  if (written === undefined) return remainderOf(stored, record);
  if (written === null) return undefined;
  // Servers do not store most empty values. One that was dropped last time will be dropped again.
  if (stored === undefined && record.wasApplied && isEmpty(written)) return undefined;
  // Nobody has added anything to this part.
  if (stored === record.applied) return written;
  // The record of an empty map looks like that of an atomic one.
  const isAtomic = record.isAtomic && !isEmpty(written);
  if (isObject(written) && isObject(stored) && !isAtomic) return mergeMap(written, stored, record);
  if (isList(written) && isList(stored) && record.mergeKeys)
    return mergeList(written, stored, record.mergeKeys, record);
  return written;
}

export function mergeMap(written: JsonObject, stored: JsonObject, record: ApplyRecord): JsonObject {
  const keys = new Set([...Object.keys(written), ...Object.keys(stored)]);
  const fields = [...keys].map((key) => {
    return [key, mergeValue(childOf(written, key), childOf(stored, key), record.field(key))] as const;
  });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** The manifest's entries keep its order. One that only the server has stays before those that it stood before. */
function mergeList(written: unknown[], stored: unknown[], keys: readonly string[], record: ApplyRecord): unknown[] {
  const storedEntries = stored.map((value, index) => ({ value, index, id: idOfEntry(value, keys) }));
  const storedById = new Map(storedEntries.map((entry) => [entry.id, entry]));
  const writtenIds = new Set(written.map((value) => idOfEntry(value, keys)));
  const omitted = storedEntries.filter(({ id }) => !writtenIds.has(id)).reverse();
  const merged: unknown[] = [];
  const takeOmittedBefore = (index: number): void => {
    for (let next = omitted.at(-1); next && next.index < index; next = omitted.at(-1)) {
      merged.push(remainderOf(next.value, record.entry(next.id)));
      omitted.pop();
    }
  };
  for (const value of written) {
    const before = storedById.get(idOfEntry(value, keys));
    if (before) takeOmittedBefore(before.index);
    merged.push(before ? mergeValue(value, before.value, record.entry(before.id)) : value);
  }
  takeOmittedBefore(stored.length);
  return merged.filter((value) => value !== undefined);
}
