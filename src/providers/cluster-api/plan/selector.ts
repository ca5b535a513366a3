// Cluster API accepts a new selector, and its MachineSet then loses sight of the machines that it has.
import { childOf, type JsonObject } from "../../../engine/json.js";
import { nameOf } from "../../../engine/kube-object.js";
import type { Outcome } from "../../../plan/outcome.js";
import type * as Api from "../generated/types.js";
import { specOf } from "../place.js";
import { CLUSTER_NAME_LABEL, DEPLOYMENT_NAME_LABEL } from "../resources.js";
import { machineDeploymentKind } from "../server/kinds.js";
import { changesOf } from "./fields.js";
import type { MachineGroup } from "./machine-group.js";
import { stopsOf } from "./pool.js";
import { readable } from "./readable.js";
import { keptSize } from "./size.js";

function labelsOfMachines(object: Api.MachineDeployment): JsonObject {
  return {
    ...object.spec?.template?.metadata?.labels,
    [CLUSTER_NAME_LABEL]: object.spec?.clusterName,
    [DEPLOYMENT_NAME_LABEL]: nameOf(object),
  };
}

export function doublingOf(old: MachineGroup, deployment: MachineGroup): Outcome[] {
  const before = readable(machineDeploymentKind, old.object);
  const from = specOf({ object: before }).at("selector");
  const to = specOf({ object: readable(machineDeploymentKind, deployment.object) }).at("selector");
  const labels = labelsOfMachines(before);
  const { path, value: wanted = {} } = to.at("matchLabels");
  const unmatched = Object.entries(wanted)
    .map(([key, value]) => ({ path: path.entry(key), from: childOf(from.value?.matchLabels, key), to: value }))
    .filter((change) => change.to !== childOf(labels, change.path.last) && change.to !== change.from);
  const expressions = changesOf(from.at("matchExpressions"), to.at("matchExpressions"));
  if (unmatched.length + expressions.length === 0) return [];
  const doubts =
    unmatched.length > 0 ? [] : ["this happens only if the existing machines do not match the new selector"];
  return [
    {
      pool: deployment.name,
      effect: "create",
      machines: keptSize(old.size, deployment.size),
      causes: [...unmatched, ...expressions],
      doubts: [...doubts, ...stopsOf(deployment)],
      remarks: ["the existing machines keep running, but the deployment no longer counts or replaces them"],
    },
  ];
}
