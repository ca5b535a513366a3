import { testRule } from "../../support/rule-tester.js";
import { CLUSTER, CLUSTER_TEMPLATE, IDENTITY } from "./objects.js";

const net = "/spec/networkSpec";
const [controlPlane, nodes, lb] = [`${net}/subnets/0`, `${net}/subnets/1`, `${net}/apiServerLB`];
const templateNet = "/spec/template/spec/networkSpec";
const inNet = (...fields: string[]) => fields.map((field) => `spec.networkSpec.${field}`);
const inTemplate = (...fields: string[]) => fields.map((field) => `spec.template.spec.${field}`);
const internal = { [`${lb}/type`]: "Internal" };
const dualStack = { [`${net}/vnet/cidrBlocks/-`]: "2001:db8::/56", [`${nodes}/cidrBlocks/-`]: "2001:db8:0:1::/64" };
const rules = `${nodes}/securityGroup/securityRules`;
const rule = (name: string, priority?: number, more = {}) => ({ name, protocol: "Tcp", priority, ...more });
const base = { base: CLUSTER };
const update = { base: CLUSTER, before: {} };

testRule("capz/schema", { ...base, serverRules: true }, [
  { name: "only an identity", change: { "/spec": { identityRef: { kind: "AzureClusterIdentity" } } } },
  { name: "a subnet without a role", change: { [`${nodes}/role`]: null }, deny: inNet("subnets[1].role") },
  {
    name: "two rules with one name",
    change: { [rules]: [rule("a", 100), rule("a", 101)] },
    deny: inNet("subnets[1].securityGroup.securityRules[1].name"),
  },
  {
    name: "a zone twice",
    change: { [`${lb}/availabilityZones`]: ["1", "1"] },
    deny: inNet("apiServerLB.availabilityZones"),
  },
  { name: "an identity without a tenant", base: IDENTITY, change: { "/spec/tenantID": null }, deny: ["spec.tenantID"] },
  {
    name: "a password in place of a Secret is not shown",
    base: IDENTITY,
    change: { "/spec/clientSecret": "hunter2" },
    deny: ["spec.clientSecret"],
    message: "must be an object, but is a string",
  },
]);

testRule("capz/cluster-name", base, [
  ...["a", "a".repeat(45), "Prod", "prod-"].map((name) => ({
    name,
    change: { "/metadata/name": name },
    deny: ["metadata.name"],
  })),
  { name: "44 characters", change: { "/metadata/name": "a".repeat(44) } },
  { name: "unchanged", before: { "/metadata/name": "a" }, warn: ["metadata.name"] },
  {
    name: "changed elsewhere",
    before: { "/metadata/name": "a" },
    change: { "/spec/additionalTags/a": "b" },
    deny: ["metadata.name"],
  },
]);

testRule("capz/cluster-identity", base, [
  { name: "none", change: { "/spec/identityRef": null }, deny: ["spec.identityRef"] },
  { name: "no name", change: { "/spec/identityRef/name": null } },
  { name: "a template", base: CLUSTER_TEMPLATE },
]);

testRule("capz/vnet-resource-group", base, [
  { name: "its own", change: { [`${net}/vnet/resourceGroup`]: "grün" }, deny: inNet("vnet.resourceGroup") },
  {
    name: "the cluster's is not inherited",
    change: { "/spec/resourceGroup": "a b", [`${net}/vnet/resourceGroup`]: "net(1)" },
  },
]);

testRule("capz/vnet-cidr", base, [
  { name: "host bits", change: { [`${net}/vnet/cidrBlocks`]: ["10.0.0.1/8"] } },
  {
    name: "a leading zero",
    change: { [`${net}/vnet/cidrBlocks`]: ["010.0.0.0/8"] },
    deny: inNet("vnet.cidrBlocks[0]"),
  },
]);

testRule("capz/vnet-peering-duplicate", base, [
  {
    name: "the default group counts",
    change: {
      [`${net}/vnet/peerings`]: [undefined, "other", "staging"].map((resourceGroup) => ({
        remoteVnetName: "hub",
        resourceGroup,
      })),
    },
    deny: inNet("vnet.peerings[2]"),
  },
]);

