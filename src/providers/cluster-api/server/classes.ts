// Finds a Cluster's class, and a class's Clusters and templates.
import { Faults } from "../../../engine/faults.js";
import type { Index, Inventory, RelatedResource } from "../../../engine/inventory.js";
import { stringAt } from "../../../engine/json.js";
import type { Kind, View } from "../../../engine/kind.js";
import { nameOf, namespaceOf, versionOf, type KubeObject } from "../../../engine/kube-object.js";
import { memoize } from "../../../engine/memoize.js";
import { normalize } from "../../../engine/normalize.js";
import { show } from "../../../engine/wording.js";
import type * as Api from "../generated/types.js";
import { specOf, type Place } from "../place.js";
import { clusterClasses, clusters, kubeadmConfigTemplates, kubeadmControlPlaneTemplates } from "../resources.js";
import { classSpecOf } from "../topology/cluster-class.js";
import { clusterClassKind, clusterKind, kubeadmControlPlaneTemplateKind } from "./kinds.js";

export type Checked<T extends object> = Pick<View<T>, "object">;

const classUsers: RelatedResource = { ...clusters, isReferrer: true };

export const related: readonly RelatedResource[] = [
  clusterClasses,
  classUsers,
  kubeadmControlPlaneTemplates,
  kubeadmConfigTemplates,
];

/** A related object with a faulty value is passed over, because a rule would take that value for absent. */
function readerOf<T extends object>(kind: Kind<View<T>>): (stored: KubeObject | undefined) => Checked<T> | undefined {
  const read = memoize((stored: KubeObject) => {
    const { object, excess } = normalize(stored);
    if (excess || !kind.resource.versions.includes(versionOf(object.apiVersion))) return undefined;
    const faults = Faults.find(() => kind.faultsIn(object));
    return faults.all.every(({ isUnknownKey }) => isUnknownKey)
      ? { object: faults.removeFrom(object) as T }
      : undefined;
  });
  return (stored) => stored && read(stored);
}

const readClass = readerOf(clusterClassKind);
const readCluster = readerOf(clusterKind);
const readControlPlaneTemplate = readerOf(kubeadmControlPlaneTemplateKind);

/** Of an unchecked Cluster. The name is empty without a topology. */
export function classKeyOf(cluster: object): [namespace: string, name: string] {
  const text = (...keys: string[]): string | undefined => stringAt(cluster, ["spec", "topology", ...keys]);
  return [
    text("classRef", "namespace") || text("classNamespace") || namespaceOf(cluster),
    text("classRef", "name") ?? text("class") ?? "",
  ];
}

export function classNameOf(cluster: Checked<Api.Cluster>): Place<string> {
  const topology = specOf(cluster).at("topology");
  return topology.at("classRef").at("name").or(topology.at("class"));
}

export function classOf({ object }: Checked<Api.Cluster>, inventory: Inventory): Checked<Api.ClusterClass> | undefined {
  const [namespace, name] = classKeyOf(object);
  return name ? readClass(inventory.get(clusterClasses, namespace, name)) : undefined;
}

export const byNamespace: Index = { resource: clusterClasses, keysOf: (object) => [namespaceOf(object)] };

export function classesIn(inventory: Inventory, namespace: string): Checked<Api.ClusterClass>[] {
  return inventory.find(byNamespace, namespace).flatMap((stored) => readClass(stored) ?? []);
}

const byClass: Index = { resource: classUsers, keysOf: (cluster) => [classKeyOf(cluster).join("/")] };

export function usersOf({ object }: Checked<Api.ClusterClass>, inventory: Inventory): Checked<Api.Cluster>[] {
  return inventory.find(byClass, `${namespaceOf(object)}/${nameOf(object)}`).flatMap((user) => readCluster(user) ?? []);
}

export function controlPlaneTemplateOf(
  { object }: Checked<Api.ClusterClass>,
  name: string,
  inventory: Inventory,
): Checked<Api.KubeadmControlPlaneTemplate> | undefined {
  return readControlPlaneTemplate(inventory.get(kubeadmControlPlaneTemplates, namespaceOf(object), name));
}

export interface ClassTemplate {
  /** Such as `the control plane`. It tells a template from the others of its class. */
  readonly role: string;
  readonly reference: Place<Api.TemplateReference>;
  readonly isOptional?: boolean;
  readonly mayChangeKind?: boolean;
}

export function templatesOf({ object }: Checked<Api.ClusterClass>): ClassTemplate[] {
  return classSpecOf(object).parts.flatMap(({ role, name, template, machineTemplate }) => {
    if (role === "infrastructure") return { role: "the infrastructure", reference: template };
    const workers = `${show(name)} in ${role}s`;
    return role === "controlPlane"
      ? [
          { role: "the control plane", reference: template },
          { role: "the control plane's machines", reference: machineTemplate, isOptional: true },
        ]
      : [
          { role: `the machines of ${workers}`, reference: machineTemplate },
          { role: `the bootstrap of ${workers}`, reference: template, mayChangeKind: true },
        ];
  });
}
