import type { Rule, Violation } from "../../../engine/rule.js";
import { oneOf, show } from "../../../engine/wording.js";
import { between, checkFormat } from "../../gardener/text-format.js";
import { azure } from "../kinds.js";
import { gatewaysOf, type Gateway } from "../networks.js";

const SETTINGS = ["zone", "idleConnectionTimeoutMinutes", "sku", "ipAddresses"] as const;
const SKUS = ["Standard", "StandardV2"];
const ZONE_SKUS = ["Standard"];

function* checkDisabled({ settings, path }: Gateway): Iterable<Violation> {
  const given = SETTINGS.filter((key) => settings[key] !== undefined);
  if (given.length === 0) return;
  yield {
    path,
    message: `the NAT gateway is not enabled but sets ${given.join(", ")}; set enabled to true, or remove the settings`,
    restsOn: SETTINGS.map((key) => settings[key]),
    needs: [path.child("enabled")],
    misses: path.child("enabled"),
  };
}

function* checkEnabled({ settings, path, sku, subnet }: Gateway): Iterable<Violation> {
  const { idleConnectionTimeoutMinutes: timeout, zone } = settings;
  yield* checkFormat(between(4, 120), timeout, path.child("idleConnectionTimeoutMinutes"));
  const skus = subnet === undefined ? SKUS : ZONE_SKUS;
  if (!skus.includes(sku)) {
    const where = subnet === undefined ? "" : " for a zone's gateway";
    yield { path: path.child("sku"), message: `sku ${show(sku)} is not supported${where}; use ${oneOf(skus, sku)}` };
  }
  if (sku === "StandardV2" && zone !== undefined) {
    yield {
      path: path.child("zone"),
      message: `a StandardV2 gateway spans all zones and cannot be in zone ${zone}; remove zone, or use "Standard"`,
    };
  }
}

export const natGatewaySettings: Rule = azure.shootRule({
  id: "azure/nat-gateway",
  summary:
    "Only an enabled NAT gateway can have settings. Its timeout must be 4 to 120 minutes and its SKU supported. StandardV2 cannot have a zone.",
  why: "The settings of a gateway that is not enabled are ignored, and Azure refuses the other values.",
  fix: "Enable the gateway or remove its settings, and correct the value.",
  example: {
    change: { "/spec/provider/infrastructureConfig/networks/natGateway": { idleConnectionTimeoutMinutes: 10 } },
  },
  *check(shoot) {
    for (const gateway of gatewaysOf(shoot))
      yield* gateway.settings.enabled ? checkEnabled(gateway) : checkDisabled(gateway);
  },
});
