import { denyInStrict } from "../../../engine/levels.js";
import { memoize } from "../../../engine/memoize.js";
import type { Rule } from "../../../engine/rule.js";
import { oneOf, show } from "../../../engine/wording.js";
import { regionPath } from "../../gardener/paths.js";
import type { CloudProfileConfig } from "../generated/types.js";
import { azure } from "../kinds.js";
import { faultDomainCount, faultDomainCounts, modeOf } from "../mode.js";
import { zonedPath } from "../paths.js";

const usableRegionsOf = memoize((config: CloudProfileConfig) =>
  [...faultDomainCounts(config)].flatMap(([region, domains]) => (domains >= 1 ? [region] : [])),
);

export const vmoFaultDomains: Rule = azure.shootRule({
  id: "azure/vmo-fault-domains",
  levels: denyInStrict,
  summary: "The profile must have a fault domain count for the region of a Shoot on VMOs.",
  why: "A VMO is created with its region's count, so without one no machine can be created.",
  fix: "Add the region to the profile's countFaultDomains with a count of at least 1, or use another region.",
  example: { base: "valid/azure-vmo-shoot", change: { "/spec/region": "polandcentral" } },
  *check(shoot) {
    const profile = shoot.infrastructure && modeOf(shoot) === "vmo" && shoot.profile.base;
    if (!profile) return;
    const { region = "" } = shoot.spec;
    const domains = faultDomainCount(profile.config, region);
    if (domains !== undefined && domains >= 1) return;
    const regions = profile.config ? usableRegionsOf(profile.config) : [];
    yield {
      path: regionPath,
      message:
        `VMOs need a fault domain count of at least 1, but profile ${show(profile.name)} has ${domains ?? "none"} ` +
        `for region ${show(region)}; set one in its countFaultDomains` +
        (regions.length > 0 ? `, or use ${oneOf(regions, region)}` : ""),
      restsOn: region,
      needs: [zonedPath],
    };
  },
});
