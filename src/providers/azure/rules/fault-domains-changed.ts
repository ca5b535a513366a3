import { warnInEveryPreset } from "../../../engine/levels.js";
import type { Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { profileConfigPath } from "../../gardener/paths.js";
import { azure } from "../kinds.js";
import { faultDomainCount, faultDomainCounts } from "../mode.js";

const countsPath = profileConfigPath.child("countFaultDomains");
// The webhook does not watch Shoots, so it cannot name the pools itself.
const LIST_POOLS = "`provider-admission plan --kubeconfig` lists the affected pools";

export const faultDomainsChanged: Rule = azure.profileRule({
  id: "azure/fault-domains-changed",
  levels: warnInEveryPreset,
  summary: "Warns when the fault domain count of a region changes or is removed.",
  why: "Azure cannot change the count of a VMO, so a new count replaces every machine of every VMO Shoot in the region.",
  fix: "Keep the count, or first run `provider-admission plan --kubeconfig` on the profile to see which pools roll.",
  example: { before: {}, change: { "/spec/providerConfig/countFaultDomains/0/count": 2 } },
  *checkUpdate({ config = {} }, old) {
    const positions = new Map(config.countFaultDomains?.map(({ region }, index) => [region, index] as const).reverse());
    for (const [region, before] of faultDomainCounts(old.config ?? {})) {
      const now = faultDomainCount(config, region);
      if (region === "" || now === before) continue;
      if (now === undefined) {
        yield {
          path: countsPath,
          message:
            `${show(region)} loses its fault domain count of ${before}, ` +
            `so VMO Shoots there can no longer be reconciled; ${LIST_POOLS}`,
        };
      } else {
        yield {
          path: countsPath.child(positions.get(region) ?? 0, "count"),
          message:
            `the fault domain count of ${show(region)} changes from ${before} to ${now}, ` +
            `which replaces every VMO there and rolls its pool; ${LIST_POOLS}`,
        };
      }
    }
  },
});
