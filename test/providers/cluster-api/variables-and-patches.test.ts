import { gpuCommand, gpuPatch, schemaOf, SPEC, variable } from "../../support/class-patches.js";
import { fleet } from "../../support/cluster-api-plan.js";
import { edited } from "../../support/examples.js";
import { testRule } from "../../support/rule-tester.js";

const classWith = (edits: object) => [edited(fleet.clusterClass, edits)];
const ofCluster = { base: "valid/topology-cluster", context: [fleet.clusterClass] };
const ofClass = { base: "valid/cluster-class", before: {}, context: [fleet.cluster] };
const VARIABLES = "spec.topology.variables";
const ML = "spec.topology.workers.machineDeployments[2]";
const OPERATION = "spec.patches[6].definitions[0].jsonPatches[0]";
const definition = (schema: object, fields = {}) => ({
  "/spec/variables/-": { name: "extra", required: false, schema: { openAPIV3Schema: schema }, ...fields },
});
const valueFor = (name: string, schema: object, value: unknown, isValid = false) => ({
  name,
  context: classWith(definition(schema)),
  change: variable("extra", value),
  deny: isValid ? [] : [`${VARIABLES}[2].value`],
});

testRule("cluster-api/variable-value", ofCluster, [
  { name: "the example" },
  { name: "no class at hand", context: [], change: variable("what", 1) },
  {
    name: "an unknown variable",
    change: variable("ownr", "a"),
    deny: [`${VARIABLES}[2].name`],
    message:
      'ClusterClass "standard" has no variable "ownr"; use one of "owner", "costCentre", "controlPlaneSize", "workerSize", "kubelet", "auditLog", "timeServers"',
  },
  {
    name: "unless an extension may define it",
    context: classWith({
      "/spec/patches/-": { name: "ours", external: { generatePatchesExtension: "a", discoverVariablesExtension: "b" } },
    }),
    change: variable("ownr", "a"),
  },
  { name: "a required variable is missing", change: { "/spec/topology/variables/0": null }, deny: [VARIABLES] },
  {
    name: "one with a default is not",
    context: classWith(definition({ type: "string", default: "a" }, { required: true })),
  },
  { name: "no value", change: variable("owner", undefined), deny: [`${VARIABLES}[2].value`] },
  { name: "no value, but a default", change: variable("kubelet", undefined) },
  { name: "a nested maximum", change: variable("kubelet", { maxPods: 500 }), deny: [`${VARIABLES}[2].value.maxPods`] },
  { name: "an unknown field", change: variable("kubelet", { maxpods: 50 }), deny: [`${VARIABLES}[2].value.maxpods`] },
  {
    name: "a map's value",
    change: variable("kubelet", { nodeLabels: { a: 1 } }),
    deny: [`${VARIABLES}[2].value.nodeLabels[a]`],
  },
  { name: "a pattern", change: { "/spec/topology/variables/0/value": "47" }, deny: [`${VARIABLES}[0].value`] },
  {
    name: "an override, whose value stays hidden",
    change: {
      "/spec/topology/workers/machineDeployments/2/variables/overrides": [{ name: "costCentre", value: "hunter2" }],
    },
    deny: [`${ML}.variables.overrides[0].value`],
    message: '(hidden) is not valid; it must match "^[0-9]{4}$"',
  },
  valueFor("an exclusive bound", { type: "integer", minimum: 1, exclusiveMinimum: true }, 1),
  valueFor("a fraction", { type: "integer" }, 1.5),
  valueFor("a pattern in Go's syntax", { type: "string", pattern: "(?i)^[[:alpha:]]+$" }, "Abc", true),
  valueFor("a pattern that backtracks in JavaScript", { type: "string", pattern: "^(a+)+$" }, `${"a".repeat(60)}!`),
  valueFor("a number or a text", { "x-kubernetes-int-or-string": true }, "10%", true),
  valueFor(
    "unknown fields that are kept",
    { type: "object", "x-kubernetes-preserve-unknown-fields": true },
    { a: { b: 1 } },
    true,
  ),
  valueFor(
    "a required field with a default",
    { type: "object", required: ["a"], properties: { a: { type: "integer", default: 1 } } },
    {},
    true,
  ),
]);

