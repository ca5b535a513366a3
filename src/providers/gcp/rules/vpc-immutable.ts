import type { Rule } from "../../../engine/rule.js";
import { frozenInShoot, immutable } from "../../gardener/frozen.js";
import type { Networks } from "../generated/types.js";
import { gcp } from "../kinds.js";
import { NETWORKS, networksPath, vpcPath } from "../networks.js";

const checkVpc = frozenInShoot<NonNullable<Networks["vpc"]>>(["name", "cloudRouter"]);

export const vpcImmutable: Rule = gcp.shootRule({
  id: "gcp/vpc-immutable",
  summary: "An existing VPC and its router cannot change or be removed. The mtu cannot change.",
  why: "The subnets and machines of a cluster cannot move to another VPC.",
  fix: "Restore the value. For another network, create a new Shoot.",
  example: { before: {}, change: { [`${NETWORKS}/mtu`]: 8896 } },
  *checkUpdate({ infrastructure }, old) {
    if (!infrastructure || !old.infrastructure) return;
    const [before, now] = [old.infrastructure.networks ?? {}, infrastructure.networks ?? {}];
    if (before.vpc && now.vpc) yield* checkVpc(now.vpc, before.vpc, vpcPath);
    else if (before.vpc || before.subnetWorkers) yield* immutable(vpcPath, before.vpc, now.vpc);
    yield* immutable(networksPath.child("mtu"), before.mtu, now.mtu);
  },
});
