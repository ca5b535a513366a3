import type { FieldPath } from "../../../../engine/field-path.js";
import { warnInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { kubernetesPath } from "../../paths.js";
import { anyShoot, type WholeShootView } from "../kind.js";
import { describeVersion, type VersionKey } from "../offer.js";
import { expiryOf, isLive } from "../versions.js";

const A_MONTH = 31 * 86_400_000;

function* chosenVersions(shoot: WholeShootView): Generator<[VersionKey, FieldPath]> {
  yield [{ version: shoot.versionOf() }, kubernetesPath.child("version")];
  for (const { worker, path } of shoot.pools) {
    const { name = "", version } = worker.machine?.image ?? {};
    if (worker.kubernetes?.version) yield [{ version: worker.kubernetes.version }, path.child("kubernetes", "version")];
    yield [{ image: name, version }, path.child("machine", "image", "version")];
  }
}

export const versionExpiring: ServerRule = defineServerRule({
  id: "gardener/version-expiring",
  kinds: [anyShoot],
  levels: warnInEveryPreset,
  summary: "A new Shoot does not start on a version that expires within a month.",
  why: "Maintenance will update it by force within weeks, and its manifest will then ask for a downgrade.",
  fix: "Start on a later version.",
  example: {
    base: "valid/openstack-shoot",
    now: "2030-01-15T00:00:00Z",
    beside: { "context/openstack-profile": { "/spec/kubernetes/versions/2/expirationDate": "2030-01-31T00:00:00Z" } },
    change: { "/spec/kubernetes/version": "1.33.4" },
  },
  *check(shoot, old) {
    const { offer, now } = shoot;
    if (old || !offer) return;
    for (const [name, path] of chosenVersions(shoot)) {
      const entry = offer.entryOf(name);
      const expiry = entry && isLive(entry, now) ? expiryOf(entry) : undefined;
      if (expiry === undefined || expiry > now.getTime() + A_MONTH) continue;
      const day = new Date(expiry).toISOString().slice(0, "YYYY-MM-DD".length);
      yield {
        path,
        message: `${describeVersion(name)} expires on ${day}, and maintenance will then update it by force; start on a later version`,
      };
    }
  },
});
