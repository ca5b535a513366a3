import { warnInStrict } from "../../../engine/levels.js";
import type { Rule } from "../../../engine/rule.js";
import { showAll } from "../../../engine/wording.js";
import { azure } from "../kinds.js";
import { lostZones, networksOf } from "../networks.js";
import { subnetsPath } from "../paths.js";

export const subnetReplaced: Rule = azure.shootRule({
  id: "azure/subnet-replaced",
  levels: warnInStrict,
  summary: "Warns when an update replaces the subnet of one zone with a subnet for another zone.",
  why: "Gardener accepts this because there are not fewer subnets, but the old subnet is deleted with its NAT gateway.",
  fix: "Keep the old zone in networks.zones, and append the new one.",
  example: {
    base: "valid/azure-multi-subnet-shoot",
    before: { "/spec/provider/workers/0/zones": ["1"] },
    change: { "/spec/provider/infrastructureConfig/networks/zones/1": { name: 3, cidr: "10.180.64.0/19" } },
  },
  *checkUpdate(shoot, old) {
    const [former, zones] = [networksOf(old)?.zones, networksOf(shoot)?.zones];
    if (!former || !zones || zones.length < former.length) return;
    const lost = lostZones(former, zones);
    if (lost.length === 0) return;
    yield {
      path: subnetsPath,
      message: `the subnet of zone ${showAll(lost)} will be deleted; to keep it, leave it in networks.zones and append the new zone`,
    };
  },
});
