import type { Rule } from "../../../engine/rule.js";
import { frozenInfrastructure } from "../../gardener/frozen.js";
import { aws, type AwsConfigs } from "../kinds.js";
import { NETWORKS, zonesOf, zonesPath } from "../networks.js";

const advice = "restore it, and add new zones only at the end of the list";

const checkZones = frozenInfrastructure<AwsConfigs>([
  { path: "networks.zones[].name", advice },
  { path: "networks.zones[].workersSubnetID", advice },
  ...(["workers", "public", "internal", "publicSubnetID", "internalSubnetID"] as const).map((key) => ({
    path: `networks.zones[].${key}` as const,
    onceSet: true,
    advice,
  })),
]);

export const subnetsImmutable: Rule = aws.shootRule({
  id: "aws/subnets-immutable",
  summary:
    "Zones can only be appended. A zone keeps its name and workersSubnetID, and every range and subnet id that it has.",
  why: "AWS cannot move or resize a subnet, and the provider matches old and new zones by their position.",
  fix: "Keep the old zones as they are and in their order, and add new ones at the end.",
  example: { before: {}, change: { [`${NETWORKS}/zones/0/workers`]: "10.180.0.0/20" } },
  checkUpdate(shoot, old) {
    const [now, before] = [zonesOf(shoot).length, zonesOf(old).length];
    if (now >= before || !shoot.infrastructure) return checkZones(shoot, old);
    return [
      {
        path: zonesPath,
        message: `zones cannot shrink from ${before} to ${now}; keep every zone, even if no pool uses it`,
      },
    ];
  },
});
