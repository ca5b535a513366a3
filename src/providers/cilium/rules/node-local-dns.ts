import { valueAt } from "../../../engine/json.js";
import { warnInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { kubeProxyPath, networkExample } from "../../gardener/network-plugin.js";
import { cilium } from "../kind.js";

export const nodeLocalDns: Rule = defineRule({
  id: "cilium/node-local-dns",
  kinds: [cilium],
  levels: warnInEveryPreset,
  summary: "Node-local DNS does not run beside kube-proxy in IPVS mode.",
  why:
    "The Shoot is admitted, and then the extension fails to set up its network. Cilium's own webhook disables " +
    "kube-proxy at creation, so the failure may come only with the second apply.",
  fix: "Disable kube-proxy or node-local DNS, or use another mode.",
  example: networkExample(
    "cilium",
    {},
    { "/spec/kubernetes/kubeProxy": { mode: "IPVS" }, "/spec/systemComponents": { nodeLocalDNS: { enabled: true } } },
  ),
  *check({ object }) {
    const kubeProxy = valueAt(object, kubeProxyPath.segments);
    // Gardener enables it by default.
    if (valueAt(kubeProxy, ["mode"]) !== "IPVS" || (valueAt(kubeProxy, ["enabled"]) ?? true) !== true) return;
    if (valueAt(object, ["spec", "systemComponents", "nodeLocalDNS", "enabled"]) !== true) return;
    yield {
      path: kubeProxyPath.child("mode"),
      message: "Cilium's network will fail with IPVS and node-local DNS; disable kube-proxy, or use another mode",
    };
  },
});
