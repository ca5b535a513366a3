import { checkFrozen } from "../../../engine/frozen.js";
import { denyInStrict } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { capz } from "../kinds.js";
import { specPath, type MachinePoolView } from "../views.js";

/** An entry of the wrong type has been replaced with an empty string. */
function zonesOf({ spec }: MachinePoolView): string[] {
  return [...new Set(spec.failureDomains)].filter((zone) => zone !== "").sort();
}

export const failureDomainsImmutable: Rule = defineRule({
  id: "capz/failure-domains-immutable",
  kinds: [capz.machinePool],
  levels: denyInStrict,
  summary: "An Azure MachinePool's failure domains cannot change.",
  why: "A scale set gets its zones when it is created. Azure cannot remove a zone, and does not move VMs into an added zone.",
  fix: "Create a new pool in the zones that you want, then remove the old pool.",
  acrossProviders: true,
  example: { base: "valid/machine-pool", before: {}, change: { "/spec/failureDomains/-": "3" } },
  checkUpdate: (pool, old) =>
    checkFrozen(specPath.child("failureDomains"), zonesOf(old), zonesOf(pool), {
      advice: "create a new pool in those zones, then remove this one",
    }),
});
