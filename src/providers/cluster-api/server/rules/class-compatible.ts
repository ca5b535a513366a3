import { sameJson } from "../../../../engine/json.js";
import { groupOf } from "../../../../engine/kube-object.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import type * as Api from "../../generated/types.js";
import { classKeyOf, classNameOf, classOf, templatesOf, type Checked, type ClassTemplate } from "../classes.js";
import { clusterClassKind, clusterKind } from "../kinds.js";

function kindOf({ reference: { value } }: ClassTemplate): string {
  return value?.kind ? `${value.kind}.${groupOf(value.apiVersion ?? "")}` : "none";
}

function* changedKinds(old: Checked<Api.ClusterClass>, clusterClass: Checked<Api.ClusterClass>): Generator<Violation> {
  const earlier = new Map(templatesOf(old).map((template) => [template.role, kindOf(template)]));
  for (const template of templatesOf(clusterClass)) {
    const { role, reference, mayChangeKind } = template;
    const [from, to] = [earlier.get(role), kindOf(template)];
    if (mayChangeKind || from === undefined || from === to) continue;
    yield {
      path: reference.path,
      message: `the template of ${role} cannot change its kind from ${show(from)} to ${show(to)}`,
    };
  }
}

export const classCompatible: ServerRule = defineServerRule({
  id: "cluster-api/class-compatible",
  kinds: [clusterKind, clusterClassKind],
  levels: denyInEveryPreset,
  summary:
    "When a class is edited, or a Cluster moves to another, every template but those for bootstrap keeps its kind and API group.",
  why: "Cluster API cannot turn the existing objects into another kind.",
  fix: "Keep the kind. For other machines, add a worker class with a new name.",
  example: {
    base: "valid/cluster-class",
    before: {},
    change: { "/spec/infrastructure/templateRef/kind": "AWSClusterTemplate" },
  },
  *checkUpdate({ object, circumstances: { inventory, oldInventory = inventory } }, { object: old }) {
    if (object.kind === "ClusterClass" && old.kind === "ClusterClass") {
      for (const { path, message } of changedKinds({ object: old }, { object }))
        yield { path, message: `${message}; keep it, or make a new class` };
    }
    if (object.kind !== "Cluster" || old.kind !== "Cluster" || sameJson(classKeyOf(old), classKeyOf(object))) return;
    const [from, to] = [classOf({ object: old }, oldInventory), classOf({ object }, inventory)];
    for (const { message } of from && to ? changedKinds(from, to) : [])
      yield { path: classNameOf({ object }).path, message: `${message}; move to a class with the same kinds` };
  },
});
