import { memoize } from "../../../engine/memoize.js";
import type { Rule } from "../../../engine/rule.js";
import { oneOf, show } from "../../../engine/wording.js";
import { controlPlanePath, regionPath } from "../../gardener/paths.js";
import { valuesByKey } from "../../gardener/values-by-key.js";
import type { CloudProfileConfig } from "../generated/types.js";
import { openstack } from "../kinds.js";
import { constraintsOf } from "../shoot-profile.js";

const providerPath = controlPlanePath.child("loadBalancerProvider");

const providersByRegion = memoize(({ constraints }: CloudProfileConfig) =>
  valuesByKey((constraints?.loadBalancerProviders ?? []).map(({ name = "", region }) => [region, name])),
);

function offeredIn(config: CloudProfileConfig, region = ""): ReadonlySet<string> {
  const byRegion = providersByRegion(config);
  return byRegion.get(region) ?? byRegion.get(undefined) ?? new Set();
}

function advice(offered: ReadonlySet<string> | undefined, provider: string): string {
  if (!offered) return "use one of the profile's loadBalancerProviders";
  return offered.size > 0 ? `use ${oneOf([...offered], provider)}` : "add one for that region to the profile";
}

export const loadBalancerProvider: Rule = openstack.shootRule({
  id: "openstack/load-balancer-provider",
  summary: "A Shoot must use a load balancer provider that the profile offers in its region.",
  why: "With any other provider, no Service of type LoadBalancer gets an address. Entries for a region replace the general entries.",
  fix: "Use a provider from the profile's constraints.loadBalancerProviders.",
  example: { change: { "/spec/provider/controlPlaneConfig/loadBalancerProvider": "ovn" } },
  *check(shoot) {
    if (!shoot.controlPlane) return;
    const { loadBalancerProvider: provider = "" } = shoot.controlPlane;
    const { region } = shoot.spec;
    const config = constraintsOf(shoot);
    const offered = config && offeredIn(config, region);
    if (!provider) {
      yield { path: providerPath, message: `loadBalancerProvider is required; ${advice(offered, "")}`, restsOn: [] };
    } else if (offered && !offered.has(provider)) {
      yield {
        path: providerPath,
        message: `load balancer provider ${show(provider)} is not offered in region ${show(region)}; ${advice(offered, provider)}`,
        restsOn: [provider, region],
        needs: [regionPath],
      };
    }
  },
});
