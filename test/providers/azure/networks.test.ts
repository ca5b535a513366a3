import { edited, example } from "../../support/examples.js";
import { testRule } from "../../support/rule-tester.js";
import { fields, INFRASTRUCTURE, NETWORKS, POOLS, SCALE } from "../../support/shoot-fields.js";

const base = "valid/azure-shoot";
const multi = { base: "valid/azure-multi-subnet-shoot" };
const [vnet, workers, zones] = [`${NETWORKS}/vnet`, `${NETWORKS}/workers`, `${NETWORKS}/zones`];
const [nodes, pods, services] = ["/spec/networking/nodes", "/spec/networking/pods", "/spec/networking/services"];
const [group, identity] = [`${INFRASTRUCTURE}/resourceGroup`, `${INFRASTRUCTURE}/identity`];
const hub = { name: "hub", resourceGroup: "network" };
const third = { name: 3, cidr: "10.180.64.0/19" };

const families = "/spec/networking/ipFamilies";
testRule("azure/ipv4-only", { base }, [
  { name: "none", change: { [families]: [] } },
  {
    name: "IPv6",
    change: { [families]: ["IPv6"] },
    deny: fields(families),
    message: 'ipFamilies ["IPv6"] is not supported; use ["IPv4"]',
  },
  { name: "two", change: { [families]: ["IPv4", "IPv4"] }, deny: fields(families) },
]);

const overlay = "/spec/networking/providerConfig/overlay/enabled";
testRule("azure/calico-overlay", { base }, [
  {
    name: "on",
    change: { [overlay]: true },
    deny: fields(overlay),
    message: "calico cannot have an overlay on Azure; set enabled to false, or use cilium",
  },
  { name: "another shape", change: { [overlay]: "true" } },
  { name: "cilium", change: { [overlay]: true, "/spec/networking/type": "cilium" } },
]);

testRule("azure/resource-group", { base }, [
  { name: "set", change: { [group]: {} }, deny: fields(group) },
  { name: "kept", before: { [group]: { name: "a" } }, change: SCALE, warn: fields(group) },
  {
    name: "removed",
    before: { [group]: { name: "a" } },
    change: { [group]: null },
    deny: fields(group),
    message: 'resourceGroup cannot change at name from "a" to unset; restore it, or create a new Shoot',
  },
]);

const both = fields(identity, "name", "resourceGroup");
testRule("azure/identity", { base }, [
  { name: "the shortest", change: { [identity]: { name: "a_-", resourceGroup: ".)" } } },
  { name: "the longest", change: { [identity]: { name: "a".repeat(120), resourceGroup: "a".repeat(90) } } },
  {
    name: "too short",
    change: { [identity]: { name: "ab", resourceGroup: "a" } },
    deny: both,
    message: 'name "ab" is not valid; use 3 to 120 letters, digits, _ or -, starting with a letter or digit',
  },
  { name: "too long", change: { [identity]: { name: "a".repeat(121), resourceGroup: "a".repeat(91) } }, deny: both },
  { name: "wrong ends", change: { [identity]: { name: "_abc", resourceGroup: "abc." } }, deny: both },
  { name: "empty", change: { [identity]: {} }, deny: both },
]);

testRule("azure/subnet-layout", multi, [
  { name: "a subnet per zone", change: { [`${NETWORKS}/serviceEndpoints`]: [], [vnet]: hub } },
  { name: "one subnet and no zones", base, change: { [zones]: [] } },
  { name: "neither", change: { [NETWORKS]: null }, deny: fields(workers) },
  {
    name: "both",
    change: { [workers]: "" },
    deny: fields(workers),
    message: 'workers "" cannot be combined with zones; remove one of them',
  },
  { name: "not zoned", change: { [`${INFRASTRUCTURE}/zoned`]: false }, deny: fields(zones) },
  {
    name: "settings of a single subnet",
    change: { [`${NETWORKS}/natGateway`]: {}, [`${NETWORKS}/serviceEndpoints`]: ["Microsoft.Sql"] },
    deny: fields(NETWORKS, "natGateway", "serviceEndpoints"),
  },
  { name: "no VNet", change: { [vnet]: null }, deny: fields(vnet, "cidr") },
]);

