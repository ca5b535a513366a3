import { testRule } from "../../support/rule-tester.js";
import { MACHINE, POOL, TEMPLATE, TOPOLOGY_DRY_RUN } from "./objects.js";

const frozen = {
  image: { id: "ubuntu" },
  identity: "SystemAssigned",
  userAssignedIdentities: [{ providerID: "a" }],
  systemAssignedIdentityRole: {},
  roleAssignmentName: "a",
  dataDisks: [{ nameSuffix: "logs", diskSizeGB: 64 }],
  allocatePublicIP: true,
  enableIPForwarding: true,
  spotVMOptions: {},
  securityProfile: {},
  capacityReservationGroupID: "a",
  virtualMachineScaleSetID: "a",
  disableExtensionOperations: false,
};
const free = {
  "/spec/providerID": "a",
  "/spec/vmSize": "Standard_D8s_v5",
  "/spec/additionalTags": { team: "web" },
  "/spec/additionalCapabilities": { ultraSSDEnabled: true },
  "/spec/dnsServers": ["10.0.0.10"],
  "/spec/vmExtensions": [{ name: "setup", publisher: "Example", version: "1" }],
};
const price = "/spec/spotVMOptions/maxPrice";
const bootType = "/spec/diagnostics/boot/storageAccountType";
const role = "/spec/systemAssignedIdentityRole";
const roleField = ["spec.systemAssignedIdentityRole"];
const withRole = { "/spec/identity": "SystemAssigned", [role]: { name: "a", scope: "s", definitionID: "d" } };

testRule("capz/machine-immutable", { base: MACHINE, before: {} }, [
  { name: "part of the OS disk", change: { "/spec/osDisk/diskSizeGB": 256 }, deny: ["spec.osDisk"] },
  ...Object.entries(frozen).flatMap(([field, value]) => [
    { name: `${field} set`, change: { [`/spec/${field}`]: value }, deny: [`spec.${field}`] },
    {
      name: `${field} removed`,
      before: { [`/spec/${field}`]: value },
      change: { [`/spec/${field}`]: null },
      deny: [`spec.${field}`],
    },
  ]),
  {
    name: "the key, which is not shown",
    change: { "/spec/sshPublicKey": "a" },
    deny: ["spec.sshPublicKey"],
    message: "sshPublicKey cannot change; create a new machine instead",
  },
  { name: "whatever is not frozen", change: free },
  { name: "defaults spelt out", change: { "/spec/identity": "None", "/spec/dataDisks/0/lun": 0 } },
  {
    name: "other ways to say nothing",
    change: { "/spec/sshPublicKey": "", "/spec/userAssignedIdentities": [], "/spec/enableIPForwarding": false },
  },
  { name: "a price respelt", before: { [price]: 0.04 }, change: { [price]: "40m" } },
  { name: "a price raised", before: { [price]: 0.04 }, change: { [price]: "41m" }, deny: ["spec.spotVMOptions"] },
  { name: "diagnostics chosen once", change: { [bootType]: "Disabled" } },
  {
    name: "but not twice",
    before: { [bootType]: "Disabled" },
    change: { "/spec/diagnostics": null },
    deny: ["spec.diagnostics"],
  },
  {
    name: "the role's name in the deprecated field",
    before: withRole,
    change: { [role]: null, "/spec/roleAssignmentName": "a" },
  },
  { name: "the role's name removed", before: withRole, change: { [`${role}/name`]: null }, deny: roleField },
  { name: "the role's scope changed", before: withRole, change: { [`${role}/scope`]: "t" }, deny: roleField },
  { name: "the role's scope filled in", before: { ...withRole, [role]: { name: "a", scope: "" } }, change: withRole },
  {
    name: "a faulty value mended",
    before: { "/spec/osDisk/diskSizeGB": "128" },
    change: { "/spec/osDisk/diskSizeGB": 128 },
  },
  {
    name: "a faulty value unlocks no other",
    before: { "/spec/osDisk/diskSizeGB": "128" },
    change: { "/spec/osDisk/osType": "Windows" },
    deny: ["spec.osDisk"],
  },
]);

const nics = "/spec/networkInterfaces";
const accelerated = "/spec/acceleratedNetworking";
const nicsField = ["spec.networkInterfaces"];

