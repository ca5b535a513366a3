// Cluster API's own kinds, which are the same for every infrastructure provider.
import type { Resource } from "../../engine/kube-object.js";

export const CLUSTER_NAME_LABEL = "cluster.x-k8s.io/cluster-name";
export const DEPLOYMENT_NAME_LABEL = "cluster.x-k8s.io/deployment-name";

function resource(group: string, kind: string, plural: string): Resource {
  return { group, versions: ["v1beta2", "v1beta1"], kind, plural, namespaced: true };
}

export const clusters: Resource = resource("cluster.x-k8s.io", "Cluster", "clusters");
export const machineDeployments: Resource = resource("cluster.x-k8s.io", "MachineDeployment", "machinedeployments");
export const machinePools: Resource = resource("cluster.x-k8s.io", "MachinePool", "machinepools");
export const kubeadmControlPlanes: Resource = resource(
  "controlplane.cluster.x-k8s.io",
  "KubeadmControlPlane",
  "kubeadmcontrolplanes",
);
export const kubeadmControlPlaneTemplates: Resource = resource(
  "controlplane.cluster.x-k8s.io",
  "KubeadmControlPlaneTemplate",
  "kubeadmcontrolplanetemplates",
);
export const kubeadmConfigs: Resource = resource("bootstrap.cluster.x-k8s.io", "KubeadmConfig", "kubeadmconfigs");
export const kubeadmConfigTemplates: Resource = resource(
  "bootstrap.cluster.x-k8s.io",
  "KubeadmConfigTemplate",
  "kubeadmconfigtemplates",
);
export const clusterClasses: Resource = resource("cluster.x-k8s.io", "ClusterClass", "clusterclasses");
