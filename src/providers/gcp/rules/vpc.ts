import type { Rule } from "../../../engine/rule.js";
import { fields } from "../../gardener/fields.js";
import { between, required } from "../../gardener/text-format.js";
import { checkUnset } from "../../gardener/unset-fields.js";
import type { Networks } from "../generated/types.js";
import { gcp } from "../kinds.js";
import { managedNetworks, NETWORKS, networksPath, vpcPath } from "../networks.js";
import { resourceName } from "../text-formats.js";

const checkValues = fields<Networks>({
  "vpc.name": required(resourceName),
  "vpc.cloudRouter.name": required(resourceName),
  mtu: between(1300, 8896),
});

export const vpcSettings: Rule = gcp.shootRule({
  id: "gcp/vpc",
  summary: "An existing VPC has a valid name and a cloudRouter. Only a new VPC can have an mtu, from 1300 to 8896.",
  why: "Gardener puts its NAT on that router, and does not change a VPC that it did not create.",
  fix: "Name both the VPC and its router, or remove vpc.",
  example: { change: { [`${NETWORKS}/vpc`]: { name: "shared-net" } } },
  *check(shoot) {
    const networks = managedNetworks(shoot);
    yield* checkValues(networks, networksPath);
    if (!networks?.vpc) return;
    if (!networks.vpc.name) {
      yield* checkUnset(networks.vpc, ["cloudRouter"], vpcPath, "without the VPC's name", [vpcPath.child("name")]);
      return;
    }
    if (!networks.vpc.cloudRouter) {
      const message =
        "cloudRouter is required in an existing VPC; set its name to that of a router in the Shoot's region";
      yield { path: vpcPath.child("cloudRouter"), message };
    }
    yield* checkUnset(networks, ["mtu"], networksPath, "with an existing VPC");
  },
});
