// The values that a plan compares, as Cluster API reads them.
import { differences } from "../../../engine/difference.js";
import { FieldPath } from "../../../engine/field-path.js";
import { valueAt } from "../../../engine/json.js";
import type { Cause } from "../../../plan/outcome.js";
import type { Place } from "../place.js";
import { readReference, type Reference } from "../references.js";
import { withPrefix } from "../versions.js";

export type Field<T = unknown> = Pick<Place<T>, "path" | "value">;

/** For an object that no schema has checked. */
export function fieldAt(object: object, path: FieldPath): Field {
  const value = valueAt(object, path.segments);
  return { path, value: value === null || value === "" ? undefined : value };
}

export function annotationAt(object: object, key: string): Field {
  const path = FieldPath.of("metadata", "annotations").entry(key);
  return { path, value: valueAt(object, path.segments) ?? undefined };
}

/** Empty text counts as absent. */
export function textIn({ path, value }: Field<string>): Field<string> {
  return { path, value: value || undefined };
}

export function versionIn({ path, value }: Field<string>): Field<string> {
  return { path, value: value ? withPrefix(value) : undefined };
}

export function referenceIn({ path, value }: Field): Field<Reference> {
  return { path, value: readReference(value) };
}

export function changesOf(old: Field, field: Field): Cause[] {
  return [...differences(old.value, field.value, field.path)];
}
