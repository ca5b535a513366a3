import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { oneOf, show } from "../../../../engine/wording.js";
import { suggest } from "../advice.js";
import type * as Api from "../../generated/types.js";
import type { Pool } from "../../shoot-view.js";
import { anyShoot, type WholeShootView } from "../kind.js";
import { zoneWithout } from "../zone-limits.js";

function obstacleTo(
  { name = "", usable }: Api.OfferedVolumeType,
  pool: Pool,
  shoot: WholeShootView,
): string | undefined {
  if (usable === false) return "is marked as not usable";
  const zone = zoneWithout(name, "unavailableVolumeTypes", pool, shoot);
  return zone && `is not available in zone ${show(zone)}`;
}

export const volumeType: ServerRule = defineServerRule({
  id: "gardener/volume-type",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary: "The profile offers the type of each root volume, in all the pool's zones.",
  why: "Gardener refuses any other type. It does not look up the types of data volumes.",
  fix: "Use one of the profile's spec.volumeTypes.",
  example: { base: "valid/openstack-shoot", change: { "/spec/provider/workers/0/volume/type": "standart" } },
  *check(shoot, old) {
    const { offer } = shoot;
    if (!offer?.volumeTypes) return;
    for (const pool of shoot.pools) {
      const name = pool.worker.volume?.type;
      if (name === undefined || name === old?.poolNamed(pool.name)?.worker.volume?.type) continue;
      const type = offer.volumeTypes.get(name);
      const obstacle = type ? obstacleTo(type, pool, shoot) : `is not in profile ${show(offer.name)}`;
      if (!obstacle) continue;
      const usable = [...offer.volumeTypes].flatMap(([other, each]) => (obstacleTo(each, pool, shoot) ? [] : other));
      const advice = type && usable.length > 0 ? `use ${oneOf(usable, name)}` : suggest(name, usable);
      yield { path: pool.path.child("volume", "type"), message: `volume type ${show(name)} ${obstacle}; ${advice}` };
    }
  },
});
