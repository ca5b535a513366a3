import { childOf } from "../../../engine/json.js";
import { denyInEveryPreset } from "../../../engine/levels.js";
import { nullKeysOf } from "../../../engine/null-keys.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { parseQuantity } from "../../formats/quantity.js";
import { networkConfigPath, networkExample } from "../../gardener/network-plugin.js";
import { checkRequired, choice } from "../../gardener/text-format.js";
import { calico } from "../kind.js";

const MODE = choice(["cluster-proportional", "vpa", "static"]);
const scalingPath = networkConfigPath.child("autoScaling");

export const autoscaling: Rule = defineRule({
  id: "calico/autoscaling",
  kinds: [calico],
  levels: denyInEveryPreset,
  summary: "autoScaling has a mode, and its resources are cpu and memory above 0.",
  why: "The extension sizes Calico's own pods from them, and has no default for the mode.",
  fix: "Set the mode, and remove other resources.",
  example: networkExample("calico", { autoScaling: { resources: { node: { cpu: "100m" } } } }),
  *check({ config: { autoScaling } }) {
    if (!autoScaling) return;
    yield* checkRequired(MODE, autoScaling, "mode", scalingPath);
    for (const part of ["node", "typha"] as const) {
      const resources = autoScaling.resources?.[part] ?? {};
      // In a map, Go reads null as 0.
      for (const name of [...Object.keys(resources), ...nullKeysOf(resources)]) {
        const amount = childOf(resources, name) as string | number | undefined;
        const path = scalingPath.child("resources", part).entry(name);
        if (name !== "cpu" && name !== "memory")
          yield { path, message: `resource ${show(name)} cannot be set; use only cpu and memory` };
        else if ((parseQuantity(amount ?? 0)?.mantissa ?? 0n) <= 0n)
          yield { path, message: `${name} is ${show(amount)}; use more than 0, or remove it` };
      }
    }
  },
});
