import { warnInEveryPreset } from "../../../engine/levels.js";
import type { Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { hasIpv4 } from "../../gardener/rules/ip-families.js";
import { aws } from "../kinds.js";
import { hasExistingSubnets, NETWORKS, zonesOf } from "../networks.js";

export const subnetRangesMissing: Rule = aws.shootRule({
  id: "aws/subnet-ranges-missing",
  levels: warnInEveryPreset,
  summary: "A zone with a workers range should also have a public and an internal range.",
  why: "The provider admits the Shoot, but then asks AWS for three subnets in each zone, and a subnet needs a range.",
  fix: "Add both ranges to the zone.",
  example: { change: { [`${NETWORKS}/zones/0/internal`]: null } },
  *check(shoot) {
    for (const [zone, path] of hasIpv4(shoot.spec) ? zonesOf(shoot) : []) {
      for (const key of ["public", "internal"] as const) {
        if (zone.workers === undefined || zone[key] !== undefined || hasExistingSubnets(zone)) continue;
        const message = `zone ${show(zone.name ?? "")} has no ${key} range, so that subnet cannot be created; add a range of the VPC`;
        yield { path: path.child(key), message };
      }
    }
  },
});