testRule("capz/machine-network-immutable", { base: MACHINE, before: {} }, [
  { name: "another subnet", change: { [`${nics}/0/subnetName`]: "storage" }, deny: nicsField },
  { name: "the subnet removed", change: { [`${nics}/0/subnetName`]: null }, deny: nicsField },
  { name: "a further interface", change: { [`${nics}/-`]: {} }, deny: nicsField },
  { name: "the first subnet filled in", before: { [nics]: null }, change: { [nics]: [{ subnetName: "nodes" }] } },
  {
    name: "the second filled in",
    before: { [nics]: [{}, {}] },
    change: { [`${nics}/1/subnetName`]: "nodes" },
    deny: nicsField,
  },
  { name: "a name is another rule's business", change: { [`${nics}/0/name`]: "a", [`${nics}/0/resourceGroup`]: "b" } },
  {
    name: "deprecated fields moved into the list",
    before: { [nics]: null, [accelerated]: true },
    change: { [accelerated]: null, [nics]: [{ acceleratedNetworking: true }] },
  },
  {
    name: "a faulty deprecated field mended",
    before: { [nics]: null, [accelerated]: "true" },
    change: { [accelerated]: true },
  },
  {
    name: "acceleratedNetworking changed",
    before: { [accelerated]: true },
    change: { [accelerated]: false },
    deny: ["spec.acceleratedNetworking"],
  },
  {
    name: "acceleratedNetworking removed",
    before: { [accelerated]: true, [`${nics}/0/privateIPConfigs`]: 1 },
    change: { [accelerated]: null },
  },
]);

const bootstrap = "/spec/disableVMBootstrapExtension";
const poolBootstrap = "/spec/template/disableVMBootstrapExtension";

testRule("capz/bootstrap-extension-immutable", { base: MACHINE, before: { [bootstrap]: false } }, [
  { name: "changed", change: { [bootstrap]: true }, deny: ["spec.disableVMBootstrapExtension"] },
  { name: "removed", change: { [bootstrap]: null }, deny: ["spec.disableVMBootstrapExtension"] },
  { name: "set for the first time", before: {}, change: { [bootstrap]: true } },
  {
    name: "on a pool",
    base: POOL,
    before: { [poolBootstrap]: true },
    change: { [poolBootstrap]: false },
    deny: ["spec.template.disableVMBootstrapExtension"],
  },
]);

const vm = "/spec/template/spec";
const resized = { [`${vm}/vmSize`]: "Standard_D8s_v5" };
const vmField = ["spec.template.spec"];
const extension = { name: "setup", publisher: "Example", version: "1", protectedSettings: { token: "old" } };

testRule("capz/template-immutable", { base: TEMPLATE, before: {} }, [
  { name: "another size", change: resized, deny: vmField },
  { name: "a dry run alone", dryRun: true, change: resized, deny: vmField },
  { name: "the annotation alone", change: { ...resized, ...TOPOLOGY_DRY_RUN }, deny: vmField },
  { name: "both", dryRun: true, change: { ...resized, ...TOPOLOGY_DRY_RUN } },
  { name: "a key filled in", change: { [`${vm}/sshPublicKey`]: "a" } },
  {
    name: "secrets changed, and not shown",
    before: { [`${vm}/sshPublicKey`]: "a", [`${vm}/vmExtensions`]: [extension] },
    change: { [`${vm}/sshPublicKey`]: "b", [`${vm}/vmExtensions/0/protectedSettings/token`]: "new" },
    deny: vmField,
    message:
      "a template cannot change at sshPublicKey, at vmExtensions[0].protectedSettings; create a new template, and point its users at that",
  },
  {
    name: "a subnet filled in",
    before: { [`${vm}/networkInterfaces`]: null },
    change: { [`${vm}/subnetName`]: "nodes" },
    deny: vmField,
  },
  { name: "a NIC's name is another rule's business", change: { [`${vm}/networkInterfaces/0/name`]: "a" } },
  { name: "the machines' labels", change: { "/spec/template/metadata/labels/team": "web" } },
  { name: "the same in other words", change: { [`${vm}/allocatePublicIP`]: false, [`${vm}/dnsServers`]: [] } },
]);
