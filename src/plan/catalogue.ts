import type { Catalogue } from "../engine/catalogue.js";
import { gardenerProviders } from "./gardener-providers.js";
import { machinePoolReplaced } from "./rules/machine-pool-replaced.js";
import { poolDeleted } from "./rules/pool-deleted.js";
import { poolReplaced } from "./rules/pool-replaced.js";
import { poolUpdatedInPlace } from "./rules/pool-updated-in-place.js";
import { serverGroupPolicyDropped } from "./rules/server-group-policy-dropped.js";

/** The plan of one object's update, as warnings. */
export const planCatalogue: Partial<Catalogue> = {
  rules: [
    ...gardenerProviders.flatMap((provider) => [
      poolReplaced(provider),
      poolUpdatedInPlace(provider),
      poolDeleted(provider),
    ]),
    serverGroupPolicyDropped,
    machinePoolReplaced,
  ],
};
