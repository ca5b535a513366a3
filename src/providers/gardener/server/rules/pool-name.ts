import { denyInEveryPreset } from "../../../../engine/levels.js";
import { repeatDetector } from "../../../../engine/lists.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { anyShoot } from "../kind.js";

export const poolName: ServerRule = defineServerRule({
  id: "gardener/pool-name",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary: "Each pool has its own name, which is a DNS label of at most 15 characters.",
  why: "The name becomes part of the names of the pool's machines.",
  fix: "Use a short name of lower-case letters, digits and hyphens. A renamed pool is a new pool.",
  example: { base: "valid/openstack-shoot", change: { "/spec/provider/workers/0/name": "Web_1" } },
  *check({ pools }) {
    const isRepeated = repeatDetector();
    for (const { name, path: poolPath } of pools) {
      const path = poolPath.child("name");
      if (name && isRepeated(name)) yield { path, message: `two pools are named ${show(name)}; rename one` };
    }
  },
});
