import { joinCatalogues, type Catalogue } from "../../engine/catalogue.js";
import { defineSchemaRule } from "../../engine/rule.js";
import type { Provider } from "../provider.js";
import type { GardenerKinds } from "./kinds.js";
import { shootPlanner } from "./plan/planner.js";
import type { PoolModel } from "./plan/pool-model.js";
import { gardenerPrintable } from "./printable.js";
import { cloudProfiles, namespacedCloudProfiles } from "./resources.js";
import { poolDeleted } from "./rules/pool-deleted.js";
import { poolReplaced } from "./rules/pool-replaced.js";
import { poolUpdatedInPlace } from "./rules/pool-updated-in-place.js";
import { unknownField } from "./rules/unknown-field.js";
import { gardenerServerFilled } from "./server-filled.js";
import { sparingDropped } from "./server/profile/dropped.js";

function commonCatalogue({ type, shoot, cloudProfile, namespacedProfile }: GardenerKinds): Partial<Catalogue> {
  const kinds = [shoot, cloudProfile, namespacedProfile];
  const example = {
    base: `valid/${type}-shoot`,
    change: { "/spec/provider/infrastructureConfig/network": {} },
  };
  const rules = [defineSchemaRule(type, kinds, example), unknownField(kinds)];
  return { kinds, rules, related: [cloudProfiles, namespacedCloudProfiles], printable: gardenerPrintable };
}

/** A Gardener provider, from its pool model and its own rules and defaults. */
export function gardenerProvider(model: PoolModel, ...own: readonly Partial<Catalogue>[]): Provider {
  const poolRules = [poolReplaced(model), poolUpdatedInPlace(model), poolDeleted(model)];
  const catalogue = joinCatalogues(commonCatalogue(model.kinds), ...own, { rules: poolRules });
  return {
    ...catalogue,
    rules: catalogue.rules.map(sparingDropped),
    planner: shootPlanner(model),
    serverFilled: gardenerServerFilled,
  };
}
