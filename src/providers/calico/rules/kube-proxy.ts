import { valueAt } from "../../../engine/json.js";
import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { kubeProxyPath, networkConfigPath, networkExample } from "../../gardener/network-plugin.js";
import { calico } from "../kind.js";

const enabledPath = kubeProxyPath.child("enabled");
const ENABLED = enabledPath.segments;

export const kubeProxy: Rule = defineRule({
  id: "calico/kube-proxy",
  kinds: [calico],
  levels: denyInEveryPreset,
  summary: "kube-proxy is disabled only with Calico's eBPF data plane.",
  why: "With neither, nothing routes the traffic of Services.",
  fix: "Enable kube-proxy, or ebpfDataplane in the network config.",
  example: networkExample("calico", {}, { "/spec/kubernetes/kubeProxy": { enabled: false } }),
  *check({ object, config }) {
    if (valueAt(object, ENABLED) !== false || config.ebpfDataplane?.enabled) return;
    yield {
      path: enabledPath,
      message: "Calico needs kube-proxy without its eBPF data plane; enable it, or ebpfDataplane in the network config",
      needs: [networkConfigPath.child("ebpfDataplane")],
    };
  },
});
