import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { inNetwork, networkExample } from "../../gardener/network-plugin.js";
import { between, choice } from "../../gardener/text-format.js";
import type { NetworkConfig } from "../generated/types.js";
import { cilium } from "../kind.js";

export const values: Rule = defineRule({
  id: "cilium/values",
  kinds: [cilium],
  levels: denyInEveryPreset,
  summary: "The tunnel, store, load balancing mode and MTU have values that Cilium knows.",
  why: "The extension refuses any other, or else fails to set up the network.",
  fix: "Use one of the values that the message lists.",
  example: networkExample("cilium", { tunnel: "none" }),
  check: inNetwork<NetworkConfig>({
    tunnel: choice(["vxlan", "geneve", "disabled"]),
    store: choice(["kubernetes"]),
    loadBalancingMode: choice(["snat", "dsr", "hybrid"]),
    mtu: between(0),
  }),
});
