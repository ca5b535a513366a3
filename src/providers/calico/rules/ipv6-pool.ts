import { warnInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { networkConfigPath, networkExample } from "../../gardener/network-plugin.js";
import { calico } from "../kind.js";

// The extension's chart values also refuse the IPv6 mode Off, but its controller has always replaced that mode by then.
export const ipv6Pool: Rule = defineRule({
  id: "calico/ipv6-pool",
  kinds: [calico],
  levels: warnInEveryPreset,
  summary: "The IPv6 pool does not use IP-in-IP.",
  why: "The Shoot is admitted, and then the extension fails to set up its network.",
  fix: "Use vxlan, or remove the field.",
  example: networkExample("calico", { ipv6: { pool: "ipip" } }),
  *check({ config }) {
    if (config.ipv6?.pool !== "ipip") return;
    yield {
      path: networkConfigPath.child("ipv6", "pool"),
      message: 'the network will fail, because pool "ipip" cannot carry IPv6; use "vxlan"',
    };
  },
});
