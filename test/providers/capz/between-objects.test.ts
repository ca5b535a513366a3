import { writeFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { createEngine, defineRule } from "../../../src/index.js";
import { catalogue } from "../../../src/providers/index.js";
import { runInProcess } from "../../support/cli.js";
import { edited, example } from "../../support/examples.js";
import { testRule } from "../../support/rule-tester.js";
import { CLUSTER, LABEL, MACHINE, POOL, related, TEMPLATE } from "./objects.js";

const INFRASTRUCTURE = "infrastructure.cluster.x-k8s.io";
const object = (apiVersion: string, kind: string, name: string, spec: object) => ({
  apiVersion,
  kind,
  metadata: { name, namespace: "shop" },
  spec,
});
const templateRef = (name: string) => ({ apiGroup: INFRASTRUCTURE, kind: "AzureMachineTemplate", name });
const deployment = (clusterName: string, spec: object = {}) =>
  object("cluster.x-k8s.io/v1beta2", "MachineDeployment", clusterName, {
    clusterName,
    template: {
      spec: { clusterName, bootstrap: { dataSecretName: "join" }, infrastructureRef: templateRef("web"), ...spec },
    },
  });
const controlPlane = (version: string, machineTemplate: object) =>
  object(`controlplane.cluster.x-k8s.io/${version}`, "KubeadmControlPlane", "masters", {
    version: "v1.34.1",
    kubeadmConfigSpec: { format: "cloud-config" },
    machineTemplate,
  });
const segmented = object("cluster.x-k8s.io/v1beta2", "Cluster", "segmented", {
  infrastructureRef: { apiGroup: INFRASTRUCTURE, kind: "AzureCluster", name: "segmented" },
  controlPlaneRef: { apiGroup: "controlplane.cluster.x-k8s.io", kind: "KubeadmControlPlane", name: "masters" },
});
const vm = "/spec/template/spec";
const templateSubnet = ["spec.template.spec.networkInterfaces[0].subnetName"];
const subnets = (list: unknown) => [related("AzureCluster", { "/spec/networkSpec/subnets": list })];

testRule("capz/subnet-known", { base: TEMPLATE }, [
  {
    name: "a default name",
    context: subnets(null),
    change: { [`${vm}/networkInterfaces/0/subnetName`]: "prod-node-subnet" },
  },
  {
    name: "the deprecated field",
    change: { [`${vm}/networkInterfaces`]: null, [`${vm}/subnetName`]: "a" },
    warn: ["spec.template.spec.subnetName"],
  },
  {
    name: "a second NIC",
    base: MACHINE,
    change: { "/spec/networkInterfaces/-": { subnetName: "a" } },
    warn: ["spec.networkInterfaces[1].subnetName"],
  },
  { name: "no cluster", change: { [LABEL]: null, [`${vm}/networkInterfaces/0/subnetName`]: "a" } },
  {
    name: "the cluster of a deployment",
    context: [deployment("prod"), deployment("segmented")],
    change: { [LABEL]: null },
    warn: templateSubnet,
  },
  { name: "a faulty list", context: subnets("nodes") },
  {
    name: "a pool",
    base: POOL,
    context: subnets(null),
    change: { "/metadata/name": "batch" },
    warn: ["spec.template.networkInterfaces[0].subnetName"],
  },
]);

const unnamed = { [LABEL]: null, [`${vm}/networkInterfaces`]: null };
const shared = subnets([{ role: "node" }, { role: "cluster" }]);

testRule("capz/subnet-ambiguous", { base: TEMPLATE }, [
  { name: "workers", context: [deployment("segmented")], change: unnamed, warn: templateSubnet },
  {
    name: "the control plane",
    context: [segmented, controlPlane("v1beta2", { spec: { infrastructureRef: templateRef("web") } })],
    change: { ...unnamed, [LABEL]: "segmented" },
  },
  {
    name: "a control plane machine",
    base: MACHINE,
    change: {
      [LABEL]: "segmented",
      "/metadata/labels/cluster.x-k8s.io~1control-plane": "",
      "/spec/networkInterfaces": null,
    },
  },
  {
    name: "a machine prefers the node subnet",
    base: MACHINE,
    context: shared,
    change: { "/spec/networkInterfaces": null },
  },
  {
    name: "a pool does not",
    base: POOL,
    context: shared,
    change: { "/metadata/name": "batch", "/spec/template/networkInterfaces": null },
    warn: ["spec.template.networkInterfaces[0].subnetName"],
  },
]);

testRule("capz/pool-location", { base: POOL }, [
  { name: "the display name", change: { "/metadata/name": "batch", "/spec/location": "West Europe" } },
  { name: "no cluster", change: { "/spec/location": "northeurope" } },
]);

const allowing = (allowed: unknown) => [related("AzureClusterIdentity", { "/spec/allowedNamespaces": allowed })];

testRule("capz/identity-namespace", { base: CLUSTER }, [
  ...[{}, { list: ["shop"] }, { list: ["lab"], selector: { matchLabels: { a: "b" } } }].map((allowed) => ({
    name: JSON.stringify(allowed),
    context: allowing(allowed),
  })),
  ...[null, { list: [] }, { list: ["lab"] }, { selector: {} }].map((allowed) => ({
    name: JSON.stringify(allowed),
    context: allowing(allowed),
    warn: ["spec.identityRef"],
  })),
  { name: "no identity", change: { "/spec/identityRef/name": "elsewhere" } },
]);

testRule("capz/reference-known", { base: CLUSTER }, [
  { name: "an identity", change: { "/spec/identityRef/name": "shops" }, warn: ["spec.identityRef.name"] },
  { name: "one in a namespace that was not read", change: { "/spec/identityRef/namespace": "identities" } },
]);

t.test("lint follows Cluster API's references", async (t) => {
  const folder = t.testdir();
  const save = (name: string, items: object[]) => {
    writeFileSync(join(folder, name), JSON.stringify({ apiVersion: "v1", kind: "List", items }));
    return join(folder, name);
  };
  const lint = async (objects: object[], old?: object[]) => {
    const earlier = old ? ["--old", save("old.json", old)] : [];
    const { stdout } = await runInProcess([
      "lint",
      save("new.json", objects),
      ...earlier,
      "--allow-empty",
      "--format",
      "json",
    ]);
    return JSON.parse(stdout);
  };
  const fields = async (objects: object[], old?: object[]) =>
    (await lint(objects, old)).findings.map(({ field }) => field);
  const [template, workers] = [example(TEMPLATE), deployment("prod")];
  const renamed = edited(template, { "/metadata/name": "web-2" });
  const machine = "spec.template.spec";

  const { findings, summary } = await lint([template, workers]);
  t.strictSame(findings, []);
  t.hasStrict(summary, { checked: 2, skipped: 0 });
  t.strictSame(await fields([workers]), [], "no template was read");
  t.strictSame(await fields([renamed, workers]), [`${machine}.infrastructureRef.name`]);
  t.match((await lint([workers], [template, workers])).findings, [{ message: /"web" is removed by this change/ }]);
  t.strictSame(
    await fields([workers], [edited(template, { "/metadata/resourceVersion": "1" })]),
    [],
    "a dump has more than the files",
  );

  const v1beta1 = { apiVersion: `${INFRASTRUCTURE}/v1beta1`, kind: "AzureMachineTemplate", name: "web" };
  t.strictSame(await fields([renamed, controlPlane("v1beta1", { infrastructureRef: v1beta1 })]), [
    "spec.machineTemplate.infrastructureRef.name",
  ]);
  t.strictSame(await fields([renamed, controlPlane("v1beta2", { spec: { infrastructureRef: templateRef("web") } })]), [
    "spec.machineTemplate.spec.infrastructureRef.name",
  ]);
  t.strictSame(await fields([example(CLUSTER), segmented]), ["spec.infrastructureRef.name"]);

  const config = object("bootstrap.cluster.x-k8s.io/v1beta2", "KubeadmConfigTemplate", "a", {
    template: { spec: { format: "cloud-config" } },
  });
  const configRef = { apiGroup: "bootstrap.cluster.x-k8s.io", kind: config.kind, name: "b" };
  t.strictSame(await fields([config, deployment("prod", { bootstrap: { configRef } })]), [
    `${machine}.bootstrap.configRef.name`,
  ]);
});

t.test("the webhook neither judges nor watches the kinds of the server rules", async (t) => {
  t.strictSame(
    createEngine().validate({ object: edited(example(CLUSTER), { "/spec/location": 1, "/spec/identityRef": null }) }),
    [],
  );
  t.notOk(catalogue.related.some(({ kind }) => /Identity|Deployment|Kubeadm|Template/.test(kind)));
});

t.test("a custom rule sees an AzureCluster with its defaults", async (t) => {
  const customRules = [
    defineRule({
      id: "example/vnet",
      kinds: ["AzureCluster"],
      check: ({ object }) => [{ path: ["spec"], message: object.spec.networkSpec.vnet.name }],
    }),
  ];
  for (const serverRules of [true, false]) {
    const findings = createEngine({ customRules, serverRules }).validate({ object: example(CLUSTER) });
    t.strictSame(
      findings.map(({ message }) => message),
      ["staging-vnet"],
    );
  }
});
