import { testRule } from "../../support/rule-tester.js";
import { fields, NETWORKS } from "../../support/shoot-fields.js";

const base = "valid/azure-shoot";
const multi = { base: "valid/azure-multi-subnet-shoot" };
const [gateway, zoneGateway] = [`${NETWORKS}/natGateway`, `${NETWORKS}/zones/0/natGateway`];
const enabled = (settings: object, at = gateway) => ({ [at]: { enabled: true, ...settings } });
const timeout = "idleConnectionTimeoutMinutes";
const address = { name: "a", resourceGroup: "network" };

testRule("azure/nat-gateway", { base }, [
  { name: "disabled", change: { [gateway]: { enabled: false } } },
  ...[{ zone: 0 }, { [timeout]: 4 }, { sku: "" }, { ipAddresses: [] }].map((settings) => ({
    name: `disabled, with ${Object.keys(settings)}`,
    change: { [gateway]: settings },
    deny: fields(gateway),
    message: `the NAT gateway is not enabled but sets ${Object.keys(settings)}; set enabled to true, or remove the settings`,
  })),
  ...[4, 120].map((minutes) => ({ name: `${minutes} minutes`, change: enabled({ [timeout]: minutes }) })),
  ...[3, 121].map((minutes) => ({
    name: `${minutes} minutes`,
    change: enabled({ [timeout]: minutes }),
    deny: fields(gateway, timeout),
  })),
  {
    name: "another SKU",
    change: enabled({ sku: "standardv2" }),
    deny: fields(gateway, "sku"),
    message: 'sku "standardv2" is not supported; use one of "StandardV2", "Standard"',
  },
  { name: "StandardV2", change: enabled({ sku: "StandardV2" }) },
  { name: "StandardV2 in a zone", change: enabled({ sku: "StandardV2", zone: 1 }), deny: fields(gateway, "zone") },
  {
    name: "StandardV2 for a zone's subnet",
    ...multi,
    change: enabled({ sku: "StandardV2" }, zoneGateway),
    deny: fields(zoneGateway, "sku"),
  },
]);

testRule("azure/nat-public-ips", { base }, [
  {
    name: "in the gateway's zone, or in none",
    change: enabled({ zone: 2, ipAddresses: [address, { ...address, zone: 2 }] }),
  },
  { name: "a gateway without a zone", change: enabled({ ipAddresses: [address] }), deny: fields(gateway, "zone") },
  {
    name: "another zone",
    change: enabled({ zone: 2, ipAddresses: [{ ...address, zone: 1 }] }),
    deny: fields(gateway, "ipAddresses/0/zone"),
    message: 'address "a" is in zone 1, but its gateway is in zone 2; use an address of that zone',
  },
  {
    name: "StandardV2 checks only zones",
    change: enabled({ sku: "StandardV2", ipAddresses: [{}, { zone: 1 }] }),
    deny: fields(gateway, "ipAddresses/1/zone"),
  },
  {
    name: "names",
    ...multi,
    change: enabled({ ipAddresses: [address, { name: "a.b" }] }, zoneGateway),
    deny: fields(zoneGateway, "ipAddresses/1/name", "ipAddresses/1/resourceGroup"),
  },
  { name: "disabled", change: { [gateway]: { ipAddresses: [{}] } } },
]);

testRule("azure/nat-sku-immutable", { base, before: { [gateway]: {} } }, [
  { name: "the default, spelt out", change: enabled({ sku: "Standard" }) },
  {
    name: "another, though disabled before",
    change: enabled({ sku: "StandardV2" }),
    deny: fields(gateway, "sku"),
    message:
      'sku cannot change from "Standard" to "StandardV2"; remove the natGateway in one update, and add it again in the next',
  },
  { name: "removed", before: enabled({ sku: "StandardV2" }), change: { [gateway]: null } },
  { name: "added", before: {}, change: enabled({ sku: "StandardV2" }) },
  {
    name: "a zone's",
    ...multi,
    before: {},
    change: enabled({ sku: "StandardV2" }, zoneGateway),
    deny: fields(zoneGateway, "sku"),
  },
  {
    name: "another zone's",
    ...multi,
    before: {},
    change: { ...enabled({ sku: "StandardV2" }, zoneGateway), [`${NETWORKS}/zones/0/name`]: 3 },
  },
]);
