import { joinCatalogues, type Catalogue } from "../engine/catalogue.js";
import { awsProvider } from "./aws/index.js";
import { azureProvider } from "./azure/index.js";
import { calicoCatalogue } from "./calico/index.js";
import { capzProvider } from "./capz/index.js";
import type { CapzObjects } from "./capz/objects.js";
import { capzForOwnRules } from "./capz/own-rules.js";
import { ciliumCatalogue } from "./cilium/index.js";
import { clusterApiProvider } from "./cluster-api/index.js";
import type { GardenerObjects } from "./gardener/objects.js";
import { gardenerForOwnRules } from "./gardener/own-rules.js";
import { gardenerCore } from "./gardener/server/index.js";
import { gcpProvider } from "./gcp/index.js";
import { openstackProvider } from "./openstack/index.js";
import type { OwnRuleSupport, Provider } from "./provider.js";

/** The only list of providers. */
export const providers: readonly Provider[] = [
  openstackProvider,
  azureProvider,
  awsProvider,
  gcpProvider,
  // These have no pools to plan, and apply on any provider.
  { ...gardenerCore, ...joinCatalogues(gardenerCore, calicoCatalogue, ciliumCatalogue) },
  capzProvider,
  clusterApiProvider,
];

export const catalogue: Catalogue = joinCatalogues(...providers);

export const ownRuleSupport: readonly OwnRuleSupport[] = [gardenerForOwnRules, capzForOwnRules];

/** The kinds that users' own rules can name, with their types. */
export type ObjectsByKind = GardenerObjects & CapzObjects;
