import { describeChange } from "../../../../engine/difference.js";
import type { Inventory } from "../../../../engine/inventory.js";
import { stringAt, sameJson } from "../../../../engine/json.js";
import { namespaceOf } from "../../../../engine/kube-object.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { writtenAt } from "../../../../engine/written.js";
import { isAtLeast } from "../../hash/kubernetes-version.js";
import { specPath } from "../../paths.js";
import { findProfile, profileReferenceOf } from "../../profile-lookup.js";
import { cloudProfiles, namespacedCloudProfiles } from "../../resources.js";
import { checkFormat, choice, required } from "../../text-format.js";
import type { Worker } from "../../generated/types.js";
import type { Pool } from "../../shoot-view.js";
import { anyShoot, type WholeShootView } from "../kind.js";
import { profileNotFound } from "../not-found.js";
import { offerFor, type Offer } from "../offer.js";
import { moveToSuccessor } from "../successors.js";

const PROFILE_KINDS = [cloudProfiles.kind, namespacedCloudProfiles.kind];
const referencePath = specPath.child("cloudProfile");
const namePath = specPath.child("cloudProfileName");

function* checkDeprecatedName(shoot: WholeShootView, old: WholeShootView | undefined): Generator<Violation> {
  const { cloudProfile, cloudProfileName } = shoot.spec;
  if (!cloudProfileName) return;
  if (cloudProfile && !old) {
    yield {
      path: namePath,
      message: "a new Shoot cannot have both cloudProfile and cloudProfileName; remove cloudProfileName",
    };
  } else if (isAtLeast(shoot.versionOf(), 34)) {
    // Gardener drops an unchanged name in the update that reaches 1.34, but refuses the next apply of the same file.
    const isDroppedOnce =
      old?.spec.cloudProfileName === cloudProfileName &&
      !isAtLeast(old.versionOf(), 34) &&
      (cloudProfile?.name ?? cloudProfileName) === cloudProfileName;
    if (isDroppedOnce && writtenAt(shoot, namePath) === undefined) return;
    const message = `cloudProfileName is not allowed from Kubernetes 1.34 on; replace it with cloudProfile: { name: ${show(cloudProfileName)} }`;
    yield {
      path: namePath,
      message: isDroppedOnce ? `${message} (Gardener accepts this upgrade, but not the next apply)` : message,
      warnOnly: isDroppedOnce,
      remedy: moveToSuccessor(namePath.last),
    };
  } else if (cloudProfile?.name && cloudProfile.name !== cloudProfileName && writtenAt(shoot, namePath)) {
    const message = `cloudProfileName ${show(cloudProfileName)} is ignored, because the Shoot's cloudProfile is ${show(cloudProfile.name)}; set cloudProfile, and remove cloudProfileName`;
    yield { path: namePath, message, warnOnly: true };
  }
}

/** The lists that this Shoot would be checked against, and that the profile leaves out. */
function missingLists({ hasPools, pools }: WholeShootView, offer: Offer): string[] {
  const isMissing = {
    "kubernetes.versions": !offer.kubernetesVersions,
    regions: !offer.regions,
    zones: pools.some(({ zones }) => zones.length > 0) && offer.spec.regions?.every(({ zones }) => !zones),
    machineTypes: hasPools && !offer.machineTypes,
    machineImages: hasPools && !offer.images,
    volumeTypes: pools.some(({ worker }) => worker.volume?.type) && !offer.volumeTypes,
  };
  return (Object.keys(isMissing) as (keyof typeof isMissing)[]).filter((list) => isMissing[list]);
}

