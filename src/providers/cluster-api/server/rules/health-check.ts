import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import {
  controlPlaneGroupOf,
  deploymentSpecOf,
  groupsOf,
  hasHealthCheck,
  maxInFlightOf,
  type Group,
} from "../../groups.js";
import { wholeSeconds } from "../../kubeadm-config.js";
import type { Place } from "../../place.js";
import { classOf } from "../classes.js";
import { checkCountOrPercent } from "../count-or-percent.js";
import { clusterClassKind, clusterKind, machineDeploymentKind } from "../kinds.js";

const SHORTEST_STARTUP = 30;

function* checkLimits(group: Place<Group>): Generator<Violation> {
  const [current, old] = [group.at("healthCheck"), group.at("machineHealthCheck")];
  const { value, path } = current.at("checks").at("nodeStartupTimeoutSeconds").or(old.at("nodeStartupTimeout"));
  const seconds = typeof value === "string" ? wholeSeconds(value) : value;
  if (seconds && seconds < SHORTEST_STARTUP)
    yield {
      path,
      message: `${show(value)} is too short for a node to start; use at least ${SHORTEST_STARTUP} seconds, or 0 for no limit`,
    };
  yield* checkCountOrPercent(
    current.at("remediation").at("triggerIf").at("unhealthyLessThanOrEqualTo").or(old.at("maxUnhealthy")),
  );
  yield* checkCountOrPercent(maxInFlightOf(group));
}

export const healthCheck: ServerRule = defineServerRule({
  id: "cluster-api/health-check",
  kinds: [clusterKind, clusterClassKind, machineDeploymentKind],
  levels: denyInEveryPreset,
  summary:
    "A health check gives a node at least 30 seconds to start, and its limits are numbers or percentages. Only a control plane with machines has one.",
  why: "Cluster API could not make a MachineHealthCheck from it.",
  fix: "Correct the value, or remove the health check.",
  example: {
    base: "valid/cluster-class",
    change: { "/spec/controlPlane/healthCheck/checks/nodeStartupTimeoutSeconds": 10 },
  },
  *check(view) {
    const { object, circumstances } = view;
    const deployment = deploymentSpecOf(view);
    yield* checkCountOrPercent(
      deployment.at("remediation").or(deployment.at("strategy").at("remediation")).at("maxInFlight"),
    );
    for (const group of groupsOf(view)) yield* checkLimits(group);

    const controlPlane = controlPlaneGroupOf(view);
    if (!hasHealthCheck(controlPlane)) return;
    const clusterClass = object.kind === "Cluster" ? classOf({ object }, circumstances.inventory) : view;
    const machines = clusterClass && controlPlaneGroupOf(clusterClass).at("machineInfrastructure");
    if (!machines || machines.value) return;
    const { path } = controlPlane.at("healthCheck").or(controlPlane.at("machineHealthCheck"));
    yield {
      path,
      message: "the class's control plane has no machineInfrastructure; remove the health check",
      needs: [machines.path],
    };
  },
});
