import type { FieldPath } from "../../../engine/field-path.js";
import type { Cause } from "../../../plan/outcome.js";
import type { Configs } from "../configs.js";
import type { HashInput, PoolState } from "../hash/input.js";
import type { GardenerKinds } from "../kinds.js";
import type { Pool, ShootView } from "../shoot-view.js";
import type { Loss } from "./profile-losses.js";

/** Something that a CloudProfile offers, and that running pools rely on. */
interface Offer<C extends Configs> {
  readonly path: FieldPath;
  /** The keys that the old config offered and the new one does not. */
  withdrawn(config: C["profile"] | undefined, old: C["profile"] | undefined): string[];
  /** The key that a pool relies on. */
  usedBy(pool: Pool<C["worker"]>, shoot: ShootView<C>): string | undefined;
  describeLoss(key: string): string;
}

/** What replaces a provider's pools, beside the inputs that all providers share. */
export interface RollModel<C extends Configs = Configs> {
  readonly hashInputs: readonly HashInput<C, never>[];
  /** What else happens when this pool's hash changes. */
  remarkOn?(before: PoolState<C>, after: PoolState<C>): string | undefined;
  /** Changed settings that may or may not be inputs of the hash. */
  unknownChange?(before: PoolState<C>, after: PoolState<C>): { causes: readonly Cause[]; doubt: string } | undefined;
}

/** A known provider's pools, and what they need from a profile. */
export interface PoolModel<C extends Configs = Configs> extends RollModel<C> {
  readonly kinds: GardenerKinds<C>;
  readonly offer?: Offer<C>;
  /** For what profiles drop all the time, and what counts only if a pool needs it. The Shoot's profile has changed. */
  lossesOf?(shoot: ShootView<C>, old: ShootView<C>): Loss[];
}
