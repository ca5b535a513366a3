import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { clusterClassKind, clusterKind } from "../kinds.js";
import { checkAgainstClass, checkAgainstUsers } from "../users.js";
import { variableMisfits } from "../variables.js";

export const variableValue: ServerRule = defineServerRule({
  id: "cluster-api/variable-value",
  kinds: [clusterKind, clusterClassKind],
  levels: denyInEveryPreset,
  summary: "A Cluster sets the variables that its class requires, no others, and to values that fit their schemas.",
  why: "Cluster API refuses such a Cluster. It stores an edit to the class that has this effect, even in a dry run, and then stops reconciling that Cluster. Formats, CEL rules and `anyOf` with its like are not checked here.",
  fix: "Correct the Cluster's variables. Change the Clusters before you narrow a schema, and give a new required variable a default.",
  example: {
    base: "valid/topology-cluster",
    beside: { "valid/cluster-class": {} },
    change: { "/spec/topology/variables/-": { name: "kubelet", value: { maxpods: 50 } } },
  },
  check: (view) => checkAgainstClass(view, variableMisfits),
  checkUpdate: (view, old) => checkAgainstUsers(view, old, variableMisfits),
});
