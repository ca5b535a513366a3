// What a profile edit takes away from one Shoot, on any provider.
import { FieldPath } from "../../../engine/field-path.js";
import { show } from "../../../engine/wording.js";
import type { WholeShootView } from "../server/kind.js";
import { hasWayUp } from "../server/maintenance.js";
import { describeVersion, type Offer } from "../server/offer.js";
import { usedEntries, usedVersions, type UsedVersion } from "../server/used-entries.js";
import { expiryOf, isLive, versionStateAt } from "../server/versions.js";

export interface Loss {
  readonly path: FieldPath;
  readonly message: string;
  readonly pool: string | undefined;
}

const FORCED_UPDATE = "Gardener's maintenance will then update the Shoots that use it";
const NO_WAY_UP =
  "Gardener's maintenance will fail for the Shoots that use it, because it has no version to move them to";

function versionLoss(used: UsedVersion, shoot: WholeShootView, offer: Offer, old: Offer): string | undefined {
  const { now } = shoot;
  const [entry, before] = [offer.entryOf(used), old.entryOf(used)];
  if (!before) return undefined;
  if (used.image !== undefined && !offer.images?.has(used.image)) return `image ${show(used.image)} is dropped`;
  if (!entry) return `${describeVersion(used)} is dropped`;
  if (!isLive(before, now)) return undefined;
  const consequence = hasWayUp(used, shoot) ? FORCED_UPDATE : NO_WAY_UP;
  if (!isLive(entry, now))
    return `${describeVersion(used)} becomes ${show(versionStateAt(entry, now))}; ${consequence}`;
  const expiry = expiryOf(entry);
  if (expiry === undefined || expiry >= (expiryOf(before) ?? Infinity)) return undefined;
  return `${describeVersion(used)} now expires on ${new Date(expiry).toISOString().slice(0, 10)}; ${consequence}`;
}

export function* lossesOf(shoot: WholeShootView, offer: Offer, old: Offer): Generator<Loss> {
  for (const used of usedVersions(shoot)) {
    const message = versionLoss(used, shoot, offer, old);
    const path = used.image === undefined ? ["kubernetes", "versions"] : ["machineImages"];
    if (message) yield { path: FieldPath.of("spec", ...path), message, pool: used.pool };
  }
  for (const pool of shoot.pools) {
    for (const { path, name, lackIn } of usedEntries(pool, shoot.spec.region)) {
      const lack = lackIn(offer);
      if (lack && lack !== lackIn(old)) yield { path, message: `${name} ${lack}`, pool: pool.name };
    }
  }
}
