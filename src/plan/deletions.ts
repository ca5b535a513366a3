// Deleting a cluster loses more than its pools, and it may have none. So it shuts the gate by itself.
import { isBeingDeleted, isOfResource, labelOfObject, referenceTo } from "../engine/kube-object.js";
import type { DeletedCluster, Plan } from "./outcome.js";
import type { Planner, PlanRequest } from "./planner.js";

/** Each has the id that its own pools have, or would have, so that one exemption accepts both. */
export function deletedClustersOf(
  plan: Plan,
  planners: readonly Planner[],
  { engine, transitions, oldInventory }: PlanRequest,
): (DeletedCluster & { rule: string })[] {
  const rules = new Map([...plan.unplanned, ...plan.changes].map(({ object, rule }) => [labelOfObject(object), rule]));
  return transitions.flatMap(({ object: after, oldObject }) => {
    if (!oldObject || isBeingDeleted(oldObject) || (after && !isBeingDeleted(after))) return [];
    const planner = planners.find(
      ({ clusterKind, resources }) =>
        clusterKind === oldObject.kind && resources.some((resource) => isOfResource(oldObject, resource)),
    );
    if (!planner) return [];
    const prefix = `${engine.kindOf(oldObject, oldInventory)?.provider ?? ""}/`;
    const { ruleIds } = planners.find((each) => each.ruleIds.delete.startsWith(prefix)) ?? planner;
    const object = referenceTo(oldObject);
    return { object, rule: rules.get(labelOfObject(object)) ?? ruleIds.delete };
  });
}
