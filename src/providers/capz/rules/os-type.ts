import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { machineAndTemplate } from "../kinds.js";

export const osType: Rule = defineRule({
  id: "capz/os-type",
  kinds: machineAndTemplate,
  createOnly: machineAndTemplate,
  levels: denyInEveryPreset,
  summary: "The OS disk's osType is not empty.",
  why: "CAPZ fills in an absent osType, but refuses an empty one.",
  fix: "Use Linux or Windows, or leave it out.",
  example: { base: "valid/azure-machine", change: { "/spec/osDisk/osType": "" } },
  *check({ vm, vmPath }) {
    if (vm.osDisk?.osType !== "") return;
    yield { path: vmPath.child("osDisk", "osType"), message: 'osType is empty; use "Linux" or "Windows"' };
  },
});
