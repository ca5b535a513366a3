import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { checkOverlaps, clusterRanges } from "../../ranges.js";
import { anyShoot } from "../kind.js";

export const cidrOverlap: ServerRule = defineServerRule({
  id: "gardener/cidr-overlap",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary: "With IPv4, the ranges of nodes, pods and services do not overlap.",
  why: "An address in two ranges cannot be routed.",
  fix: "Choose three separate ranges.",
  example: { base: "valid/openstack-shoot", change: { "/spec/networking/pods": "100.64.0.0/10" } },
  check({ spec }) {
    if (!spec.networking?.ipFamilies?.includes("IPv4")) return [];
    const { nodes, pods, services } = clusterRanges(spec);
    return checkOverlaps([
      { apartFrom: [nodes], ...pods },
      { apartFrom: [pods, nodes], ...services },
    ]);
  },
});
