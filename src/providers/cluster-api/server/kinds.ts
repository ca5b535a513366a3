// Cluster API's own kinds, with any infrastructure provider. Each type has the fields of both API versions.
import { Faults, type Fault } from "../../../engine/faults.js";
import { plainKind, type Kind, type View } from "../../../engine/kind.js";
import { isOfResource, type KubeObject, type Resource } from "../../../engine/kube-object.js";
import type * as Api from "../generated/types.js";
import * as resources from "../resources.js";
import { schemaFaultsOf } from "./schemas.js";

type KindOf<T extends object> = Kind<View<T>>;

function kindOf<T extends object>(resource: Resource): KindOf<T> {
  return plainKind("cluster-api", resource, schemaFaultsOf(resource)) as KindOf<T>;
}

export const clusterKind: KindOf<Api.Cluster> = kindOf(resources.clusters);
export const clusterClassKind: KindOf<Api.ClusterClass> = kindOf(resources.clusterClasses);
export const machineDeploymentKind: KindOf<Api.MachineDeployment> = kindOf(resources.machineDeployments);
export const kubeadmControlPlaneKind: KindOf<Api.KubeadmControlPlane> = kindOf(resources.kubeadmControlPlanes);
export const kubeadmControlPlaneTemplateKind: KindOf<Api.KubeadmControlPlaneTemplate> = kindOf(
  resources.kubeadmControlPlaneTemplates,
);
export const kubeadmConfigTemplateKind: KindOf<Api.KubeadmConfigTemplate> = kindOf(resources.kubeadmConfigTemplates);

export const allKinds: readonly Kind[] = [
  clusterKind,
  clusterClassKind,
  machineDeploymentKind,
  kubeadmControlPlaneKind,
  kubeadmControlPlaneTemplateKind,
  kubeadmConfigTemplateKind,
];

/** None for an object of another kind. */
export function faultsOf(object: KubeObject, counts: (fault: Fault) => boolean): Faults {
  const kind = allKinds.find(({ resource }) => isOfResource(object, resource));
  return Faults.find(() => kind?.faultsIn(object).filter(counts) ?? []);
}
