import type { Rule } from "../../../engine/rule.js";
import { isDnsName } from "../../formats/kubernetes-names.js";
import { fields } from "../../gardener/fields.js";
import { checkEither, checkUnset } from "../../gardener/unset-fields.js";
import type { Networks } from "../generated/types.js";
import { aws } from "../kinds.js";
import { NETWORKS, networksPath, vpcPath } from "../networks.js";
import { idFormat } from "../text-formats.js";

const idPath = vpcPath.child("id");

const checkFormats = fields<Networks>({
  "vpc.id": idFormat("vpc"),
  "vpc.gatewayEndpoints[]": { fits: isDnsName, allowed: 'the name of a service in lower case, such as "s3"' },
  nodesSecurityGroupID: idFormat("sg"),
});

export const vpcSettings: Rule = aws.shootRule({
  id: "aws/vpc",
  summary:
    "A VPC has either a valid id or a cidr. Gateway endpoints have valid names, and only an existing VPC can have a nodesSecurityGroupID.",
  why: "Gardener either uses an existing VPC or creates one, and a security group belongs to a VPC that exists.",
  fix: "Set vpc.id for an existing VPC, or vpc.cidr for a new one.",
  example: { change: { [`${NETWORKS}/vpc/id`]: "vpc-0a1b2c3d4e5f67890" } },
  *check({ infrastructure }) {
    if (!infrastructure) return;
    const { networks = {} } = infrastructure;
    yield* checkEither(networks.vpc, ["id", "cidr"], vpcPath, "set id for an existing VPC, or cidr for a new one");
    yield* checkFormats(networks, networksPath);
    if (networks.vpc?.id === undefined)
      yield* checkUnset(networks, ["nodesSecurityGroupID"], networksPath, "without vpc.id", [idPath]);
  },
});
