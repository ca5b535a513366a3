import { count } from "../../engine/wording.js";
import { EFFECTS, isAccepted, isCertain, type Effect, type Machines, type PoolChange } from "../../plan/outcome.js";
import { describeMachines, DONE, labelOfPlanned } from "../../plan/wording.js";

export interface Total {
  readonly effect: Effect;
  readonly objects: number;
  readonly pools: number;
  readonly uncertain: number;
  readonly accepted: number;
  readonly machines: Machines;
}

/** For changes of one effect. */
export function totalOf(effect: Effect, changes: readonly PoolChange[]): Total {
  let min = 0;
  let max: number | null = 0;
  for (const { machines } of changes) {
    min += machines.min;
    max = max === null || machines.max === null ? null : max + machines.max;
  }
  return {
    effect,
    objects: new Set(changes.map(({ object }) => labelOfPlanned(object))).size,
    pools: changes.length,
    uncertain: changes.filter((change) => !isCertain(change)).length,
    accepted: changes.filter(isAccepted).length,
    machines: { min, max },
  };
}

/** One for each effect that occurs, the most severe first. */
export function totalsOf(changes: readonly PoolChange[]): Total[] {
  return EFFECTS.map((effect) =>
    totalOf(
      effect,
      changes.filter((change) => change.effect === effect),
    ),
  ).filter(({ pools }) => pools > 0);
}

export function describeTotal({ effect, machines, pools, objects, uncertain, accepted }: Total): string {
  const doubt = uncertain > 0 ? `; ${count(uncertain, "pool")} uncertain` : "";
  const exempt = accepted > 0 ? `; ${count(accepted, "pool")} accepted` : "";
  return `${describeMachines(machines)} ${DONE[effect]} (${count(pools, "pool")} in ${count(objects, "object")}${doubt}${exempt})`;
}
