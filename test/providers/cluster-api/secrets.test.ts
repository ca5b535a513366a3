import t from "tap";
import { describeCause } from "../../../src/plan/wording.js";
import { asJson } from "../../../src/report/plan/json.js";
import { asMarkdown } from "../../../src/report/plan/markdown.js";
import { asText } from "../../../src/report/plan/text.js";
import { planStore, renamed, store, type Edits } from "../../support/cluster-api-plan.js";
import { edited } from "../../support/examples.js";

const M = "/spec/template/spec";
const bootstrapSecrets = (secret: string) => [
  { files: [{ path: "/etc/a", content: secret }] },
  { preKubeadmCommands: [secret] },
  { users: [{ name: "capi", passwd: secret, sshAuthorizedKeys: [secret] }] },
  { initConfiguration: { bootstrapTokens: [{ token: secret }] } },
  { joinConfiguration: { nodeRegistration: { kubeletExtraArgs: [{ name: "node-labels", value: secret }] } } },
  { clusterConfiguration: { etcd: { local: { extraEnvs: [{ name: "A", value: secret }] } } } },
  { clusterConfiguration: { imageRepository: `me:${secret}@registry.example` } },
  { ignition: { containerLinuxConfig: { additionalConfig: secret } } },
  { mounts: [["//share", `password=${secret}`]] },
  { fieldOfALaterRelease: secret },
];
const machineSecrets = (secret: string) => [
  { vmExtensions: [{ name: "a", protectedSettings: { a: secret }, settings: { b: secret } }] },
  { sshPublicKey: secret, adminPassword: secret, userData: secret, cloudInit: { a: secret } },
  { image: `https://images.example/a?sig=${secret}`, additionalMetadata: [{ key: "a", value: secret }] },
];

function rotation(key: "bootstrap" | "template", from: unknown, to: unknown): [Edits, Edits] {
  const reference = key === "bootstrap" ? "bootstrap/configRef" : "infrastructureRef";
  const change = {
    deployment: { [`${M}/${reference}/name`]: "web-2" },
    added: renamed(store[key], "web-2", { [M]: to }),
  };
  return [change, { [key]: { [M]: from } }];
}
const inPlane = (from: unknown, to: unknown): [Edits, Edits] => [
  { plane: { "/spec/kubeadmConfigSpec": to } },
  { plane: { "/spec/kubeadmConfigSpec": from } },
];
const topologyWith = (value: unknown) => ({
  cluster: { "/spec/topology": { classRef: { name: "a" }, version: "v1.34.1", variables: [{ name: "a", value }] } },
});

for (const [name, secrets, changeOf] of [
  ["a control plane", bootstrapSecrets, inPlane],
  ["a bootstrap template", bootstrapSecrets, rotation.bind(null, "bootstrap")],
  ["a machine template", machineSecrets, rotation.bind(null, "template")],
  ["a variable", bootstrapSecrets, (from, to) => [topologyWith(to), topologyWith(from)]],
] as const) {
  t.test(`no format prints a secret of ${name}`, async (t) => {
    for (const [index, first] of secrets("hunter1").entries()) {
      const [key] = Object.keys(first);
      // Changed, added, removed, and replaced by a value of another type.
      for (const [from, to] of [
        [first, secrets("hunter2")[index]],
        [{}, first],
        [first, {}],
        [first, { [key]: 1 }],
      ]) {
        const plan = planStore(...changeOf(from, to));
        t.ok(plan.unplanned.length > 0 || plan.changes.some(({ effect }) => effect === "replace"), key);
        t.notMatch([...asText(plan, false), ...asJson(plan), ...asMarkdown(plan)].join(""), /hunter/, key);
      }
    }
  });
}

const causesOf = ([change, before]: [Edits, Edits]) => planStore(change, before).changes[0].causes.map(describeCause);

t.test("plain settings are shown, and arguments are compared by name", async (t) => {
  const config = (...extraArgs: string[][]) => ({
    clusterConfiguration: { apiServer: { extraArgs: extraArgs.map(([name, value]) => ({ name, value })) } },
  });
  const field = "spec.kubeadmConfigSpec.clusterConfiguration.apiServer.extraArgs";
  t.strictSame(
    causesOf(
      inPlane(config(["v", "2"], ["token", "1234"]), config(["profiling", "false"], ["v", "4"], ["token", "5678"])),
    ),
    [`${field}.v: 2 -> 4`, `${field}.token changes`, `${field}.profiling: unset -> false`],
  );
});

t.test("an empty object and an image's tag are shown", async (t) => {
  t.strictSame(
    causesOf(rotation("template", { image: { id: "node:1" } }, { image: { id: "node:2" }, spotVMOptions: {} })).slice(
      1,
      3,
    ),
    [
      "AzureMachineTemplate web-2 spec.template.spec.image.id: node:1 -> node:2",
      "AzureMachineTemplate web-2 spec.template.spec.spotVMOptions: unset -> {}",
    ],
  );
});

t.test("the templates of any infrastructure provider are compared", async (t) => {
  const kind = "AWSMachineTemplate";
  const template = (name: string, instanceType: string) =>
    edited(store.template, { "/kind": kind, "/metadata/name": name, [M]: { instanceType } });
  t.strictSame(
    causesOf([
      { deployment: { [`${M}/infrastructureRef/name`]: "b" }, b: template("b", "m5.xlarge") },
      {
        deployment: { [`${M}/infrastructureRef/kind`]: kind, [`${M}/infrastructureRef/name`]: "a" },
        a: template("a", "m5.large"),
      },
    ]),
    [
      "spec.template.spec.infrastructureRef.name: a -> b",
      `${kind} b spec.template.spec.instanceType: m5.large -> m5.xlarge`,
    ],
  );
});
