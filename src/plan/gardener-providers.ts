// What planning needs to know of each Gardener provider.
import type { FieldPath } from "../engine/field-path.js";
import { show } from "../engine/wording.js";
import { azure, type AzureConfigs } from "../providers/azure/kinds.js";
import { faultDomainCount, faultDomainCounts, modeOf } from "../providers/azure/mode.js";
import { azureHashInputs } from "../providers/azure/pool-hash.js";
import type { Configs } from "../providers/gardener/configs.js";
import type { HashInput, PoolState } from "../providers/gardener/hash/input.js";
import { isAtLeast, kubernetesVersionOf } from "../providers/gardener/hash/kubernetes-version.js";
import type { GardenerKinds } from "../providers/gardener/kinds.js";
import { profileConfigPath } from "../providers/gardener/paths.js";
import type { Pool, ShootView } from "../providers/gardener/shoot-view.js";
import { openstack, type OpenStackConfigs } from "../providers/openstack/kinds.js";
import { openstackHashInputs, serverGroupPolicyOf } from "../providers/openstack/pool-hash.js";

/** Something that a CloudProfile offers, and that running pools rely on. */
interface Offer<C extends Configs> {
  readonly path: FieldPath;
  /** The keys that the old config offered and the new one does not. */
  withdrawn(config: C["profile"] | undefined, old: C["profile"] | undefined): string[];
  /** The key that a pool relies on. */
  usedBy(pool: Pool<C["worker"]>, shoot: ShootView<C>): string | undefined;
  describeLoss(key: string): string;
}

export interface GardenerProvider<C extends Configs = Configs> {
  readonly kinds: GardenerKinds<C>;
  readonly hashInputs: readonly HashInput<C, never>[];
  readonly offer: Offer<C>;
  /** The part of a profile's config that goes into pool hashes. */
  hashedOf?(config: C["profile"] | undefined): unknown;
  /** What else happens when this pool's hash changes. */
  remarkOn?(before: PoolState<C>, after: PoolState<C>): string | undefined;
}

const FIRST_MINOR_WITH_STABLE_GROUP_NAMES = 35;

function needsStableGroupName(pool: PoolState): boolean {
  return (
    serverGroupPolicyOf(pool) !== undefined && isAtLeast(kubernetesVersionOf(pool), FIRST_MINOR_WITH_STABLE_GROUP_NAMES)
  );
}

export const openstackProvider: GardenerProvider<OpenStackConfigs> = {
  kinds: openstack,
  hashInputs: openstackHashInputs,
  offer: {
    path: profileConfigPath.child("serverGroupPolicies"),
    withdrawn(config, old) {
      const kept = new Set(config?.serverGroupPolicies);
      return [...new Set(old?.serverGroupPolicies)].filter((policy) => policy !== "" && !kept.has(policy));
    },
    usedBy: ({ config }) => config?.serverGroup?.policy,
    describeLoss: (policy) =>
      `server group policy ${show(policy)} is dropped: pools that use it keep their machines, but no new pool can have it`,
  },
  remarkOn: (before, after) =>
    needsStableGroupName(after) && serverGroupPolicyOf(before) && !needsStableGroupName(before)
      ? "at Kubernetes 1.35 a server group with a classic name is exchanged, which takes a spare one in the quota"
      : undefined,
};

export const azureProvider: GardenerProvider<AzureConfigs> = {
  kinds: azure,
  hashInputs: azureHashInputs,
  offer: {
    path: profileConfigPath.child("countFaultDomains"),
    withdrawn: (config, old = {}) =>
      [...faultDomainCounts(old)]
        .filter(([region, count]) => count > 0 && (faultDomainCount(config, region) ?? 0) < 1)
        .map(([region]) => region),
    usedBy: (_pool, shoot) => (modeOf(shoot) === "zoned" ? undefined : shoot.spec.region),
    describeLoss: (region) =>
      `region ${show(region)} loses its fault domain count: pools on VMOs keep their machines, but cannot be reconciled`,
  },
  hashedOf: (config = {}) => [...faultDomainCounts(config)],
};

export const gardenerProviders: readonly GardenerProvider[] = [openstackProvider, azureProvider];
