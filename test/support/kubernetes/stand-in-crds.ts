// They store any object as it is sent, with none of Gardener's or Cluster API's own defaulting and validation.
import type { KubeObject } from "../../../src/engine/kube-object.js";

export function standIn(
  group: string,
  kind: string,
  { versions = ["v1beta1"], scope = "Namespaced", status = false } = {},
) {
  const plural = `${kind.toLowerCase()}${kind.endsWith("s") ? "es" : "s"}`;
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      scope,
      names: { kind, plural },
      versions: versions.map((name, index) => ({
        name,
        served: true,
        storage: index === 0,
        schema: { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } },
        ...(status && { subresources: { status: {} } }),
      })),
    },
  } satisfies KubeObject;
}

export type StandInCrd = ReturnType<typeof standIn>;

export const gardenerCrds: StandInCrd[] = [
  standIn("core.gardener.cloud", "Shoot"),
  standIn("core.gardener.cloud", "CloudProfile", { scope: "Cluster" }),
  standIn("core.gardener.cloud", "NamespacedCloudProfile", { status: true }),
];

/** Without a status subresource, so that `kubectl apply` can store the status that a controller would write. */
export const clusterApiCrds: StandInCrd[] = [
  ...["Cluster", "MachinePool", "Machine"].map((kind) =>
    standIn("cluster.x-k8s.io", kind, { versions: ["v1beta1", "v1beta2"] }),
  ),
  ...[
    ["cluster.x-k8s.io", "ClusterClass"],
    ["cluster.x-k8s.io", "MachineDeployment"],
    ["controlplane.cluster.x-k8s.io", "KubeadmControlPlane"],
    ["controlplane.cluster.x-k8s.io", "KubeadmControlPlaneTemplate"],
    ["bootstrap.cluster.x-k8s.io", "KubeadmConfigTemplate"],
  ].map(([group, kind]) => standIn(group, kind, { versions: ["v1beta2", "v1beta1"] })),
  ...[
    "AzureCluster",
    "AzureClusterIdentity",
    "AzureClusterTemplate",
    "AzureMachine",
    "AzureMachineTemplate",
    "AzureMachinePool",
    "AzureMachinePoolMachine",
  ].map((kind) => standIn("infrastructure.cluster.x-k8s.io", kind)),
];

/** The kinds of cert-manager and of the Prometheus operator that our manifests use. */
export const addOnCrds: StandInCrd[] = [
  ...["Issuer", "Certificate"].map((kind) => standIn("cert-manager.io", kind, { versions: ["v1"] })),
  ...["ServiceMonitor", "PrometheusRule"].map((kind) => standIn("monitoring.coreos.com", kind, { versions: ["v1"] })),
];
