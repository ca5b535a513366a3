import type { Catalogue } from "../../engine/catalogue.js";

export const capzCatalogue: Catalogue = { kinds: [], rules: [], defaults: [], related: [] };
