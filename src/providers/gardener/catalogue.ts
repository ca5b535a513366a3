import type { Catalogue } from "../../engine/catalogue.js";
import { defineSchemaRule } from "../../engine/rule.js";
import type { GardenerKinds } from "./kinds.js";
import { cloudProfiles, namespacedCloudProfiles } from "./resources.js";

/** What every Gardener provider starts from. */
export function gardenerCatalogue({ type, shoot, cloudProfile, namespacedProfile }: GardenerKinds): Partial<Catalogue> {
  const kinds = [shoot, cloudProfile, namespacedProfile];
  const example = {
    base: `valid/${type}-shoot`,
    change: { "/spec/provider/infrastructureConfig/networks/wokers": "10.250.0.0/19" },
  };
  return { kinds, rules: [defineSchemaRule(type, kinds, example)], related: [cloudProfiles, namespacedCloudProfiles] };
}
