import type { FieldPath } from "../../../../engine/field-path.js";
import { sameJson } from "../../../../engine/json.js";
import { warnInEveryPreset } from "../../../../engine/levels.js";
import { groupBy } from "../../../../engine/lists.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import type { WholeShootView } from "../kind.js";
import { deadEndsIn } from "../maintenance.js";
import { describeVersion, mergedOffer, offerOfSpec, type VersionKey } from "../offer.js";
import { deadEnd, ShootMaintenance, type Obstacle } from "../shoot-maintenance.js";
import { usedVersions, type UsedVersion } from "../used-entries.js";
import { expiryOf, isLive } from "../versions.js";
import {
  anyProfile,
  imagesPath,
  keptImages,
  keptItems,
  kubernetesVersionsPath,
  parentOffer,
  type WholeProfileView,
} from "./kinds.js";
import { childrenOf, labelOfUser, listUsers, readShoots, shootsNaming, shootsOf } from "./users.js";

interface Stranded {
  readonly used: UsedVersion;
  readonly obstacle: Obstacle;
  readonly shoot: WholeShootView;
}

function* strandedIn(shoots: readonly WholeShootView[]): Generator<Stranded> {
  for (const shoot of shoots) {
    if (!shoot.offer) continue;
    const maintenance = new ShootMaintenance(shoot, shoot.offer);
    for (const used of usedVersions(shoot)) {
      const obstacle = maintenance.obstacleAfter(used);
      if (obstacle) yield { used, obstacle, shoot };
    }
  }
}

/** One for each obstacle. */
function* warningsFor(stranded: readonly Stranded[], path: FieldPath, where = ""): Generator<Violation> {
  for (const group of groupBy(stranded, ({ obstacle }) => obstacle.problem("")).values()) {
    const whom = listUsers([...new Set(group.map(({ shoot }) => labelOfUser(shoot.object)))]);
    if (group[0]) yield warning(group[0].used, group[0].obstacle, whom, path, where);
  }
}

function warning(
  name: VersionKey,
  { problem, advice }: Obstacle,
  whom: string,
  path: FieldPath,
  where = "",
): Violation {
  const message = `${describeVersion(name)} expires${where}, but maintenance ${problem(whom)}; ${advice}`;
  return { path, message, restsOn: [name.version] };
}

function* expiringVersions(profile: WholeProfileView): Generator<[VersionKey, FieldPath]> {
  for (const [entry, path] of keptItems(profile, profile.spec.kubernetes?.versions, kubernetesVersionsPath))
    if (expiryOf(entry) !== undefined) yield [{ version: entry.version }, path];
  for (const { name, versions } of keptImages(profile))
    for (const [entry, path] of versions)
      if (expiryOf(entry) !== undefined) yield [{ image: name, version: entry.version }, path];
}

export const upgradePath: ServerRule = defineServerRule({
  id: "gardener/upgrade-path",
  kinds: anyProfile,
  levels: warnInEveryPreset,
  summary: "A version that expires has a higher one that maintenance can move its Shoots to.",
  why: "Gardener admits such a profile, and maintenance then fails for those Shoots. It never picks a preview, and nobody can skip a Kubernetes minor. An image's kubeletVersionConstraint, or a machine type that the profile lacks, stops it too.",
  fix: "Keep a version of every Kubernetes minor that a Shoot has yet to pass. For an image, add a higher version that fits the pools.",
  example: {
    base: "context/openstack-profile",
    change: {
      "/spec/kubernetes/versions/2/expirationDate": "2099-01-01T00:00:00Z",
      "/spec/kubernetes/versions/1": null,
    },
  },
  *check(profile) {
    const { inventory, now } = profile.circumstances;
    const [own, parent] = [offerOfSpec(profile.spec), parentOffer(profile)];
    const offer = profile.isNamespaced ? parent && mergedOffer(own)(parent) : own;
    const shoots = shootsOf(profile, inventory);
    const expiring = [...expiringVersions(profile)];
    if (!offer || expiring.length === 0) return;
    const stranded = groupBy([...strandedIn(readShoots(shoots, profile, inventory))], ({ used }) =>
      describeVersion(used),
    );
    for (const [name, path] of expiring) {
      const [entry, users] = [offer.entryOf(name), stranded.get(describeVersion(name))];
      // Shoots that are not at hand may run it too. An expiring image without successor is simply being retired.
      const mayBeUsed =
        entry && deadEndsIn(offer).has(entry) && isLive(entry, now()) && entry !== offer.kubernetesVersions?.[0];
      if (users) yield* warningsFor(users, path);
      else if (mayBeUsed) yield warning(name, deadEnd(name.version), "its Shoots", path);
    }
  },
  // A namespaced profile may set the expiry, while an edit to its parent takes the way up.
  *checkUpdate(profile, old) {
    if (sameJson(profile.spec, old.spec)) return;
    const { inventory } = profile.circumstances;
    const shoots = childrenOf(profile, inventory).flatMap((child) => shootsNaming(child, inventory));
    const strandedUnder = (state: WholeProfileView): Stranded[] => [
      ...strandedIn(readShoots(shoots, state, inventory)),
    ];
    const keyOf = ({ used, shoot }: Stranded): string => `${describeVersion(used)} ${labelOfUser(shoot.object)}`;
    const own = offerOfSpec(profile.spec);
    const stranded = strandedUnder(profile).filter(({ used }) => expiryOf(own.entryOf(used) ?? {}) === undefined);
    const earlier = new Set(stranded.length > 0 ? strandedUnder(old).map(keyOf) : []);
    const added = stranded.filter((each) => !earlier.has(keyOf(each)));
    for (const group of groupBy(added, ({ used }) => describeVersion(used)).values()) {
      const path = group[0]?.used.image === undefined ? kubernetesVersionsPath : imagesPath;
      yield* warningsFor(group, path, " in a NamespacedCloudProfile");
    }
  },
});