/** Says what could not be checked against the profile, and why. */
function* checkUsable(shoot: WholeShootView): Generator<Violation> {
  const { object, circumstances } = shoot;
  const lists = shoot.offer && missingLists(shoot, shoot.offer).join(", ");
  if (lists === "") return;
  const reference = profileReferenceOf(object);
  const { path } = reference;
  const profile = `${reference.kind} ${show(reference.name)}`;
  const offer = offerFor(object, circumstances.inventory);
  const skipped = (reason: string): Violation => ({
    path,
    message: `versions, types, images and zones were not checked, because ${reason}`,
    warnOnly: true,
  });
  if (!offer) {
    const isFound = findProfile(reference, namespaceOf(object), circumstances.inventory) !== undefined;
    // Beside other profiles, `gardener/reference` says this.
    if (!isFound && profileNotFound(shoot)) return;
    yield skipped(
      `${isFound ? "the parent of " : ""}${profile} was not found; correct the name, or pass its file with --data`,
    );
  } else if (offer.fault !== undefined) {
    yield skipped(`${profile} is invalid at ${offer.fault}`);
  } else if (lists !== undefined) {
    const message = `${profile} has no ${lists}, so the Shoot was not checked against that; pass the whole profile`;
    yield { path, message, warnOnly: true };
  }
}

function rootOf({ object }: WholeShootView, inventory: Inventory): string | undefined {
  const reference = profileReferenceOf(object);
  if (reference.kind === cloudProfiles.kind) return reference.name;
  return stringAt(findProfile(reference, namespaceOf(object), inventory), ["spec", "parent", "name"]);
}

/** What an unchanged pool uses and the new profile lacks. The other rules look up only values that change. */
function* lostByPool({ worker }: Pool, before: Worker, offer: Offer, oldOffer: Offer | undefined): Generator<string> {
  const { type = "", image } = worker.machine ?? {};
  const volumeType = worker.volume?.type;
  if (type === before.machine?.type && offer.machineTypes?.has(type) === false) yield `machine type ${show(type)}`;
  if (volumeType && volumeType === before.volume?.type && offer.volumeTypes?.has(volumeType) === false)
    yield `volume type ${show(volumeType)}`;
  if (
    sameJson(image, before.machine?.image) &&
    oldOffer?.imageVersion(image) &&
    offer.images &&
    !offer.imageVersion(image)
  ) {
    yield `version ${show(image?.version)} of image ${show(image?.name)}`;
  }
}

export const profileReference: ServerRule = defineServerRule({
  id: "gardener/profile-reference",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary: "The Shoot names one profile, and moves only between a CloudProfile and its NamespacedCloudProfiles.",
  why: "The profile decides what the Shoot may use. If it is not at hand, this rule warns that those checks did not run.",
  fix: "Set spec.cloudProfile, remove spec.cloudProfileName, and pass the profile's file with --data.",
  example: { base: "valid/openstack-shoot", change: { "/spec/cloudProfileName": "openstack" } },
  *check(shoot, old) {
    const { kind, name, path } = profileReferenceOf(shoot.object);
    if (shoot.faults.touch(referencePath) || shoot.faults.touch(namePath)) return;
    yield* checkDeprecatedName(shoot, old);
    if (!name) yield { path, message: "the Shoot names no profile; set spec.cloudProfile.name" };
    else if (PROFILE_KINDS.includes(kind)) yield* checkUsable(shoot);
    else
      for (const violation of checkFormat(required(choice(PROFILE_KINDS)), kind, referencePath.child("kind")))
        yield { ...violation, sameAs: [path] };
  },
  *checkUpdate(shoot, old) {
    const [to, from] = [profileReferenceOf(shoot.object), profileReferenceOf(old.object)];
    if (to.kind === from.kind && to.name === from.name) return;
    const [{ path }, { offer, oldInventory }] = [to, shoot];
    const [root, oldRoot] = [rootOf(shoot, shoot.circumstances.inventory), rootOf(old, oldInventory)];
    if (root && oldRoot && root !== oldRoot) {
      const message = `the profile cannot change ${describeChange(from.name, to.name)}; use CloudProfile ${show(oldRoot)} or a NamespacedCloudProfile with that parent`;
      yield { path, message };
      return;
    }
    const oldOffer = offerFor(old.object, oldInventory);
    for (const pool of shoot.pools) {
      const before = old.poolNamed(pool.name)?.worker;
      for (const lost of offer && before ? lostByPool(pool, before, offer, oldOffer) : []) {
        yield {
          path,
          message: `profile ${show(to.name)} lacks ${lost}, which pool ${show(pool.name)} uses; change the pool first`,
        };
      }
    }
  },
});