testRule("azure/vnet", { base }, [
  { name: "existing", change: { [vnet]: { name: "a._", resourceGroup: "net(1)" } } },
  {
    name: "only a name",
    change: { [vnet]: { name: "hub" } },
    deny: fields(vnet),
    message: 'the VNet has name "hub" but no resourceGroup; set both, or neither',
  },
  { name: "only a group", change: { [vnet]: { resourceGroup: "" } }, deny: fields(vnet) },
  {
    name: "bad names and a range",
    change: { [vnet]: { name: "hub-", resourceGroup: "", cidr: "" } },
    deny: fields(vnet, "name", "resourceGroup", "cidr"),
  },
  {
    name: "in the cluster's group",
    change: { [vnet]: hub, [group]: { name: "network" } },
    deny: fields(vnet, "resourceGroup"),
  },
]);

const plan = `${vnet}/ddosProtectionPlanID`;
const planId = "/subscriptions/3d9f6b1e-52c4-4a7b-8e10-b6a2c9d4f781/resourceGroups/network/providers/any/type/shield";
testRule("azure/ddos-plan", { base }, [
  { name: "an id of any type", change: { [plan]: planId } },
  ...["", "shield", planId.replace("3d9f", ""), planId.replace("network", "n."), planId.replace("shield", "s")].map(
    (id) => ({ name: `no plan: ${id}`, change: { [plan]: id }, deny: fields(plan) }),
  ),
  {
    name: "an existing VNet",
    change: { [vnet]: hub, [plan]: planId },
    deny: fields(plan),
    message: 'a DDoS plan cannot be set for the existing VNet "hub"; remove it, and attach the plan in Azure',
  },
]);

testRule("azure/cidr-format", { base }, [
  {
    name: "the VNet and the workers",
    change: { [`${vnet}/cidr`]: "10.180.0.0", [workers]: "10.180.1.0/19" },
    deny: fields(NETWORKS, "vnet/cidr", "workers"),
    message: 'cidr "10.180.0.0" is not valid; use address/length, such as "10.250.0.0/19"',
  },
  {
    name: "zones",
    ...multi,
    change: { [`${zones}/0/cidr`]: null, [`${zones}/1/cidr`]: "010.180.32.0/19" },
    deny: fields(zones, "0/cidr", "1/cidr"),
  },
  { name: "an existing VNet's is not read", change: { [vnet]: { ...hub, cidr: "x" } } },
]);

testRule("azure/cidr-containment", { base }, [
  { name: "all equal", change: { [nodes]: "10.180.0.0/16", [workers]: "10.180.0.0/16" } },
  { name: "workers outside the nodes", change: { [workers]: "10.180.128.0/19" }, deny: fields(workers) },
  {
    name: "a zone outside the VNet",
    ...multi,
    change: { [nodes]: null, [`${zones}/1/cidr`]: "10.0.0.0/19" },
    deny: fields(zones, "1/cidr"),
    message: `zone 2's range "10.0.0.0/19" is not inside the VNet's range "10.180.0.0/16"; use a range within it, or widen the VNet's range`,
  },
  { name: "nodes outside the VNet", change: { [nodes]: "10.180.0.0/15" }, deny: fields(nodes) },
  { name: "nodes outside an implicit VNet", change: { [vnet]: null }, deny: fields(nodes) },
  { name: "an existing VNet", change: { [vnet]: hub } },
  { name: "a VNet that the schema refuses", change: { [`${vnet}/cidr`]: 5 } },
]);

testRule("azure/cidr-overlap", { base }, [
  { name: "next to the VNet", change: { [pods]: "10.181.0.0/16" } },
  {
    name: "in and around the VNet",
    change: { [pods]: "10.180.128.0/17", [services]: "10.0.0.0/8" },
    deny: [...fields(pods), ...fields(services)],
    message: `the pods range "10.180.128.0/17" overlaps the VNet's range "10.180.0.0/16"; use a range outside it`,
  },
  { name: "in an implicit VNet", change: { [vnet]: null, [pods]: "10.180.0.0/24" }, deny: fields(pods) },
  { name: "in an existing VNet", change: { [vnet]: hub, [pods]: "10.180.0.0/24" } },
  {
    name: "in a zone of an existing VNet",
    ...multi,
    change: { [vnet]: hub, [services]: "10.180.32.0/24" },
    deny: fields(zones, "1/cidr"),
  },
  {
    name: "zones around, in and equal to earlier ones",
    ...multi,
    change: {
      [zones]: ["10.180.1.0/24", "10.180.0.0/19", "10.180.32.0/19", "10.180.2.0/24", "10.180.32.0/19"].map(
        (cidr, name) => ({ name, cidr }),
      ),
    },
    deny: fields(zones, "1/cidr", "3/cidr", "4/cidr"),
  },
]);

