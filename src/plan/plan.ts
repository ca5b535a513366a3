import type { Transition } from "../change/transitions.js";
import { unplanned } from "../engine/command-rules.js";
import type { Disclosure } from "../engine/disclosure.js";
import { differences } from "../engine/difference.js";
import { sameJson } from "../engine/json.js";
import {
  isOfResource,
  labelOfObject,
  referenceTo,
  versionOf,
  type KubeObject,
  type ObjectReference,
  type Resource,
} from "../engine/kube-object.js";
import { groupBy } from "../engine/lists.js";
import { lazy } from "../engine/memoize.js";
import { coverageOf } from "../engine/ruling.js";
import { show } from "../engine/wording.js";
import { withAlternatives } from "./alternatives.js";
import { fingerprintOf } from "./approval.js";
import { deletedClustersOf } from "./deletions.js";
import { disclosed, losesMachines, type Acceptance, type Plan, type PoolChange } from "./outcome.js";
import type { Planner, PlanRequest } from "./planner.js";

/** The transitions of an object. */
type TransitionIndex = (object: ObjectReference) => readonly Transition[];

function hasUnknownVersion(object: KubeObject, resources: readonly Resource[]): boolean {
  const resource = resources.find((each) => isOfResource(object, each));
  return resource !== undefined && !resource.versions.includes(versionOf(object.apiVersion));
}

/** No planner gets an API version that it cannot read: it would treat that side as absent. */
function readableOf(transitions: readonly Transition[], resources: readonly Resource[], plan: Plan): Transition[] {
  return transitions.filter(({ object, oldObject }) => {
    const unread = [object, oldObject].find((side) => side && hasUnknownVersion(side, resources));
    if (unread && !sameJson(object, oldObject)) {
      plan.unplanned.push({
        object: referenceTo(unread),
        reason: `this release cannot read ${show(unread.apiVersion)}`,
      });
    }
    return !unread;
  });
}

function acceptanceOf(rule: string, { kind, namespace, name }: ObjectReference, { engine }: PlanRequest): Acceptance {
  const isClusterWide = engine.catalogue.related.some((resource) => resource.kind === kind && !resource.namespaced);
  const target = { namespace: isClusterWide ? undefined : (namespace ?? "default"), name };
  return { rule, ...coverageOf(engine.settingOf(rule), target, engine.now) };
}

function labelOf({ object, oldObject }: Transition): string {
  return labelOfObject(referenceTo((object ?? oldObject) as KubeObject));
}

function indexOf(transitions: readonly Transition[]): TransitionIndex {
  const byLabel = lazy(() => groupBy(transitions, labelOf));
  return (object) => byLabel().get(labelOfObject(object)) ?? [];
}

/** Gives the fingerprint of a change's causes. The path of a deleted pool is not one of the new object. */
function causesIn(index: TransitionIndex, readable: readonly Transition[]): (change: PoolChange) => string {
  const planned = lazy(() => new Set(readable));
  return ({ object, effect, causes }) => {
    const own = effect === "delete" ? undefined : index(object).findLast((each) => planned().has(each))?.object;
    return fingerprintOf(causes.map((cause) => ({ ...cause, within: cause.holder ? undefined : own })));
  };
}

function addChanges(
  plan: Plan,
  planner: Planner,
  request: PlanRequest,
  causesOf: (change: PoolChange) => string,
): void {
  const own: Plan = { ...plan, changes: [] };
  planner.addTo(own, request);
  for (const change of own.changes) {
    const rule = planner.ruleIds[change.effect === "delete" ? "delete" : "replace"];
    const asLoss = (): PoolChange => ({
      ...change,
      ...acceptanceOf(rule, change.object, request),
      fingerprint: causesOf(change),
    });
    plan.changes.push(losesMachines(change) ? asLoss() : change);
  }
}

function withValuesHidden(changes: readonly PoolChange[], { engine, transitions, fleet }: PlanRequest): PoolChange[] {
  const changed = new Set(changes.map(({ object }) => labelOfObject(object)));
  const disclosures = new Map<string, Disclosure>();
  for (const { object, oldObject } of [...fleet.map((each): Transition => ({ object: each })), ...transitions]) {
    const subject = object ?? oldObject;
    const label = subject && labelOfObject(referenceTo(subject));
    if (label && changed.has(label)) disclosures.set(label, engine.disclosureOf(subject, oldObject));
  }
  return changes.map((change) =>
    disclosed(change, disclosures.get(labelOfObject(change.object)) ?? engine.disclosureOf({ ...change.object })),
  );
}

/** Gives the fingerprint of an object's edit. For an object that only others' edits affect, it is that of them all. */
function editsIn(index: TransitionIndex, transitions: readonly Transition[]): (object: ObjectReference) => string {
  const isEdit = ({ object, oldObject }: Transition): boolean => !sameJson(object, oldObject);
  const of = (edits: readonly Transition[]): string =>
    fingerprintOf(
      edits.flatMap(({ object, oldObject }) =>
        Array.from(differences(oldObject, object), (each) => ({ ...each, within: object ?? oldObject })),
      ),
    );
  const ofAll = lazy(() => of(transitions.filter(isEdit)));
  return (object) => {
    const own = index(object).filter(isEdit);
    return own.length > 0 ? of(own) : ofAll();
  };
}

function planOf(planners: readonly Planner[], request: PlanRequest, expiringUntil?: Date): Plan {
  const expiring: Plan["expiring"] = expiringUntil && { until: expiringUntil, versions: [], unchecked: 0 };
  const plan: Plan = { changes: [], unplanned: [], deletedClusters: [], notices: [], expiring };
  const resources = planners.flatMap((planner) => planner.resources);
  const readable = { ...request, transitions: readableOf(request.transitions, resources, plan) };
  const index = indexOf(request.transitions);
  const [causesOf, editOf] = [causesIn(index, readable.transitions), editsIn(index, request.transitions)];
  for (const planner of planners) addChanges(plan, planner, readable, causesOf);
  expiring?.versions.sort((a, b) => a.expires.getTime() - b.expires.getTime());
  const planned: Plan = {
    ...plan,
    changes: withValuesHidden(plan.changes, request),
    unplanned: plan.unplanned.map((each) => ({
      ...each,
      ...acceptanceOf(unplanned.id, each.object, request),
      fingerprint: editOf(each.object),
    })),
  };
  const deletedClusters = deletedClustersOf(planned, planners, request).map(({ object, rule }) => ({
    object,
    ...acceptanceOf(rule, object, request),
  }));
  return { ...planned, deletedClusters };
}

/** What a change does to machines. It is pure, and does not judge: a change that `lint` refuses is planned too. */
export function planChange(planners: readonly Planner[], request: PlanRequest, expiringUntil?: Date): Plan {
  return withAlternatives(planOf(planners, request, expiringUntil), request, (other) => planOf(planners, other));
}
