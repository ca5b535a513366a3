import type { ServerFilled } from "../change/apply/server-filled.js";
import type { Catalogue } from "../engine/catalogue.js";
import type { Inventory, RelatedResource } from "../engine/inventory.js";
import type { Kind } from "../engine/kind.js";
import type { KubeObject } from "../engine/kube-object.js";
import type { Planner } from "../plan/planner.js";
import type { Upgrader } from "../upgrade/upgrader.js";

/** Everything that the product knows about one provider. */
export interface Provider extends Catalogue {
  /** Required, because `plan` would otherwise report "No machine changes." for pools that it never looked at. */
  readonly planner: Planner;
  readonly serverFilled: readonly ServerFilled[];
  readonly loadUpgrader?: () => Promise<Upgrader>;
}

/** What users' own rules get for the kinds of one API, such as Gardener's. */
export interface OwnRuleSupport {
  /** Every kind that they can name. Each claims all objects of its resource, whatever their provider is. */
  readonly kinds: readonly Kind[];
  /** The kinds that such a rule can find in a cluster without naming them. They keep all their fields. */
  readonly related: readonly RelatedResource[];
  /** The same object for as long as the profiles stay the same. */
  profileOf?(object: KubeObject, inventory: Inventory): KubeObject | undefined;
}