const fourth = { [`${zones}/-`]: { ...third, name: 4 } };
const fewerZones = edited(example("context/azure-profile"), {
  "/metadata/name": "small",
  "/spec/regions/0/zones": [{ name: "1" }],
});
testRule("azure/subnet-zones", multi, [
  { name: "a zone of the region", change: { [`${zones}/-`]: third } },
  { name: "a repeat", change: { [`${zones}/1/name`]: 1 }, deny: fields(zones, "1/name") },
  {
    name: "another zone",
    change: fourth,
    deny: fields(zones, "2/name"),
    message: 'the profile has no zone 4 in region "westeurope"; use one of "1", "2", "3"',
  },
  { name: "added later", before: {}, change: fourth, deny: fields(zones, "2/name") },
  {
    name: "one that was there",
    before: {},
    context: [fewerZones],
    change: { "/spec/cloudProfile/name": "small" },
    warn: fields(zones, "1/name"),
  },
  { name: "a region without zones", change: { "/spec/region": "ukwest" }, deny: fields(zones, "0/name", "1/name") },
  { name: "an unlisted region", change: { "/spec/region": "mars" } },
]);

const endpoints = `${NETWORKS}/serviceEndpoints`;
testRule("azure/service-endpoints", { base }, [
  { name: "valid", change: { [endpoints]: ["Microsoft.Storage.Global", "Microsoft.".padEnd(120, "a")] } },
  {
    name: "not",
    change: { [endpoints]: ["Microsoft.", "Microsoft.".padEnd(121, "a")] },
    deny: fields(endpoints, "0", "1"),
    message:
      '"Microsoft." in serviceEndpoints is not valid; use a name such as "Microsoft.Storage", of at most 120 letters, digits and dots',
  },
  {
    name: "in a zone",
    ...multi,
    change: { [`${zones}/1/serviceEndpoints/-`]: "microsoft.sql" },
    deny: fields(zones, "1/serviceEndpoints/1"),
  },
]);

const [first, second] = [
  { name: 1, cidr: "10.180.0.0/19" },
  { name: 2, cidr: "10.180.32.0/19" },
];
const single = { [zones]: null, [workers]: first.cidr };
testRule("azure/subnets-immutable", { ...multi, before: {} }, [
  { name: "a wider worker range", base, change: { [workers]: "10.180.0.0/18" }, deny: fields(workers) },
  {
    name: "even a malformed one is frozen",
    base,
    before: { [workers]: "10.180.0.0" },
    change: { [workers]: first.cidr },
    deny: fields(workers),
  },
  { name: "a zone takes it over", base, change: { [workers]: null, [zones]: [second, first] } },
  { name: "none does", base, change: { [workers]: null, [zones]: [second] }, deny: fields(zones) },
  { name: "back to one subnet", change: single, deny: fields(workers) },
  { name: "reordered and extended", change: { [zones]: [third, second, first] } },
  {
    name: "fewer zones",
    change: { [zones]: [first] },
    deny: fields(zones),
    message: "the subnet of zone 2 cannot be removed; restore it, even if no pool uses it",
  },
  { name: "a repeat is dropped", before: { [`${zones}/-`]: { ...third, name: 1 } }, change: { [`${zones}/2`]: null } },
  { name: "another range", change: { [zones]: [{ ...third, name: 2 }, first] }, deny: fields(zones, "0/cidr") },
]);

testRule("azure/subnet-replaced", { ...multi, before: {} }, [
  {
    name: "swapped",
    change: { [zones]: [first, third] },
    warn: fields(zones),
    message: "the subnet of zone 2 will be deleted; to keep it, leave it in networks.zones and append the new zone",
  },
  { name: "extended", change: { [zones]: [third, second, first] } },
  { name: "fewer, which is refused", change: { [zones]: [third] } },
]);

testRule("azure/vnet-immutable", { base, before: {} }, [
  { name: "wider", change: { [`${vnet}/cidr`]: "10.180.0.0/15" } },
  {
    name: "narrower",
    change: { [`${vnet}/cidr`]: "10.180.0.0/17" },
    deny: fields(vnet, "cidr"),
    message:
      'cidr cannot change from "10.180.0.0/16" to "10.180.0.0/17"; keep it, or use a wider range that contains it',
  },
  { name: "managed to existing", change: { [vnet]: hub }, deny: fields(vnet, "cidr") },
  { name: "implicit to managed", before: { [vnet]: null }, change: { [vnet]: { cidr: "10.180.0.0/16" } } },
  {
    name: "implicit to existing",
    before: { [vnet]: null },
    change: { [vnet]: hub },
    deny: fields(vnet, "name", "resourceGroup"),
  },
  {
    name: "another existing one",
    before: { [vnet]: hub },
    change: { [`${vnet}/name`]: "spoke" },
    deny: fields(vnet, "name"),
  },
  { name: "half a name is completed", before: { [vnet]: { name: "hub" } }, change: { [vnet]: hub } },
]);

