// Rule cases that set one block of a Shoot, and name the refused fields from that block on.
import type { RuleCase } from "./rule-tester.js";

export const fieldOf = (pointer: string) =>
  pointer
    .slice(1)
    .replace(/\/(\d+)/g, "[$1]")
    .replaceAll("/", ".");

type Row = [name: string, value: unknown, deny?: string[], more?: Partial<RuleCase>];

/** In `deny`, `""` is the block itself, `.key` and `[0]` lie inside it, and any other text is a whole field. */
export function casesAt(pointer: string, rows: Row[]): RuleCase[] {
  return rows.map(([name, value, deny = [], { change, ...more } = {}]) => ({
    name,
    change: { [pointer]: value, ...change },
    deny: deny.map((field) => (/^($|[.[])/.test(field) ? fieldOf(pointer) + field : field)),
    ...more,
  }));
}

export const INFRASTRUCTURE = "/spec/provider/infrastructureConfig";
export const NETWORKS = `${INFRASTRUCTURE}/networks`;
export const CONTROL_PLANE = "/spec/provider/controlPlaneConfig";
/** In the examples for AWS and GCP, this pool has a providerConfig and one data volume, "store". */
export const DATA_POOL = "/spec/provider/workers/1";
export const POOL_CONFIG = `${DATA_POOL}/providerConfig`;
export const DUAL_STACK = { "/spec/networking/ipFamilies": ["IPv4", "IPv6"] };
export const IPV6_ONLY = { "/spec/networking/ipFamilies": ["IPv6"] };
