import { denyInEveryPreset } from "../../../engine/levels.js";
import { repeatDetector } from "../../../engine/lists.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { dataDisksOf } from "../disks.js";
import { machineAndTemplate } from "../kinds.js";

export const dataDiskName: Rule = defineRule({
  id: "capz/data-disk-name",
  kinds: machineAndTemplate,
  createOnly: machineAndTemplate,
  levels: denyInEveryPreset,
  summary: "Each data disk has a nameSuffix of its own.",
  why: "The suffix is all that tells the names of a machine's disks apart.",
  fix: "Give each disk another suffix.",
  example: { base: "valid/azure-machine", change: { "/spec/dataDisks/-": { nameSuffix: "data", diskSizeGB: 64 } } },
  *check(view) {
    const isRepeat = repeatDetector();
    for (const [{ nameSuffix }, path] of dataDisksOf(view)) {
      if (nameSuffix === undefined || (nameSuffix !== "" && !isRepeat(nameSuffix))) continue;
      const problem = nameSuffix === "" ? "is empty" : `${show(nameSuffix)} is taken by another data disk`;
      yield { path: path.child("nameSuffix"), message: `nameSuffix ${problem}; give each disk its own` };
    }
  },
});
