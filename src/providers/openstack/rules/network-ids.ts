import type { FieldPath } from "../../../engine/field-path.js";
import type { Rule, Violation } from "../../../engine/rule.js";
import { checkOptional, checkRequired } from "../../gardener/text-format.js";
import type { Networks } from "../generated/types.js";
import { openstack } from "../kinds.js";
import { ipv6Path, networksPath, subnetIdPath } from "../paths.js";
import { resourceId } from "../text-formats.js";

const IDS_IN_NETWORK = ["subnetId", "securityGroupId", "shareNetworkId"] as const;
const [idPath, routerPath] = [networksPath.child("id"), networksPath.child("router")];

function needsNetwork(path: FieldPath): Violation {
  return {
    path,
    message: `${path.last} needs an existing network; set networks.id, or remove it`,
    needs: [idPath],
    misses: idPath,
  };
}

function* checkInNetwork(networks: Networks): Iterable<Violation> {
  for (const key of IDS_IN_NETWORK) {
    yield* checkOptional(resourceId, networks, key, networksPath);
    if (networks[key] !== undefined && networks.id === undefined) yield needsNetwork(networksPath.child(key));
  }
}

function* checkIpv6Subnet({ id, subnetId, ipv6 }: Networks): Iterable<Violation> {
  if (ipv6?.nodeSubnetId === undefined) return;
  yield* checkOptional(resourceId, ipv6, "nodeSubnetId", ipv6Path);
  if (id === undefined) yield needsNetwork(ipv6Path.child("nodeSubnetId"));
  if (subnetId !== undefined) return;
  yield {
    path: subnetIdPath,
    message: "ipv6.nodeSubnetId needs an existing IPv4 subnet too; set subnetId, or use ipv6.nodeCIDR instead",
  };
}

function checkRouter({ router, subnetId, ipv6 }: Networks): readonly Violation[] {
  if (router) return checkRequired(resourceId, router, "id", routerPath);
  if ((subnetId ?? ipv6?.nodeSubnetId) === undefined) return [];
  const message = "an existing subnet needs an existing router; set router.id to the router that it is attached to";
  return [{ path: routerPath, message }];
}

export const networkIds: Rule = openstack.shootRule({
  id: "openstack/network-ids",
  summary:
    "The id of an existing resource must be a UUID. An existing subnet, security group or share network needs an existing network. " +
    "A subnet also needs its router, and an IPv6 subnet needs an IPv4 one.",
  why: "They are looked up by id, so a name does not work. Gardener does not attach an existing subnet to a network or router that it creates.",
  fix: "Use the id that `openstack network show` or `openstack router show` prints, and set the ids that it depends on.",
  example: { change: { "/spec/provider/infrastructureConfig/networks/id": "private-net" } },
  *check({ infrastructure }) {
    const networks = infrastructure?.networks;
    if (!networks) return;
    yield* checkOptional(resourceId, networks, "id", networksPath);
    yield* checkRouter(networks);
    yield* checkInNetwork(networks);
    yield* checkIpv6Subnet(networks);
  },
});
