import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { showVersion } from "../advice.js";
import { anyShoot } from "../kind.js";
import { isCertainlyBelow, minorAfter, minorsBetween } from "../versions.js";

export const MOST_MINORS_BEHIND = 3;

export const versionSkew: ServerRule = defineServerRule({
  id: "gardener/version-skew",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary: "A pool's Kubernetes version is not above the Shoot's, and at most three minors below it.",
  why: "Kubernetes does not support a kubelet that is newer than the API server, or much older.",
  fix: "Upgrade the control plane first, and let the pools follow in time.",
  example: { base: "valid/openstack-shoot", change: { "/spec/provider/workers/0/kubernetes/version": "1.34.2" } },
  *check(shoot) {
    const shootVersion = shoot.versionOf();
    for (const pool of shoot.pools) {
      const [version, path] = [pool.worker.kubernetes?.version, pool.path.child("kubernetes", "version")];
      if (version === undefined) continue;
      const subject = `version ${showVersion(shoot, path, version)} of pool ${show(pool.name)}`;
      if (isCertainlyBelow(shootVersion, version)) {
        yield {
          path,
          message: `${subject} is above the Shoot's ${show(shootVersion)}; use ${show(shootVersion)} or lower, or upgrade the Shoot`,
        };
      } else if (minorsBetween(version, shootVersion) > MOST_MINORS_BEHIND) {
        const least = minorAfter(shootVersion, -MOST_MINORS_BEHIND);
        yield {
          path,
          message: `${subject} is more than three minors below the Shoot's ${show(shootVersion)}; use ${least} or later`,
        };
      }
    }
  },
});
