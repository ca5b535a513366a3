// The Shoots and NamespacedCloudProfiles that depend on a profile.
import type { Index, Inventory } from "../../../../engine/inventory.js";
import { stringAt } from "../../../../engine/json.js";
import { Faults } from "../../../../engine/faults.js";
import { isBeingDeleted, nameOf, namespaceOf, type KubeObject } from "../../../../engine/kube-object.js";
import { memoize } from "../../../../engine/memoize.js";
import { normalize } from "../../../../engine/normalize.js";
import { cloudProfiles, namespacedCloudProfiles, shoots } from "../../resources.js";
import { checkShoot } from "../../type-check.js";
import { anyShoot, type WholeShootView } from "../kind.js";
import type { WholeProfileView } from "./kinds.js";

const MOST_NAMED = 3;

function keyOf(kind: string, namespace: string, name: string | undefined): string {
  return kind === namespacedCloudProfiles.kind ? `${namespace}/${name ?? ""}` : (name ?? "");
}

function keyOfProfile(profile: { kind?: string }): string {
  return keyOf(profile.kind ?? "", namespaceOf(profile), nameOf(profile));
}

const shootsByProfile: Index = {
  resource: shoots,
  keysOf(shoot) {
    const named = (...path: string[]): string | undefined => stringAt(shoot, ["spec", ...path]);
    const name = named("cloudProfile", "name") ?? named("cloudProfileName");
    return name && !isBeingDeleted(shoot) ? [keyOf(named("cloudProfile", "kind") ?? "", namespaceOf(shoot), name)] : [];
  },
};

const profilesByParent: Index = {
  resource: namespacedCloudProfiles,
  keysOf: (profile) => (isBeingDeleted(profile) ? [] : [stringAt(profile, ["spec", "parent", "name"]) ?? []].flat()),
};

export function childrenOf({ object, isNamespaced }: WholeProfileView, inventory: Inventory): readonly KubeObject[] {
  return isNamespaced ? [] : inventory.find(profilesByParent, nameOf(object));
}

export function shootsNaming(profile: { kind?: string }, inventory: Inventory): readonly KubeObject[] {
  return inventory.find(shootsByProfile, keyOfProfile(profile));
}

/** Also those that use a CloudProfile through a NamespacedCloudProfile. */
export function shootsOf(profile: WholeProfileView, inventory: Inventory): KubeObject[] {
  return [profile.object, ...childrenOf(profile, inventory)].flatMap((each) => shootsNaming(each, inventory));
}

/** The inventory with this state of the profile, whichever it holds itself. */
export function withProfile({ object, isNamespaced }: WholeProfileView, inventory: Inventory): Inventory {
  const [own, key] = [isNamespaced ? namespacedCloudProfiles : cloudProfiles, keyOfProfile(object)];
  return {
    get: (resource, namespace, name) =>
      resource === own && keyOf(own.kind, namespace, name) === key
        ? (object as KubeObject)
        : inventory.get(resource, namespace, name),
    find: (index, indexKey) => inventory.find(index, indexKey),
  };
}

const wellTyped = memoize((shoot: KubeObject) => {
  const { object } = normalize(shoot);
  return Faults.find(() => checkShoot(object)).removeFrom(object);
});

/** These Shoots of the inventory, without Gardener's defaults, and with the offer of the profile as it is judged. */
export function readShoots(
  found: readonly KubeObject[],
  profile: WholeProfileView,
  inventory: Inventory,
): WholeShootView[] {
  const circumstances = { ...profile.circumstances, inventory: withProfile(profile, inventory) };
  return found
    .map(wellTyped)
    .map((object) => anyShoot.view({ object, received: object, faults: Faults.none, circumstances }));
}

export function labelOfUser(user: { kind?: string }): string {
  return `${user.kind ?? ""} ${namespaceOf(user)}/${nameOf(user)}`;
}

/** `Shoot garden-dev/shop, Shoot garden-dev/search and 12 more`. */
export function listUsers(labels: readonly string[]): string {
  const named = labels.slice(0, MOST_NAMED).join(", ");
  return labels.length > MOST_NAMED ? `${named} and ${labels.length - MOST_NAMED} more` : named;
}
