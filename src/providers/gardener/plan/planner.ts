import type { Transition } from "../../../change/transitions.js";
import type { Kind } from "../../../engine/kind.js";
import type { Resource } from "../../../engine/kube-object.js";
import type { Plan } from "../../../plan/outcome.js";
import type { Planner, PlanRequest } from "../../../plan/planner.js";
import { addFaults, addNotices, allSides, faultNotices, type Sides } from "../../../plan/sides.js";
import { cloudProfiles, namespacedCloudProfiles, shoots } from "../resources.js";
import type { ShootView } from "../shoot-view.js";
import { changedProfilesOf } from "./changed-profiles.js";
import { fleetTransitionsOf } from "./fleet.js";
import { withMaintenance } from "./maintenance-rolls.js";
import type { PoolModel, RollModel } from "./pool-model.js";
import { ProfileNotices } from "./profile-notices.js";
import { shootOutcomes } from "./shoot-outcomes.js";

export const SHOOT_RESOURCES: readonly Resource[] = [cloudProfiles, namespacedCloudProfiles, shoots];

/** Adds what happens to the pools of a Shoot of this kind, and passes over any other object. */
export function planShoot(
  plan: Plan,
  model: RollModel,
  kind: Kind<ShootView>,
  transition: Transition,
  request: PlanRequest,
): Sides<ShootView> | undefined {
  const [sides] = allSides(kind, [transition], request);
  if (!sides) return undefined;
  const { object, view, old } = sides;
  addFaults(plan, sides);
  const outcomes = withMaintenance(shootOutcomes(model, view, old), transition, request);
  for (const outcome of outcomes) plan.changes.push({ ...outcome, object });
  return sides;
}

/** Plans the Shoots of one provider, and the part of its profiles that only it understands. */
export function shootPlanner(model: PoolModel): Planner {
  return {
    resources: SHOOT_RESOURCES,
    ruleIds: { replace: `${model.kinds.type}/pool-replaced`, delete: `${model.kinds.type}/pool-deleted` },
    addTo(plan, request) {
      const profiles = new ProfileNotices(model);
      for (const sides of allSides(model.kinds.cloudProfile, changedProfilesOf(request), request)) {
        addNotices(plan, sides, faultNotices(sides));
        profiles.addProfile(sides);
      }
      const transitions = [...request.transitions, ...fleetTransitionsOf(request)];
      for (const [index, transition] of transitions.entries()) {
        request.showProgress?.(`planning for ${model.kinds.type}: ${index + 1} of ${transitions.length} objects`);
        const sides = planShoot(plan, model, model.kinds.shoot, transition, request);
        if (sides) profiles.addShoot(sides);
      }
      for (const notice of profiles.notices()) plan.notices.push(notice);
    },
  };
}
