import type { Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { ipFamiliesPath } from "../../gardener/paths.js";
import { hasIpv4 } from "../../gardener/rules/ip-families.js";
import { checkUnset } from "../../gardener/unset-fields.js";
import { aws } from "../kinds.js";
import { hasExistingSubnets, NETWORKS, zonesOf, zonesPath } from "../networks.js";

export const subnetLayout: Rule = aws.shootRule({
  id: "aws/subnet-layout",
  summary: "There is at least one zone. Either all zones have ranges, or all have the ids of existing subnets.",
  why: "Gardener creates all subnets of a cluster with their routes, or none of them.",
  fix: "Give each zone a workers range, or each a workersSubnetID.",
  example: { change: { [`${NETWORKS}/zones/1/workers`]: null } },
  *check(shoot) {
    if (!shoot.infrastructure) return;
    const zones = zonesOf(shoot);
    if (zones.length === 0) yield { path: zonesPath, message: "zones is required; add a zone with its subnets" };
    if (zones.some(([zone]) => hasExistingSubnets(zone)) && zones.some(([{ workers }]) => workers !== undefined)) {
      const message = "zones has both workers and workersSubnetID; use the same one of them in every zone";
      yield { path: zonesPath, message };
    }
    for (const [zone, path] of zones) {
      if (hasExistingSubnets(zone)) continue;
      const [rangePath, idPath] = [path.child("workers"), path.child("workersSubnetID")];
      if (zone.workers === undefined && hasIpv4(shoot.spec)) {
        const message = `zone ${show(zone.name ?? "")} has no subnet for nodes; set workers to a range, or set workersSubnetID`;
        yield { path, message, needs: [rangePath, idPath, ipFamiliesPath], misses: rangePath };
      }
      yield* checkUnset(zone, ["publicSubnetID", "internalSubnetID"], path, "without workersSubnetID", [idPath]);
    }
  },
});
