// What a profile edit takes away from one Shoot, on any provider.
import { FieldPath } from "../../../engine/field-path.js";
import { show } from "../../../engine/wording.js";
import type { WholeShootView } from "../server/kind.js";
import { describeVersion, type Offer } from "../server/offer.js";
import { ShootMaintenance, type Obstacle } from "../server/shoot-maintenance.js";
import { usedEntries, usedVersions, type UsedVersion } from "../server/used-entries.js";
import { expiryOf, isLive, versionStateAt } from "../server/versions.js";

export interface Loss {
  readonly path: FieldPath;
  readonly message: string;
  readonly pool: string | undefined;
}

function consequenceOf(obstacle: Obstacle | undefined): string {
  return obstacle
    ? `Gardener's maintenance will fail for the Shoots that use it, because it ${obstacle.problem("them")}`
    : "Gardener's maintenance will then update the Shoots that use it";
}

function versionLoss(
  used: UsedVersion,
  now: Date,
  after: ShootMaintenance,
  earlier: ShootMaintenance,
): string | undefined {
  const [entry, before] = [after.offer.entryOf(used), earlier.offer.entryOf(used)];
  if (!before) return undefined;
  if (used.image !== undefined && !after.offer.images?.has(used.image)) return `image ${show(used.image)} is dropped`;
  if (!entry) return `${describeVersion(used)} is dropped`;
  const [obstacle, expiry] = [after.obstacleAfter(used), expiryOf(entry)];
  const loss = (event: string): string => `${describeVersion(used)} ${event}; ${consequenceOf(obstacle)}`;
  if (isLive(before, now) && !isLive(entry, now)) return loss(`becomes ${show(versionStateAt(entry, now))}`);
  if (expiry === undefined) return undefined;
  const day = new Date(expiry).toISOString().slice(0, 10);
  if (isLive(before, now) && expiry < (expiryOf(before) ?? Infinity)) return loss(`now expires on ${day}`);
  return obstacle && !earlier.obstacleAfter(used)
    ? loss(`has the expiry date ${day}, and loses its way up`)
    : undefined;
}

export function* lossesOf(shoot: WholeShootView, offer: Offer, old: Offer): Generator<Loss> {
  const [after, earlier] = [new ShootMaintenance(shoot, offer), new ShootMaintenance(shoot, old)];
  for (const used of usedVersions(shoot)) {
    const message = versionLoss(used, shoot.now, after, earlier);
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