testRule("capz/subnet-name", base, [
  { name: "twice", change: { [`${nodes}/name`]: "control-plane" }, deny: inNet("subnets[1].name") },
  {
    name: "no default for a second control plane subnet",
    change: { [`${net}/subnets/-`]: { role: "control-plane" } },
    deny: inNet("subnets[2].name"),
  },
  {
    name: "a template gets no default names",
    base: CLUSTER_TEMPLATE,
    change: { [`${templateNet}/subnets/1/name`]: null },
    warn: inTemplate("networkSpec.subnets[1].name"),
  },
]);

const smallVnet = { [`${templateNet}/vnet/cidrBlocks`]: ["10.0.0.0/16"] };

testRule("capz/subnet-cidr", base, [
  {
    name: "too long a prefix",
    change: { [`${nodes}/cidrBlocks`]: ["10.1.0.0/33"] },
    deny: inNet("subnets[1].cidrBlocks[0]"),
  },
  { name: "only the written address counts", change: { [`${nodes}/cidrBlocks`]: ["10.1.0.0/4"] } },
  { name: "dual stack", change: dualStack },
  {
    name: "IPv6 in an IPv4 VNet",
    change: { [`${nodes}/cidrBlocks/-`]: "2001:db8::/64" },
    deny: inNet("subnets[1].cidrBlocks[1]"),
  },
  {
    name: "a faulty VNet hides the default's range",
    change: { [`${net}/vnet/cidrBlocks`]: "172.16.0.0/12", [`${nodes}/cidrBlocks`]: ["172.16.0.0/24"] },
  },
  {
    name: "a faulty role adds no default subnet",
    change: { [`${net}/vnet/cidrBlocks`]: ["10.0.0.0/16"], [nodes]: { role: "worker" } },
  },
  {
    name: "a new template",
    base: CLUSTER_TEMPLATE,
    change: smallVnet,
    deny: inTemplate("networkSpec.subnets[1].cidrBlocks"),
  },
  { name: "a stored template", base: CLUSTER_TEMPLATE, before: smallVnet },
]);

testRule("capz/security-rule", base, [
  {
    name: "the limits",
    change: {
      [rules]: [
        rule("a", 99),
        rule("b", 100),
        rule("c", 4096),
        rule("d", 4097),
        rule("e", 200, { source: "", sources: [] }),
      ],
    },
    deny: inNet(
      ...["[0].priority", "[3].priority", "[4].sources"].map(
        (field) => `subnets[1].securityGroup.securityRules${field}`,
      ),
    ),
  },
]);

testRule("capz/service-endpoint", base, [
  {
    name: "services and locations",
    change: {
      [`${nodes}/serviceEndpoints`]: [
        { service: "Microsoft.Storage.Global", locations: ["*", "westus2", "westus2"] },
        { service: "Microsoft.Sql" },
      ],
    },
    deny: inNet(
      ...["[0].service", "[0].locations[2]", "[1].locations"].map((field) => `subnets[1].serviceEndpoints${field}`),
    ),
  },
]);

const serviceId = "/SUBSCRIPTIONS/1/resourcegroups/rg/providers/Microsoft.Storage/storageAccounts/a";
const endpoint = (name: string, connection: object, privateIPAddresses: string[]) => ({
  [`${nodes}/privateEndpoints`]: [{ name, privateLinkServiceConnections: [connection], privateIPAddresses }],
});

testRule("capz/private-endpoint", base, [
  { name: "valid", change: endpoint("blob", { privateLinkServiceID: serviceId }, ["10.1.255.255"]) },
  {
    name: "everything wrong",
    change: endpoint("a b", { name: "c d", privateLinkServiceID: serviceId.slice(0, -1) }, ["10.2.0.0", "host"]),
    deny: inNet(
      ...[
        "name",
        "privateLinkServiceConnections[0].privateLinkServiceID",
        "privateLinkServiceConnections[0].name",
        "privateIPAddresses[0]",
        "privateIPAddresses[1]",
      ].map((field) => `subnets[1].privateEndpoints[0].${field}`),
    ),
  },
]);

