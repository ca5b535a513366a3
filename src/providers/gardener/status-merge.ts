// Gardener copies the parent's provider config into a NamespacedCloudProfile's status. The provider must merge its own.
// The copy is unchecked, so it is edited item by item. Fields that we do not know stay unchanged.
import type { Edit } from "../../engine/edit.js";
import { FieldPath } from "../../engine/field-path.js";
import { childOf, isList, isObject, stringAt, valueAt } from "../../engine/json.js";
import type { Image } from "./images/image-index.js";
import { profileConfigPath } from "./paths.js";
import type { NamespacedProfileView } from "./profile-view.js";

const statusConfigPath = FieldPath.of("status", "cloudProfileSpec", "providerConfig");
const mergeInputs = [
  profileConfigPath,
  FieldPath.of("metadata", "generation"),
  FieldPath.of("status", "observedGeneration"),
];

/** How the items of one list are merged. */
export interface ListMerge<T> {
  /** Gets unchecked items too. */
  keyOf(item: unknown): string;
  /** Combines items that have the same key. */
  join(items: [T, ...T[]]): T;
  /** For an item that is already in the status. Without this method, the status keeps its item. */
  update?(item: T, existing: unknown, path: FieldPath): Iterable<Edit>;
}

function groupsOf<T>(items: readonly T[], merge: ListMerge<T>): Map<string, [T, ...T[]]> {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = merge.keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

function* listEdits<T>(items: readonly T[], existing: unknown, path: FieldPath, merge: ListMerge<T>): Generator<Edit> {
  const groups = groupsOf(items, merge);
  if (existing === undefined && groups.size > 0) {
    yield { path, value: Array.from(groups.values(), (group) => merge.join(group)) };
  }
  if (!isList(existing)) return;

  const positions = new Map<string, number>();
  for (const [index, item] of existing.entries()) if (isObject(item)) positions.set(merge.keyOf(item), index);
  let end = existing.length;
  for (const [key, group] of groups) {
    const position = positions.get(key);
    if (position === undefined) yield { path: path.child(end++), value: merge.join(group) };
    else yield* merge.update?.(merge.join(group), existing[position], path.child(position)) ?? [];
  }
}

export function nameKey(item: unknown): string {
  return stringAt(item, ["name"]) ?? "";
}

/** Merges images by name, and the versions of each in the provider's way. */
export function imageMerge<V>(versions: ListMerge<V>): ListMerge<Image<V>> {
  return {
    keyOf: nameKey,
    join: (images) =>
      images.length === 1 ? images[0] : { ...images[0], versions: images.flatMap((image) => image.versions ?? []) },
    update: (image, existing, path) =>
      listEdits(image.versions ?? [], childOf(existing, "versions"), path.child("versions"), versions),
  };
}

/** Merges a list of a valid config into the same list of the status, if the status is for the current generation. */
export function statusEdits<T>(
  { object, faults }: NamespacedProfileView,
  list: string,
  items: readonly T[] | undefined,
  merge: ListMerge<T>,
): Iterable<Edit> {
  const statusConfig = valueAt(object, statusConfigPath.segments);
  const isCurrent = (object.metadata?.generation ?? 0) === (object.status?.observedGeneration ?? 0);
  if (!items || !isObject(statusConfig) || !isCurrent || mergeInputs.some((path) => faults.touch(path))) return [];
  return listEdits(items, childOf(statusConfig, list), statusConfigPath.child(list), merge);
}