testRule("cluster-api/variable-value", ofClass, [
  { name: "a wider schema", change: { [`${schemaOf(2)}/enum/-`]: "Standard_D32s_v5" } },
  {
    name: "a schema that an override no longer fits",
    change: { [`${schemaOf(2)}/enum`]: ["Standard_D4s_v5"] },
    deny: ["spec.variables[2].schema.openAPIV3Schema"],
    message:
      'the schema of "workerSize" no longer allows the value in Cluster "fleet/quay"; change the value there too',
  },
  {
    name: "a new required variable",
    change: definition({ type: "string" }, { required: true }),
    deny: ["spec.variables[7].required"],
  },
  { name: "a variable in use is removed", change: { "/spec/variables/0": null }, deny: ["spec.variables"] },
  {
    name: "a Cluster that did not fit before",
    context: [edited(fleet.cluster, variable("kubelet", { maxPods: 500 }))],
    change: definition({ type: "string" }),
  },
]);

const at = (field: string) => [`spec.variables[7].schema.openAPIV3Schema${field}`];
testRule("cluster-api/variable-definition", { base: "valid/cluster-class" }, [
  { name: "the example" },
  {
    name: "a reserved name",
    change: definition({ type: "string" }, { name: "builtin" }),
    deny: ["spec.variables[7].name"],
  },
  {
    name: "a default outside the enum",
    change: definition({ type: "string", enum: ["a"], default: "b" }),
    deny: at(".default"),
  },
  { name: "a choice of the wrong type", change: definition({ type: "string", enum: ["a", 1] }), deny: at(".enum[1]") },
  {
    name: "a nested default",
    change: definition({ type: "object", properties: { a: { type: "integer", default: "1" } } }),
    deny: at(".properties.a.default"),
  },
  {
    name: "a field without a type",
    change: definition({ type: "object", properties: { a: {} } }),
    deny: at(".properties.a.type"),
  },
  {
    name: "a list without items",
    change: definition({ type: "array" }),
    deny: at(".items"),
    message: "a list needs a schema for its items; add it",
  },
]);

const named = (name: string) => gpuPatch({ valueFrom: { variable: name } });
testRule("cluster-api/patch-definition", { base: "valid/cluster-class" }, [
  { name: "the example" },
  { name: "a reserved name", change: gpuCommand("a", { name: "inline" }), deny: ["spec.patches[6].name"] },
  { name: "nothing to do", change: { "/spec/patches/-": { name: "a" } }, deny: ["spec.patches[6]"] },
  {
    name: "a condition that does not parse",
    change: gpuCommand("a", { enabledIf: "{{ if .a }}" }),
    deny: ["spec.patches[6].enabledIf"],
  },
  {
    name: "a function of Helm's",
    change: gpuCommand("{{ toYaml .kubelet }}"),
    deny: [`${OPERATION}.valueFrom.template`],
    message: "the template does not parse: Cluster API does not have the function toYaml; correct it",
  },
  { name: "one of Sprig's that we lack", change: gpuCommand("{{ shuffle .owner }}") },
  { name: "a part of a variable", change: named("timeServers[0]") },
  { name: "an unknown variable", change: named("ownr.name"), deny: [`${OPERATION}.valueFrom.variable`] },
  { name: "a builtin", change: named("builtin.machineDeployment.infrastructureRef.name") },
  { name: "an unknown builtin", change: named("builtin.cluster.version"), deny: [`${OPERATION}.valueFrom.variable`] },
  { name: "two values", change: gpuPatch({ value: "a", valueFrom: { variable: "owner" } }), deny: [OPERATION] },
  { name: "a value that is false", change: gpuPatch({ value: false }) },
  {
    name: "a path outside spec",
    change: gpuPatch({ path: "/metadata/name", value: "a" }),
    deny: [`${OPERATION}.path`],
  },
  { name: "a first item", change: gpuPatch({ path: `${SPEC}/preKubeadmCommands/0`, value: "a" }) },
  {
    name: "a second item",
    change: gpuPatch({ path: `${SPEC}/preKubeadmCommands/1`, value: "a" }),
    deny: [`${OPERATION}.path`],
  },
  {
    name: "a removed item",
    change: gpuPatch({ op: "remove", path: `${SPEC}/preKubeadmCommands/0` }),
    deny: [`${OPERATION}.path`],
  },
]);

