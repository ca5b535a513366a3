import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { ipFamiliesPath } from "../../gardener/paths.js";
import { openstack } from "../kinds.js";
import { ipv6Path } from "../paths.js";

export const ipFamilies: Rule = defineRule({
  id: "openstack/ip-families",
  kinds: [openstack.shoot],
  levels: denyInEveryPreset,
  summary: "A Shoot is IPv4 or dual-stack, and a dual-stack one says where its IPv6 ranges come from.",
  why: "The provider cannot build a cluster without IPv4, nor an IPv6 subnet without a pool or a range.",
  fix: "Use [IPv4], or [IPv4, IPv6] together with networks.ipv6.",
  example: { base: "valid/openstack-shoot", change: { "/spec/networking/ipFamilies": ["IPv4", "IPv6"] } },
  *check({ spec, infrastructure }) {
    const families = spec.networking?.ipFamilies;
    if (!families?.includes("IPv6")) return;
    if (families.length === 1) {
      yield { path: ipFamiliesPath, message: 'ipFamilies ["IPv6"] is not supported; use ["IPv4"] or ["IPv4", "IPv6"]' };
    }
    const { subnetPoolID, nodeCIDR } = infrastructure?.networks?.ipv6 ?? {};
    if (!infrastructure || !families.includes("IPv4") || subnetPoolID !== undefined || nodeCIDR) return;
    yield {
      path: ipv6Path,
      message: "a dual-stack Shoot needs IPv6 ranges; set subnetPoolID, or nodeCIDR, podCIDR and serviceCIDR",
      needs: [ipv6Path.child("subnetPoolID"), ipv6Path.child("nodeCIDR")],
    };
  },
});
