// A repository may hold only part of a landscape. So an object counts as missing only beside others of its kind,
// or if the change removes it.
import { cachedPerRevision, type Index, type RelatedResource } from "../../../engine/inventory.js";
import type { Circumstances } from "../../../engine/kind.js";
import { nameOf, namespaceOf } from "../../../engine/kube-object.js";
import { memoize } from "../../../engine/memoize.js";
import { nearest, show } from "../../../engine/wording.js";
import { profileReferenceOf } from "../profile-lookup.js";
import { cloudProfiles, namespacedCloudProfiles } from "../resources.js";
import type { WholeShootView } from "./kind.js";

const namesOf = memoize((resource: RelatedResource) => {
  const index: Index = { resource, keysOf: (object) => [resource.namespaced ? namespaceOf(object) : ""] };
  return cachedPerRevision((inventory, namespace) => inventory.find(index, namespace).map(nameOf));
});

/** Undefined if the inventory has the object, or if it is probably defined elsewhere. */
export function notFound(
  resource: RelatedResource,
  namespace: string,
  name: string,
  { inventory, oldInventory }: Circumstances,
  consequence = "",
): string | undefined {
  if (inventory.get(resource, namespace, name)) return undefined;
  if (oldInventory?.get(resource, namespace, name))
    return `${resource.kind} ${show(name)} is removed by this change${consequence}; keep it, or name another`;
  const others = namesOf(resource)(inventory, resource.namespaced ? namespace : "");
  if (others.length === 0) return undefined;
  const place = resource.namespaced ? ` of namespace ${show(namespace)}` : "";
  return `${resource.kind} ${show(name)} is not among those${place} at hand${consequence}; ${adviceOnMissing(name, others)}`;
}

export function adviceOnMissing(name: string, others: readonly string[]): string {
  const meant = nearest(name, others);
  return meant === undefined
    ? "correct the name, or make sure that the cluster has it"
    : `did you mean ${show(meant)}?`;
}

export function profileNotFound({ object, circumstances }: WholeShootView): string | undefined {
  const { kind, name } = profileReferenceOf(object);
  const resource = [cloudProfiles, namespacedCloudProfiles].find((each) => each.kind === kind);
  const consequence = ", so versions, types, images and zones were not checked";
  return resource && name ? notFound(resource, namespaceOf(object), name, circumstances, consequence) : undefined;
}
