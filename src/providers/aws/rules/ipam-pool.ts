import type { Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { parseCidr } from "../../formats/cidr.js";
import { ipFamiliesPath } from "../../gardener/paths.js";
import { checkRangeFormat } from "../../gardener/ranges.js";
import { hasIpv6 } from "../../gardener/rules/ip-families.js";
import { checkUnset } from "../../gardener/unset-fields.js";
import { aws } from "../kinds.js";
import { NETWORKS, vpcPath } from "../networks.js";

const poolPath = vpcPath.child("ipv6IpamPool");

export const ipamPool: Rule = aws.shootRule({
  id: "aws/ipam-pool",
  summary: "The cidrBlock of an IPv6 IPAM pool is a /56. It needs the pool's id, and a Shoot with IPv6.",
  why: "The block is taken from that pool, and becomes the VPC's IPv6 range.",
  fix: "Use a /56 range of the pool, or remove cidrBlock to have one chosen.",
  example: { change: { [`${NETWORKS}/vpc/ipv6IpamPool`]: { id: "ipam-pool-0a1b2c3d", cidrBlock: "2001:db8::/48" } } },
  *check({ infrastructure, spec }) {
    const pool = infrastructure?.networks?.vpc?.ipv6IpamPool;
    if (pool?.cidrBlock === undefined) return;
    const path = poolPath.child("cidrBlock");
    yield* checkRangeFormat(pool.cidrBlock, path, "IPv6");
    const range = parseCidr(pool.cidrBlock);
    if (range?.family === "IPv6" && !range.canonical.endsWith("/56")) {
      yield { path, message: `cidrBlock ${show(pool.cidrBlock)} has the wrong length; use a /56` };
    }
    if (pool.id === undefined) yield* checkUnset(pool, ["cidrBlock"], poolPath, "without id", [poolPath.child("id")]);
    if (!hasIpv6(spec)) yield* checkUnset(pool, ["cidrBlock"], poolPath, "in a Shoot without IPv6", [ipFamiliesPath]);
  },
});
