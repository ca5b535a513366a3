import { checkFrozen } from "../../../engine/frozen.js";
import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { withoutUnset } from "../changes.js";
import { capz } from "../kinds.js";
import { specPath, templateSpecPath } from "../views.js";

const path = specPath.child("clusterName");

export const machinepoolClusterName: Rule = defineRule({
  id: "capz/machinepool-cluster-name",
  kinds: [capz.machinePool],
  levels: denyInEveryPreset,
  summary: "A MachinePool and its template have the same clusterName, and it cannot change.",
  why: "A pool's machines belong to the pool's cluster, and cannot move to another.",
  fix: "Use the same name in both places. For another cluster, create a new pool.",
  acrossProviders: true,
  example: { base: "valid/machine-pool", change: { "/spec/template/spec/clusterName": "staging" } },
  *check({ spec, machine }) {
    if (spec.clusterName === machine.clusterName) return;
    yield {
      path,
      message: `clusterName is ${show(spec.clusterName)}, but ${show(machine.clusterName)} in the template; use the same in both`,
      needs: [templateSpecPath.child("clusterName")],
    };
  },
  checkUpdate: ({ spec }, old) =>
    checkFrozen(path, old.spec.clusterName, spec.clusterName, {
      read: withoutUnset,
      advice: "create a new pool in that cluster",
    }),
});
