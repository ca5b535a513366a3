import type { Rule } from "../../../engine/rule.js";
import { checkIpFamilies, hasIpv4, hasIpv6 } from "../../gardener/rules/ip-families.js";
import { openstack } from "../kinds.js";
import { ipv6Path } from "../paths.js";

export const dualStack: Rule = openstack.shootRule({
  id: "openstack/ip-families",
  summary:
    "A Shoot must be IPv4 or dual-stack. A dual-stack Shoot needs an IPv6 subnet pool, range or subnet for its nodes.",
  why: "The provider does not support IPv6-only clusters, and the nodes of a dual-stack cluster need an IPv6 subnet.",
  fix: "Use [IPv4], or [IPv4, IPv6] together with networks.ipv6.",
  example: { change: { "/spec/networking/ipFamilies": ["IPv4", "IPv6"] } },
  *check({ spec, infrastructure }) {
    yield* checkIpFamilies(spec, true);
    if (!infrastructure || !hasIpv6(spec) || !hasIpv4(spec)) return;
    const { subnetPoolID, nodeCIDR, nodeSubnetId } = infrastructure.networks?.ipv6 ?? {};
    if ((subnetPoolID ?? nodeSubnetId) !== undefined || nodeCIDR) return;
    yield {
      path: ipv6Path,
      message: "a dual-stack Shoot needs IPv6 ranges; set subnetPoolID, or nodeCIDR, podCIDR and serviceCIDR",
      needs: ["subnetPoolID", "nodeCIDR", "nodeSubnetId"].map((key) => ipv6Path.child(key)),
      misses: ipv6Path.child("subnetPoolID"),
    };
  },
});
