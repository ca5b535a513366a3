import { itemsOf, repeatDetector } from "../../../engine/lists.js";
import type { Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { openstack } from "../kinds.js";
import { constraintsPath, emptyFields } from "../profile-entries.js";

const providersPath = constraintsPath.child("loadBalancerProviders");

export const profileLoadBalancerProviders: Rule = openstack.profileRule({
  id: "openstack/profile-load-balancer-providers",
  summary:
    "A profile must offer at least one load balancer provider. Each needs a name, and can be listed only once per region.",
  why: "Every Shoot must use a provider from this list.",
  fix: "List each provider once per region. To offer one in all regions, leave out its region.",
  example: { change: { "/spec/providerConfig/constraints/loadBalancerProviders/-": { name: "ovn", region: "eu-2" } } },
  *check({ config }) {
    if (!config) return;
    const providers = itemsOf(config.constraints?.loadBalancerProviders, providersPath);
    if (providers.length === 0) {
      yield { path: providersPath, message: 'no load balancer provider is offered; add one, such as "amphora"' };
    }
    const isRepeat = repeatDetector();
    for (const [provider, path] of providers) {
      yield* emptyFields(provider, path, "load balancer provider", ["region"]);
      const { name = "", region } = provider;
      if (region === undefined || !isRepeat(JSON.stringify([name, region]))) continue;
      yield {
        path,
        message: `provider ${show(name)} is already listed for region ${show(region)}; remove this entry`,
        needs: [path.child("name")],
      };
    }
  },
});
