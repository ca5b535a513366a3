// The example objects, and the edits that turn each into v1beta1.
import { edited, example } from "../../support/examples.js";

export const CLUSTER = "valid/topology-cluster";
export const CLASS = "valid/cluster-class";
export const DEPLOYMENT = "valid/machine-deployment";
export const CONTROL_PLANE = "valid/kubeadm-control-plane";
export const CONTROL_PLANE_TEMPLATE = "context/class-templates";
export const CONFIG_TEMPLATE = "valid/kubeadm-config-template";

export const classWith = (edits = {}) => [edited(example(CLASS), edits)];

const ref = (group: string, kind: string) => ({ apiVersion: `${group}.cluster.x-k8s.io/v1beta1`, kind, name: "one" });
const machines = ref("infrastructure", "AzureMachineTemplate");
const bootstrap = ref("bootstrap", "KubeadmConfigTemplate");
const core = { "/apiVersion": "cluster.x-k8s.io/v1beta1" };

export const oldCluster = { ...core, "/spec/topology/classRef": null, "/spec/topology/class": "standard" };
export const oldClass = {
  ...core,
  "/spec/infrastructure": { ref: ref("infrastructure", "AzureClusterTemplate") },
  "/spec/controlPlane": {
    ref: { ...ref("controlplane", "KubeadmControlPlaneTemplate"), name: "control-1" },
    machineInfrastructure: { ref: machines },
  },
  "/spec/workers/machineDeployments": ["general", "gpu"].map((name) => ({
    class: name,
    template: { bootstrap: { ref: bootstrap }, infrastructure: { ref: machines } },
  })),
};
export const oldDeployment = {
  ...core,
  "/spec/template/spec/bootstrap/configRef": bootstrap,
  "/spec/template/spec/infrastructureRef": machines,
};
export const oldControlPlane = {
  "/apiVersion": "controlplane.cluster.x-k8s.io/v1beta1",
  "/spec/machineTemplate": { infrastructureRef: machines },
  "/spec/kubeadmConfigSpec": { clusterConfiguration: { apiServer: { extraArgs: { profiling: "false" } } } },
};

export const externalEtcd = { endpoints: ["https://etcd:2379"], caFile: "/ca", certFile: "/cert", keyFile: "/key" };
export const stored = { "/metadata/uid": "1", "/metadata/resourceVersion": "7" };
