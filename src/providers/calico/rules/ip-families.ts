import { warnInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { ipFamiliesOf, networkConfigPath, networkExample } from "../../gardener/network-plugin.js";
import { calico } from "../kind.js";

const FIELDS = [
  ["ipv4", "IPv4"],
  ["ipip", "IPv4"],
  ["ipv6", "IPv6"],
] as const;

export const ipFamilies: Rule = defineRule({
  id: "calico/ip-families",
  kinds: [calico],
  levels: warnInEveryPreset,
  summary: "The config has settings only for the Shoot's IP families.",
  why: "The Shoot is admitted, and then the extension fails to set up its network.",
  fix: "Remove the settings, or add the family to spec.networking.ipFamilies.",
  example: networkExample("calico", { ipv6: { sourceNATEnabled: true } }),
  *check(view) {
    for (const [field, family] of FIELDS) {
      if (view.config[field] === undefined || (ipFamiliesOf(view)?.includes(family) ?? true)) continue;
      yield {
        path: networkConfigPath.child(field),
        message: `the network will fail, because the Shoot has no ${family}; remove ${field}, or add ${family} to ipFamilies`,
      };
    }
  },
});
