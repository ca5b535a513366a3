// Which kinds `--kubeconfig` must read. They depend on the change, because each provider has its own.
import type { RelatedResource } from "../../../engine/inventory.js";
import { groupOf, isOfResource, versionOf, type KubeObject, type Resource } from "../../../engine/kube-object.js";
import type { Reference } from "../references.js";
import { clusterClasses, clusters, kubeadmControlPlanes, machineDeployments } from "../resources.js";
import { clusterClassKind } from "../server/kinds.js";
import { classSpecOf, templatesOfPart } from "../topology/cluster-class.js";
import { readControlPlane } from "./control-plane.js";
import { readDeployment } from "./deployment.js";
import { isInfrastructureCluster, isRelevant, isTemplate } from "./kinds.js";
import { readable } from "./readable.js";
import { hasTopology } from "./topology.js";

export const PLANNED_KINDS: readonly Resource[] = [clusters, clusterClasses, machineDeployments, kubeadmControlPlanes];

/** These become part of a URL. */
const PLAIN_NAME = /^[a-z\d]+([.-][a-z\d]+)*$/i;

/** The templates of a class, a deployment or a control plane. Other kinds have none. */
export function templatesUsedBy(object: KubeObject): Reference[] {
  if (isOfResource(object, clusterClasses))
    return classSpecOf(readable(clusterClassKind, object)).parts.flatMap(templatesOfPart);
  const isDeployment = isOfResource(object, machineDeployments);
  if (!isDeployment && !isOfResource(object, kubeadmControlPlanes)) return [];
  const { templates } = (isDeployment ? readDeployment : readControlPlane)(object);
  return templates.flatMap(({ value }) => value ?? []);
}

/** Cluster API requires providers to derive the plural from the kind. */
function resourceOf(group: string, kind: string, versions: readonly string[]): Resource[] {
  if (![group, kind, ...versions].every((name) => PLAIN_NAME.test(name))) return [];
  const plural = `${kind.toLowerCase()}${kind.endsWith("s") ? "es" : "s"}`;
  return [{ group, kind, plural, namespaced: true, versions }];
}

function resourceOfTemplate(reference: Reference & { readonly apiVersion?: string }): Resource[] {
  const { group, kind, apiVersion } = reference;
  return resourceOf(group, kind, apiVersion ? [versionOf(apiVersion)] : []);
}

/** An object's own kind comes first and in its own version, so that it is compared with a stored object of that shape. */
export function resourcesFor(touched: readonly KubeObject[], stored: readonly KubeObject[]): RelatedResource[] {
  const objects = touched.filter((object) => isRelevant(object) && !isInfrastructureCluster(object));
  const reachesClasses = objects.some((object) => isTemplate(object) || hasTopology(object));
  const storedClasses = reachesClasses ? stored.filter((object) => isOfResource(object, clusterClasses)) : [];
  return [
    ...objects.flatMap((object) => {
      const known = PLANNED_KINDS.find((resource) => isOfResource(object, resource))?.versions ?? [];
      return resourceOf(groupOf(object.apiVersion), object.kind, [versionOf(object.apiVersion), ...known]);
    }),
    ...(objects.some(isTemplate) ? PLANNED_KINDS : []),
    ...objects.flatMap(templatesUsedBy).flatMap(resourceOfTemplate),
    // The change may not concern these classes. Where it does, the plan names a template that is missing.
    ...storedClasses
      .flatMap(templatesUsedBy)
      .flatMap(resourceOfTemplate)
      .map((resource) => ({ ...resource, isOptional: true })),
  ];
}
