import type { Catalogue } from "../../engine/catalogue.js";

export const shootCatalogue: Partial<Catalogue> = { rules: [], defaults: [] };
