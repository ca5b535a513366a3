import { warnInStrict } from "../../../engine/levels.js";
import type { Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { isInPlace } from "../../gardener/shoot-view.js";
import { azure } from "../kinds.js";
import { zonedPath } from "../paths.js";

export const vmoInPlace: Rule = azure.shootRule({
  id: "azure/vmo-in-place",
  levels: warnInStrict,
  summary: "Warns about an in-place pool in a non-zoned Shoot.",
  why: "Such a pool can never be provisioned on a VMO.",
  fix: "Use AutoRollingUpdate, or a zoned Shoot.",
  example: {
    base: "valid/azure-vmo-shoot",
    change: { "/spec/provider/workers/0/updateStrategy": "AutoInPlaceUpdate" },
  },
  *check({ infrastructure, pools }) {
    if (!infrastructure || infrastructure.zoned) return;
    for (const { name, worker, path } of pools.filter(isInPlace)) {
      yield {
        path: path.child("updateStrategy"),
        message:
          `pool ${show(name)} has ${show(worker.updateStrategy)}, which cannot be provisioned on a VMO; ` +
          'use "AutoRollingUpdate", or a zoned Shoot',
        needs: [zonedPath],
      };
    }
  },
});
