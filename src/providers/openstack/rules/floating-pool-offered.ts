import type { Rule } from "../../../engine/rule.js";
import { oneOf, show } from "../../../engine/wording.js";
import { regionPath } from "../../gardener/paths.js";
import { floatingPoolOfferFor } from "../floating-pools.js";
import { openstack } from "../kinds.js";
import { floatingPoolPath } from "../paths.js";

export const floatingPoolOffered: Rule = openstack.shootRule({
  id: "openstack/floating-pool-offered",
  summary: "The profile must offer the floating pool in the Shoot's region, for at least one Keystone domain.",
  why: "Operators list the pools that clusters may use. Entries for a region or domain take precedence over the general entries.",
  fix: "Use a pool from the profile's constraints.floatingPools, or ask the profile's owner to add it.",
  example: { change: { "/spec/provider/infrastructureConfig/floatingPoolName": "fip-europe" } },
  *check(shoot) {
    const name = shoot.infrastructure?.floatingPoolName;
    const offer = floatingPoolOfferFor(shoot);
    if (!name || !offer || offer.entriesFor(name).length > 0) return;
    const { region } = shoot.spec;
    const names = offer.names();
    yield {
      path: floatingPoolPath,
      message:
        `floating pool ${show(name)} is not offered in region ${show(region)}; ` +
        (names.length > 0 ? `use ${oneOf(names, name)}` : "add one for that region to the profile"),
      restsOn: [name, region],
      needs: [regionPath],
    };
  },
});
