// Changes to the cluster of manifests/examples/template-rotation/before.yaml.
import type { KubeObject } from "../../src/engine/kube-object.js";
import { edited, example, examplesIn } from "./examples.js";
import { planOf } from "./plan.js";

const [cluster, plane, planeTemplate, deployment, bootstrap, template] = examplesIn("template-rotation/before");
export const store = { cluster, plane, planeTemplate, deployment, bootstrap, template };

/** By the keys of `store`. Null removes an object, and an object under a new key is added. */
export type Edits = Record<string, object | null>;

function stateOf(objects: Record<string, KubeObject>, edits: Edits): Record<string, KubeObject> {
  const entries = Object.keys({ ...objects, ...edits })
    .filter((key) => edits[key] !== null)
    .map((key) => [key, objects[key] ? edited(objects[key], edits[key]) : edits[key]]);
  return Object.fromEntries(entries);
}

const [planeSource, clusterSource, planeMachine, machine, gpuMachine, config, gpuConfig] =
  examplesIn("context/class-templates");

/** A Cluster with the pools web, api and ml, its class, and that class's templates. */
export const fleet = {
  cluster: example("valid/topology-cluster"),
  clusterClass: example("valid/cluster-class"),
  ...{ planeSource, clusterSource, planeMachine, machine, gpuMachine, config, gpuConfig },
};

export function planStore(change: Edits, before: Edits = {}, objects: Record<string, KubeObject> = store) {
  const old = stateOf(objects, before);
  const now = stateOf(old, change);
  return planOf(Object.keys({ ...old, ...now }).map((key) => ({ object: now[key], oldObject: old[key] })));
}

/** `web replace 30`, with `?` if it is uncertain, and then the unplanned objects. */
export function summaryOf({ changes, unplanned }: ReturnType<typeof planOf>): string {
  const lines = changes.map(({ pool, effect, doubts, machines: { min, max } }) => {
    return `${pool} ${effect}${doubts.length > 0 ? "?" : ""} ${min === max ? min : `${min}-${max ?? ""}`}`;
  });
  return [...lines, ...unplanned.map(({ object }) => `${object.kind} unplanned`)].join(", ");
}

export const renamed = (object: KubeObject, name: string, edits = {}) =>
  edited(object, { "/metadata/name": name, ...edits });

export const bounds = (min: number, max: number) => ({
  "cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size": String(min),
  "cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size": String(max),
});
