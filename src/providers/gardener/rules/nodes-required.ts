import type { FieldPath } from "../../../engine/field-path.js";
import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import type { Configs } from "../configs.js";
import type { GardenerKinds } from "../kinds.js";
import { nodesPath } from "../ranges.js";
import { hasIpv4 } from "./ip-families.js";

/** Providers report a missing `spec.networking` at different fields. `onlyWithIpv4` exempts a Shoot with IPv6 alone. */
export function nodesRequired<C extends Configs>(
  { type, shoot }: GardenerKinds<C>,
  withoutNetworking: FieldPath,
  { onlyWithIpv4 = false } = {},
): Rule {
  return defineRule({
    id: `${type}/nodes-required`,
    kinds: [shoot],
    levels: denyInEveryPreset,
    summary: `A Shoot with workers${onlyWithIpv4 ? " and IPv4" : ""} must have spec.networking.nodes.`,
    why: "The control plane reaches the nodes through this range, and their subnets are checked against it.",
    fix: "Set spec.networking.nodes to a range that contains the subnets of the nodes.",
    example: { base: `valid/${type}-shoot`, change: { "/spec/networking/nodes": null } },
    *check({ spec }) {
      const range = 'a range that contains the subnets of the nodes, such as "10.250.0.0/16"';
      if (!spec.networking) {
        yield { path: withoutNetworking, message: `spec.networking is required; add it, and set nodes to ${range}` };
      } else if (spec.networking.nodes === undefined && (!onlyWithIpv4 || hasIpv4(spec))) {
        yield { path: nodesPath, message: `nodes is required; use ${range}` };
      }
    },
  });
}
