import type { Inventory } from "../../../../engine/inventory.js";
import { valueAt } from "../../../../engine/json.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { startsWith } from "../../../../engine/lists.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import type * as Api from "../../generated/types.js";
import { controlPlaneGroupOf, controlPlaneSpecOf, kubeadmConfigOf } from "../../groups.js";
import type { Place } from "../../place.js";
import { nameReferredTo } from "../../references.js";
import { kubeadmControlPlaneTemplates } from "../../resources.js";
import { classSpecOf } from "../../topology/cluster-class.js";
import type { Patch } from "../../topology/patch.js";
import { classOf, controlPlaneTemplateOf, type Checked } from "../classes.js";
import { clusterKind, kubeadmControlPlaneKind } from "../kinds.js";

const EXTERNAL_ETCD = "/spec/template/spec/kubeadmConfigSpec/clusterConfiguration/etcd/external".split("/");

function maySetExternalEtcd({ extension, definitions }: Patch): boolean {
  const operations = definitions.flatMap(({ kind, operations }) =>
    kind === kubeadmControlPlaneTemplates.kind ? operations : [],
  );
  return (
    extension !== undefined ||
    operations.some(({ op, pointer, value, variable, template }) => {
      const keys = pointer.split("/").slice(0, EXTERNAL_ETCD.length);
      return (
        op !== "remove" &&
        startsWith(EXTERNAL_ETCD, keys) &&
        (variable ?? template ?? valueAt(value, EXTERNAL_ETCD.slice(keys.length))) !== undefined
      );
    })
  );
}

/** `mayBeExternal` is undefined where the etcd is not known. */
function* checkReplicas(
  { value, path }: Place<number>,
  mayBeExternal: () => boolean | undefined,
): Generator<Violation> {
  if (value === undefined) return;
  if (value <= 0) yield { path, message: `replicas is ${value}, but a control plane needs a machine; use 1, 3 or 5` };
  if (value <= 0 || value % 2 === 1) return;
  const isExternal = mayBeExternal();
  if (isExternal) return;
  const message = `replicas is ${value}, but local etcd needs an odd number; use ${value - 1} or ${value + 1}`;
  yield isExternal === false
    ? { path, message }
    : {
        path,
        message: `${message}, unless the control plane's template, which was not read, has external etcd`,
        warnOnly: true,
      };
}

function* checkTopology(cluster: Checked<Api.Cluster>, inventory: Inventory): Generator<Violation> {
  const clusterClass = classOf(cluster, inventory);
  const spec = clusterClass && classSpecOf(clusterClass.object);
  const name = nameReferredTo(spec?.partFor("controlPlane")?.template.value, kubeadmControlPlaneTemplates);
  if (!spec || !name) return;
  yield* checkReplicas(controlPlaneGroupOf(cluster).at("replicas"), () => {
    if (spec.patches.some(maySetExternalEtcd)) return true;
    const template = controlPlaneTemplateOf(spec, name, inventory);
    return template && kubeadmConfigOf(template).value?.clusterConfiguration?.etcd?.external !== undefined;
  });
}

export const controlPlaneReplicas: ServerRule = defineServerRule({
  id: "cluster-api/control-plane-replicas",
  kinds: [clusterKind, kubeadmControlPlaneKind],
  levels: denyInEveryPreset,
  summary: "A kubeadm control plane has at least one replica, and an odd number unless its etcd is external.",
  why: "A KubeadmControlPlane is refused otherwise. A topology is stored, even in a dry run, and Cluster API then stops reconciling that Cluster.",
  fix: "Use 1, 3 or 5 replicas.",
  example: {
    base: "valid/topology-cluster",
    beside: { "valid/cluster-class": {} },
    change: { "/spec/topology/controlPlane/replicas": 2 },
  },
  *check(view) {
    const { object, faults, circumstances } = view;
    if (object.kind === "Cluster") yield* checkTopology({ object }, circumstances.inventory);
    const external = kubeadmConfigOf(view).at("clusterConfiguration").at("etcd").at("external");
    yield* checkReplicas(
      controlPlaneSpecOf(view).at("replicas"),
      () => external.value !== undefined || faults.touch(external.path),
    );
  },
});
