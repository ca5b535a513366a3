import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { edited, example, EXAMPLES } from "../../support/examples.js";
import { asJson, repositoryWith } from "../../support/repository.js";
import { testRule } from "../../support/rule-tester.js";
import { CLASS, classWith, CLUSTER, CONTROL_PLANE, oldClass, oldCluster, stored } from "./objects.js";

const [version, versionField] = ["/spec/topology/version", ["spec.topology.version"]];
const [pool, poolField] = [
  "/spec/topology/workers/machineDeployments/0",
  "spec.topology.workers.machineDeployments[0]",
];
const worker = "/spec/workers/machineDeployments/0";
const listing = (...versions: string[]) => ({ "/spec/kubernetesVersions": versions });
const autoscaled = {
  [`${worker}/metadata/annotations`]: { "cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size": "1" },
};
const checked = { [`${worker}/healthCheck/checks/nodeStartupTimeoutSeconds`]: 600 };
const enabled = { [`${pool}/healthCheck/enabled`]: true };
const unsafe = (check: string) => ({
  "/metadata/annotations": { [`unsafe.topology.cluster.x-k8s.io/disable-update-${check}-check`]: "" },
});

testRule("cluster-api/version-step", { base: CLUSTER, before: {}, context: classWith() }, [
  { name: "the next minor", change: { [version]: "1.35.9" } },
  {
    name: "a skipped minor",
    change: { [version]: "v1.36.0-rc.1" },
    deny: versionField,
    message: `the version cannot skip a minor from "v1.34.1" to "v1.36.0-rc.1"; upgrade to v1.35 first, or list the steps in the class's kubernetesVersions`,
  },
  {
    name: "the class lists the steps",
    change: { [version]: "v1.36.0" },
    context: classWith(listing("v1.34.1", "v1.35.0", "v1.36.0")),
  },
  {
    name: "an extension plans them",
    change: { [version]: "v1.36.0" },
    context: classWith({ "/spec/upgrade/external/generateUpgradePlanExtension": "a.b" }),
  },
  { name: "no class at hand", change: { [version]: "v1.36.0" }, context: [], warn: versionField },
  { name: "a lower patch", change: { [version]: "v1.34.0" }, deny: versionField },
  { name: "a prerelease of the same", change: { [version]: "v1.34.1-rc.1" } },
  { name: "the check is switched off", change: { [version]: "v1.33.0", ...unsafe("version") } },
  { name: "a control plane may go back", base: CONTROL_PLANE, change: { "/spec/version": "v1.33.0" } },
  { name: "but not skip", base: CONTROL_PLANE, change: { "/spec/version": "v1.36.0" }, deny: ["spec.version"] },
]);

testRule("cluster-api/cidr", { base: CLUSTER }, [
  {
    name: "an address among ranges",
    change: { "/spec/clusterNetwork/services/cidrBlocks": ["fd00::1/64", "10.0.0.0"] },
    deny: ["spec.clusterNetwork.services.cidrBlocks[1]"],
    message: '"10.0.0.0" is not a CIDR; use a range such as "100.96.0.0/16"',
  },
]);

const reference = {
  "/spec/infrastructureRef": { apiGroup: "infrastructure.cluster.x-k8s.io", kind: "AWSCluster", name: "quay" },
};
const plain = { ...reference, "/spec/topology": null };
const topology = { "/spec/topology": example(CLUSTER).spec.topology };
testRule("cluster-api/cluster-immutable", { base: CLUSTER }, [
  {
    name: "a topology is removed",
    before: reference,
    change: plain,
    deny: ["spec.topology"],
    message: "topology cannot be removed; keep it, or create a new Cluster",
  },
  { name: "one is added", before: plain, change: topology, deny: ["spec.topology"] },
  { name: "with the check switched off", before: plain, change: { ...topology, ...unsafe("class-name") } },
  {
    name: "a reference is removed",
    before: plain,
    change: { "/spec/infrastructureRef": null },
    deny: ["spec.infrastructureRef"],
  },
  {
    name: "one that the controller wrote",
    before: { ...reference, ...stored },
    change: { "/spec/infrastructureRef": null },
  },
]);

testRule("cluster-api/class-versions", { base: CLASS }, [
  { name: "rising", change: listing("v1.33", "v1.34.0-rc.1", "v1.34.0", "v1.34.0+2", "1.35.1") },
  {
    name: "a gap",
    change: listing("v1.34.1", "v1.36.0"),
    deny: ["spec.kubernetesVersions[1]"],
    message: '"v1.36.0" follows "v1.34.1"; add a version of each minor between them',
  },
  {
    name: "a repeat, no version and a fall",
    change: listing("v1.34.1", "1.34.1", "next", "v1.34.0"),
    deny: [1, 2, 3].map((index) => `spec.kubernetesVersions[${index}]`),
  },
]);

