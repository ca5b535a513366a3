import { gpuPatch, planePatch, schemaOf, SPEC, variable } from "../../support/class-patches.js";
import { fleet, renamed } from "../../support/cluster-api-plan.js";
import { edited } from "../../support/examples.js";
import { testRule } from "../../support/rule-tester.js";
import { classWith, externalEtcd } from "./objects.js";

const RULE = "cluster-api/generated-object";
const OPERATION = "spec.patches[6].definitions[0].jsonPatches[0]";
const [TEMPLATE, CONTROL_PLANE] = ["spec.controlPlane.templateRef", "spec.topology.controlPlane"];
const SETTINGS = "kubeadmConfigSpec/clusterConfiguration";
const OWNER = `${schemaOf(fleet.clusterClass.spec.variables.findIndex(({ name }) => name === "owner"))}/default`;
const file = { path: "/etc/motd", content: "a" };
const surge = (maxSurge: number) => ({ strategy: { rollingUpdate: { maxSurge } } });
const movedTo = (field: string, value: unknown) => ({
  change: { "/spec/controlPlane/templateRef/name": "control-2" },
  context: [fleet.cluster, renamed(fleet.planeSource, "control-2", { [`${SPEC}/${field}`]: value })],
});
const ADDED = fleet.clusterClass.spec.variables.length;
const DIRECTORY = `${schemaOf(ADDED)}/properties/dir`;
const withPki = (dir: object) => ({
  "/spec/variables/-": {
    name: "pki",
    required: false,
    schema: { openAPIV3Schema: { type: "object", default: {}, properties: { dir: { type: "string", ...dir } } } },
  },
});
const readsPki = (dir: object) => ({
  ...withPki(dir),
  ...planePatch(`${SETTINGS}/certificatesDir`, { valueFrom: { template: '{{ .pki.dir | default "/a" }}' } }),
});
const newDirectory = planePatch(`${SETTINGS}/certificatesDir`, { value: "/b" });
const setsPki = edited(fleet.cluster, variable("pki", {}));
const overridesPki = edited(fleet.cluster, {
  "/spec/topology/controlPlane/variables/overrides": [{ name: "pki", value: {} }],
});

testRule(RULE, { base: "valid/cluster-class", before: {}, context: [fleet.cluster] }, [
  { name: "a patch adds a file", change: gpuPatch({ path: `${SPEC}/files`, value: [file] }) },
  {
    name: "it adds the file twice",
    change: gpuPatch({ path: `${SPEC}/files`, value: [file, file] }),
    deny: [OPERATION],
    message:
      'with the patch "extra", Cluster API refuses the KubeadmConfigTemplate that it generates, at spec.template.spec.files[1].path: an earlier file also has the path "/etc/motd". That stops Cluster "fleet/quay"; merge the two',
  },
  { name: "no Cluster uses it", change: gpuPatch({ path: `${SPEC}/files`, value: [file, file] }), context: [] },
  { name: "a value of the wrong type is another rule's", change: gpuPatch({ path: `${SPEC}/files`, value: 7 }) },
  { name: "a surge of 1", change: planePatch("rollout", { value: surge(1) }) },
  { name: "a surge of 2", change: planePatch("rollout", { value: surge(2) }), deny: [OPERATION] },
  { name: "a new template", ...movedTo("kubeadmConfigSpec/verbosity", 4) },
  { name: "with another certificatesDir", ...movedTo(`${SETTINGS}/certificatesDir`, "/srv/pki"), deny: [TEMPLATE] },
  { name: "with external etcd", ...movedTo(`${SETTINGS}/etcd/external`, externalEtcd), deny: [TEMPLATE] },
  {
    name: "a new default, of which the Cluster has stored the earlier",
    before: { ...planePatch(`${SETTINGS}/certificatesDir`, { valueFrom: { variable: "owner" } }), [OWNER]: "/a" },
    change: { [OWNER]: "/b" },
  },
  ...Object.entries({ "a variable": setsPki, "an override": overridesPki }).flatMap(([where, cluster]) => {
    const edit = { change: { [`${DIRECTORY}/default`]: "/b" }, context: [cluster] };
    return [
      { name: `a nested default changes in ${where}`, before: readsPki({ default: "/a" }), ...edit },
      { name: `a first nested default reaches ${where}`, before: readsPki({}), ...edit, deny: [OPERATION] },
    ];
  }),
  {
    name: "a variable with a stored default goes",
    before: withPki({}),
    change: { "/spec/variables": fleet.clusterClass.spec.variables },
  },
  {
    name: "it goes, and certificatesDir changes",
    before: withPki({}),
    change: { "/spec/variables": fleet.clusterClass.spec.variables, ...newDirectory },
    deny: [OPERATION],
  },
  {
    name: "a new default, where the stored one is no longer allowed",
    before: readsPki({ default: "/a" }),
    change: { [DIRECTORY]: { type: "string", enum: ["/b"], default: "/b" } },
    deny: [OPERATION],
  },
  { name: "a template's own mistake is reported there", ...movedTo("kubeadmConfigSpec/files", [file, file]) },
]);

