import { repeatDetector } from "../../../engine/lists.js";
import { show } from "../../../engine/wording.js";
import { invalidVmos, type VmoCluster } from "./cluster.js";
import type { VmoRecord } from "./record.js";

export interface VmoOptions {
  /** Adds the clean-up that follows a roll. A cluster that is being deleted gets nothing else. */
  readonly prune?: boolean | undefined;
}

function obstacleIn({ region, faultDomainCount = 0, pools }: VmoCluster): string | undefined {
  const inPlace = pools.find((pool) => pool.inPlace);
  if (inPlace) return `pool ${show(inPlace.name)} is updated in place, but a new VMO needs new machines`;
  return pools.length > 0 && faultDomainCount < 1
    ? `no CloudProfile gives a fault domain count of 1 or more for region ${show(region)}`
    : undefined;
}

/**
 * Throws if the pools cannot be given their VMOs. The clean-up alone can still run as long as each pool has one on
 * record, and then the obstacle is returned instead.
 */
export function checkReadiness(cluster: VmoCluster, { vmos }: VmoRecord, { prune }: VmoOptions): string | undefined {
  if (cluster.deleting) return undefined;
  const isRepeat = repeatDetector();
  const twice = vmos.find(({ poolName }) => isRepeat(poolName));
  if (twice) throw invalidVmos(`two are recorded for pool ${show(twice.poolName)}; remove the one that is not in use`);

  const obstacle = obstacleIn(cluster);
  const recorded = new Set(vmos.map(({ poolName }) => poolName));
  if (obstacle && !(prune && cluster.pools.every(({ name }) => recorded.has(name)))) throw invalidVmos(obstacle);
  return obstacle;
}
