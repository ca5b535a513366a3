import { createHash } from "node:crypto";
import t from "tap";
import type { ExampleEdits } from "../../../src/engine/rule.js";
import { azureMachineClassesOf, cloudProviderSettingsOf, vmoClusterOf } from "../../../src/reconcile/index.js";
import { TECHNICAL_ID, worker } from "../../support/azure/worker.js";
import { edited, example, inventoryWith } from "../../support/examples.js";

const inventory = inventoryWith();
const status = "/spec/infrastructureProviderStatus";
const record = { vmos: [{ poolName: "db", name: "vmo-db-AAAAAAAA", id: "/the-vmo" }] };
const networkProfile = { acceleratedNetworking: true };

const sha256 = (text: string) => createHash("sha256").update(text).digest("hex");
const className = (...inputs: string[]) =>
  `${TECHNICAL_ID}-db-${sha256(["gardener-node-agent-db-0123456789abcdef", ...inputs].map(sha256).join("")).slice(0, 5)}`;

const subnets = [
  { purpose: "nodes", zone: "1", name: "nodes", migrated: true },
  { purpose: "nodes", zone: "2", name: "nodes-z2" },
];
const modes: { title: string; edits: ExampleEdits; config: object; classes: object[] }[] = [
  {
    title: "VMOs",
    edits: { [`${status}/identity/id`]: "/the-identity" },
    config: { loadBalancerSku: "standard", vmType: "vmss" },
    classes: [
      {
        name: className("/the-identity", "vmo-db-AAAAAAAA"),
        properties: { machineSet: { kind: "vmo", id: "/the-vmo" }, networkProfile },
      },
    ],
  },
  {
    title: "zones, with a subnet for each",
    edits: {
      [status]: { zoned: true, networks: { layout: "MultipleSubnet", subnets } },
      "/spec/pools/0/zones": ["1", "2"],
    },
    config: { loadBalancerSku: "standard", vmType: "standard" },
    classes: [
      { name: `${className()}-z1`, properties: { zone: 1, networkProfile } },
      { name: `${className("nodes-z2")}-z2`, properties: { zone: 2, networkProfile } },
    ],
  },
  {
    title: "an availability set",
    edits: { [`${status}/availabilitySets`]: [{ purpose: "nodes", name: "avset", id: "/the-set" }] },
    config: { loadBalancerSku: "basic", vmType: "standard", primaryAvailabilitySetName: "avset" },
    classes: [{ name: className(), properties: { machineSet: { kind: "availabilityset", id: "/the-set" } } }],
  },
];
for (const { title, edits, config, classes } of modes) {
  t.test(`the settings of a Worker with ${title}`, async (t) => {
    const object = edited(worker, edits);
    const cluster = vmoClusterOf(object, inventory, { profile: example("context/azure-profile") });
    t.strictSame(cloudProviderSettingsOf(cluster), config);
    t.strictSame(
      azureMachineClassesOf(cluster, record, { worker: object }),
      classes.map((expected) => ({ pool: "db", ...expected })),
    );
  });
}

t.test("a Shoot alone gives all that needs no id from the infrastructure", async (t) => {
  const read = (name: string) => vmoClusterOf(example(`valid/${name}`), inventory);
  const cluster = read("azure-vmo-shoot");
  const vmos = cluster.pools.map(({ name }) => ({ poolName: name, name, id: `/${name}` }));
  t.strictSame(azureMachineClassesOf(cluster, { vmos })[0], {
    pool: "system",
    properties: { machineSet: { kind: "vmo", id: "/system" }, networkProfile },
  });
  t.throws(() => azureMachineClassesOf(cluster, record), { message: 'pool "system": no VMO is recorded' });
  const legacy = read("azure-availability-set-shoot");
  t.equal(cloudProviderSettingsOf(legacy).primaryAvailabilitySetName, `${legacy.technicalId}-avset-workers`);
  t.throws(() => azureMachineClassesOf(legacy, record), { message: "only a Worker's infrastructure status" });
});

const [plain, capable] = [example("context/azure-profile"), example("context/azure-capabilities-profile")];
const ubuntu = { machineImage: { name: "ubuntu", version: "24.4.0" } };
const arm = { machineType: "Standard_D4ps_v5", architecture: "arm64" };
const basic = { architecture: ["amd64"], "azure-networking": ["basic"] };
const flavors = "/spec/providerConfig/machineImages/0/versions/0/capabilityFlavors";
const basicFirst = {
  [flavors]: [{ capabilities: basic }, { capabilities: { ...basic, "azure-networking": ["accelerated"] } }],
};
for (const { title, profile, pool = {}, supported } of [
  { title: "the type and the image say so", profile: plain, supported: true },
  {
    title: "the type does not",
    profile: edited(plain, { "/spec/providerConfig/machineTypes/0": null }),
    supported: false,
  },
  { title: "the image does not", profile: plain, pool: ubuntu, supported: false },
  {
    title: "only another architecture's image does",
    profile: plain,
    pool: { architecture: "arm64" },
    supported: false,
  },
  { title: "capabilities that are left open", profile: capable, supported: true },
  { title: "a basic flavor", profile: capable, pool: arm, supported: false },
  { title: "a basic type", profile: edited(capable, { "/spec/machineTypes/0/capabilities": basic }), supported: false },
  { title: "an unknown type", profile: capable, pool: { machineType: "Other" }, supported: false },
  { title: "an entry without flavors", profile: capable, pool: ubuntu, supported: false },
  {
    title: "an accelerated one",
    profile: edited(capable, { "/spec/providerConfig/machineImages/1/versions/0/acceleratedNetworking": true }),
    pool: ubuntu,
    supported: true,
  },
  { title: "two flavors, accelerated defined first", profile: edited(capable, basicFirst), supported: true },
  {
    title: "two flavors, basic defined first",
    profile: edited(capable, { ...basicFirst, "/spec/machineCapabilities/1/values": ["basic", "accelerated"] }),
    supported: false,
  },
]) {
  t.test(`accelerated networking: ${title}`, async (t) => {
    const edits = Object.fromEntries(Object.entries(pool).map(([key, value]) => [`/spec/pools/0/${key}`, value]));
    t.equal(vmoClusterOf(edited(worker, edits), inventory, { profile }).pools[0].acceleratedNetworking, supported);
  });
}

t.test("accelerated networking: a namespaced profile's own image counts", async (t) => {
  const image = { name: "own", version: "1.0.0" };
  const machineImages = [{ name: "own", versions: [{ version: "1.0.0", acceleratedNetworking: true, id: "/image" }] }];
  const profile = edited(example("valid/azure-namespaced-profile"), {
    "/metadata": { name: "own", namespace: "garden-dev" },
    "/spec/providerConfig/machineImages": machineImages,
  });
  const shoot = edited(example("valid/azure-vmo-shoot"), {
    "/spec/cloudProfile": { kind: "NamespacedCloudProfile", name: "own" },
    "/spec/provider/workers/0/machine/image": image,
  });
  t.match(vmoClusterOf(shoot, inventoryWith([profile])), {
    faultDomainCount: 3,
    pools: [{ acceleratedNetworking: true }],
  });
});
