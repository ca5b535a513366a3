// What `lint` and `plan` read from a cluster: the stored state of the given objects, and the objects around them.
import { InputError } from "../engine/input-error.js";
import type { RelatedResource } from "../engine/inventory.js";
import { isObject } from "../engine/json.js";
import { isOfResource, type KubeObject, type Resource } from "../engine/kube-object.js";
import { repeatDetector } from "../engine/lists.js";
import { show } from "../engine/wording.js";
import { ClusterError } from "../kubernetes/cluster-error.js";
import { describeFailure, type ClusterReader } from "../kubernetes/reader.js";
import type { Snapshot, SnapshotRequest } from "./change.js";

export interface SnapshotScope {
  /** Sets of kinds that belong together. A set is read if the change touches one of its kinds. */
  readonly families: readonly (readonly Resource[])[];
  /** Kinds that depend on the touched objects, and on the stored ones. If a kind occurs twice, the versions of the first count. */
  readonly resourcesFor?: (touched: readonly KubeObject[], stored: readonly KubeObject[]) => RelatedResource[];
  /** Kinds to read in any case. */
  readonly always?: readonly Resource[];
  /** Makes it a gap, not an error, if a kind that the change does not touch cannot be listed. */
  readonly toleratesGaps?: boolean;
}

/** The namespace is read when the user may not list all namespaces. */
export async function takeSnapshot(
  reader: ClusterReader,
  { families, resourcesFor, always = [], toleratesGaps = false }: SnapshotScope,
  { touched, isGiven, namespace }: SnapshotRequest,
): Promise<Snapshot> {
  const objects: KubeObject[] = [];
  const keep = (object: KubeObject): void => {
    // These are half of a stored object's size, and only the merge with a manifest reads them.
    if (isObject(object.metadata) && !isGiven(object)) delete object.metadata.managedFields;
    objects.push(object);
  };
  const isTouched = (resource: Resource): boolean => touched.some((object) => isOfResource(object, resource));
  function* needed(): Generator<RelatedResource> {
    yield* resourcesFor?.(touched, []) ?? [];
    yield* always;
    yield* families.filter((family) => family.some(isTouched)).flat();
    // Those kinds have been read by now.
    yield* resourcesFor?.(touched, objects) ?? [];
  }
  const isRepeat = repeatDetector();
  const gaps: string[] = [];
  for (const resource of needed()) {
    if (isRepeat(`${resource.plural}.${resource.group}`)) continue;
    const reading = await reader.readWidest(resource, keep, namespace);
    if (resource.isOptional) continue;
    if (reading instanceof ClusterError) {
      if (!toleratesGaps || isTouched(resource)) throw new InputError(describeFailure(resource, reading));
      gaps.push(describeFailure(resource, reading));
    } else if (reading === "absent") gaps.push(`the cluster does not serve ${resource.kind} objects`);
    else if (reading !== "whole")
      gaps.push(`only the ${resource.kind} objects of namespace ${show(namespace)} are visible`);
  }
  return { objects, gaps };
}
