import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { machineAndTemplate, vmKinds } from "../kinds.js";

export const osDiskSize: Rule = defineRule({
  id: "capz/os-disk-size",
  kinds: vmKinds,
  createOnly: machineAndTemplate,
  levels: denyInEveryPreset,
  summary: "The OS disk has 1 to 2048 GB.",
  why: "CAPZ refuses any other size.",
  fix: "Use 1 to 2048, or leave it out to get the image's size. Put more space on a data disk.",
  example: { base: "valid/azure-machine", change: { "/spec/osDisk/diskSizeGB": 4096 } },
  *check({ vm, vmPath }) {
    const size = vm.osDisk?.diskSizeGB;
    if (size === undefined || (size >= 1 && size <= 2048)) return;
    yield { path: vmPath.child("osDisk", "diskSizeGB"), message: `an OS disk cannot have ${size} GB; use 1 to 2048` };
  },
});
