import { warnInEveryPreset } from "../../engine/levels.js";
import { defineRule, type Rule, type Violation } from "../../engine/rule.js";
import { isInPlace, type ShootView } from "../../providers/gardener/shoot-view.js";
import type { GardenerProvider } from "../gardener-providers.js";
import { rolledPool } from "../shoot-outcomes.js";
import { violationOf } from "./violation.js";

/** For the in-place pools, or for the others. */
export function rollViolations(
  provider: GardenerProvider,
  shoot: ShootView,
  old: ShootView,
  inPlace: boolean,
): Violation[] {
  const violations: Violation[] = [];
  if (!shoot.pools.some((pool) => isInPlace(pool) === inPlace)) return violations;
  for (const pair of shoot.keptPools(old)) {
    const outcome = isInPlace(pair[0]) === inPlace && rolledPool(provider, pair, shoot, old);
    if (outcome) violations.push(violationOf(outcome));
  }
  return violations;
}

export function poolReplaced(provider: GardenerProvider): Rule {
  const { type, shoot } = provider.kinds;
  return defineRule({
    id: `${type}/pool-replaced`,
    kinds: [shoot],
    levels: warnInEveryPreset,
    summary: "Says when an update replaces the machines of a pool.",
    why: "One changed line, such as a machine type or an image version, drains and replaces every node of the pool.",
    fix: "Nothing, if that is intended. `provider-admission plan` shows the same before the change is merged.",
    example: { base: `valid/${type}-shoot`, before: {}, change: { "/spec/provider/workers/0/volume/size": "80Gi" } },
    checkUpdate: (view, old) => rollViolations(provider, view, old, false),
  });
}
