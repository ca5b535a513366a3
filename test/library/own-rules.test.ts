import t from "tap";
import { createEngine, createInventory } from "../../src/index.js";
import { edited, example, exampleNames, examplesIn } from "../support/examples.js";

const shoot = example("valid/openstack-shoot");
const alicloudShoot = edited(shoot, { "/spec/provider/type": "alicloud" });
const context = exampleNames("context").flatMap(examplesIn);

/** The input of each call of a rule for the object's kind. */
function inputsFor(object, related = [], options = {}) {
  const inputs = [];
  const rule = { id: "acme/spy", kinds: [object.kind], check: (input) => void inputs.push(input) };
  const inventory = createInventory([...context, ...related]);
  createEngine({ customRules: [rule], ...options }).validate({ object, inventory });
  return inputs;
}

t.test("a rule runs once on each object of its kinds, whatever the provider, in the webhook as in lint", async (t) => {
  const objects = [
    ...exampleNames("valid")
      .flatMap(examplesIn)
      .filter(({ kind }) => !/^(ClusterClass|Kubeadm.*Template)$/.test(kind)),
    ...context.filter(({ kind }) => kind.endsWith("Cluster") || kind === "CloudProfile"),
    ...examplesIn("template-rotation/before").filter(({ kind }) => kind === "MachineDeployment"),
    alicloudShoot,
    edited(example("context/openstack-profile"), { "/spec/type": "alicloud" }),
    edited(example("valid/machine-pool"), { "/spec/template/spec/infrastructureRef/kind": "AWSMachinePool" }),
  ];
  for (const object of objects) {
    const calls = [false, true].map((serverRules) => inputsFor(object, [], { serverRules }).length);
    t.strictSame(calls, [1, 1], `${object.kind} ${object.metadata.name}`);
  }
});

t.test("the object has our defaults, and no value of the wrong type", async (t) => {
  t.equal(inputsFor(example("valid/azure-machine"))[0].object.spec.osDisk.cachingType, "None");
  t.equal(
    inputsFor(edited(alicloudShoot, { "/spec/provider/workers": "web" }))[0].object.spec.provider.workers,
    undefined,
  );
});

t.test("profile", async (t) => {
  const imagesOf = ({ profile }) => profile.spec.machineImages.map(({ name }) => name);
  t.strictSame(imagesOf(inputsFor(alicloudShoot)[0]), ["gardenlinux"]);
  const inTeam = edited(shoot, { "/spec/cloudProfile": { kind: "NamespacedCloudProfile", name: "team" } });
  const [merged] = inputsFor(inTeam, [example("valid/openstack-namespaced-profile")]);
  t.strictSame(imagesOf(merged), ["gardenlinux", "ubuntu"]);
  t.match(merged.profile, { kind: "CloudProfile", metadata: { name: "team" }, spec: { type: "openstack" } });
  t.equal(inputsFor(inTeam)[0].profile, undefined, "a missing one");
  t.equal(inputsFor(example("valid/azure-machine"))[0].profile, undefined, "another kind");
});

t.test("find", async (t) => {
  const core = (kind, name, namespace?) => ({ apiVersion: "v1", kind, metadata: { name, namespace } });
  const [here, there] = [core("ConfigMap", "quota", "garden-dev"), core("ConfigMap", "quota", "other")];
  const namespace = core("Namespace", "garden-dev");
  const [{ find }] = inputsFor(shoot, [here, there, namespace]);
  const query = { apiVersion: "v1", kind: "ConfigMap", name: "quota" };
  t.strictSame(find(query), here, "in the object's own namespace");
  t.strictSame(find({ ...query, namespace: "other" }), there);
  t.strictSame(find({ ...query, kind: "Namespace", name: "garden-dev" }), namespace);
  for (const other of [{ namespace: "third" }, { name: undefined }, { kind: "Secret" }, { apiVersion: "acme.io/v1" }])
    t.equal(find({ ...query, ...other }), undefined, JSON.stringify(other));
  t.throws(() => find("quota"), /find takes/);

  const cluster = context.find(({ kind }) => kind === "Cluster");
  const { apiVersion, kind, metadata } = cluster;
  t.strictSame(inputsFor(cluster)[0].find({ apiVersion, kind, name: metadata.name }), cluster, "with all its fields");
});

t.test("a rule can change neither the request nor a related object", async (t) => {
  const object = structuredClone(shoot);
  const [input] = inputsFor(object);
  input.object.spec.provider.workers.reverse();
  t.strictSame(object, shoot);
  t.throws(() => input.profile.spec.regions.reverse(), TypeError);
});

for (const [name, check, message] of [
  ["is async", async () => JSON.parse("{"), /cannot be async/],
  ["is an async generator", async function* () {}, /cannot be async/],
  ["returns one violation", () => ({ path: [], message: "no" }), /return a list/],
  ["gives a path as text", () => [{ path: "spec.region", message: "no" }], /a violation is/],
  ["gives only a message", () => ["no"], /a violation is/],
]) {
  t.test(`a check that ${name} fails, and does not let the object pass`, async (t) => {
    const engine = createEngine({ customRules: [{ id: "acme/odd", kinds: ["Shoot"], check }] });
    t.throws(() => engine.validate({ object: alicloudShoot }), { name: "RuleError", message });
  });
}
