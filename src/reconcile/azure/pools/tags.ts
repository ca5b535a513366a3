// What marks a scale set as one pool's.
import { show } from "../../../engine/wording.js";
import type { Member } from "../client/members.js";
import { mergeTags, sameName, tagOf, type Tags } from "../client/resource.js";
import { isFlexible, type ScaleSet } from "../client/scale-sets.js";
import { additionalTagsOf } from "../cluster-network.js";
import { isOwnedBy, ownershipKey, ownershipTag } from "../ownership.js";
import type { AzurePool } from "./pool.js";

/** Shortened Windows names can coincide, so the cluster's tag alone would let one pool delete another's machines. */
const POOL_TAG = "provider-admission_machine-pool";
const ROLE_TAG = "sigs.k8s.io_cluster-api-provider-azure_role";

function marksOf({ clusterName, name, scaleSet }: AzurePool): Tags {
  return { ...ownershipTag(clusterName), Name: scaleSet.name, [ROLE_TAG]: "node", [POOL_TAG]: name };
}

/** The `additionalTags` of the cluster and of the pool, less any that would replace one of our marks. */
export function usersTagsOf(pool: AzurePool): Tags {
  const marks = marksOf(pool);
  const tags = mergeTags(additionalTagsOf(pool.cluster.object), pool.spec.additionalTags);
  return Object.fromEntries(Object.entries(tags).filter(([key]) => tagOf(marks, key) === undefined));
}

export function tagsOf(pool: AzurePool): Tags {
  return { ...usersTagsOf(pool), ...marksOf(pool) };
}

/** Why a scale set of the pool's name is not the pool's. Undefined if it is. */
export function whyForeign(pool: AzurePool, { tags, hasProfile }: ScaleSet): string | undefined {
  if (!isOwnedBy(tags, pool.clusterName)) return `it lacks the tag ${ownershipKey(pool.clusterName)}=owned`;
  // CAPZ's own scale sets have no such tag.
  const owner = tagOf(tags, POOL_TAG) ?? pool.name;
  if (!sameName(owner, pool.name)) return `it belongs to the machine pool ${show(owner)}`;
  return hasProfile ? undefined : "it has no VM profile, so it was made for single VMs";
}

const GENERATED_NAME = /^(.+)_[\da-f]{8}$/i;

/** Anyone can attach a VM to a Flexible scale set. Those that the scale set makes itself have its tags or its name. */
export function isGuest({ clusterName }: AzurePool, scaleSet: ScaleSet, { tags, instanceId }: Member): boolean {
  const isOwn = isOwnedBy(tags, clusterName) || sameName(GENERATED_NAME.exec(instanceId)?.[1], scaleSet.name);
  return isFlexible(scaleSet) && !isOwn;
}
