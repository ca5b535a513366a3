// What `plan` takes from a cluster: the fleet, and the present state of the given objects.
import { ClusterError } from "../cluster/cluster-error.js";
import { describeFailure, type Reading } from "../cluster/reader.js";
import { isObject } from "../engine/json.js";
import { isOfResource, type KubeObject, type Resource } from "../engine/kube-object.js";
import { show } from "../engine/wording.js";
import { InputError } from "../input/input-error.js";
import type { Notice } from "../plan/outcome.js";
import { azureMachinePools, machinePools } from "../providers/capz/resources.js";
import { cloudProfiles, namespacedCloudProfiles, shoots } from "../providers/gardener/resources.js";
import type { ClusterOptions } from "./options.js";
import { readCluster } from "./read-cluster.js";

/** A change to one kind of a family needs the others. */
const FAMILIES: readonly (readonly Resource[])[] = [
  [cloudProfiles, namespacedCloudProfiles, shoots],
  [machinePools, azureMachinePools],
];

export interface Snapshot {
  readonly held: readonly KubeObject[];
  /** Throws if a kind that these objects need could not be read. */
  noticesFor(objects: readonly KubeObject[]): Notice[];
}

export async function takeSnapshot(options: ClusterOptions & { namespace?: string }): Promise<Snapshot> {
  const held: KubeObject[] = [];
  const keep = (object: KubeObject): void => {
    // These are half of a stored object's size.
    if (isObject(object.metadata)) delete object.metadata.managedFields;
    held.push(object);
  };
  const readings = new Map<Resource, Reading>();
  await readCluster(options, async (reader) => {
    for (const resource of FAMILIES.flat())
      readings.set(resource, await reader.readWidest(resource, keep, options.namespace));
  });

  const noticeOf = (resource: Resource): Notice[] => {
    const reading = readings.get(resource);
    if (reading instanceof ClusterError) throw new InputError(describeFailure(resource, reading));
    if (reading === "absent") return [{ message: `the cluster does not serve ${resource.kind} objects` }];
    if (reading === "whole") return [];
    return [{ message: `only the ${resource.kind} objects of namespace ${show(options.namespace)} are visible` }];
  };
  const isNeeded = (family: readonly Resource[], objects: readonly KubeObject[]): boolean =>
    objects.some((object) => family.some((resource) => isOfResource(object, resource)));
  return {
    held,
    noticesFor: (objects) =>
      FAMILIES.filter((family) => isNeeded(family, objects))
        .flat()
        .flatMap(noticeOf),
  };
}
