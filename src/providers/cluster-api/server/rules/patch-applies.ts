import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { clusterClassKind, clusterKind, kubeadmConfigTemplateKind } from "../kinds.js";
import { finderFor } from "../template-misfits.js";
import { checkAgainstClass, checkAgainstUsers, checkTemplateEdit } from "../users.js";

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
  check: (view) => checkAgainstClass(view, finderFor(view, "patches")),
  *checkUpdate(view, old) {
    yield* checkTemplateEdit(view, old, finderFor(view, "patches"));
    yield* checkAgainstUsers(view, old, finderFor(view, "patches"));
  },
});
