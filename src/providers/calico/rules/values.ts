import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { inNetwork, networkConfigPath, networkExample } from "../../gardener/network-plugin.js";
import { checkOptional, choice, type TextFormat } from "../../gardener/text-format.js";
import type { NetworkConfig } from "../generated/types.js";
import { calico } from "../kind.js";

const POOL = choice(["ipip", "vxlan"]);
const MODE = choice(["Always", "Never", "CrossSubnet", "Off"]);
const VXLAN_MODE: TextFormat = {
  allowed: '"Always" or "Never" with a VXLAN pool',
  fits: (mode) => mode === "Always" || mode === "Never",
};

const MTU: TextFormat = {
  allowed: 'a whole number of 0 or more, in quotes, such as "1440"',
  fits: (text) => /^(\+?\d+|-0+)$/.test(text) && Number(text) < 2 ** 63,
};

const checkFields = inNetwork<NetworkConfig>({
  backend: choice(["bird", "vxlan", "none"]),
  "ipv4.pool": POOL,
  "ipv6.pool": POOL,
  ipip: MODE,
  serviceLoopPrevention: choice(["Disabled", "Drop", "Reject"]),
  vethMTU: MTU,
});

export const values: Rule = defineRule({
  id: "calico/values",
  kinds: [calico],
  levels: denyInEveryPreset,
  summary: "The backend, pools, modes, MTU and loop prevention have values that Calico knows.",
  why: "The extension refuses any other, or else fails to set up the network.",
  fix: "Use one of the values that the message lists.",
  example: networkExample("calico", { backend: "bgp" }),
  *check(view) {
    yield* checkFields(view);
    for (const family of ["ipv4", "ipv6"] as const) {
      const settings = view.config[family];
      if (!settings) continue;
      const format = settings.pool === "vxlan" ? VXLAN_MODE : MODE;
      yield* checkOptional(format, settings, "mode", networkConfigPath.child(family));
    }
  },
});
