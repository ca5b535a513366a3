import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { anyShoot } from "../kind.js";

export const poolSize: ServerRule = defineServerRule({
  id: "gardener/pool-size",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary:
    "A pool's minimum and maximum are not negative, and the maximum is not below the minimum or the number of failed machines to preserve.",
  why: "The autoscaler keeps the pool between the two. Gardener reads an omitted one as 0.",
  fix: "Raise the maximum, or lower the minimum.",
  example: { base: "valid/openstack-shoot", change: { "/spec/provider/workers/0/minimum": 7 } },
  *check({ pools }) {
    for (const { name, worker, path } of pools) {
      const { minimum = 0, maximum = 0 } = worker;
      const preserved = worker.machineControllerManager?.autoPreserveFailedMachineMax ?? 0;
      // The system components need one machine that has not failed.
      const most = Math.max(maximum - (worker.systemComponents?.allow ? 1 : 0), 0);
      if (preserved > most) {
        yield {
          path: path.child("machineControllerManager", "autoPreserveFailedMachineMax"),
          message: `pool ${show(name)} has too few machines to preserve ${preserved}; use at most ${most}, or raise its maximum`,
          needs: [path.child("maximum")],
        };
      }
      if (maximum < 0 || maximum >= minimum) continue;
      const message = `maximum ${maximum} of pool ${show(name)} is below its minimum ${minimum}; use at least ${minimum}, or lower the minimum`;
      yield { path: path.child("maximum"), message };
    }
  },
});
