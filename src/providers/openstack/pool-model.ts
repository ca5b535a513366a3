import { show } from "../../engine/wording.js";
import type { PoolState } from "../gardener/hash/input.js";
import { isAtLeast, kubernetesVersionOf } from "../gardener/hash/kubernetes-version.js";
import { profileConfigPath } from "../gardener/paths.js";
import type { PoolModel } from "../gardener/plan/pool-model.js";
import { openstack, type OpenStackConfigs } from "./kinds.js";
import { openstackHashInputs, serverGroupPolicyOf } from "./pool-hash.js";

const FIRST_MINOR_WITH_STABLE_GROUP_NAMES = 35;

function needsStableGroupName(pool: PoolState): boolean {
  return (
    serverGroupPolicyOf(pool) !== undefined && isAtLeast(kubernetesVersionOf(pool), FIRST_MINOR_WITH_STABLE_GROUP_NAMES)
  );
}

type Pools = PoolModel<OpenStackConfigs>;

export const openstackPools: Pools & Required<Pick<Pools, "offer">> = {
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
      `server group policy ${show(policy)} is dropped: pools that use it keep their machines, but new pools cannot use it`,
  },
  remarkOn: (before, after) =>
    needsStableGroupName(after) && serverGroupPolicyOf(before) && !needsStableGroupName(before)
      ? "from Kubernetes 1.35 a server group with a classic name is replaced, which needs quota for one more group"
      : undefined,
};
