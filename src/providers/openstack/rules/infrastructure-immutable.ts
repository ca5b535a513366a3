import type { Reading } from "../../../engine/difference.js";
import type { Rule } from "../../../engine/rule.js";
import { frozenInShoot, zeroAsUnset } from "../../gardener/frozen.js";
import { infrastructurePath } from "../../gardener/paths.js";
import type { InfrastructureConfig } from "../generated/types.js";
import { openstack } from "../kinds.js";
import { shareNetworkPath } from "../paths.js";

/** An empty range counts as absent, but an empty id counts as set. */
const withoutEmptyRanges: Reading = (ipv6) =>
  ipv6 && Object.fromEntries(Object.entries(ipv6).filter(([key, value]) => value !== "" || !key.endsWith("CIDR")));

const checkFields = frozenInShoot<InfrastructureConfig>([
  { path: "floatingPoolName", read: zeroAsUnset },
  "floatingPoolSubnetName",
  "networks.id",
  "networks.router",
  { path: "networks.worker", read: zeroAsUnset },
  { path: "networks.workers", read: zeroAsUnset },
  "networks.subnetPool",
  "networks.subnetId",
  "networks.securityGroupId",
  "networks.shareNetworkId",
  { path: "networks.ipv6", read: withoutEmptyRanges, onceSet: true },
]);

export const infrastructureImmutable: Rule = openstack.shootRule({
  id: "openstack/infrastructure-immutable",
  summary:
    "A Shoot's floating pool, network, router, subnet, security group and ranges cannot change. " +
    "IPv6 and a new share network can be added, but not changed or removed.",
  why: "They are created once, and the cluster's machines, load balancers and shares are attached to them.",
  fix: "Restore the value. To change it, create a new Shoot.",
  example: { before: {}, change: { "/spec/provider/infrastructureConfig/networks/workers": "10.250.0.0/18" } },
  *checkUpdate({ infrastructure: now }, { infrastructure: old }) {
    yield* checkFields(now, old, infrastructurePath);
    if (now && old?.networks?.shareNetwork?.enabled && !now.networks?.shareNetwork?.enabled) {
      yield {
        path: shareNetworkPath,
        message: "a share network cannot be disabled once it is enabled; keep enabled: true",
      };
    }
  },
});