const MATCH = "/spec/patches/5/definitions/0/selector/matchResources";
const NAME = "spec.patches[5].definitions[0].selector.matchResources.machineDeploymentClass.names[0]";
testRule("cluster-api/patch-selector", { base: "valid/cluster-class" }, [
  { name: "the example" },
  { name: "a suffix", change: { [`${MATCH}/machineDeploymentClass/names/0`]: "*eral" } },
  { name: "a star in the middle", change: { [`${MATCH}/machineDeploymentClass/names/0`]: "g*l" }, deny: [NAME] },
  { name: "an unknown worker class", change: { [`${MATCH}/machineDeploymentClass/names/0`]: "generic" }, deny: [NAME] },
  {
    name: "another API version",
    change: { "/spec/patches/5/definitions/0/selector/apiVersion": "bootstrap.cluster.x-k8s.io/v1beta1" },
    deny: [NAME],
  },
  {
    name: "a part without that kind",
    change: { [`${MATCH}/controlPlane`]: true },
    deny: ["spec.patches[5].definitions[0].selector.matchResources.controlPlane"],
  },
  {
    name: "no part",
    change: { [MATCH]: { controlPlane: false } },
    deny: ["spec.patches[5].definitions[0].selector.matchResources"],
  },
]);

const file = gpuPatch({ path: `${SPEC}/files/-`, value: { path: "/a", content: "a" } });
const FLAGS = `${SPEC}/joinConfiguration/nodeRegistration/kubeletExtraArgs/-`;
testRule("cluster-api/patch-applies", ofClass, [
  { name: "a patch that applies", change: gpuCommand("reboot") },
  {
    name: "an item for a list that the template lacks",
    change: file,
    deny: [OPERATION],
    message:
      'the patch "extra" fails on KubeadmConfigTemplate "gpu-1": the template has no "/spec/template/spec/files". That stops Cluster "fleet/quay"; correct the patch or the template',
  },
  { name: "no Cluster uses it", change: file, context: [] },
  {
    name: "it is not enabled",
    change: gpuPatch({ path: `${SPEC}/files/-`, value: {} }, { enabledIf: "{{ .auditLog.enabled }}" }),
  },
  {
    name: "a field to replace is missing",
    change: gpuPatch({ op: "replace", path: `${SPEC}/verbosity`, value: 2 }),
    deny: [OPERATION],
  },
  { name: "an optional variable is not set", change: named("owner"), deny: [OPERATION] },
  { name: "a template fails", change: gpuCommand("{{ len .owner }}"), deny: [OPERATION] },
  { name: "its output is not YAML", change: gpuCommand("a: b: c"), deny: [OPERATION] },
  {
    name: "a flag's value becomes a number",
    change: gpuPatch({ path: FLAGS, valueFrom: { template: "{ name: v, value: {{ .kubelet.maxPods }} }" } }),
    deny: [OPERATION],
  },
  { name: "a function that we lack", change: gpuCommand("{{ shuffle .owner }}") },
  {
    name: "an extension may have added the list",
    before: { "/spec/patches/0": { name: "a", external: { generatePatchesExtension: "a" } } },
    change: file,
  },
  {
    name: "another provider's template may have defaults",
    change: { "/spec/patches/1/definitions/0/jsonPatches/0/path": `${SPEC}/a/b` },
  },
]);

testRule("cluster-api/patch-applies", ofCluster, [
  { name: "the example" },
  { name: "a pool for which a patch fails", context: classWith(named("owner")), deny: [ML] },
  { name: "with the variable", context: classWith(named("owner")), change: variable("owner", "a") },
  {
    name: "a placeholder",
    context: classWith(gpuCommand("v{{ (semver .owner).Major }}")),
    change: variable("owner", "${VERSION}"),
  },
]);

const asGeneral = { "/metadata/name": "general-1", "/metadata/namespace": "fleet", "/spec": fleet.config.spec };
testRule(
  "cluster-api/patch-applies",
  { base: "valid/kubeadm-config-template", before: asGeneral, context: [fleet.cluster, fleet.clusterClass] },
  [
    { name: "a template keeps the list that a patch adds to", change: { [`${SPEC}/preKubeadmCommands`]: ["true"] } },
    {
      name: "it loses that list",
      change: { [`${SPEC}/preKubeadmCommands`]: null },
      context: [fleet.cluster, fleet.clusterClass, edited(fleet.config, { [`${SPEC}/preKubeadmCommands`]: null })],
      deny: ["spec.template.spec"],
    },
  ],
);
