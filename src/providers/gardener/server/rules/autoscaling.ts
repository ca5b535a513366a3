import { childOf, valueAt } from "../../../../engine/json.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { isLess, parseQuantity } from "../../../formats/quantity.js";
import { kubernetesPath } from "../../paths.js";
import { anyShoot } from "../kind.js";

/** `least` is what the component needs to start. */
const RESOURCE_LISTS: readonly { keys: string[]; least: Record<string, string | undefined> }[] = [
  { keys: ["kubeAPIServer", "autoscaling", "minAllowed"], least: { cpu: "20m", memory: "200M" } },
  { keys: ["etcd", "main", "autoscaling", "minAllowed"], least: { memory: "300M" } },
  { keys: ["etcd", "events", "autoscaling", "minAllowed"], least: { memory: "60M" } },
  { keys: ["clusterAutoscaler", "autoscaling", "minAllowed"], least: { cpu: "10m", memory: "30M" } },
  { keys: ["verticalPodAutoscaler", "maxAllowed"], least: {} },
];

const UNITS = [
  { resource: "cpu", exponent: -3, unit: "thousandths of a CPU" },
  { resource: "memory", exponent: 0, unit: "bytes" },
];

export const autoscaling: ServerRule = defineServerRule({
  id: "gardener/autoscaling",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary:
    "Each minAllowed and maxAllowed has only cpu and memory, in whole millicores and bytes. A minimum is enough to start with.",
  why: "They become the bounds of a VerticalPodAutoscaler, and a component fails with less than its least.",
  fix: "Raise the value. For memory, write M or Mi; m means thousandths of a byte.",
  example: {
    base: "valid/openstack-shoot",
    change: { "/spec/kubernetes/kubeAPIServer/autoscaling": { minAllowed: { memory: "100M" } } },
  },
  *check({ spec }) {
    for (const { keys, least } of RESOURCE_LISTS) {
      const amounts = valueAt(spec.kubernetes, keys);
      for (const { resource, exponent, unit } of amounts ? UNITS : []) {
        const amount = childOf(amounts, resource) as string | number | undefined;
        if (amount === undefined) continue;
        const [path, found] = [kubernetesPath.child(...keys).entry(resource), `${resource} ${show(amount)}`];
        if (isLess(amount, least[resource]))
          yield { path, message: `${found} is too small; use at least ${least[resource] ?? ""}` };
        else if ((parseQuantity(amount)?.exponent ?? 0) < exponent)
          yield { path, message: `${found} is too precise; use a whole number of ${unit}` };
      }
    }
  },
});
