import type { Inventory } from "../../engine/inventory.js";
import { plainKind } from "../../engine/kind.js";
import { isOfResource, type KubeObject } from "../../engine/kube-object.js";
import { memoize } from "../../engine/memoize.js";
import type { OwnRuleSupport } from "../provider.js";
import type { Shoot } from "./generated/types.js";
import { cloudProfileFaults } from "./profile-lookup.js";
import { cloudProfiles, namespacedCloudProfiles, shoots } from "./resources.js";
import { offerFor, type Offer } from "./server/offer.js";
import { checkNamespacedProfile, checkShoot } from "./type-check.js";

/** A NamespacedCloudProfile keeps its own metadata. */
const asCloudProfile = memoize(({ owner: { apiVersion, metadata }, spec }: Offer): KubeObject => ({
  apiVersion,
  kind: cloudProfiles.kind,
  metadata,
  spec,
}));

function profileOf(object: KubeObject, inventory: Inventory): KubeObject | undefined {
  const offer = isOfResource(object, shoots) ? offerFor(object as Shoot, inventory) : undefined;
  return offer && asCloudProfile(offer);
}

export const gardenerForOwnRules: OwnRuleSupport = {
  kinds: [
    plainKind("gardener", shoots, checkShoot),
    plainKind("gardener", cloudProfiles, (profile) => cloudProfileFaults(profile, () => [])),
    plainKind("gardener", namespacedCloudProfiles, checkNamespacedProfile),
  ],
  related: [cloudProfiles, namespacedCloudProfiles],
  profileOf,
};
