import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { networkConfigPath, networkExample } from "../../gardener/network-plugin.js";
import { cilium } from "../kind.js";

export const encryption: Rule = defineRule({
  id: "cilium/encryption",
  kinds: [cilium],
  levels: denyInEveryPreset,
  summary: "Strict encryption uses WireGuard.",
  why: "The extension supports the strict mode with no other encryption.",
  fix: "Set the mode to wireguard, or remove strictMode.",
  example: networkExample("cilium", { encryption: { enabled: true, strictMode: true } }),
  *check({ config }) {
    const { enabled, strictMode, mode } = config.encryption ?? {};
    if (!enabled || !strictMode || mode === "wireguard") return;
    yield {
      path: networkConfigPath.child("encryption", "mode"),
      message: `mode is ${show(mode)}, but strictMode needs "wireguard"; use that, or remove strictMode`,
    };
  },
});