const dynamic = { allocationMethod: "Dynamic", subnet: "control-plane" };
const fixedAt = (privateIPAddress?: string) => ({ ...dynamic, allocationMethod: "Static", privateIPAddress });
const link = (more = {}) => ({
  name: "api",
  lbFrontendIPConfigNames: ["staging-internal-lb-frontEnd"],
  natIPConfigurations: [dynamic],
  ...more,
});
const links = (...list: object[]) => ({ ...internal, [`${lb}/privateLinks`]: list });
const inLinks = (...fields: string[]) => inNet(...fields.map((field) => `apiServerLB.privateLinks${field}`));

testRule("capz/private-link", base, [
  {
    name: "valid",
    change: links(
      link({
        natIPConfigurations: [dynamic, fixedAt("10.0.0.9")],
        allowedSubscriptions: ["a"],
        autoApprovedSubscriptions: ["a"],
      }),
    ),
  },
  { name: "a public cluster", change: { [`${lb}/privateLinks`]: [link()] }, deny: inLinks("") },
  { name: "nine links", change: links(...[..."abcdefghi"].map((name) => link({ name }))), deny: inLinks("") },
  {
    name: "on an outbound load balancer",
    change: { ...internal, [`${net}/controlPlaneOutboundLB`]: { privateLinks: [link()] } },
    deny: inNet("controlPlaneOutboundLB.privateLinks"),
  },
  {
    name: "an empty link",
    change: links({}),
    deny: inLinks("[0].name", "[0].lbFrontendIPConfigNames", "[0].natIPConfigurations"),
  },
  { name: "one name twice", change: links(link(), link()), deny: inLinks("[1].name") },
  {
    name: "a frontend twice, and an unknown one",
    change: links(
      link({ lbFrontendIPConfigNames: [...link().lbFrontendIPConfigNames, ...link().lbFrontendIPConfigNames, "a"] }),
    ),
    deny: inLinks("[0].lbFrontendIPConfigNames[1]", "[0].lbFrontendIPConfigNames[2]"),
  },
  {
    name: "nine NAT addresses",
    change: links(link({ natIPConfigurations: Array(9).fill(dynamic) })),
    deny: inLinks("[0].natIPConfigurations"),
  },
  {
    name: "wrong NAT addresses",
    change: links(link({ natIPConfigurations: [{ ...dynamic, subnet: "a" }, fixedAt(), fixedAt("10.1.0.9")] })),
    deny: inLinks(
      ...["[0].subnet", "[1].privateIPAddress", "[2].privateIPAddress"].map(
        (field) => `[0].natIPConfigurations${field}`,
      ),
    ),
  },
  {
    name: "approved, but not allowed",
    change: links(link({ autoApprovedSubscriptions: ["a"] })),
    deny: inLinks("[0].autoApprovedSubscriptions[0]"),
    message: 'subscription "a" is approved, but not allowed; add it to allowedSubscriptions',
  },
]);

testRule("capz/azure-environment", base, [
  { name: "the Government Secret cloud", change: { "/spec/azureEnvironment": "AzureUSSecCloud" } },
]);

testRule("capz/api-lb", base, [
  {
    name: "SKU and name",
    change: { [lb]: { sku: "Basic", name: "a b" } },
    deny: inNet("apiServerLB.sku", "apiServerLB.name"),
  },
  { name: "no control plane", change: { "/spec/controlPlaneEnabled": false, [`${lb}/sku`]: "Basic" } },
  {
    name: "a template",
    base: CLUSTER_TEMPLATE,
    change: { [`${templateNet}/apiServerLB/type`]: "Private" },
    deny: inTemplate("networkSpec.apiServerLB.type"),
  },
]);

