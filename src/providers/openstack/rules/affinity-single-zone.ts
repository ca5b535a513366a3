import type { Rule } from "../../../engine/rule.js";
import { show, showAll } from "../../../engine/wording.js";
import { openstack } from "../kinds.js";

export const affinitySingleZone: Rule = openstack.shootRule({
  id: "openstack/affinity-single-zone",
  summary: "A pool with the affinity policy can have only one zone.",
  why: "Affinity puts all servers on one host, so machines in a second zone could never start.",
  fix: "Use one pool per zone, or another policy.",
  example: { change: { "/spec/provider/workers/0/providerConfig/serverGroup/policy": "affinity" } },
  *check({ pools }) {
    for (const { name, zones, config, configPath } of pools) {
      if (config?.serverGroup?.policy !== "affinity" || zones.length <= 1) continue;
      yield {
        path: configPath.child("serverGroup", "policy"),
        message: `policy "affinity" needs one zone, but pool ${show(name)} has ${showAll(zones)}; use one pool per zone`,
        restsOn: zones,
      };
    }
  },
});
