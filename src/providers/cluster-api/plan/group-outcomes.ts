import { FieldPath } from "../../../engine/field-path.js";
import { nameOf, type KubeObject } from "../../../engine/kube-object.js";
import type { Cause, Outcome } from "../../../plan/outcome.js";
import { isGenerated } from "../annotations.js";
import { changesOf } from "./fields.js";
import type { GroupPlanner, MachineGroup } from "./machine-group.js";
import { holderOf, isChanged, isDeleted, type States } from "./objects.js";
import { isUnpaused, ownerPause } from "./pausing.js";
import { creationOf, deletionOf, updateOf, withDoubts } from "./pool.js";
import type { Report } from "./report.js";
import { sizeProblem } from "./size.js";
import { referenceRoll, templateDoubts, type Context } from "./templates.js";

function clusterDeletion({ subject }: States): Cause {
  return { holder: holderOf(subject), path: FieldPath.of("metadata", "name"), from: nameOf(subject), to: undefined };
}

function outcomesOf<G extends MachineGroup>(
  old: G | undefined,
  group: G,
  planner: GroupPlanner<G>,
  context: Context,
): Outcome[] {
  const { object, templates } = group;
  const outcomes = old
    ? updateOf(old, group, [
        { causes: changesOf(old.version, group.version) },
        ...templates.map((field, index) => referenceRoll(old.templates[index] ?? field, field, object, context)),
        ...planner.rolls(old, group),
      ]).concat(planner.furtherOutcomes?.(old, group) ?? [])
    : [creationOf(group)];
  const missing = templates.flatMap((field, index) => templateDoubts(old?.templates[index], field, object, context));
  return outcomes.map((outcome) => {
    if (outcome.effect === "delete") return planner.shrinksWithoutTemplate ? outcome : withDoubts(outcome, missing);
    return {
      ...withDoubts(outcome, missing),
      remarks: [...(outcome.remarks ?? []), ...(planner.remarks?.(group) ?? [])],
    };
  });
}

/** The topology controller undoes edits to the objects that it generates. */
function reportGenerated(states: States, cluster: States | undefined, report: Report): void {
  if (!isChanged(states)) return;
  if (cluster)
    report.notices([{ message: "it is generated from its Cluster's topology, so only the Cluster is planned" }]);
  else if (states.oldObject)
    report.unplanned("it is generated from a Cluster's topology, and that Cluster was not found");
}

export function planGroup<G extends MachineGroup>(
  states: States,
  planner: GroupPlanner<G>,
  report: Report,
  context: Context,
): void {
  const { object, oldObject, subject } = states;
  const cluster = planner.clusterOf(subject);
  if (isGenerated(subject)) {
    reportGenerated(states, cluster, report);
    return;
  }
  if (object === oldObject && !isDeleted(cluster) && !isUnpaused(cluster)) return;
  const read = (each: KubeObject, owner = cluster?.subject): G => {
    const group = planner.read(each);
    return owner ? { ...group, brakes: [ownerPause(owner), ...group.brakes] } : group;
  };
  const [group, old] = [object && read(object), oldObject && read(oldObject, cluster?.oldObject)];
  if (!group || isDeleted(cluster)) {
    if (old) report.outcomes([deletionOf(read(old.object), group && cluster && clusterDeletion(cluster))]);
    return;
  }
  const problem = old && sizeProblem(old.size, group.size);
  if (problem) {
    report.unplanned(problem);
    return;
  }
  report.outcomes(outcomesOf(old, group, planner, context));
}
