import { changeOf } from "../../../engine/difference.js";
import { denyInStrict } from "../../../engine/levels.js";
import type { Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { zeroAsUnset } from "../../gardener/frozen.js";
import { openstack } from "../kinds.js";

export const serverGroupImmutable: Rule = openstack.shootRule({
  id: "openstack/server-group-immutable",
  levels: denyInStrict,
  summary: "A pool cannot add or remove its server group, or change the policy.",
  why: "A server joins a group only when it is created, so any change replaces every machine of the pool.",
  fix: "Add a new pool with the server group that you want, then remove the old pool.",
  example: { before: {}, change: { "/spec/provider/workers/0/providerConfig/serverGroup/policy": "anti-affinity" } },
  *checkUpdate(shoot, old) {
    for (const [{ name, config, configPath }, before] of shoot.keptPools(old)) {
      const [from, to] = [before.config?.serverGroup, config?.serverGroup];
      if (from && to) {
        const change = changeOf(from.policy, to.policy, zeroAsUnset);
        if (!change) continue;
        yield {
          path: configPath.child("serverGroup", "policy"),
          message:
            `policy cannot change ${change} on pool ${show(name)}; ` +
            "add a new pool with that policy, then remove this one",
        };
      } else if (from ?? to) {
        yield {
          path: configPath.child("serverGroup"),
          message:
            `pool ${show(name)} cannot ${to ? "gain a" : "lose its"} server group (policy ${show((to ?? from)?.policy)}); ` +
            `add a new pool ${to ? "with" : "without"} it, then remove this one`,
        };
      }
    }
  },
});
