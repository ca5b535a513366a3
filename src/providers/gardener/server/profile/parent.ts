import { describeChange } from "../../../../engine/difference.js";
import type { FieldPath } from "../../../../engine/field-path.js";
import { isList, sameJson } from "../../../../engine/json.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import type * as Api from "../../generated/types.js";
import { specPath } from "../../paths.js";
import { parentOf } from "../../profile-lookup.js";
import { cloudProfiles } from "../../resources.js";
import { checkFormat, choice, required } from "../../text-format.js";
import { suggestVersion } from "../advice.js";
import { replacesInherited, withBothForms } from "../merge-profiles.js";
import { describeVersion, offerOfSpec, ownOffer, type Offer, type VersionKey } from "../offer.js";
import { expiryOf, versionStateAt } from "../versions.js";
import {
  anyNamespacedProfile,
  keptImages,
  keptItems,
  kubernetesVersionsPath,
  parentOffer,
  type ImageEntry,
  type WholeProfileView,
} from "./kinds.js";

const parentPath = specPath.child("parent");
const INHERITED = [
  "classification",
  "cri",
  "architectures",
  "capabilityFlavors",
  "kubeletVersionConstraint",
  "inPlaceUpdates",
] as const;

interface Family {
  readonly parent: Offer;
  /** The stored profile's own entries. */
  readonly stored: Offer | undefined;
  readonly now: Date;
}

function isSet(value: unknown): boolean {
  return isList(value) ? value.length > 0 : Boolean(value);
}

/** Under a parent without capabilities, Gardener keeps only the architectures of flavors. */
function inParentFormat(entry: Api.OfferedVersion, { capabilities }: Offer): Api.OfferedVersion {
  return capabilities.inUse ? entry : { ...withBothForms(entry), capabilityFlavors: undefined };
}

function* checkReference(profile: WholeProfileView): Generator<Violation> {
  const { kind = "", name } = profile.spec.parent ?? {};
  const path = parentPath.child("name");
  yield* checkFormat(required(choice([cloudProfiles.kind])), kind, parentPath.child("kind"));
  if (!name) yield { path, message: "the parent has no name; set it to the name of a CloudProfile" };
  if (!name || parentOffer(profile)) return;
  const found = parentOf(profile.object, profile.circumstances.inventory);
  const reason = found
    ? `is invalid at ${ownOffer(found).fault}`
    : "was not found; correct the name, or pass its file with --data";
  yield {
    path,
    message: `the profile was not checked against its parent, because CloudProfile ${show(name)} ${reason}`,
    warnOnly: true,
  };
}

function* checkHasDate(name: VersionKey, entry: Api.ExpirableVersion, path: FieldPath): Generator<Violation> {
  if (entry.expirationDate !== undefined || entry.lifecycle?.length) return;
  const message = `${describeVersion(name)} is the parent's, so this entry can only move its date; set expirationDate, or remove the entry`;
  yield { path: path.child("expirationDate"), message };
}

function* checkNotMovedToPast(
  name: VersionKey,
  entry: Api.ExpirableVersion,
  { stored, now }: Family,
  path: FieldPath,
): Generator<Violation> {
  const before = stored?.entryOf(name);
  if (!before || versionStateAt(entry, now) !== "expired" || expiryOf(entry) === expiryOf(before)) return;
  yield {
    path: path.child(entry.lifecycle?.length ? "lifecycle" : "expirationDate"),
    message: `the expiry of ${describeVersion(name)} cannot move to the past; use a later time`,
  };
}

function* checkInheritedVersion(
  name: VersionKey,
  entry: Api.OfferedVersion,
  family: Family,
  path: FieldPath,
): Generator<Violation> {
  const before = family.stored?.entryOf(name);
  yield* checkNotMovedToPast(name, entry, family, path);
  if (!before) yield* checkHasDate(name, entry, path);
  // The parent may have gained a version that this profile had first. The entry can then stay as it is.
  const [own, kept] = [entry, before ?? {}].map((each) => inParentFormat(each, family.parent));
  for (const key of INHERITED) {
    // An empty list is never stored. In an update it counts as a change, unless a provider's webhook drops it first.
    const isEmptied = before && sameJson(entry[key], []) && (key === "cri" || key === "architectures");
    const differs = (isSet(own?.[key]) || isSet(kept?.[key])) && !sameJson(own?.[key], kept?.[key]);
    if (!differs && !isEmptied) continue;
    const advice = isSet(kept?.[key]) ? `restore ${key}` : `remove ${key}`;
    yield {
      path: path.child(key),
      message: `${describeVersion(name)} is the parent's, so only its date can change; ${advice}`,
      warnOnly: !differs,
    };
  }
}

