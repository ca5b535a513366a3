import { childOf } from "../../../engine/json.js";
import { itemsOf, repeatDetector } from "../../../engine/lists.js";
import type { Rule, Violation } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { checkRequired } from "../../gardener/text-format.js";
import { openstack } from "../kinds.js";
import { resourceName } from "../text-formats.js";

export const machineLabels: Rule = openstack.shootRule({
  id: "openstack/machine-labels",
  summary:
    "A machine label needs a valid name and value. Its name must be unique among the pool's machineLabels and labels.",
  why: "Machine labels and the pool's labels are merged into the servers' metadata, where each key has one value.",
  fix: "Correct the label, or remove the duplicate.",
  example: {
    change: { "/spec/provider/workers/0/providerConfig/machineLabels": [{ name: "tier", value: "backend" }] },
  },
  check({ pools }) {
    const violations: Violation[] = [];
    for (const { name, worker, config, configPath } of pools) {
      if (!config?.machineLabels) continue;
      const isRepeat = repeatDetector();
      for (const [label, path] of itemsOf(config.machineLabels, configPath.child("machineLabels"))) {
        violations.push(...checkRequired(resourceName, label, "name", path));
        violations.push(...checkRequired(resourceName, label, "value", path));
        if (!label.name) continue;
        const repeated = isRepeat(label.name);
        if (!repeated && childOf(worker.labels, label.name) === undefined) continue;
        const place = repeated ? "machineLabels" : "labels";
        violations.push({
          path: path.child("name"),
          message: `label ${show(label.name)} is already in the ${place} of pool ${show(name)}; rename or remove one of them`,
        });
      }
    }
    return violations;
  },
});
