import { denyInStrict } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { capz } from "../kinds.js";
import { setNicFields } from "../nic-fields.js";

export const nicPool: Rule = defineRule({
  id: "capz/nic-pool",
  kinds: [capz.pool],
  levels: denyInStrict,
  summary: "An AzureMachinePool names no NIC.",
  why: "A scale set makes the NICs of its members itself, in either orchestration mode.",
  fix: "Remove name and resourceGroup. For an existing NIC, use an AzureMachine.",
  example: { base: "valid/azure-machine-pool", change: { "/spec/template/networkInterfaces/0/name": "pool-nic" } },
  *check(view) {
    for (const { field, value, path } of setNicFields(view)) {
      yield {
        path,
        message: `a scale set makes its own NICs, so ${field} ${show(value)} cannot apply; remove it, or use an AzureMachine`,
      };
    }
  },
});
