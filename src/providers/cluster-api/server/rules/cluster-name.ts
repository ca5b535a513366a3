import { changeOf } from "../../../../engine/difference.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { specOf } from "../../place.js";
import { machineDeploymentKind } from "../kinds.js";

export const clusterName: ServerRule = defineServerRule({
  id: "cluster-api/cluster-name",
  kinds: [machineDeploymentKind],
  levels: denyInEveryPreset,
  summary: "A MachineDeployment and its template name the same Cluster, and that never changes.",
  why: "Machines cannot move to another cluster.",
  fix: "Use one name in both fields. For another cluster, create a new deployment.",
  example: { base: "valid/machine-deployment", change: { "/spec/template/spec/clusterName": "dock" } },
  *check(deployment) {
    const spec = specOf(deployment);
    const [name, { value, path }] = [spec.value?.clusterName, spec.at("template").at("spec").at("clusterName")];
    if (name === undefined || value === undefined || name === value) return;
    yield {
      path,
      message: `the template names ${show(value)}, but spec.clusterName is ${show(name)}; make them the same`,
    };
  },
  *checkUpdate(deployment, old) {
    const { value, path } = specOf(deployment).at("clusterName");
    const change = changeOf(old.object.spec?.clusterName, value);
    if (change)
      yield { path, message: `clusterName cannot change ${change}; create a deployment with a new name instead` };
  },
});