const otherMachines = { [`${worker}/infrastructure/templateRef/kind`]: "AWSMachineTemplate" };
const moved = { base: CLUSTER, change: { "/spec/topology/classRef/name": "next" } };
const withNext = (edits = {}) => [...classWith(), ...classWith({ "/metadata/name": "next", ...edits })];
testRule("cluster-api/class-compatible", { base: CLASS, before: {} }, [
  {
    name: "other machines",
    change: otherMachines,
    deny: ["spec.workers.machineDeployments[0].infrastructure.templateRef"],
  },
  { name: "under a new name", change: { ...otherMachines, [`${worker}/class`]: "aws" } },
  { name: "another bootstrap", change: { [`${worker}/bootstrap/templateRef/kind`]: "TalosConfigTemplate" } },
  { name: "other names and API versions", change: oldClass },
  {
    name: "a control plane loses its machines",
    change: { "/spec/controlPlane/machineInfrastructure": null },
    deny: ["spec.controlPlane.machineInfrastructure.templateRef"],
    message: `the template of the control plane's machines cannot change its kind from "AzureMachineTemplate.infrastructure.cluster.x-k8s.io" to "none"; keep it, or make a new class`,
  },
  { name: "a move to a like class", ...moved, context: withNext() },
  { name: "to another", ...moved, context: withNext(otherMachines), deny: ["spec.topology.classRef.name"] },
]);

testRule("cluster-api/topology-class", { base: CLUSTER, context: classWith() }, [
  {
    name: "an unknown worker class",
    change: { [`${pool}/class`]: "gpus" },
    deny: [`${poolField}.class`],
    message: 'ClusterClass "standard" has no "gpus" in machineDeployments; use one of "gpu", "general"',
  },
  {
    name: "one of the other list",
    change: { "/spec/topology/workers/machinePools": [{ name: "a", class: "gpu" }] },
    deny: ["spec.topology.workers.machinePools[0].class"],
  },
  {
    name: "a class in another namespace, in v1beta1",
    change: { ...oldCluster, "/spec/topology/classNamespace": "classes" },
    context: classWith({ "/metadata/namespace": "classes", ...listing("v1.35.0") }),
    deny: versionField,
  },
  { name: "a listed version without its v", change: { [version]: "1.34.1" }, context: classWith(listing("v1.34.1")) },
  {
    name: "replicas for an autoscaled class",
    change: { [`${pool}/replicas`]: null },
    context: classWith(autoscaled),
    deny: ["spec.topology.workers.machineDeployments[1].replicas"],
  },
  { name: "a health check that nobody defines", change: enabled, deny: [`${poolField}.healthCheck.enabled`] },
  { name: "the class defines it", change: enabled, context: classWith(checked) },
  { name: "a class that cannot be read", context: classWith({ "/spec/workers": "none" }) },
  { name: "no class at hand", context: [] },
  {
    name: "a misspelt class",
    change: { "/spec/topology/classRef/name": "standart" },
    warn: ["spec.topology.classRef.name"],
  },
]);

const withoutGpu = { "/spec/workers/machineDeployments/1": null };
const user = (edits = {}) => [edited(example(CLUSTER), edits)];
testRule("cluster-api/class-in-use", { base: CLASS, before: {}, context: user() }, [
  {
    name: "a worker class",
    change: withoutGpu,
    context: [...user(), ...user({ ...oldCluster, "/metadata/name": "pier" })],
    deny: ["spec.workers.machineDeployments"],
    message:
      'worker class "gpu" is removed, but is in use by Clusters "fleet/quay", "fleet/pier"; keep it until no pool uses it',
  },
  { name: "a namesake in another namespace", change: withoutGpu, context: user({ "/metadata/namespace": "other" }) },
  { name: "a version", change: listing("v1.35.0"), deny: ["spec.kubernetesVersions"] },
  { name: "the autoscaler", change: autoscaled, deny: ["spec.workers.machineDeployments[0].metadata.annotations"] },
  {
    name: "a health check",
    before: checked,
    change: { [`${worker}/healthCheck`]: null },
    context: user(enabled),
    deny: ["spec.workers.machineDeployments[0]"],
  },
  { name: "a Cluster that did not fit before", change: checked, context: user({ [`${pool}/class`]: "gpus" }) },
]);

t.test("in a pull request", async (t) => {
  const text = (name: string) => readFileSync(join(EXAMPLES, `${name}.yaml`), "utf8");
  const { cwd, edit, place } = repositoryWith(t, { "class.yaml": text(CLASS), "cluster.yaml": text(CLUSTER) });
  const lint = (...paths: string[]) => asJson(["lint", ...paths, "--base", "main"], { cwd });

  edit("class.yaml", "class: gpu", "class: large");
  edit("class.yaml", "[general, gpu]", "[general, large]");
  t.strictSame((await lint("class.yaml")).refusals, [
    `cluster-api/class-in-use ${place("class.yaml", "class: general")}`,
  ]);

  edit("cluster.yaml", "class: gpu", "class: large");
  t.match(
    await lint(),
    { status: 0, findings: [{ level: "warn", message: /so apply the class last$/ }] },
    "mended by the same change",
  );

  edit("cluster.yaml", "class: large", "class: gpu");
  rmSync(join(cwd, "class.yaml"));
  t.strictSame(
    (await lint()).refusals,
    [`cluster-api/topology-class ${place("cluster.yaml", "classRef")}`],
    "a deleted class refuses its unchanged Cluster",
  );
});
