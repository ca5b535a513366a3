import type { FieldPath } from "../../../engine/field-path.js";
import { sameJson } from "../../../engine/json.js";
import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule } from "../../../engine/rule.js";
import { parseCidr } from "../../formats/cidr.js";
import { isUuid } from "../../formats/uuid.js";
import { immutable } from "../../gardener/immutable.js";
import { infrastructurePath } from "../../gardener/paths.js";
import { correctsRange } from "../../gardener/ranges.js";
import type { InfrastructureConfig } from "../generated/types.js";
import { openstack } from "../kinds.js";
import { floatingPoolPath, ipv6Path, networksPath, shareNetworkPath } from "../paths.js";
import { checkIpv6 } from "./ipv6.js";
import { checkSubnetPool } from "./worker-network.js";

interface FrozenField {
  readonly path: FieldPath;
  readonly read: (config: InfrastructureConfig) => unknown;
  /** Nothing can have been built from the old value, so it may be corrected. */
  readonly isCorrection: (old: InfrastructureConfig, now: InfrastructureConfig) => boolean;
}

function hasNoSubnet({ networks = {} }: InfrastructureConfig): boolean {
  const { workers, worker, subnetPool } = networks;
  return !parseCidr(workers || worker) && (!subnetPool || [...checkSubnetPool(subnetPool)].length > 0);
}

/** An empty range is an absent one, while an empty pool id is set. */
function withoutEmptyRanges(ipv6: object): object {
  return Object.fromEntries(Object.entries(ipv6).filter(([key, value]) => value !== "" || key === "subnetPoolID"));
}

function workerRange(key: "worker" | "workers"): FrozenField {
  return {
    path: networksPath.child(key),
    read: ({ networks }) => networks?.[key] || undefined,
    isCorrection(old, now) {
      const from = old.networks?.[key];
      return from ? correctsRange(from, now.networks?.[key]) : hasNoSubnet(old);
    },
  };
}

const FROZEN_FIELDS: readonly FrozenField[] = [
  { path: floatingPoolPath, read: (config) => config.floatingPoolName, isCorrection: (old) => !old.floatingPoolName },
  {
    path: infrastructurePath.child("floatingPoolSubnetName"),
    read: (config) => config.floatingPoolSubnetName,
    isCorrection: (old, now) => old.floatingPoolSubnetName === "" && now.floatingPoolSubnetName === undefined,
  },
  {
    path: networksPath.child("id"),
    read: ({ networks }) => networks?.id,
    isCorrection: ({ networks }) => networks?.id !== undefined && !isUuid(networks.id),
  },
  {
    path: networksPath.child("router"),
    read: ({ networks }) => networks?.router,
    isCorrection: ({ networks }) => networks?.router !== undefined && !isUuid(networks.router.id ?? ""),
  },
  workerRange("worker"),
  workerRange("workers"),
  { path: networksPath.child("subnetPool"), read: ({ networks }) => networks?.subnetPool, isCorrection: hasNoSubnet },
  {
    path: ipv6Path,
    read: ({ networks }) => networks?.ipv6 && withoutEmptyRanges(networks.ipv6),
    isCorrection: ({ networks }) => networks?.ipv6 !== undefined && [...checkIpv6(networks.ipv6)].length > 0,
  },
];

export const infrastructureImmutable: Rule = defineRule({
  id: "openstack/infrastructure-immutable",
  kinds: [openstack.shoot],
  levels: denyInEveryPreset,
  summary: "A Shoot keeps its floating pool, network, router and ranges, and a share network stays enabled.",
  why: "They are built once, and the cluster's machines, load balancers and shares are attached to them.",
  fix: "Restore the value. To change it, create a new Shoot. A value too malformed to build from can be corrected.",
  example: {
    base: "valid/openstack-shoot",
    before: {},
    change: { "/spec/provider/infrastructureConfig/networks/workers": "10.250.0.0/18" },
  },
  *checkUpdate({ infrastructure: now }, { infrastructure: old }) {
    if (!now || !old) return;
    for (const { path, read, isCorrection } of FROZEN_FIELDS) {
      if (sameJson(read(old), read(now)) || isCorrection(old, now)) continue;
      yield immutable(path, read(old), read(now));
    }
    if (old.networks?.shareNetwork?.enabled && !now.networks?.shareNetwork?.enabled) {
      yield {
        path: shareNetworkPath,
        message: "a share network cannot be disabled once it is enabled; keep enabled: true",
      };
    }
  },
});
