import type { Catalogue } from "../../engine/catalogue.js";
import { affinitySingleZone } from "./rules/affinity-single-zone.js";
import { serverGroupImmutable } from "./rules/server-group-immutable.js";

export const shootCatalogue: Partial<Catalogue> = { rules: [affinitySingleZone, serverGroupImmutable], defaults: [] };
