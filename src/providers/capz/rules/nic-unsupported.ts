import { warnInUpstream } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { vmKinds } from "../kinds.js";
import { setNicFields } from "../nic-fields.js";

export const nicUnsupported: Rule = defineRule({
  id: "capz/nic-unsupported",
  kinds: vmKinds,
  levels: warnInUpstream,
  summary: "A network interface has only the fields that stock CAPZ knows.",
  why: "Stock CAPZ ignores name and resourceGroup, and makes a NIC of its own.",
  fix: "Remove both fields, unless your controller honours them.",
  example: { base: "valid/azure-machine", change: { "/spec/networkInterfaces/0/name": "web-nic" } },
  *check(view) {
    for (const { field, value, path } of setNicFields(view)) {
      yield {
        path,
        message: `stock CAPZ ignores ${field} ${show(value)} and makes a NIC of its own; remove it, unless your controller knows it`,
      };
    }
  },
});
