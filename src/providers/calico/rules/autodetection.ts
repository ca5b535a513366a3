import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { isGoRegexp } from "../../formats/go-regexp.js";
import { isDnsName } from "../../formats/kubernetes-names.js";
import { networkConfigPath, networkExample } from "../../gardener/network-plugin.js";
import { checkOptional, type TextFormat } from "../../gardener/text-format.js";
import { calico } from "../kind.js";
import { isCanonicalRange } from "../ranges.js";

const PARAMETERS: ReadonlyMap<string, (text: string) => boolean> = new Map([
  ["cidr", isCanonicalRange],
  // An IPv4 address has the form of a name.
  ["can-reach", (host) => isDnsName(host) || isCanonicalRange(`${host}/128`)],
  ["interface", isGoRegexp],
  ["skip-interface", isGoRegexp],
]);

const METHOD: TextFormat = {
  allowed:
    "first-found, kubernetes-internal-ip, cidr=RANGE without host bits, can-reach=HOST, " +
    "or interface= or skip-interface= with a Go regular expression",
  fits(text) {
    const [, option = "", parameter = ""] = /^([^=]*)=(.+)$/s.exec(text) ?? [];
    return PARAMETERS.get(option)?.(parameter) ?? (text === "first-found" || text === "kubernetes-internal-ip");
  },
};

export const autodetection: Rule = defineRule({
  id: "calico/autodetection",
  kinds: [calico],
  levels: denyInEveryPreset,
  summary: "A method to detect a node's address is one that Calico knows.",
  why: "The extension refuses any other, even where the Shoot's range of nodes takes its place.",
  fix: "Use a form such as interface=eth0, or remove the field.",
  example: networkExample("calico", { ipv4: { autoDetectionMethod: "eth0" } }),
  *check({ config }) {
    for (const family of ["ipv4", "ipv6"] as const) {
      const settings = config[family];
      if (settings?.autoDetectionMethod)
        yield* checkOptional(METHOD, settings, "autoDetectionMethod", networkConfigPath.child(family));
    }
    yield* checkOptional(METHOD, config, "ipAutodetectionMethod", networkConfigPath);
  },
});
