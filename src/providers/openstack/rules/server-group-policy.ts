import { memoize } from "../../../engine/memoize.js";
import type { Rule } from "../../../engine/rule.js";
import { oneOf, show } from "../../../engine/wording.js";
import type { CloudProfileConfig } from "../generated/types.js";
import { openstack } from "../kinds.js";
import { profileConfigOf } from "../shoot-profile.js";

const policiesOf = memoize((config: CloudProfileConfig) => new Set(config.serverGroupPolicies?.filter(Boolean)));

const listOf = memoize((policies: ReadonlySet<string>) => [...policies]);

function advice(offered: ReadonlySet<string> | undefined, policy: string): string {
  if (!offered) return "set one of the profile's serverGroupPolicies, or remove serverGroup";
  if (offered.size === 0) return "remove serverGroup, or add serverGroupPolicies to the profile, which has none";
  return `use ${oneOf(listOf(offered), policy)}`;
}

export const serverGroupPolicy: Rule = openstack.shootRule({
  id: "openstack/server-group-policy",
  summary: "A server group needs a policy that the profile offers.",
  why: "Each cloud supports its own set of policies, and Nova refuses a group with any other policy.",
  fix: "Use one of the profile's serverGroupPolicies, or remove serverGroup.",
  example: { change: { "/spec/provider/workers/0/providerConfig/serverGroup/policy": "soft-affinity" } },
  *check(shoot) {
    const profile = profileConfigOf(shoot);
    const offered = profile && policiesOf(profile);
    for (const { name, config, configPath } of shoot.pools) {
      if (!config?.serverGroup) continue;
      const { policy = "" } = config.serverGroup;
      if (policy && (!offered || offered.has(policy))) continue;
      const problem = policy
        ? `policy ${show(policy)} of pool ${show(name)} is not offered by the profile`
        : `the server group of pool ${show(name)} has no policy`;
      yield {
        path: configPath.child("serverGroup", "policy"),
        message: `${problem}; ${advice(offered, policy)}`,
        restsOn: policy,
      };
    }
  },
});
