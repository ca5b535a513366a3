import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import type { Pool } from "../../shoot-view.js";
import { anyShoot } from "../kind.js";

function isZero(value: string | number | undefined): boolean {
  return value === 0 || /^0+%$/.test(String(value));
}

function* checkInPlaceSettings(pool: Pool): Generator<Violation> {
  if (pool.worker.updateStrategy !== "AutoRollingUpdate") return;
  for (const field of ["inPlaceUpdateTimeout", "disableHealthTimeout"] as const) {
    if (!pool.worker.machineControllerManager?.[field]) continue;
    yield {
      path: pool.path.child("machineControllerManager", field),
      message: `${field} is only for in-place pools, but pool ${show(pool.name)} has AutoRollingUpdate; remove it`,
      needs: [pool.path.child("updateStrategy")],
    };
  }
}

export const rollout: ServerRule = defineServerRule({
  id: "gardener/rollout",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary:
    "A pool's updateStrategy is known, and its maxSurge and maxUnavailable are valid and not both 0. A rolling pool has no in-place settings.",
  why: "With both at 0, an update could never replace a machine. For a rolling pool, maxUnavailable is 0 unless it is set.",
  fix: "Use whole numbers or percentages. With maxSurge: 0, set maxUnavailable too.",
  example: { base: "valid/openstack-shoot", change: { "/spec/provider/workers/0/maxSurge": 0 } },
  *check({ pools }) {
    for (const pool of pools) {
      const { name, worker, path } = pool;
      yield* checkInPlaceSettings(pool);
      const needs = [path.child("updateStrategy")];
      for (const field of ["maxSurge", "maxUnavailable"] as const) {
        if (worker[field] === undefined || worker.updateStrategy !== "ManualInPlaceUpdate") continue;
        const message = `${field} ${show(worker[field])} cannot be set with ManualInPlaceUpdate; remove it, or set it to null if it is a default that Gardener has stored`;
        yield { path: path.child(field), message };
      }
      if (worker.updateStrategy === "ManualInPlaceUpdate" || !isZero(worker.maxSurge) || !isZero(worker.maxUnavailable))
        continue;
      const message = `maxSurge and maxUnavailable of pool ${show(name)} are both 0 after defaults; set one of them to 1 or more`;
      yield { path: path.child("maxUnavailable"), message, needs };
    }
  },
});
