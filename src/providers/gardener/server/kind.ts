// Any Shoot, as Gardener's own API server reads it.
import type { Inventory } from "../../../engine/inventory.js";
import type { Kind, View } from "../../../engine/kind.js";
import { workersPath } from "../paths.js";
import { ProfileLookup } from "../profile-lookup.js";
import { shoots } from "../resources.js";
import { ShootView, type Pool } from "../shoot-view.js";
import { offerFor, type Offer } from "./offer.js";
import { wholeCheck } from "./schema-check.js";

const profilesOfAnyProvider = new ProfileLookup<object>(() => []);

const checkWholeShoot = wholeCheck("shoot-core-v1beta1");

/** A Shoot of any provider, with what its profile offers. Provider configs are unchecked. */
export class WholeShootView extends ShootView {
  #offer: { value: Offer | undefined } | undefined;
  #now: Date | undefined;

  constructor(base: View) {
    super(base, profilesOfAnyProvider);
  }

  /** Undefined if the profile is missing, invalid or for another provider; `gardener/profile-reference` says so. */
  get offer(): Offer | undefined {
    return (this.#offer ??= { value: this.findOffer() }).value;
  }

  private findOffer(): Offer | undefined {
    const offer = offerFor(this.object, this.circumstances.inventory);
    const [type, wanted] = [offer?.spec.type, this.spec.provider?.type];
    return offer?.fault === undefined && (!type || !wanted || type === wanted) ? offer : undefined;
  }

  /** The related objects as they are stored. The same change may edit or delete those that the old Shoot names. */
  get oldInventory(): Inventory {
    return this.circumstances.oldInventory ?? this.circumstances.inventory;
  }

  get now(): Date {
    return (this.#now ??= this.circumstances.now());
  }

  /** Both this and `hasPools` are false while the list of pools cannot be read. */
  get isWorkerless(): boolean {
    return !this.hasPools && !this.faults.hide(workersPath);
  }

  get hasPools(): boolean {
    return this.pools.length > 0;
  }

  /** A self-hosted Shoot runs its control plane on one of its own pools. */
  get isSelfHosted(): boolean {
    return this.pools.some(({ worker }) => worker.controlPlane);
  }

  /** A self-hosted Shoot without a binding runs on machines that its owner provides, with their own images. */
  get hasOwnMachines(): boolean {
    return (
      this.spec.credentialsBindingName === undefined && this.spec.secretBindingName === undefined && this.isSelfHosted
    );
  }

  poolNamed(name: string): Pool | undefined {
    return this.poolsByName.get(name)?.[0];
  }

  /** The pool's own Kubernetes version, or else the Shoot's. */
  versionOf(pool?: Pool): string | undefined {
    return pool?.worker.kubernetes?.version ?? this.spec.kubernetes?.version;
  }
}

export const anyShoot: Kind<WholeShootView> = {
  provider: "gardener",
  resource: shoots,
  matchExpression: "true",
  claims: () => true,
  faultsIn: (object) => checkWholeShoot(object),
  view: (base) => new WholeShootView(base),
};
