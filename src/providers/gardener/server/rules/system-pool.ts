import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { workersPath } from "../../paths.js";
import type { Pool } from "../../shoot-view.js";
import { anyShoot } from "../kind.js";

function zoneSetOf({ zones }: Pool): string {
  return JSON.stringify([...new Set(zones)].sort());
}

function coversItsZones({ worker, zones }: Pool): boolean {
  return (worker.maximum ?? 0) >= zones.length;
}

export const systemPool: ServerRule = defineServerRule({
  id: "gardener/system-pool",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary: "At least one pool can run system components, and such pools can have a machine in each of their zones.",
  why: "CoreDNS and the other system components need a node, and Gardener spreads them over the zones.",
  fix: "Raise the pool's maximum to its number of zones, or set systemComponents.allow on a pool with a maximum above 0.",
  example: {
    base: "valid/openstack-shoot",
    change: { "/spec/provider/workers/0/minimum": 1, "/spec/provider/workers/0/maximum": 1 },
  },
  *check({ pools, faults }) {
    const isUnreadable = ({ path }: Pool): boolean =>
      ["maximum", "systemComponents", "zones"].some((field) => faults.touch(path.child(field)));
    if (pools.length === 0 || pools.some(isUnreadable)) return;
    const candidates = pools.filter(({ worker }) => worker.systemComponents?.allow && (worker.maximum ?? 0) > 0);
    if (candidates.length === 0) {
      const message =
        "no pool can run system components; give one pool a maximum above 0 and systemComponents.allow: true";
      yield { path: workersPath, message };
    }
    if (candidates.every(coversItsZones)) return;
    const covered = new Set(candidates.filter(coversItsZones).map(zoneSetOf));
    for (const pool of candidates) {
      if (covered.has(zoneSetOf(pool))) continue;
      const { name, worker, zones, path } = pool;
      const problem = `pool ${show(name)} runs system components in ${zones.length} zones, but its maximum is ${show(worker.maximum)}`;
      yield {
        path: path.child("maximum"),
        message: `${problem}; use at least ${zones.length}, or set systemComponents.allow to false`,
      };
    }
  },
});
