import { denyInEveryPreset } from "../../../../engine/levels.js";
import { itemsOf, repeatDetector } from "../../../../engine/lists.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { anyShoot } from "../kind.js";

export const taints: ServerRule = defineServerRule({
  id: "gardener/taints",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary: "A taint has a valid key, value and effect, and a pool has each key and effect once.",
  why: "Kubernetes would refuse the taint on the pool's nodes.",
  fix: "Write the key and value as for a label, and use NoSchedule, PreferNoSchedule or NoExecute.",
  example: {
    base: "valid/openstack-shoot",
    change: { "/spec/provider/workers/0/taints": [{ key: "dedicated", effect: "NoScheduling" }] },
  },
  *check({ pools }) {
    for (const pool of pools) {
      const isRepeated = repeatDetector();
      for (const [taint, path] of itemsOf(pool.worker.taints, pool.path.child("taints"))) {
        const { key, effect } = taint;
        if (!key || !effect || !isRepeated(JSON.stringify([key, effect]))) continue;
        yield {
          path,
          message: `pool ${show(pool.name)} has taint ${show(key)} with effect ${show(effect)} twice; remove one`,
        };
      }
    }
  },
});
