import type { Catalogue } from "../../engine/catalogue.js";
import { serverGroupPolicies } from "./rules/server-group-policies.js";

export const profileCatalogue: Partial<Catalogue> = { rules: [serverGroupPolicies], defaults: [] };
