// The parts that several kinds have, wherever each kind and API version keeps them. Other kinds have none.
import { isEmpty } from "../../engine/json.js";
import type { View } from "../../engine/kind.js";
import { groupOf, versionOf } from "../../engine/kube-object.js";
import type * as Api from "./generated/types.js";
import { specOf, type Place } from "./place.js";

export type AnyView = View<
  | Api.Cluster
  | Api.ClusterClass
  | Api.MachineDeployment
  | Api.KubeadmControlPlane
  | Api.KubeadmControlPlaneTemplate
  | Api.KubeadmConfigTemplate
>;
type Subject = Pick<AnyView, "object">;

/** The control plane or a pool of a topology, or the entry of a class from which one is made. */
export type Group = Api.DeploymentTopology & Api.DeploymentClass & Api.ControlPlaneClass;

export const WORKER_ROLES = ["machineDeployment", "machinePool"] as const;
export type WorkerRole = (typeof WORKER_ROLES)[number];

function shapeOf({
  object,
}: Subject): Place<{ controlPlane?: Group; workers?: Partial<Record<`${WorkerRole}s`, Group[]>> }> {
  if (object.kind === "Cluster") return specOf({ object }).at("topology");
  return specOf({ object: object.kind === "ClusterClass" ? object : {} });
}

export function controlPlaneGroupOf(subject: Subject): Place<Group> {
  return shapeOf(subject).at("controlPlane");
}

export function workersOf(subject: Subject, role: WorkerRole): Place<Group>[] {
  return shapeOf(subject).at("workers").at(`${role}s`).items();
}

export function groupsOf(subject: Subject): Place<Group>[] {
  return [controlPlaneGroupOf(subject), ...WORKER_ROLES.flatMap((role) => workersOf(subject, role))];
}

export function metadataOf(group: Place<Group>): Place<Api.Metadata> {
  return group.at("metadata").or(group.at("template").at("metadata"));
}

export function maxInFlightOf(group: Place<Group>): Place<number | string> {
  return group.at("healthCheck").at("remediation").or(group.at("strategy").at("remediation")).at("maxInFlight");
}

/** Whether it says more than `enabled`. */
export function hasHealthCheck(group: Place<Group>): boolean {
  const fields = Object.entries(group.value?.healthCheck ?? group.value?.machineHealthCheck ?? {});
  return (
    fields.some(([key, value]) => !key.startsWith("enable") && !isEmpty(value)) ||
    maxInFlightOf(group).value !== undefined
  );
}

export function deploymentSpecOf({ object }: Subject): Place<NonNullable<Api.MachineDeployment["spec"]>> {
  return specOf({ object: object.kind === "MachineDeployment" ? object : {} });
}

export type ControlPlaneSpec = NonNullable<Api.KubeadmControlPlane["spec"]>;

/** With `old`, a template has none: Cluster API checks its content only when it is created. */
export function controlPlaneSpecOf({ object }: Subject, old?: Subject): Place<ControlPlaneSpec> {
  if (object.kind === "KubeadmControlPlaneTemplate" && !old) return specOf({ object }).at("template").at("spec");
  return specOf({ object: object.kind === "KubeadmControlPlane" ? object : {} });
}

export function kubeadmConfigOf({ object }: Subject, old?: Subject): Place<Api.KubeadmConfigSpec> {
  if (object.kind === "KubeadmConfigTemplate") return specOf({ object }).at("template").at("spec");
  return controlPlaneSpecOf({ object }, old).at("kubeadmConfigSpec");
}

export function isV1beta1({ apiVersion = "" }: { readonly apiVersion?: string }): boolean {
  return versionOf(apiVersion) === "v1beta1";
}

/** v1beta1 allows a reference that names nothing, and that counts as absent. */
export function isSet({ kind, name, apiGroup, apiVersion = "" }: Api.ObjectReference = {}): boolean {
  return Boolean(kind || name || apiGroup || groupOf(apiVersion));
}
