import type { Rule, Violation } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { checkOptional } from "../../gardener/text-format.js";
import type { VNet } from "../generated/types.js";
import { azure } from "../kinds.js";
import { vnetKindOf } from "../networks.js";
import { vnetPath, vnetRangePath } from "../paths.js";
import { groupName, vnetName } from "../text-formats.js";

function* checkExisting(vnet: VNet, clusterGroup: string | undefined): Iterable<Violation> {
  yield* checkOptional(vnetName, vnet, "name", vnetPath);
  yield* checkOptional(groupName, vnet, "resourceGroup", vnetPath);
  if (vnet.resourceGroup === clusterGroup) {
    yield {
      path: vnetPath.child("resourceGroup"),
      message: `resourceGroup ${show(clusterGroup)} is the cluster's own group, which is deleted with the cluster; use a VNet in another group`,
    };
  }
  if (vnet.cidr !== undefined) {
    yield {
      path: vnetRangePath,
      message: `cidr ${show(vnet.cidr)} cannot be set for an existing VNet; remove it, or remove name and resourceGroup`,
    };
  }
}

export const existingVnet: Rule = azure.shootRule({
  id: "azure/vnet",
  summary: "An existing VNet needs a valid name and resource group, and cannot set cidr.",
  why: "A VNet is either looked up by name and group or created with a range.",
  fix: "Set name and resourceGroup for an existing VNet, or only cidr for a new one.",
  example: { change: { "/spec/provider/infrastructureConfig/networks/vnet": { name: "hub" } } },
  *check({ infrastructure }) {
    const vnet = infrastructure?.networks?.vnet;
    if (!vnet) return;
    const kind = vnetKindOf(vnet);
    if (kind === "existing") yield* checkExisting(vnet, infrastructure.resourceGroup?.name);
    if (kind !== "incomplete") return;
    const [given, missing] = vnet.name === undefined ? ["resourceGroup", "name"] : ["name", "resourceGroup"];
    yield {
      path: vnetPath,
      message: `the VNet has ${given} ${show(vnet.name ?? vnet.resourceGroup)} but no ${missing}; set both, or neither`,
      needs: [vnetPath.child(missing)],
      misses: vnetPath.child(missing),
    };
  },
});
