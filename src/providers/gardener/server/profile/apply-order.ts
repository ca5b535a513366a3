// A change may edit a profile together with its users. They can go first only if the stored profile admits them.
import type { Inventory } from "../../../../engine/inventory.js";
import { nameOf, namespaceOf, type KubeObject } from "../../../../engine/kube-object.js";
import { namespacedCloudProfiles, shoots } from "../../resources.js";
import type { WholeShootView } from "../kind.js";
import { describeVersion, offerFor, offerOfSpec, ownOffer, type Offer, type VersionKey } from "../offer.js";
import { candidatesFor, usedEntries } from "../used-entries.js";
import { isLive } from "../versions.js";
import type { WholeProfileView } from "./kinds.js";
import { readShoots, shootsNaming, withProfile } from "./users.js";

/** Something that Gardener looks up in the profile when a Shoot starts to use it. */
interface Need {
  readonly name: string;
  readonly isIn: (offer: Offer) => boolean;
}

function versionsNeededBy(shoot: WholeShootView): Need[] {
  const keys: VersionKey[] = [{ version: shoot.versionOf() }];
  for (const pool of shoot.pools) {
    const { name: image, version } = pool.worker.machine?.image ?? {};
    keys.push({ version: shoot.versionOf(pool) });
    if (image) keys.push({ image, version });
  }
  return keys.map((key) => ({
    name: describeVersion(key),
    isIn: (offer) => candidatesFor(key, offer, shoot.now).length > 0,
  }));
}

function allNeededBy(shoot: WholeShootView): Need[] {
  // Gardener does not look up the types of data volumes.
  const entries = shoot.pools.flatMap((pool) =>
    usedEntries({ ...pool, worker: { ...pool.worker, dataVolumes: [] } }, shoot.spec.region),
  );
  return [
    ...versionsNeededBy(shoot),
    ...entries.map(({ name, lackIn }): Need => ({ name, isIn: (offer) => !lackIn(offer) })),
  ];
}

export class ApplyOrder {
  private readonly inventory: Inventory;
  private readonly oldInventory: Inventory;
  /** Everything is applied but the profile. */
  private readonly halfway: Inventory;

  constructor(
    private readonly profile: WholeProfileView,
    private readonly old: WholeProfileView,
  ) {
    const { inventory, oldInventory = inventory } = profile.circumstances;
    [this.inventory, this.oldInventory, this.halfway] = [inventory, oldInventory, withProfile(old, inventory)];
  }

  /** What only the edited profile has, and this stored user needs to take its new state. */
  awaitedBy(user: KubeObject): string | undefined {
    if (user.kind !== shoots.kind) return this.awaitedByChild(user);
    const [stored, shoot] = this.statesOf(user);
    if (!stored || !shoot) return undefined;
    const kept = new Set(allNeededBy(stored).map(({ name }) => name));
    // The Shoot may also go before every profile.
    const atStart = offerFor(shoot.object, withProfile(this.old, this.oldInventory));
    const needs = allNeededBy(shoot).filter(({ name, isIn }) => !kept.has(name) && !(atStart && isIn(atStart)));
    return this.firstLacking(shoot, needs);
  }

  private awaitedByChild(stored: KubeObject): string | undefined {
    const child = this.inventory.get(namespacedCloudProfiles, namespaceOf(stored), nameOf(stored));
    if (!child) return undefined;
    const { kubernetesVersions = [], images = [] } = ownOffer(child);
    const [parent, oldParent] = [offerOfSpec(this.profile.spec), offerOfSpec(this.old.spec)];
    for (const [image, { versions = [] }] of [[undefined, { versions: kubernetesVersions }] as const, ...images]) {
      for (const entry of versions) {
        const key = { image, version: entry.version };
        // An image version with its runtimes can be the child's own.
        const movesDate = !("cri" in entry) && isLive(entry, this.profile.circumstances.now());
        if (movesDate && parent.entryOf(key) && !oldParent.entryOf(key)) return describeVersion(key);
      }
    }
    // The child cannot give up a version while a Shoot that has to wait for the parent still runs it.
    for (const user of shootsNaming(stored, this.oldInventory)) {
      const [before, shoot] = this.statesOf(user);
      if (!before || !shoot || !this.firstLacking(before, versionsNeededBy(before))) continue;
      const awaited = this.firstLacking(shoot, versionsNeededBy(shoot));
      if (awaited) return awaited;
    }
    return undefined;
  }

  /** Before and after the change. A deleted Shoot has no second state. */
  private statesOf(stored: KubeObject): (WholeShootView | undefined)[] {
    const later = this.inventory.get(shoots, namespaceOf(stored), nameOf(stored));
    return [
      ...readShoots([stored], this.old, this.oldInventory),
      ...readShoots(later ? [later] : [], this.profile, this.inventory),
    ];
  }

  /** The first of these that the Shoot's own offer has, and that it would miss halfway. */
  private firstLacking({ object, offer }: WholeShootView, needs: readonly Need[]): string | undefined {
    const halfway = offerFor(object, this.halfway);
    return offer && halfway && needs.find(({ isIn }) => isIn(offer) && !isIn(halfway))?.name;
  }
}
