import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { oneOf, show } from "../../../../engine/wording.js";
import { ARCHITECTURES } from "../../capabilities.js";
import { suggest } from "../advice.js";
import type * as Api from "../../generated/types.js";
import type { Pool } from "../../shoot-view.js";
import { anyShoot, type WholeShootView } from "../kind.js";
import type { Offer } from "../offer.js";
import { zoneWithout } from "../zone-limits.js";

/** Why a pool cannot use a type that the profile lists. */
function obstacleTo(type: Api.OfferedMachineType, pool: Pool, shoot: WholeShootView): string | undefined {
  if (type.usable === false) return "is marked as not usable";
  const zone = zoneWithout(type.name ?? "", "unavailableMachineTypes", pool, shoot);
  return zone && `is not available in zone ${show(zone)}`;
}

function problemWith(name: string, pool: Pool, shoot: WholeShootView, offer: Offer): string | undefined {
  const architecture = pool.worker.machine?.architecture;
  const type = offer.machineTypes?.get(name);
  const obstacle = type ? obstacleTo(type, pool, shoot) : `is not in profile ${show(offer.name)}`;
  if (obstacle) {
    const usable = (offer.spec.machineTypes ?? [])
      .filter((each) => !obstacleTo(each, pool, shoot))
      .map((each) => each.name ?? "");
    const advice = type && usable.length > 0 ? `use ${oneOf(usable, name)}` : suggest(name, usable);
    return `machine type ${show(name)} ${obstacle}; ${advice}`;
  }
  const needed = type && offer.architectureOf(type);
  if (!needed || needed === architecture || !ARCHITECTURES.includes(architecture ?? "")) return undefined;
  return `machine type ${show(name)} is ${needed}, but pool ${show(pool.name)} is ${architecture ?? ""}; set machine.architecture to ${show(needed)}`;
}

export const machineType: ServerRule = defineServerRule({
  id: "gardener/machine-type",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary: "The profile offers each pool's machine type, for the pool's architecture and in all its zones.",
  why: "Gardener refuses any other type. A new pool without an architecture gets its type's, and then keeps it.",
  fix: "Use one of the profile's spec.machineTypes, and set machine.architecture when a pool changes to another one.",
  example: { base: "valid/openstack-shoot", change: { "/spec/provider/workers/0/machine/type": "m1.larg" } },
  *check(shoot, old) {
    const { offer } = shoot;
    for (const pool of shoot.pools) {
      const { type, architecture } = pool.worker.machine ?? {};
      const before = old?.poolNamed(pool.name)?.worker.machine;
      const path = pool.path.child("machine", "type");
      if (!type) {
        const advice = suggest("", [...(offer?.machineTypes?.keys() ?? [])], "set machine.type");
        yield { path, message: `pool ${show(pool.name)} has no machine type; ${advice}` };
      } else if (offer?.machineTypes && (type !== before?.type || architecture !== before.architecture)) {
        const message = problemWith(type, pool, shoot, offer);
        if (message) yield { path, message };
      }
    }
  },
});
