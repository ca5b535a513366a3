import type { Changes } from "../change/change.js";
import { transitionsOf } from "../change/transitions.js";
import type { Engine } from "../engine/engine.js";
import { joinPlans } from "./landscapes.js";
import { withEachLoss, type Plan } from "./outcome.js";
import { planChange } from "./plan.js";
import type { Planner } from "./planner.js";

export interface PlanSetting {
  readonly engine: Engine;
  readonly planners: readonly Planner[];
  readonly note: (message: string) => void;
  readonly showProgress?: ((text: string) => void) | undefined;
}

/** Also lists the versions that expire before `until`. With `comparesNothing`, the given objects are the fleet and not creations. */
export function planChanges(
  changes: Changes,
  setting: PlanSetting,
  { until, comparesNothing = false }: { until?: Date | undefined; comparesNothing?: boolean } = {},
): Plan {
  const { engine, planners, note, showProgress } = setting;
  const plan = joinPlans(changes.landscapes, (change) => {
    const { transitions, fleet } = transitionsOf(change, engine, note);
    const { inventory, oldInventory, identities, originOf } = change;
    const objects = comparesNothing
      ? { transitions: [], fleet: [...transitions.flatMap(({ object }) => object ?? []), ...fleet] }
      : { transitions, fleet };
    const planned = planChange(planners, { engine, inventory, oldInventory, showProgress, ...objects }, until);
    return withEachLoss(planned, ({ object: { apiVersion, kind, ...metadata } }) => ({
      origin: originOf(identities.of({ apiVersion, kind, metadata })),
    }));
  });
  const notices = [
    ...[...changes.clusterGaps, ...changes.assumptions].map((message) => ({ message })),
    ...plan.notices,
  ];
  return { ...plan, notices, comparesNothing, unread: changes.unread, notRead: changes.notRead };
}
