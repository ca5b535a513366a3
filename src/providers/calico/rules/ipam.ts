import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { ipFamiliesOf, networkConfigPath, networkExample } from "../../gardener/network-plugin.js";
import { checkOptional, choice, type TextFormat } from "../../gardener/text-format.js";
import { calico } from "../kind.js";
import { isCanonicalRange } from "../ranges.js";

const ipamPath = networkConfigPath.child("ipam");

const TYPE = choice(["host-local", "calico-ipam"]);
const TYPE_FOR_IPV6: TextFormat = { allowed: '"host-local" with IPv6', fits: (type) => type === "host-local" };
const RANGE: TextFormat = {
  allowed: '"usePodCidr", or a range in its shortest form and without host bits',
  fits: (text) => text.toLowerCase() === "usepodcidr" || isCanonicalRange(text),
};

export const ipam: Rule = defineRule({
  id: "calico/ipam",
  kinds: [calico],
  levels: denyInEveryPreset,
  summary: "The IPAM type fits the Shoot's IP families, and its range is valid.",
  why: "Pods get their addresses from it, and the extension supports Calico's own IPAM for IPv4 alone.",
  fix: "Use host-local, with usePodCidr or a range.",
  example: networkExample("calico", { ipam: { type: "host-local", cidr: "podCIDR" } }),
  *check(view) {
    const settings = view.config.ipam;
    if (!settings) return;
    if (settings.type)
      yield* checkOptional(ipFamiliesOf(view)?.includes("IPv6") ? TYPE_FOR_IPV6 : TYPE, settings, "type", ipamPath);
    yield* checkOptional(RANGE, settings, "cidr", ipamPath);
  },
});