const frontends = `${lb}/frontendIPs`;
const [publicFrontend, privateFrontend] = [
  { name: "a", publicIP: { name: "a" } },
  { name: "b", privateIP: "10.0.0.9" },
];

testRule("capz/api-lb-frontend", base, [
  {
    name: "two public",
    change: { [frontends]: [publicFrontend, publicFrontend] },
    deny: inNet("apiServerLB.frontendIPs"),
  },
  { name: "a count", change: { [`${lb}/frontendIPsCount`]: 2 }, deny: inNet("apiServerLB.frontendIPsCount") },
  {
    name: "needs a feature gate",
    change: { [frontends]: [publicFrontend, privateFrontend] },
    warn: inNet("apiServerLB.frontendIPs[1].privateIP"),
  },
  { name: "the default private address", change: internal },
  {
    name: "in a cluster subnet",
    change: { ...internal, [`${net}/subnets`]: [{ role: "cluster", cidrBlocks: ["10.5.0.0/16"] }] },
    deny: inNet("apiServerLB.frontendIPs"),
  },
  {
    name: "two private",
    change: { ...internal, [frontends]: [privateFrontend, privateFrontend] },
    deny: inNet("apiServerLB.frontendIPs"),
  },
  {
    name: "public on internal",
    change: { ...internal, [frontends]: [privateFrontend, publicFrontend] },
    deny: inNet("apiServerLB.frontendIPs[1].publicIP"),
  },
]);

const nodeLb = `${net}/nodeOutboundLB`;

testRule("capz/lb-idle-timeout", base, [
  { name: "the nodes' with IPv4", change: { [`${nodeLb}/idleTimeoutInMinutes`]: 3 } },
  {
    name: "the nodes' with IPv6",
    change: { ...dualStack, [`${nodeLb}/idleTimeoutInMinutes`]: 3 },
    deny: inNet("nodeOutboundLB.idleTimeoutInMinutes"),
  },
]);

testRule("capz/outbound-lb", base, [
  { name: "16 on a private cluster", change: { ...internal, [`${net}/controlPlaneOutboundLB/frontendIPsCount`]: 16 } },
  { name: "17 for nodes with IPv4", change: { [`${nodeLb}/frontendIPsCount`]: 17 } },
  {
    name: "17 with IPv6",
    change: { ...dualStack, [`${nodeLb}/frontendIPsCount`]: 17 },
    deny: inNet("nodeOutboundLB.frontendIPsCount"),
  },
]);

const [zone, zoneGroup] = [`${net}/privateDNSZoneName`, `${net}/privateDNSZoneResourceGroup`];

testRule("capz/private-dns", base, [
  { name: "valid", change: { ...internal, [zone]: "k8s_1.example.com.", [zoneGroup]: "dns" } },
  { name: "no control plane", change: { "/spec/controlPlaneEnabled": false, [zone]: "example.com" } },
  {
    name: "bad names",
    change: { ...internal, [zone]: "10.0.0.1", [zoneGroup]: "a b" },
    deny: inNet("privateDNSZoneName", "privateDNSZoneResourceGroup"),
  },
  { name: "only a group", change: { ...internal, [zoneGroup]: "dns" }, deny: inNet("privateDNSZoneResourceGroup") },
]);

const bastion = "/spec/bastionSpec/azureBastion";

testRule("capz/bastion-tunneling", base, [
  { name: "Standard", change: { [bastion]: { sku: "Standard", enableTunneling: true } } },
]);

const overrides = "/spec/cloudProviderConfigOverrides/backOffs/cloudProviderBackoffJitter";

