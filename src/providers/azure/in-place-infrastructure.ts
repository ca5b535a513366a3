import { checkFrozenBy, type InPlaceExtras } from "../gardener/rules/in-place-immutable.js";
import { isInPlace } from "../gardener/shoot-view.js";
import type { AzureConfigs } from "./kinds.js";
import { identityPath, subnetsPath } from "./paths.js";

/** The identity and the subnets belong to every machine, so one in-place pool freezes them for the whole Shoot. */
export const inPlaceInfrastructure: InPlaceExtras<AzureConfigs> = {
  summary: "A Shoot with such a pool keeps its identity and networks.zones.",
  secretKeys: ["storageURI"],
  *checkUpdate({ infrastructure: now }, { infrastructure: old, pools }) {
    const pool = pools.find(isInPlace);
    if (!pool || !now || !old) return;
    yield* checkFrozenBy(pool, identityPath, [old.identity, now.identity]);
    yield* checkFrozenBy(pool, subnetsPath, [old.networks?.zones ?? [], now.networks?.zones ?? []]);
  },
};
