import { joinCatalogues, type Catalogue } from "../../engine/catalogue.js";
import { gardenerCatalogue } from "../gardener/catalogue.js";
import { openstack } from "./kinds.js";
import { profileCatalogue } from "./profile-catalogue.js";
import { shootCatalogue } from "./shoot-catalogue.js";

export const openstackCatalogue: Catalogue = joinCatalogues(
  gardenerCatalogue(openstack),
  shootCatalogue,
  profileCatalogue,
);
