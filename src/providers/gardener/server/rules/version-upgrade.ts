import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { minorOf } from "../../hash/kubernetes-version.js";
import { kubernetesPath } from "../../paths.js";
import { isInPlace, type Pool } from "../../shoot-view.js";
import { catchUp, overtaken, showVersion } from "../advice.js";
import { anyShoot, type WholeShootView } from "../kind.js";
import { isCertainlyBelow, minorAfter, minorsBetween } from "../versions.js";

function downgradeMessage(subject: string, from: string | undefined, reason: string | undefined): string {
  if (reason === undefined)
    return `${subject} is below the earlier ${show(from)}, and Gardener never downgrades; use ${show(from)} or later`;
  return `${subject} would be a downgrade: ${reason}; write ${show(from)}, or ${show(minorOf(from))} to follow its patch releases`;
}

function* checkStep(shoot: WholeShootView, old: WholeShootView, pool?: Pool, before?: Pool): Generator<Violation> {
  const [to, from] = [shoot.versionOf(pool), old.versionOf(before)];
  const path = pool ? pool.path.child("kubernetes", "version") : kubernetesPath.child("version");
  const shown = pool && pool.worker.kubernetes?.version === undefined ? show(to) : showVersion(shoot, path, to);
  const subject = `Kubernetes version ${shown}${pool ? ` of pool ${show(pool.name)}` : ""}`;
  if (isCertainlyBelow(to, from)) {
    const oldPath = (before?.worker.kubernetes?.version ? before.path.child("kubernetes") : kubernetesPath).child(
      "version",
    );
    const reason = overtaken(old, oldPath, from);
    const remedy = reason ? catchUp(shoot, old, path, { version: from }) : undefined;
    yield { path, message: downgradeMessage(subject, from, reason), remedy };
  } else if ((!pool || isInPlace(pool)) && minorsBetween(from, to) > 1) {
    yield { path, message: `${subject} skips a minor after ${show(from)}; upgrade to ${minorAfter(from, 1)} first` };
  }
}

export const versionUpgrade: ServerRule = defineServerRule({
  id: "gardener/version-upgrade",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary: "A Kubernetes version never falls. That of the Shoot, or of an in-place pool, rises by one minor at a time.",
  why: "Kubernetes supports neither a downgrade nor a skipped minor. An unchanged file becomes a downgrade when maintenance raises the stored version.",
  fix: 'Upgrade one minor at a time. To follow the patch releases that maintenance applies, write only the minor, such as "1.34".',
  example: { base: "valid/openstack-shoot", before: {}, change: { "/spec/kubernetes/version": "1.35.1" } },
  *checkUpdate(shoot, old) {
    yield* checkStep(shoot, old);
    for (const pool of shoot.pools) {
      const before = old.poolNamed(pool.name);
      const isPinned = (pool.worker.kubernetes?.version ?? before?.worker.kubernetes?.version) !== undefined;
      if (before && isPinned) yield* checkStep(shoot, old, pool, before);
    }
  },
});
