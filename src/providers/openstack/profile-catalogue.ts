import type { Catalogue } from "../../engine/catalogue.js";

export const profileCatalogue: Partial<Catalogue> = { rules: [], defaults: [] };
