import { joinCatalogues, type Catalogue } from "../../engine/catalogue.js";
import { gardenerCatalogue } from "../gardener/catalogue.js";
import { azure } from "./kinds.js";
import { profileCatalogue } from "./profile-catalogue.js";
import { shootCatalogue } from "./shoot-catalogue.js";

export const azureCatalogue: Catalogue = joinCatalogues(gardenerCatalogue(azure), shootCatalogue, profileCatalogue);
