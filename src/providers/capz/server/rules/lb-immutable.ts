import type { Reading } from "../../../../engine/difference.js";
import { FieldPath } from "../../../../engine/field-path.js";
import { checkFrozen } from "../../../../engine/frozen.js";
import { isList, valueAt, type Segment } from "../../../../engine/json.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { itemsOf } from "../../../../engine/lists.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { hasIpv6NodeSubnet } from "../../azure-cluster/subnet-defaults.js";
import type { LoadBalancer } from "../../generated/types.js";
import { capzServer } from "../kinds.js";
import { comparable, inCluster } from "../stored-values.js";

type Field = readonly Segment[];

const ZONES: Field = ["availabilityZones"];
const TIMEOUT: Field = ["idleTimeoutInMinutes"];

/** The order of zones does not matter. */
const read: Reading = (value) => comparable(isList(value) ? value.toSorted() : value);

function* apiServerFields(from: LoadBalancer, to: LoadBalancer, hasOwnName: boolean): Iterable<Field> {
  yield ["type"];
  // The default name follows the type, and one finding is enough for both.
  if (from.type === to.type || hasOwnName) yield ["name"];
  yield* [TIMEOUT, ZONES];
}

const privateIpsOf = ({ frontendIPs = [] }: LoadBalancer): (string | undefined)[] =>
  frontendIPs.map(({ privateIP }) => privateIP);

/** CAPZ compares the first private address of each side, on whichever frontend it is. */
function checkPrivateIp(from: LoadBalancer, to: LoadBalancer, at: FieldPath): Violation[] {
  const [old, addresses] = [privateIpsOf(from).find(Boolean), privateIpsOf(to)];
  const index = addresses.findIndex(Boolean);
  if (!old || index < 0 || from.type !== to.type) return [];
  const freeze = { ...inCluster, name: `apiServerLB.frontendIPs[${index}].privateIP` };
  return checkFrozen(at.child("frontendIPs", index, "privateIP"), old, addresses[index], freeze);
}

function checkNatAddresses(from: LoadBalancer, to: LoadBalancer, at: FieldPath): Violation[] {
  const old = new Map(from.privateLinks?.map(({ name, natIPConfigurations }) => [name, natIPConfigurations]));
  const freeze = { read: comparable, advice: "undo the change, or give the private link a new name", onceSet: true };
  return itemsOf(to.privateLinks, at.child("privateLinks")).flatMap(([{ name, natIPConfigurations }, path]) =>
    checkFrozen(path.child("natIPConfigurations"), old.get(name), natIPConfigurations, freeze),
  );
}

export const lbImmutable: ServerRule = defineServerRule({
  id: "capz/lb-immutable",
  kinds: [capzServer.cluster],
  levels: denyInEveryPreset,
  summary:
    "A load balancer's type, name, idle timeout, private address and zones cannot change, nor can the NAT addresses of a private link.",
  why: "CAPZ does not replace a load balancer. For the nodes' load balancer it always freezes the zones, and the rest only with IPv6.",
  fix: "Restore the value, or create a new cluster.",
  example: { base: "valid/azure-cluster", before: {}, change: { "/spec/networkSpec/apiServerLB/type": "Internal" } },
  *checkUpdate({ network, given, networkPath }, old) {
    const hasOwnName = Boolean(given.networkSpec?.apiServerLB?.name);
    const nodeFields = hasIpv6NodeSubnet(network.subnets) ? [["name"], TIMEOUT, ZONES] : [ZONES];
    for (const lb of ["apiServerLB", "nodeOutboundLB"] as const) {
      const [from, to] = [old.network[lb], network[lb]];
      if (!from || !to) continue;
      for (const field of lb === "apiServerLB" ? apiServerFields(from, to, hasOwnName) : nodeFields) {
        const freeze = { ...inCluster, read, name: FieldPath.of(lb, ...field).toString() };
        yield* checkFrozen(networkPath.child(lb, ...field), valueAt(from, field), valueAt(to, field), freeze);
      }
      if (lb !== "apiServerLB") continue;
      yield* checkPrivateIp(from, to, networkPath.child(lb));
      yield* checkNatAddresses(from, to, networkPath.child(lb));
    }
  },
});