/** A namespaced profile gets none of a CloudProfile's defaults for images. */
function* checkImage({ image, name, path, versions }: ImageEntry, family: Family): Generator<Violation> {
  const { parent, stored } = family;
  const [isInherited, before] = [parent.images?.has(name), stored?.images?.get(name)];
  const strategyPath = path.child("updateStrategy");
  if (!isInherited && image.updateStrategy === undefined) {
    yield {
      path: strategyPath,
      message: `image ${show(name)} is not the parent's, so it needs an updateStrategy; use "patch", "minor" or "major"`,
    };
  } else if (isInherited && before && before.updateStrategy !== image.updateStrategy) {
    const change = describeChange(before.updateStrategy, image.updateStrategy);
    yield {
      path: strategyPath,
      message: `image ${show(name)} is the parent's, so updateStrategy cannot change ${change}; restore it`,
    };
  }
  for (const [entry, at] of versions) {
    const version = { image: name, version: entry.version };
    if (parent.entryOf(version)) {
      yield* checkInheritedVersion(version, entry, family, at);
      if (!stored?.entryOf(version) || !replacesInherited(inParentFormat(entry, parent))) continue;
    }
    const lacks = (key: string, value: string): Violation => ({
      path: at.child(key),
      message: `${describeVersion(version)} is this profile's own, so it needs ${key}; set it, such as to ${value}`,
    });
    if (!entry.cri?.length) yield lacks("cri", "[{ name: containerd }]");
    if (isInherited || parent.capabilities.inUse) continue;
    if (!withBothForms(entry).architectures?.length) yield lacks("architectures", "[amd64]");
  }
}

export const profileParent: ServerRule = defineServerRule({
  id: "gardener/profile-parent",
  kinds: [anyNamespacedProfile],
  levels: denyInEveryPreset,
  summary:
    "A NamespacedCloudProfile keeps its parent, changes only the dates of the parent's versions, and describes its own images in full.",
  why: "Gardener merges the two profiles, and validates the result. If the parent is not at hand, this rule warns that those checks did not run.",
  fix: "Give an inherited version only an expirationDate. Give an image of your own an updateStrategy, and each of its versions cri and architectures.",
  example: { base: "valid/openstack-namespaced-profile", change: { "/spec/machineImages/0/updateStrategy": null } },
  *check(profile, old) {
    yield* checkReference(profile);
    const [parent, now] = [parentOffer(profile), profile.circumstances.now()];
    const family = parent && { parent, stored: old && offerOfSpec(old.spec), now };
    for (const [entry, path] of keptItems(profile, profile.spec.kubernetes?.versions, kubernetesVersionsPath)) {
      const { version = "", classification } = entry;
      if (classification !== undefined)
        yield {
          path: path.child("classification"),
          message: "only the parent can classify a Kubernetes version; remove classification",
        };
      if (!parent?.kubernetesVersions || parent.entryOf({ version })) yield* checkHasDate({ version }, entry, path);
      else {
        const message = `the parent has no Kubernetes version ${show(version)}, and this profile cannot add one; ${suggestVersion(version, parent.kubernetesVersions, now)}`;
        yield { path: path.child("version"), message };
      }
      if (family) yield* checkNotMovedToPast({ version }, entry, family, path);
    }
    if (family?.parent.images) for (const image of keptImages(profile)) yield* checkImage(image, family);
  },
  *checkUpdate({ spec }, old) {
    const [from, to] = [old.spec.parent?.name, spec.parent?.name];
    if (!from || !to || from === to) return;
    yield {
      path: parentPath.child("name"),
      message: `the parent cannot change ${describeChange(from, to)}; create a new profile`,
    };
  },
});
