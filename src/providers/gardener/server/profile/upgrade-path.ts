import type { FieldPath } from "../../../../engine/field-path.js";
import { warnInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import type { WholeShootView } from "../kind.js";
import { deadEndsIn, hasWayUp } from "../maintenance.js";
import { describeVersion, mergedOffer, offerOfSpec, type VersionKey } from "../offer.js";
import { usedVersions } from "../used-entries.js";
import { expiryOf, isLive, minorAfter } from "../versions.js";
import {
  anyProfile,
  keptImages,
  keptItems,
  kubernetesVersionsPath,
  parentOffer,
  type WholeProfileView,
} from "./kinds.js";
import { labelOfUser, listUsers, readShoots, shootsOf } from "./users.js";

/** The Shoots that maintenance cannot move off a version, by the description of that version. */
function strandedShoots(shoots: readonly WholeShootView[]): Map<string, Set<string>> {
  const stranded = new Map<string, Set<string>>();
  for (const shoot of shoots) {
    for (const used of usedVersions(shoot)) {
      if (hasWayUp(used, shoot)) continue;
      const description = describeVersion(used);
      stranded.set(description, (stranded.get(description) ?? new Set()).add(labelOfUser(shoot.object)));
    }
  }
  return stranded;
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
  why: "Gardener admits such a profile, and maintenance then fails for those Shoots. It never picks a preview, and nobody can skip a Kubernetes minor.",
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
    const stranded = strandedShoots(readShoots(shoots, profile, inventory));
    for (const [name, path] of expiring) {
      const [entry, users] = [offer.entryOf(name), stranded.get(describeVersion(name))];
      // Shoots that are not at hand may run it too. An expiring image without successor is simply being retired.
      const mayBeUsed =
        entry && deadEndsIn(offer).has(entry) && isLive(entry, now()) && entry !== offer.kubernetesVersions?.[0];
      if (!users && !mayBeUsed) continue;
      const advice =
        name.image === undefined
          ? `add a higher patch, or a version of ${minorAfter(name.version, 1)}, that is not a preview`
          : "add a higher version that fits its pools and the image's updateStrategy, or give them another image";
      const whom = users ? listUsers([...users]) : "its Shoots";
      yield {
        path,
        message: `${describeVersion(name)} expires, but maintenance has no version to move ${whom} to; ${advice}`,
        restsOn: [name.version],
      };
    }
  },
});
