import type { Inventory } from "../../../../engine/inventory.js";
import { sameJson } from "../../../../engine/json.js";
import type { View } from "../../../../engine/kind.js";
import { nameOf, namespaceOf, type KubeObject } from "../../../../engine/kube-object.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import type * as Api from "../../generated/types.js";
import { specOf } from "../../place.js";
import { kubeadmConfigTemplates } from "../../resources.js";
import { classSpecOf, templatesOfPart } from "../../topology/cluster-class.js";
import { classesIn, usersOf } from "../classes.js";
import { patchMisfits } from "../failing-patches.js";
import { clusterClassKind, clusterKind, kubeadmConfigTemplateKind } from "../kinds.js";
import { checkAgainstClass, checkAgainstUsers, conflictsOf, violationsOf } from "../users.js";

/** Of the templates that patches need, this is the one kind that may be edited under its own name. */
function* checkTemplateEdit(
  view: View<Api.KubeadmConfigTemplate>,
  old: Api.KubeadmConfigTemplate,
): Generator<Violation> {
  const {
    object,
    circumstances: { inventory },
  } = view;
  const earlier: Inventory = {
    find: (index, key) => inventory.find(index, key),
    get: (resource, namespace, name) =>
      resource === kubeadmConfigTemplates && name === nameOf(old)
        ? (old as KubeObject)
        : inventory.get(resource, namespace, name),
  };
  const { path } = specOf(view).at("template").at("spec");
  for (const clusterClass of classesIn(inventory, namespaceOf(object))) {
    const references = classSpecOf(clusterClass.object).parts.flatMap(templatesOfPart);
    if (!references.some(({ kind, name }) => kind === object.kind && name === nameOf(object))) continue;
    const users = usersOf(clusterClass, inventory);
    if (sameJson(object.spec, old.spec)) continue;
    const conflicts = conflictsOf(
      users,
      { clusterClass, inventory },
      { clusterClass, inventory: earlier },
      patchMisfits,
    );
    yield* violationsOf(conflicts.map((conflict) => ({ ...conflict, path })));
  }
}

export const patchApplies: ServerRule = defineServerRule({
  id: "cluster-api/patch-applies",
  kinds: [clusterKind, clusterClassKind, kubeadmConfigTemplateKind],
  levels: denyInEveryPreset,
  summary: "The patches of a class can be computed from a Cluster's variables, and applied to its kubeadm templates.",
  why: "No webhook tries a patch, so the change is stored, even in a dry run, and Cluster API then stops reconciling that Cluster.",
  fix: "Add the parent field to the template or in an earlier operation, and guard an optional variable with enabledIf.",
  example: {
    base: "valid/cluster-class",
    beside: { "valid/topology-cluster": {} },
    before: {},
    change: { "/spec/patches/5/definitions/0/jsonPatches/0/path": "/spec/template/spec/postKubeadmCommands/-" },
  },
  check: (view) => checkAgainstClass(view, patchMisfits),
  *checkUpdate(view, old) {
    const { object } = view;
    if (object.kind === "KubeadmConfigTemplate" && old.object.kind === object.kind)
      yield* checkTemplateEdit({ ...view, object, received: object }, old.object);
    yield* checkAgainstUsers(view, old, patchMisfits);
  },
});
