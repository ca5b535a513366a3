import type { Rule } from "../../../engine/rule.js";
import { frozenInfrastructure } from "../../gardener/frozen.js";
import { aws } from "../kinds.js";
import { NETWORKS } from "../networks.js";

export const vpcImmutable: Rule = aws.shootRule({
  id: "aws/vpc-immutable",
  summary:
    "The VPC's id and cidr, and the nodesSecurityGroupID, cannot change. Nor can an IPv6 IPAM pool, once it is set.",
  why: "The subnets and machines of a cluster cannot move to another VPC or range.",
  fix: "Restore the value. For another network, create a new Shoot.",
  example: { before: {}, change: { [`${NETWORKS}/vpc/cidr`]: "10.180.0.0/15" } },
  checkUpdate: frozenInfrastructure([
    "networks.vpc.id",
    "networks.vpc.cidr",
    { path: "networks.vpc.ipv6IpamPool", onceSet: true },
    "networks.nodesSecurityGroupID",
  ]),
});
