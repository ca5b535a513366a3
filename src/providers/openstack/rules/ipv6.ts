import type { Rule, Violation } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { parseCidr } from "../../formats/cidr.js";
import { checkFormats, checkOverlaps, type Range } from "../../gardener/ranges.js";
import type { Networks } from "../generated/types.js";
import { openstack } from "../kinds.js";
import { ipv6Path } from "../paths.js";

type Ipv6 = NonNullable<Networks["ipv6"]>;

const RANGES = ["nodeCIDR", "podCIDR", "serviceCIDR"] as const;
const POD_ADDRESSES_PER_NODE = 1n << 64n;
const nodeSubnetPath = ipv6Path.child("nodeSubnetId");

function* checkRanges(ipv6: Ipv6, keys: readonly (typeof RANGES)[number][]): Iterable<Violation> {
  const ranges: Range[] = [];
  for (const key of keys) {
    ranges.push({ name: key, text: ipv6[key], path: ipv6Path.child(key), format: "IPv6", apartFrom: [...ranges] });
  }
  yield* checkFormats(
    ranges.map((range) => (range.name === "nodeCIDR" ? { ...range, needs: [nodeSubnetPath] } : range)),
  );
  yield* checkOverlaps(ranges);
  const pods = parseCidr(ipv6.podCIDR);
  if (pods?.family !== "IPv6" || pods.last - pods.first + 1n >= POD_ADDRESSES_PER_NODE) return;
  yield {
    path: ipv6Path.child("podCIDR"),
    message: `podCIDR ${show(ipv6.podCIDR)} is smaller than the /64 that each node gets; use a length of at most 64, such as 56`,
  };
}

function* checkIpv6(ipv6: Ipv6): Iterable<Violation> {
  if (ipv6.nodeSubnetId !== undefined) {
    const others = [ipv6.subnetPoolID !== undefined && "subnetPoolID", ipv6.nodeCIDR && "nodeCIDR"];
    for (const other of others) {
      if (other)
        yield { path: nodeSubnetPath, message: `nodeSubnetId cannot be combined with ${other}; remove one of them` };
    }
    yield* checkRanges(ipv6, ["podCIDR", "serviceCIDR"]);
  } else if (RANGES.some((key) => ipv6[key])) {
    yield* checkRanges(ipv6, RANGES);
  } else if (ipv6.subnetPoolID === undefined) {
    yield {
      path: ipv6Path,
      message: "ipv6 is empty; set subnetPoolID, or nodeCIDR, podCIDR and serviceCIDR, or remove it",
      needs: [ipv6Path],
      misses: ipv6Path.child("subnetPoolID"),
    };
  }
}

export const ipv6Ranges: Rule = openstack.shootRule({
  id: "openstack/ipv6",
  summary:
    "networks.ipv6 needs a subnet pool, or three IPv6 ranges that do not overlap. " +
    "An existing subnet can replace the range of the nodes. The range of the pods must be at least a /64.",
  why: "Nodes, pods and services each get a separate IPv6 subnet, and each node takes a /64 for its pods.",
  fix: "Set subnetPoolID, or podCIDR and serviceCIDR together with either nodeCIDR or nodeSubnetId.",
  example: { change: { "/spec/provider/infrastructureConfig/networks/ipv6": { nodeCIDR: "2001:db8:a::/64" } } },
  check({ infrastructure }) {
    const ipv6 = infrastructure?.networks?.ipv6;
    return ipv6 ? checkIpv6(ipv6) : [];
  },
});
