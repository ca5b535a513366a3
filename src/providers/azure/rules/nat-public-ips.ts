import { itemsOf } from "../../../engine/lists.js";
import type { Rule, Violation } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { fields } from "../../gardener/fields.js";
import { required } from "../../gardener/text-format.js";
import type { NatGateway } from "../generated/types.js";
import { azure } from "../kinds.js";
import { gatewaysOf, type Gateway } from "../networks.js";
import { groupName, ipName } from "../text-formats.js";

const checkNames = fields<NatGateway>({
  "ipAddresses[].name": required(ipName),
  "ipAddresses[].resourceGroup": required(groupName),
});

/** An address that sets a zone must set the wanted one. */
function* checkAddressZones({ settings, path }: Gateway, wanted: number | undefined): Iterable<Violation> {
  for (const [{ name, zone }, addressPath] of itemsOf(settings.ipAddresses, path.child("ipAddresses"))) {
    if (zone === undefined || zone === wanted) continue;
    const conflict =
      wanted === undefined
        ? "a StandardV2 gateway spans all zones; use an address without a zone"
        : `its gateway is in zone ${wanted}; use an address of that zone`;
    yield {
      path: addressPath.child("zone"),
      message: `address ${show(name)} is in zone ${zone}, but ${conflict}`,
      needs: [path.child("sku")],
    };
  }
}

function* checkZones(gateway: Gateway): Iterable<Violation> {
  const { settings, path, sku } = gateway;
  if (sku === "StandardV2") yield* checkAddressZones(gateway, undefined);
  if (sku !== "Standard") return;
  if (settings.zone !== undefined) {
    yield* checkAddressZones(gateway, settings.zone);
    return;
  }
  yield {
    path: path.child("zone"),
    message: "a Standard gateway with ipAddresses needs a zone; set the zone of the addresses, or remove them",
    needs: [path.child("sku")],
  };
}

export const natPublicIps: Rule = azure.shootRule({
  id: "azure/nat-public-ips",
  summary:
    "The public IP addresses of a NAT gateway need valid names and resource groups, and must be in the gateway's zone.",
  why: "They are looked up by name and group, and Azure attaches an address only to a gateway of the same zone.",
  fix: "For a Standard gateway, set zone to the zone of its addresses. For a StandardV2 gateway, use addresses without a zone.",
  example: {
    change: {
      "/spec/provider/infrastructureConfig/networks/natGateway": {
        enabled: true,
        ipAddresses: [{ name: "egress", resourceGroup: "network" }],
      },
    },
  },
  *check(shoot) {
    for (const gateway of gatewaysOf(shoot)) {
      if (!gateway.settings.enabled || !gateway.settings.ipAddresses?.length) continue;
      if (gateway.subnet === undefined) yield* checkZones(gateway);
      if (gateway.sku !== "StandardV2") yield* checkNames(gateway.settings, gateway.path);
    }
  },
});
