import { joinCatalogues, type Catalogue } from "./engine/catalogue.js";
import { planCatalogue } from "./plan/catalogue.js";
import { azureCatalogue } from "./providers/azure/catalogue.js";
import { capzCatalogue } from "./providers/capz/catalogue.js";
import { openstackCatalogue } from "./providers/openstack/catalogue.js";

/** Everything that the product ships. */
export const catalogue: Catalogue = joinCatalogues(openstackCatalogue, azureCatalogue, capzCatalogue, planCatalogue);
