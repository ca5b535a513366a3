import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { clusterClassKind } from "../kinds.js";
import { misfitsOf } from "../misfits.js";
import { checkAgainstUsers } from "../users.js";

export const classInUse: ServerRule = defineServerRule({
  id: "cluster-api/class-in-use",
  kinds: [clusterClassKind],
  levels: denyInEveryPreset,
  summary:
    "An edit to a class keeps the worker classes, versions and health checks that its Clusters use, and adds no autoscaler annotations to a pool with replicas.",
  why: "Cluster API refuses the class while they need what it takes away. Only the Clusters at hand are known here.",
  fix: "Change the Clusters first, and the class afterwards.",
  example: {
    base: "valid/cluster-class",
    beside: { "valid/topology-cluster": {} },
    before: {},
    change: { "/spec/kubernetesVersions": ["v1.34.2", "v1.35.0"] },
  },
  checkUpdate: (view, old) => checkAgainstUsers(view, old, misfitsOf, true),
});
