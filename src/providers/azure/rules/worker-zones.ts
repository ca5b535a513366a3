import { repeatDetector } from "../../../engine/lists.js";
import type { Rule, Violation } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { subnetLookup } from "../../gardener/rules/zones.js";
import type { Pool } from "../../gardener/shoot-view.js";
import { azure } from "../kinds.js";
import { zoneSubnets } from "../networks.js";
import { zonedPath } from "../paths.js";

const ZONE_NUMBER = /^[+-]?\d+$/;

function* checkPresence({ name, zones, path }: Pool, zoned: boolean): Iterable<Violation> {
  if (zoned === zones.length > 0) return;
  yield {
    path: path.child("zones"),
    message: zoned
      ? `pool ${show(name)} of a zoned Shoot has no zones; list at least one, such as "1"`
      : `pool ${show(name)} of a non-zoned Shoot has zones ${show(zones)}; remove them, or create a zoned Shoot`,
    restsOn: zones,
    needs: [zonedPath],
  };
}

export const workerZones: Rule = azure.shootRule({
  id: "azure/worker-zones",
  summary:
    "The pools of a zoned Shoot need zones, and other pools cannot have any. A pool can list each zone once, by its number, and only if it has a subnet.",
  why: "A machine is placed in a zone, a VMO or an availability set, and needs a subnet there.",
  fix: "In a zoned Shoot, list each zone of a pool once. In a non-zoned Shoot, remove the pools' zones.",
  example: { change: { "/spec/provider/workers/1/zones": null } },
  *check(shoot) {
    const lacksSubnet = subnetLookup(shoot, zoneSubnets);
    for (const pool of shoot.pools) {
      if (shoot.infrastructure) yield* checkPresence(pool, shoot.infrastructure.zoned ?? false);
      const isRepeat = repeatDetector();
      for (const [index, zone] of pool.zones.entries()) {
        const isNumber = ZONE_NUMBER.test(zone);
        const repeated = isNumber && isRepeat(Number(zone));
        let problem = repeated ? "is listed twice; remove the duplicate" : lacksSubnet(zone);
        if (!isNumber) problem = 'is not a number; use the number of the zone alone, such as "1"';
        if (!problem) continue;
        yield {
          path: pool.path.child("zones", index),
          message: `zone ${show(zone)} of pool ${show(pool.name)} ${problem}`,
          restsOn: repeated,
        };
      }
    }
  },
});
