import { itemsOf, repeatDetector } from "../../../engine/lists.js";
import type { Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { openstack } from "../kinds.js";
import { constraintsPath, emptyFields } from "../profile-entries.js";

const poolsPath = constraintsPath.child("floatingPools");

export const profileFloatingPools: Rule = openstack.profileRule({
  id: "openstack/profile-floating-pools",
  summary:
    "A profile must offer at least one floating pool. Each needs a name, and can be listed only once per region and domain.",
  why: "Every Shoot takes its floating pool from this list. If two entries are equal, only the first is used.",
  fix: "List each pool once per region and domain. Leave out a region or domain instead of leaving it empty.",
  example: { change: { "/spec/providerConfig/constraints/floatingPools/-": { name: "fip-eu", region: "eu-1" } } },
  *check({ config }) {
    if (!config) return;
    const pools = itemsOf(config.constraints?.floatingPools, poolsPath);
    if (pools.length === 0) yield { path: poolsPath, message: "no floating pool is offered; add at least one" };
    const isRepeat = repeatDetector();
    for (const [pool, path] of pools) {
      yield* emptyFields(pool, path, "floating pool", ["region", "domain"]);
      const { name = "", region, domain } = pool;
      if ((region ?? domain) === undefined || !isRepeat(JSON.stringify([name, region, domain]))) continue;
      const limits = Object.entries({ region, domain }).filter(([, value]) => value !== undefined);
      const scope = limits.map(([limit, value]) => `${limit} ${show(value)}`).join(" and ");
      yield {
        path: path.child("name"),
        message: `floating pool ${show(name)} is already listed for ${scope}; merge the two entries`,
        needs: [path.child("region"), path.child("domain")],
      };
    }
  },
});
