// What is planned for the Shoots of every provider, and the pools of the providers that have no planner of their own.
import type { Transition } from "../../../change/transitions.js";
import { poolLossRules, type CommandRule } from "../../../engine/command-rules.js";
import type { KubeObject, ObjectReference } from "../../../engine/kube-object.js";
import type { Plan } from "../../../plan/outcome.js";
import type { Planner, PlanRequest } from "../../../plan/planner.js";
import { allSides } from "../../../plan/sides.js";
import { anyShoot, type WholeShootView } from "../server/kind.js";
import { changedProfilesOf } from "./changed-profiles.js";
import { addExpiring } from "./expiring.js";
import { fleetTransitionsOf } from "./fleet.js";
import { planShoot, SHOOT_RESOURCES } from "./planner.js";
import { ProfileEdits } from "./profile-edits.js";
import { unconfirmedDeletions } from "./unconfirmed-deletions.js";
import { unknownProviderPools } from "./unknown-provider.js";

/** A provider's own kind comes first, so Gardener's is found only if no provider claims the Shoot. */
function isOfUnknownProvider(object: KubeObject | undefined, { engine, inventory }: PlanRequest): boolean {
  return object !== undefined && engine.kindOf(object, inventory) === anyShoot;
}

function planUnknownProviders(plan: Plan, request: PlanRequest): void {
  const ifUnknown = (object: KubeObject | undefined): KubeObject | undefined =>
    isOfUnknownProvider(object, request) ? object : undefined;
  for (const each of [...request.transitions, ...fleetTransitionsOf(request)]) {
    const transition = { ...each, object: ifUnknown(each.object), oldObject: ifUnknown(each.oldObject) };
    planShoot(plan, unknownProviderPools, anyShoot, transition, request);
  }
}

/** Every Shoot as it is after the change. */
function* remainingShoots(request: PlanRequest): Generator<[ObjectReference, WholeShootView, KubeObject]> {
  const unchanged = request.fleet.map((object): Transition => ({ object }));
  for (const transition of [...request.transitions, ...unchanged]) {
    for (const { object, view } of allSides(anyShoot, [transition], request)) {
      if (view && transition.object) yield [object, view, transition.object];
    }
  }
}

function addProfileEdits(plan: Plan, request: PlanRequest): void {
  const edits = new ProfileEdits(request);
  for (const [reference, shoot, object] of remainingShoots(request)) {
    edits.addShoot(reference, shoot, !isOfUnknownProvider(object, request));
  }
  for (const shoot of edits.unplanned) plan.unplanned.push(shoot);
  for (const notice of edits.notices()) plan.notices.push(notice);
}

const losses = poolLossRules("gardener", "a Shoot whose provider config is not checked", ["Shoot"]);

export const corePlanRules: readonly CommandRule[] = Object.values(losses);

export const corePlanner: Planner = {
  resources: SHOOT_RESOURCES,
  clusterKind: "Shoot",
  independentKinds: [anyShoot.resource],
  ruleIds: { replace: losses.replace.id, delete: losses.delete.id },
  listsExpiring: true,
  addTo(plan, request) {
    planUnknownProviders(plan, request);
    if (changedProfilesOf(request).length > 0) addProfileEdits(plan, request);
    for (const notice of unconfirmedDeletions(request)) plan.notices.push(notice);
    addExpiring(plan, remainingShoots(request));
  },
};