testRule("capz/cluster-immutable", update, [
  {
    name: "defaults written out",
    change: { "/spec/resourceGroup": "staging", "/spec/azureEnvironment": "AzurePublicCloud" },
  },
  { name: "a zone set later", change: { [`${net}/privateDNSZone`]: "None" }, deny: inNet("privateDNSZone") },
  { name: "overrides at creation", before: undefined, change: { [overrides]: "1.5" } },
  { name: "overrides later", change: { [overrides]: "1.5" }, deny: ["spec.cloudProviderConfigOverrides"] },
  { name: "overrides as CAPZ stores them", before: { [overrides]: "1500m" }, change: { [overrides]: "1.5" } },
  {
    name: "an endpoint set",
    before: { "/spec/controlPlaneEndpoint": { host: "", port: 0 } },
    change: { "/spec/controlPlaneEndpoint": { host: "a", port: 6443 } },
  },
  {
    name: "a port changed",
    before: { "/spec/controlPlaneEndpoint/port": 6443 },
    change: { "/spec/controlPlaneEndpoint/port": 443 },
    deny: ["spec.controlPlaneEndpoint.port"],
  },
  { name: "a bastion added", change: { [bastion]: {} } },
  {
    name: "a bastion as CAPZ stores it",
    before: { [bastion]: { enableTunneling: false, subnet: { natGateway: { name: "" } } } },
    change: { [bastion]: {} },
  },
  {
    name: "a bastion removed",
    before: { [bastion]: {} },
    change: { [bastion]: null },
    deny: ["spec.bastionSpec.azureBastion"],
    message: "bastionSpec.azureBastion cannot be removed; undo the change, or create a new cluster",
  },
]);

testRule("capz/lb-immutable", update, [
  {
    name: "zones reordered",
    before: { [`${lb}/availabilityZones`]: ["1", "2"] },
    change: { [`${lb}/availabilityZones`]: ["2", "1"] },
  },
  {
    name: "a private address",
    before: internal,
    change: { [frontends]: [privateFrontend] },
    deny: inNet("apiServerLB.frontendIPs[0].privateIP"),
  },
  {
    name: "the private address of a public load balancer",
    before: { [frontends]: [publicFrontend, privateFrontend] },
    change: { [`${frontends}/1/privateIP`]: "10.0.0.10" },
    deny: inNet("apiServerLB.frontendIPs[1].privateIP"),
  },
  { name: "a private address added", change: { [frontends]: [publicFrontend, privateFrontend] } },
  {
    name: "frontends reordered",
    before: { [frontends]: [publicFrontend, privateFrontend] },
    change: { [frontends]: [privateFrontend, publicFrontend] },
  },
  {
    name: "the NAT addresses of a private link, and a new link",
    before: links(link()),
    change: links(link({ name: "new" }), link({ natIPConfigurations: [fixedAt("10.0.0.9")] })),
    deny: inLinks("[1].natIPConfigurations"),
  },
  {
    name: "the nodes' with IPv4",
    before: { [nodeLb]: {} },
    change: { [nodeLb]: { name: "a", availabilityZones: ["1"] } },
    deny: inNet("nodeOutboundLB.availabilityZones"),
  },
  {
    name: "the nodes' with IPv6",
    before: dualStack,
    change: { [nodeLb]: { name: "a", frontendIPsCount: 2 } },
    deny: inNet("nodeOutboundLB.name"),
  },
]);

const stored = { "/metadata/uid": "1" };
const owned = { [`${net}/vnet/tags/sigs.k8s.io_cluster-api-provider-azure_cluster_staging`]: "owned" };
const moved = { [`${nodes}/cidrBlocks`]: ["10.2.0.0/16"] };
const inserted = {
  [`${net}/subnets/2`]: { name: "nodes", role: "node", cidrBlocks: ["10.1.0.0/16"] },
  [nodes]: { name: "new", role: "node" },
};

