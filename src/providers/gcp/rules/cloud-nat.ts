import type { Rule, Violation } from "../../../engine/rule.js";
import { fields } from "../../gardener/fields.js";
import { required } from "../../gardener/text-format.js";
import { checkUnset } from "../../gardener/unset-fields.js";
import type { CloudNat } from "../generated/types.js";
import { gcp } from "../kinds.js";
import { managedNetworks, NETWORKS, networksPath } from "../networks.js";
import { resourceName } from "../text-formats.js";

const natPath = networksPath.child("cloudNAT");
const dynamicPath = natPath.child("enableDynamicPortAllocation");
const checkNames = fields<CloudNat>({ "natIPNames[].name": required(resourceName) });

function* checkDynamicPorts(nat: CloudNat): Iterable<Violation> {
  if (nat.endpointIndependentMapping?.enabled) {
    yield {
      path: dynamicPath,
      message: "dynamic port allocation excludes endpointIndependentMapping; turn one of them off",
    };
  }
  for (const key of ["minPortsPerVM", "maxPortsPerVM"] as const) {
    const ports = nat[key] ?? 0;
    if ((ports & (ports - 1)) === 0) continue;
    yield { path: natPath.child(key), message: `${key} is ${ports}; with dynamic port allocation, use a power of two` };
  }
  const { minPortsPerVM: least = -Infinity, maxPortsPerVM: most = Infinity } = nat;
  if (least <= most) return;
  yield {
    path: natPath.child("minPortsPerVM"),
    message: `minPortsPerVM is ${least}; use at most maxPortsPerVM, ${most}`,
  };
}

export const cloudNat: Rule = gcp.shootRule({
  id: "gcp/cloud-nat",
  summary:
    "NAT addresses have valid names. maxPortsPerVM needs dynamic port allocation, which takes powers of two and excludes endpoint-independent mapping.",
  why: "GCP refuses the NAT otherwise, and the nodes cannot reach the internet.",
  fix: "Name the addresses or omit the list. Use port counts such as 2048 and 65536.",
  example: { change: { [`${NETWORKS}/cloudNAT`]: { maxPortsPerVM: 65536 } } },
  *check(shoot) {
    const nat = managedNetworks(shoot)?.cloudNAT;
    if (!nat) return;
    if (nat.natIPNames?.length === 0) {
      yield { path: natPath.child("natIPNames"), message: "natIPNames is empty; name an address, or remove the list" };
    }
    yield* checkNames(nat, natPath);
    yield* nat.enableDynamicPortAllocation
      ? checkDynamicPorts(nat)
      : checkUnset(nat, ["maxPortsPerVM"], natPath, "without enableDynamicPortAllocation", [dynamicPath]);
  },
});
