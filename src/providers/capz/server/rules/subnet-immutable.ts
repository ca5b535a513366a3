import { changeOf } from "../../../../engine/difference.js";
import { childOf } from "../../../../engine/json.js";
import { nameOf } from "../../../../engine/kube-object.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { isKnown, writtenAt } from "../../../../engine/written.js";
import { capzServer } from "../kinds.js";
import { comparable } from "../stored-values.js";
import { subnetsOf, type SubnetEntry } from "../subnets.js";
import type { ClusterView } from "../views.js";

function* renamedParts(
  { subnet, given, at }: SubnetEntry,
  old: SubnetEntry,
  oldView: ClusterView,
): Generator<Violation> {
  for (const part of ["securityGroup", "routeTable", "natGateway"] as const) {
    const [from, to] = [old.subnet[part]?.name, subnet[part]?.name];
    // An older CAPZ may have stored no name where today's has a default.
    const isStoredEmpty = old.given?.[part]?.name === "" && writtenAt(oldView, old.at(part, "name")) === undefined;
    const wasSet = from && !isStoredEmpty;
    const change = (wasSet || part === "securityGroup") && changeOf(from, to, comparable);
    if (!change) continue;
    const advice =
      given?.[part]?.name || !to
        ? "undo the change, or add a new subnet"
        : `the new name is a default, so set ${part}.name to ${show(from)}`;
    yield {
      path: at(part, "name"),
      message: `the ${part} of subnet ${show(subnet.name)} cannot change ${change}; ${advice}`,
    };
  }
}

/** The controller tags a VNet that it has created, so only a stored object shows whose VNet it is. */
function ownsVnet(view: ClusterView): "yes" | "no" | "unknown" {
  const { vnet } = view.network;
  const tag = `sigs.k8s.io_cluster-api-provider-azure_cluster_${nameOf(view.object)}`;
  if (childOf(vnet.tags, tag) === "owned") return "yes";
  return vnet.id || isKnown(view, view.networkPath.child("vnet", "tags").entry(tag)) ? "no" : "unknown";
}

export const subnetImmutable: ServerRule = defineServerRule({
  id: "capz/subnet-immutable",
  kinds: [capzServer.cluster],
  levels: denyInEveryPreset,
  summary:
    "A subnet's security group, route table and NAT gateway cannot change, nor can its ranges in a VNet that CAPZ created.",
  why: "CAPZ does not replace these resources. Default names and ranges are numbered by position, so inserting a node subnet before another one changes them too.",
  fix: "Add new subnets at the end of the list, or write out the names and ranges that the existing ones have.",
  example: {
    base: "valid/azure-cluster",
    before: {},
    change: { "/spec/networkSpec/subnets/1/natGateway/name": "egress" },
  },
  *checkUpdate(view, old) {
    const oldByName = new Map(subnetsOf(old).map((entry) => [entry.subnet.name, entry]));
    const ownership = ownsVnet(old);
    for (const entry of subnetsOf(view)) {
      const before = oldByName.get(entry.subnet.name);
      if (!before) continue;
      yield* renamedParts(entry, before, old);
      const change = ownership !== "no" && changeOf(before.subnet.cidrBlocks, entry.subnet.cidrBlocks, comparable);
      if (!change) continue;
      const condition = ownership === "yes" ? "" : " if CAPZ created the VNet";
      yield {
        path: entry.at("cidrBlocks"),
        message: `the ranges of subnet ${show(entry.subnet.name)} cannot change ${change}${condition}; keep them, and add a new subnet`,
        warnOnly: ownership === "unknown",
      };
    }
  },
});
