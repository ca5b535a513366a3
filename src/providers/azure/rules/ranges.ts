import { itemsOf } from "../../../engine/lists.js";
import type { Rule } from "../../../engine/rule.js";
import { clusterRanges, type Range } from "../../gardener/ranges.js";
import { rangeRules } from "../../gardener/rules/ranges.js";
import type { ShootView } from "../../gardener/shoot-view.js";
import { azure, type AzureConfigs } from "../kinds.js";
import { networksOf, vnetKindOf, vnetKindPaths } from "../networks.js";
import { subnetsPath, vnetRangePath, workerRangePath } from "../paths.js";

function rangesOf(shoot: ShootView<AzureConfigs>): Range[] {
  const networks = networksOf(shoot);
  if (!networks) return [];
  const { nodes, pods, services } = clusterRanges(shoot.spec);
  const kind = vnetKindOf(networks.vnet);
  const workers = { name: "the worker range", text: networks.workers, path: workerRangePath };
  const managed: Range | undefined =
    kind === "managed"
      ? { name: "the VNet's range", text: networks.vnet?.cidr, path: vnetRangePath, needs: vnetKindPaths }
      : undefined;
  // The range of an existing VNet is not known.
  const vnet = kind === "implicit" ? { ...workers, needs: vnetKindPaths } : managed;
  const inside = [nodes, managed];
  return [
    ...(managed ? [{ ...managed, format: "any" as const, needs: [] }] : []),
    { ...pods, apartFrom: [vnet] },
    { ...services, apartFrom: [vnet] },
    { ...workers, format: workers.text === undefined ? undefined : "any", inside },
    ...itemsOf(networks.zones, subnetsPath).map(([{ name = 0, cidr }, path]): Range => ({
      name: `zone ${name}'s range`,
      text: cidr,
      path: path.child("cidr"),
      format: "any",
      inside,
      apartFrom: [pods, services],
      isSubnet: true,
    })),
    { ...nodes, inside: [vnet] },
  ];
}

export const cidrRules: Rule[] = rangeRules(azure, rangesOf, {
  format: { change: { "/spec/provider/infrastructureConfig/networks/workers": "10.180.1.0/19" } },
  containment: {
    summary:
      "Each subnet must be inside the nodes range. If the VNet is created for the Shoot, both must be inside its range. " +
      "A VNet without a cidr is as large as the worker range.",
    fix: "Choose subnets inside spec.networking.nodes, and that range inside networks.vnet.cidr.",
    change: { "/spec/provider/infrastructureConfig/networks/workers": "10.180.128.0/19" },
  },
  overlap: {
    summary: "The pod and service ranges cannot overlap the VNet or a subnet, and subnets cannot overlap each other.",
    change: { "/spec/networking/pods": "10.180.128.0/17" },
  },
});
