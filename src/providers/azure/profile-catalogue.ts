import type { Catalogue } from "../../engine/catalogue.js";
import { domainCounts } from "./rules/domain-counts.js";
import { faultDomainsChanged } from "./rules/fault-domains-changed.js";
import { namespacedFields } from "./rules/namespaced-fields.js";

export const profileCatalogue: Partial<Catalogue> = {
  rules: [domainCounts, faultDomainsChanged, namespacedFields],
  defaults: [],
};
