import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { isIpAddress } from "../../formats/cidr.js";
import { isDnsName } from "../../formats/kubernetes-names.js";
import { inNetwork, networkExample } from "../../gardener/network-plugin.js";
import { between, type TextFormat } from "../../gardener/text-format.js";
import type { NetworkConfig } from "../generated/types.js";
import { cilium } from "../kind.js";

const HOST: TextFormat = {
  allowed: "an address or a DNS name in lower case, without a scheme or a port",
  fits: (text) => isIpAddress(text) || isDnsName(text),
};

export const apiServer: Rule = defineRule({
  id: "cilium/api-server",
  kinds: [cilium],
  levels: denyInEveryPreset,
  summary: "The API server's host and port are valid.",
  why: "Without kube-proxy, Cilium reaches the API server through them.",
  fix: "Correct them, or remove them so that the Shoot's own are used.",
  example: networkExample("cilium", { kubeproxy: { k8sServiceHost: "https://api.example.com" } }),
  check: inNetwork<NetworkConfig>({ "kubeproxy.k8sServiceHost": HOST, "kubeproxy.k8sServicePort": between(1, 65535) }),
});