testRule("capz/subnet-immutable", update, [
  {
    name: "a node subnet inserted before another",
    change: inserted,
    deny: inNet("subnets[2].natGateway.name"),
    message:
      'the natGateway of subnet "nodes" cannot change from "staging-node-natgw-1" to "staging-node-natgw-2"; the new name is a default, so set natGateway.name to "staging-node-natgw-1"',
  },
  {
    name: "that advice followed",
    change: { ...inserted, [`${net}/subnets/2/natGateway/name`]: "staging-node-natgw-1" },
  },
  { name: "one appended", change: { [`${net}/subnets/-`]: { role: "node" } } },
  { name: "a range in an owned VNet", before: owned, change: moved, deny: inNet("subnets[1].cidrBlocks") },
  { name: "a range in another VNet", before: stored, change: moved },
  { name: "a range in Git, where the owner is unknown", change: moved, warn: inNet("subnets[1].cidrBlocks") },
  {
    name: "a route table that was stored without a name",
    before: { ...stored, [`${controlPlane}/routeTable/name`]: "" },
    change: { [`${controlPlane}/routeTable/name`]: "own" },
  },
]);

testRule("capz/identity-fields", { base: IDENTITY }, [
  { name: "a resource ID", change: { "/spec/resourceID": "a" }, deny: ["spec.resourceID"] },
  { name: "with its type", change: { "/spec/resourceID": "a", "/spec/type": "UserAssignedMSI" } },
]);

testRule("capz/cluster-template-immutable", { base: CLUSTER_TEMPLATE, before: {} }, [
  {
    name: "as CAPZ stores it",
    change: { [`${templateNet}/apiServerLB/sku`]: "Standard", [`${templateNet}/subnets/0/natGateway/name`]: "" },
  },
  {
    name: "also in a dry run",
    dryRun: true,
    change: { [`${templateNet}/apiServerLB/type`]: "Internal" },
    deny: inTemplate("networkSpec.apiServerLB.type"),
  },
  {
    name: "an empty bastion",
    change: { "/spec/template/spec/bastionSpec/azureBastion": {} },
    deny: ["spec.template.spec"],
  },
]);

testRule("capz/subnet-overlap", base, [
  {
    name: "with a default subnet",
    change: { [`${net}/subnets`]: [{ role: "node", cidrBlocks: ["10.0.0.0/24"] }] },
    warn: inNet("subnets"),
  },
  {
    name: "with the bastion",
    change: { [bastion]: {}, [`${nodes}/cidrBlocks`]: ["10.255.0.0/16"] },
    warn: ["spec.bastionSpec.azureBastion.subnet.cidrBlocks"],
  },
]);

testRule("capz/subnet-inside-vnet", base, [
  {
    name: "ends outside",
    change: { [`${net}/vnet/cidrBlocks`]: ["10.0.0.0/16", "10.1.0.0/24"] },
    warn: inNet("subnets[1].cidrBlocks[0]"),
  },
  { name: "starts outside, which another rule refuses", change: { [`${nodes}/cidrBlocks`]: ["192.168.0.0/24"] } },
  { name: "the default bastion", change: { [bastion]: {} } },
]);

const secondSubnet = (...securityRules: object[]) => ({
  [`${net}/subnets/-`]: { role: "node", securityGroup: { securityRules } },
});

testRule("capz/security-rule-priority", base, [
  { name: "two directions", change: { [rules]: [rule("a", 100), rule("b", 100, { direction: "Outbound" })] } },
  { name: "two groups", change: { [rules]: [rule("a", 2201)] } },
  {
    name: "one rule in two subnets of a group",
    change: { [rules]: [rule("a", 100)], ...secondSubnet(rule("a", 100)) },
  },
  {
    name: "two rules in them",
    change: { [rules]: [rule("a", 100)], ...secondSubnet(rule("b", 100)) },
    warn: inNet("subnets[2].securityGroup.securityRules[0].priority"),
  },
]);

testRule("capz/identity-secret", { base: IDENTITY }, [
  { name: "a secret", change: { "/spec/type": "ServicePrincipal", "/spec/clientSecret/name": "a" } },
  { name: "a certificate file", change: { "/spec/type": "ServicePrincipalCertificate", "/spec/certPath": "/a" } },
]);

testRule("capz/vnet-immutable", update, [
  { name: "another group", change: { [`${net}/vnet/resourceGroup`]: "network" }, warn: inNet("vnet.resourceGroup") },
  { name: "the default written out", change: { [`${net}/vnet/name`]: "staging-vnet" } },
]);
