import { itemsOf, repeatDetector } from "../../../engine/lists.js";
import type { Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { openstack } from "../kinds.js";

export const securityGroups: Rule = openstack.shootRule({
  id: "openstack/security-groups",
  summary: "An additional security group cannot be empty or listed twice.",
  why: "A server cannot be created with a security group that has no name, or with the same one twice.",
  fix: "Remove the empty or duplicate item.",
  example: { change: { "/spec/provider/workers/0/providerConfig/additionalSecurityGroups": ["ssh", "ssh"] } },
  *check({ pools }) {
    for (const { name, config, configPath } of pools) {
      if (!config?.additionalSecurityGroups) continue;
      const isRepeat = repeatDetector();
      for (const [group, path] of itemsOf(
        config.additionalSecurityGroups,
        configPath.child("additionalSecurityGroups"),
      )) {
        if (group === "") {
          yield { path, message: `a security group of pool ${show(name)} is empty; set its name, or remove the item` };
        } else if (isRepeat(group)) {
          yield {
            path,
            message: `security group ${show(group)} of pool ${show(name)} is listed twice; remove the duplicate`,
          };
        }
      }
    }
  },
});
