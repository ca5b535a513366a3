import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { dataDisksOf, isUltra } from "../disks.js";
import { machineAndTemplate } from "../kinds.js";

export const ultraCaching: Rule = defineRule({
  id: "capz/ultra-caching",
  kinds: machineAndTemplate,
  createOnly: machineAndTemplate,
  levels: denyInEveryPreset,
  summary: "An ultra disk is not cached.",
  why: "Azure has no host caching for ultra disks.",
  fix: "Set cachingType to None, or leave it out.",
  example: {
    base: "valid/azure-machine",
    change: {
      "/spec/dataDisks/0/managedDisk/storageAccountType": "UltraSSD_LRS",
      "/spec/dataDisks/0/cachingType": "ReadWrite",
    },
  },
  *check(view) {
    for (const [disk, path] of dataDisksOf(view)) {
      if (!isUltra(disk) || disk.cachingType === "None") continue;
      yield {
        path: path.child("cachingType"),
        message: `ultra disk ${show(disk.nameSuffix)} cannot have cachingType ${show(disk.cachingType)}; use "None"`,
      };
    }
  },
});
