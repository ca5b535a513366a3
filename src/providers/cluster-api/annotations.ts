// The annotations and labels that change what Cluster API does with an object.
import { annotationOf, labelOf } from "../../engine/kube-object.js";

export const MIN_SIZE_ANNOTATION = "cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size";
export const MAX_SIZE_ANNOTATION = "cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size";
export const PAUSED_ANNOTATION = "cluster.x-k8s.io/paused";
export const CONCURRENCY_ANNOTATION = "topology.cluster.x-k8s.io/upgrade-concurrency";
const REPLICAS_MANAGED_BY_ANNOTATION = "cluster.x-k8s.io/replicas-managed-by";
export const DEFER_UPGRADE_ANNOTATION = "topology.cluster.x-k8s.io/defer-upgrade";
export const HOLD_UPGRADES_ANNOTATION = "topology.cluster.x-k8s.io/hold-upgrade-sequence";
export const TOPOLOGY_OWNED_LABEL = "topology.cluster.x-k8s.io/owned";

/** With these, `replicas` does not tell a MachinePool's size. */
export const SIZE_ANNOTATIONS: readonly string[] = [
  MIN_SIZE_ANNOTATION,
  MAX_SIZE_ANNOTATION,
  REPLICAS_MANAGED_BY_ANNOTATION,
];

/** Whether something other than Cluster API sets a MachinePool's size. Every value but "false" says so. */
export function isScaledExternally(machinePool: object): boolean {
  return (annotationOf(machinePool, REPLICAS_MANAGED_BY_ANNOTATION) ?? "false") !== "false";
}

/** Whether Cluster API generated the object from a Cluster's topology. The Cluster itself gets the label too. */
export function isGenerated(object: { kind: string }): boolean {
  return object.kind !== "Cluster" && labelOf(object, TOPOLOGY_OWNED_LABEL) !== undefined;
}