const endpoint = classWith(planePatch(`${SETTINGS}/controlPlaneEndpoint`, { valueFrom: { variable: "owner" } }));
const withEndpoint = (value: string) => ({
  context: endpoint,
  before: variable("owner", "a.example:6443"),
  change: { "/spec/topology/variables/2/value": value },
});
const withoutSurge = classWith(planePatch("rollout", { value: surge(0) }));
const replicas = (count: unknown) => ({ "/spec/topology/controlPlane/replicas": count });

testRule(RULE, { base: "valid/topology-cluster", context: [fleet.clusterClass] }, [
  { name: "the example" },
  { name: "a new Cluster chooses its endpoint", context: endpoint, change: variable("owner", "a.example:6443") },
  { name: "a variable changes it", ...withEndpoint("b.example:6443"), deny: [CONTROL_PLANE] },
  {
    name: "a password in it stays hidden",
    ...withEndpoint("https://ops:hunter2@b.example"),
    deny: [CONTROL_PLANE],
    message:
      'with the patch "extra", Cluster API refuses the KubeadmControlPlane that it generates, at spec.kubeadmConfigSpec.clusterConfiguration.controlPlaneEndpoint: controlPlaneEndpoint cannot change from "a.example:6443" to (hidden); undo that, or create a new cluster',
  },
  { name: "a placeholder may give the same", ...withEndpoint("${ENDPOINT}") },
  {
    name: "a placeholder may leave a patch off",
    context: classWith(gpuPatch({ path: `${SPEC}/files`, value: [file, file] }, { enabledIf: '{{ ne .owner "a" }}' })),
    change: variable("owner", "${OWNER}"),
  },
  { name: "no surge with three replicas", context: withoutSurge },
  { name: "with one", context: withoutSurge, change: replicas(1), deny: [CONTROL_PLANE] },
  { name: "with a count that is filled later", context: withoutSurge, change: replicas("${COUNT}") },
]);

const asGpu = { "/metadata/name": "gpu-1", "/metadata/namespace": "fleet", "/spec": fleet.gpuConfig.spec };
const filesAre = (files: object[]) => ({ [`${SPEC}/files`]: files });
const editedTo = (files: object[]) => ({
  change: filesAre(files),
  context: [
    fleet.cluster,
    ...classWith(gpuPatch({ path: `${SPEC}/files/-`, value: file })),
    edited(fleet.gpuConfig, filesAre(files)),
  ],
});
testRule(
  RULE,
  { base: "valid/kubeadm-config-template", before: { ...asGpu, ...filesAre([{ ...file, path: "/a" }]) } },
  [
    { name: "a template gains a file", ...editedTo([{ ...file, path: "/b" }]) },
    { name: "it gains the file that a patch adds", ...editedTo([file]), deny: ["spec.template.spec"] },
  ],
);
