import { checkFrozen } from "../../../engine/frozen.js";
import { denyInStrict } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { isTopologyProbe, withoutUnset } from "../changes.js";
import { machineAndTemplate } from "../kinds.js";
import { NAMING_FIELDS, nicFieldPath } from "../nic-fields.js";

const DROPPED =
  " (stock CAPZ drops this field whenever it writes the list: named NICs need a controller that supports them)";

export const nicImmutable: Rule = defineRule({
  id: "capz/nic-immutable",
  kinds: machineAndTemplate,
  levels: denyInStrict,
  summary: "A network interface's name and resource group cannot change.",
  why: "The VM stays attached to the old NIC, which would not be cleaned up when the machine is deleted.",
  fix: "Create a new machine or template. If CAPZ's own update is refused, that build of CAPZ does not support these fields, so do not use them.",
  example: {
    base: "valid/azure-machine",
    before: { "/spec/networkInterfaces/0/name": "web-nic" },
    change: { "/spec/networkInterfaces/0/name": "other-nic" },
  },
  *checkUpdate(view, old) {
    if (isTopologyProbe(view)) return;
    for (const [index, entry] of (view.vm.networkInterfaces ?? []).entries()) {
      const before = old.vm.networkInterfaces?.[index];
      if (!before) return;
      for (const field of NAMING_FIELDS) {
        yield* checkFrozen(nicFieldPath(view, index, field), before[field], entry[field], {
          name: `a NIC's ${field}`,
          read: withoutUnset,
          advice: `create a new ${view.object.kind ?? "object"} instead${entry[field] ? "" : DROPPED}`,
        });
      }
    }
  },
});
