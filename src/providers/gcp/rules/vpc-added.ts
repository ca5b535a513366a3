import { warnInEveryPreset } from "../../../engine/levels.js";
import type { Rule } from "../../../engine/rule.js";
import { gcp } from "../kinds.js";
import { managedNetworks, NETWORKS, vpcPath } from "../networks.js";

export const vpcAdded: Rule = gcp.shootRule({
  id: "gcp/vpc-added",
  levels: warnInEveryPreset,
  summary: "An update should not add networks.vpc.",
  why: "The provider admits it, but the cluster's subnets and machines are in the VPC that was created for it, and cannot move.",
  fix: "Remove vpc again. For another network, create a new Shoot.",
  example: {
    before: {},
    change: { [`${NETWORKS}/vpc`]: { name: "shared-net", cloudRouter: { name: "shared-router" } } },
  },
  *checkUpdate(shoot, old) {
    const before = managedNetworks(old);
    if (!before || before.vpc || !managedNetworks(shoot)?.vpc) return;
    yield {
      path: vpcPath,
      message: "the cluster cannot move from its own VPC into this one; remove vpc, or create a new Shoot",
    };
  },
});