const strategy = `${POOLS}/0/updateStrategy`;
const wider = { [identity]: hub, [`${zones}/-`]: third };
testRule("azure/in-place-immutable", { ...multi, before: { [strategy]: "AutoInPlaceUpdate" } }, [
  { name: "the identity and the subnets", change: wider, deny: [...fields(identity), ...fields(zones)] },
  { name: "even as the pool goes", change: { [identity]: hub, [`${POOLS}/0`]: null }, deny: fields(identity) },
  { name: "not as it comes", before: {}, change: { ...wider, [strategy]: "AutoInPlaceUpdate" } },
  { name: "an empty list for none", base, change: { [zones]: [] } },
  {
    name: "empty lists and enabled: false for absent fields",
    before: { [strategy]: "AutoInPlaceUpdate", [`${zones}/0/natGateway`]: {}, [`${zones}/0/serviceEndpoints`]: null },
    change: { [`${zones}/0/natGateway`]: { enabled: false, ipAddresses: [] }, [`${zones}/0/serviceEndpoints`]: [] },
  },
  {
    name: "an empty gateway for none",
    before: { [strategy]: "AutoInPlaceUpdate", [`${zones}/0/natGateway`]: null },
    change: { [`${zones}/0/natGateway`]: {} },
    deny: fields(zones),
    message:
      'zones cannot change at [0].natGateway from unset to {} while pool "system" is updated in place; restore it, or replace that pool',
  },
]);

const ownSubnet = `${NETWORKS}/subnet`;
const inOwnSubnet = (more = {}) => ({
  [NETWORKS]: { vnet: { name: "hub", resourceGroup: "network" }, subnet: { name: "nodes" }, ...more },
});
const noOutbound = "azure.provider.extensions.gardener.cloud/disable-default-outbound-access";
testRule("azure/subnet-layout", { base: "valid/azure-shoot" }, [
  { name: "an existing subnet", change: inOwnSubnet({ zones: [], serviceEndpoints: [] }) },
  { name: "in a non-zoned Shoot", base: "valid/azure-vmo-shoot", change: inOwnSubnet() },
  { name: "without a name", change: inOwnSubnet({ subnet: {} }), deny: fields(ownSubnet, "name") },
  { name: "with a dot in its name", change: inOwnSubnet({ subnet: { name: "a.b" } }), deny: fields(ownSubnet, "name") },
  {
    name: "in a new VNet",
    change: inOwnSubnet({ vnet: { cidr: "10.180.0.0/16" } }),
    deny: fields(NETWORKS, "vnet/name", "vnet/resourceGroup"),
    message: "an existing subnet needs an existing VNet; set the VNet's name",
  },
  {
    name: "with the settings of a new subnet",
    change: inOwnSubnet({ workers: "", zones: [{ name: 1 }], natGateway: {}, serviceEndpoints: ["Microsoft.Sql"] }),
    deny: fields(NETWORKS, "workers", "zones", "natGateway", "serviceEndpoints"),
    message: "workers cannot be combined with an existing subnet, which is set up in Azure; remove one of them",
  },
  {
    name: "without default outbound access",
    change: { ...inOwnSubnet(), "/metadata/annotations": { [noOutbound]: "True" } },
    deny: [`metadata.annotations[${noOutbound}]`],
  },
  { name: "with it", change: { ...inOwnSubnet(), "/metadata/annotations": { [noOutbound]: "false" } } },
  { name: "a new subnet may go without", change: { "/metadata/annotations": { [noOutbound]: "true" } } },
]);

testRule("azure/subnets-immutable", { base: "valid/azure-shoot", before: inOwnSubnet() }, [
  { name: "an existing subnet stays", change: { [`${NETWORKS}/zones`]: [] } },
  { name: "another one", change: { [`${ownSubnet}/name`]: "other" }, deny: fields(ownSubnet, "name") },
  { name: "it goes", change: inOwnSubnet({ subnet: null, workers: "10.180.0.0/19" }), deny: fields(ownSubnet) },
  {
    name: "it comes",
    base: "valid/azure-multi-subnet-shoot",
    before: {},
    change: inOwnSubnet(),
    deny: fields(ownSubnet),
    message: 'subnet cannot change from unset to "nodes"; restore it, or create a new Shoot',
  },
]);
