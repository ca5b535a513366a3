import type { Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { ipFamiliesPath } from "../../gardener/paths.js";
import { clusterRanges, type Range } from "../../gardener/ranges.js";
import { hasIpv4, hasIpv6 } from "../../gardener/rules/ip-families.js";
import { rangeRules } from "../../gardener/rules/ranges.js";
import { aws } from "../kinds.js";
import { NETWORKS, vpcPath, zonesOf, type AwsShoot } from "../networks.js";

const SUBNET_KEYS = ["public", "internal", "workers"] as const;

function rangesOf(shoot: AwsShoot): Range[] {
  const { nodes, pods, services } = clusterRanges(shoot.spec);
  const text = shoot.infrastructure?.networks?.vpc?.cidr;
  const needs = [ipFamiliesPath];
  // The provider compares nothing with the VPC's range in a Shoot with IPv6.
  const vpc: Range | undefined =
    text === undefined || hasIpv6(shoot.spec)
      ? undefined
      : { name: "the VPC's range", text, path: vpcPath.child("cidr"), format: "any", needs };
  const keys = SUBNET_KEYS.filter((key) => key !== "workers" || hasIpv4(shoot.spec));
  const subnets = zonesOf(shoot).flatMap(([zone, path]) =>
    keys
      .filter((key) => zone[key] !== undefined)
      .map((key): Range => ({
        name: `zone ${show(zone.name ?? "")}'s ${key} range`,
        text: zone[key],
        path: path.child(key),
        format: "any",
        inside: key === "workers" ? [nodes, vpc] : [vpc],
        apartFrom: [pods, services],
        isSubnet: true,
      })),
  );
  if (!vpc) return subnets;
  return [
    vpc,
    ...subnets,
    { ...nodes, inside: [vpc] },
    { ...pods, apartFrom: [vpc] },
    { ...services, apartFrom: [vpc] },
  ];
}

export const cidrRules: Rule[] = rangeRules(aws, rangesOf, {
  format: { change: { [`${NETWORKS}/zones/0/workers`]: "10.180.1.0/19" } },
  containment: {
    summary:
      "Each workers range must be inside the nodes range. In a new VPC without IPv6, all subnets and the nodes range must be inside its range.",
    fix: "Choose workers ranges inside spec.networking.nodes, and all ranges inside networks.vpc.cidr.",
    change: { "/spec/networking/nodes": "10.180.0.0/19" },
  },
  overlap: {
    summary:
      "Subnets cannot overlap each other, or the pod and service ranges. Nor can those overlap a new VPC without IPv6.",
    change: { [`${NETWORKS}/zones/0/public`]: "10.180.48.0/21" },
  },
});
