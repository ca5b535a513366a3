import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { dataDisksOf } from "../disks.js";
import { machineAndTemplate } from "../kinds.js";

export const dataDiskSize: Rule = defineRule({
  id: "capz/data-disk-size",
  kinds: machineAndTemplate,
  createOnly: machineAndTemplate,
  levels: denyInEveryPreset,
  summary: "A data disk has 4 to 32767 GB.",
  why: "CAPZ refuses any other size.",
  fix: "Use 4 to 32767.",
  example: { base: "valid/azure-machine", change: { "/spec/dataDisks/0/diskSizeGB": 2 } },
  *check(view) {
    for (const [{ nameSuffix, diskSizeGB: size }, path] of dataDisksOf(view)) {
      if (size === undefined || (size >= 4 && size <= 32767)) continue;
      yield {
        path: path.child("diskSizeGB"),
        message: `data disk ${show(nameSuffix)} cannot have ${size} GB; use 4 to 32767`,
      };
    }
  },
});
