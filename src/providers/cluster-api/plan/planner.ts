import { childOf, sameJson } from "../../../engine/json.js";
import { isOfResource } from "../../../engine/kube-object.js";
import { show } from "../../../engine/wording.js";
import type { Plan } from "../../../plan/outcome.js";
import type { Planner, PlanRequest } from "../../../plan/planner.js";
import { isGenerated } from "../annotations.js";
import { readReference } from "../references.js";
import { clusters, kubeadmControlPlanes, machineDeployments } from "../resources.js";
import { controlPlanePlanner } from "./control-plane.js";
import { deploymentPlanner } from "./deployment.js";
import { planGroup } from "./group-outcomes.js";
import { holdsMachines, isInfrastructureCluster, isRelevant } from "./kinds.js";
import { clusterApiLosses } from "./losses.js";
import { isDeleted, Objects, type States } from "./objects.js";
import { planOtherKind } from "./other-kinds.js";
import { isUnpaused } from "./pausing.js";
import { whyUnreadable } from "./readable.js";
import { Report } from "./report.js";
import { PLANNED_KINDS, resourcesFor } from "./stored-kinds.js";
import { addTemplateNotices } from "./template-notices.js";
import type { Context } from "./templates.js";
import { hasTopology } from "./topology.js";
import { planTopology } from "./topology-outcomes.js";

/** A Cluster without a topology has no pools of its own, but its machines depend on it. */
function whyUnplanned(states: States, hasKnownPools: boolean): string | undefined {
  const { object, oldObject } = states;
  if (!oldObject) return undefined;
  if (!object)
    return hasKnownPools ? undefined : "deleting it deletes all its machines, but none of its pools was found";
  if (isUnpaused(states) && !hasKnownPools)
    return "it is unpaused, so changes that were held back may replace machines, but none of its pools was found";
  if (hasTopology(object) !== hasTopology(oldObject))
    return `spec.topology is ${hasTopology(object) ? "added" : "removed"}`;
  const moved = ["controlPlaneRef", "infrastructureRef"].find((name) => {
    const [from, to] = [oldObject, object].map((each) => readReference(childOf(each.spec, name)));
    return from && !sameJson(from, to);
  });
  return moved && `${show(`spec.${moved}`)} changes`;
}

function planCluster(states: States, hasKnownPools: boolean, report: Report, context: Context): void {
  if ([states.object, states.oldObject].every((each) => !each || hasTopology(each))) {
    planTopology(states, report, context);
    return;
  }
  const reason = whyUnplanned(states, hasKnownPools);
  if (reason) report.unplanned(reason);
}

function addTo(plan: Plan, request: PlanRequest): void {
  const objects = new Objects(request);
  const context = { ...request, objects };
  const [deployments, controlPlanes] = [deploymentPlanner(objects), controlPlanePlanner(objects)];
  const withKnownPools = new Set([
    ...objects.ofKind(machineDeployments).map(({ subject }) => deployments.clusterOf(subject)),
    ...objects.ofKind(kubeadmControlPlanes).map(({ subject }) => controlPlanes.clusterOf(subject)),
  ]);
  const deletedWithCluster = new Set(
    objects
      .ofKind(clusters)
      .filter(isDeleted)
      .map(({ subject }) => objects.referredBy(subject, "infrastructureRef")),
  );

  for (const states of objects.all) {
    const { subject } = states;
    const report = new Report(plan, subject);
    const problem = isGenerated(subject) ? undefined : whyUnreadable(states);
    if (problem) report.unplanned(problem);
    else if (isOfResource(subject, machineDeployments)) planGroup(states, deployments, report, context);
    else if (isOfResource(subject, kubeadmControlPlanes)) planGroup(states, controlPlanes, report, context);
    else if (isOfResource(subject, clusters)) planCluster(states, withKnownPools.has(states), report, context);
    else if (holdsMachines(subject)) planOtherKind(states, report, context);
    else if (isInfrastructureCluster(subject) && isDeleted(states) && !deletedWithCluster.has(states)) {
      report.unplanned("deleting it may delete the infrastructure of all the cluster's machines");
    }
  }
  addTemplateNotices(plan, context);
}

export const clusterApiPlanner: Planner = {
  resources: PLANNED_KINDS,
  clusterKind: "Cluster",
  ruleIds: { replace: clusterApiLosses.replace.id, delete: clusterApiLosses.delete.id },
  addTo,
  openKinds: { includes: isRelevant, resourcesFor },
};
