import type { Rule } from "../../../engine/rule.js";
import { fields } from "../../gardener/fields.js";
import { unique } from "../../gardener/text-format.js";
import { checkUnset } from "../../gardener/unset-fields.js";
import type { Networks } from "../generated/types.js";
import { aws } from "../kinds.js";
import { NETWORKS, networksPath, zonesOf } from "../networks.js";
import { idFormat, orEmpty } from "../text-formats.js";

const checkIds = fields<Networks>({ "zones[].elasticIPAllocationID": unique(orEmpty(idFormat("eipalloc"))) });

export const elasticIps: Rule = aws.shootRule({
  id: "aws/elastic-ips",
  summary: "An elastic IP has a valid allocation id, and serves one zone that has workers and public ranges.",
  why: "It is attached to the NAT gateway that Gardener creates in the zone's public subnet.",
  fix: "Give each zone its own allocation id, or remove the field.",
  example: { change: { [`${NETWORKS}/zones/0/elasticIPAllocationID`]: "192.0.2.10" } },
  *check(shoot) {
    yield* checkIds(shoot.infrastructure?.networks, networksPath);
    for (const [zone, path] of zonesOf(shoot)) {
      if (zone.workers !== undefined && zone.public !== undefined) continue;
      const needs = [path.child("workers"), path.child("public")];
      yield* checkUnset(zone, ["elasticIPAllocationID"], path, "in a zone without workers and public ranges", needs);
    }
  },
});
