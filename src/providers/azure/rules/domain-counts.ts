import { itemsOf } from "../../../engine/lists.js";
import type { Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { profileConfigPath } from "../../gardener/paths.js";
import { azure } from "../kinds.js";

export const domainCounts: Rule = azure.profileRule({
  id: "azure/domain-counts",
  summary: "A profile must list fault and update domain counts. Each needs a region, and cannot be negative.",
  why: "Machines of a Shoot without zones are spread over as many domains as the profile gives for its region.",
  fix: "Give countFaultDomains and countUpdateDomains an item with region and count for each region.",
  example: { change: { "/spec/providerConfig/countFaultDomains/0/count": -1 } },
  *check({ config }) {
    if (!config) return;
    for (const list of ["countFaultDomains", "countUpdateDomains"] as const) {
      const listPath = profileConfigPath.child(list);
      if (!config[list]?.length) {
        yield { path: listPath, message: `${list} has no items; add one with region and count for each region` };
      }
      for (const [{ region, count = 0 }, path] of itemsOf(config[list], listPath)) {
        if (!region) {
          yield { path: path.child("region"), message: "the item has no region; set one, or remove the item" };
        }
        if (count < 0) {
          yield { path: path.child("count"), message: `the count for ${show(region)} is ${count}; use 0 or more` };
        }
      }
    }
  },
});
