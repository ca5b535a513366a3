import { testRule } from "../../support/rule-tester.js";
import {
  CLASS,
  CLUSTER,
  CONFIG_TEMPLATE,
  CONTROL_PLANE,
  CONTROL_PLANE_TEMPLATE,
  DEPLOYMENT,
  oldClass,
  oldCluster,
  oldControlPlane,
  oldDeployment,
  stored,
} from "./objects.js";

const machine = "/spec/template/spec";
const flags = "/spec/kubeadmConfigSpec/clusterConfiguration/apiServer/extraArgs";
const flagsField = "spec.kubeadmConfigSpec.clusterConfiguration.apiServer.extraArgs";
const pools = "/spec/topology/workers/machineDeployments";
const taint = (effect: string) => ({ key: "gpu", effect, propagation: "Always" });

testRule("cluster-api/schema", { base: DEPLOYMENT }, [
  { name: "a deployment in v1beta1", change: { ...oldDeployment, [`${machine}/nodeDrainTimeout`]: "10m" } },
  { name: "a Cluster in v1beta1", base: CLUSTER, change: oldCluster },
  { name: "a class in v1beta1", base: CLASS, change: oldClass },
  {
    name: "a field of v1beta1 in v1beta2",
    change: { [`${machine}/nodeDrainTimeout`]: "10m" },
    deny: ["spec.template.spec.nodeDrainTimeout"],
    message: '"nodeDrainTimeout" is a field of v1beta1; in v1beta2, use deletion.nodeDrainTimeoutSeconds',
  },
  {
    name: "a field of v1beta2 in v1beta1",
    change: { ...oldDeployment, "/spec/rollout/after": "2030-01-01T00:00:00Z" },
    deny: ["spec.rollout"],
  },
  {
    name: "a reference of v1beta1",
    change: { [`${machine}/infrastructureRef`]: oldDeployment[`${machine}/infrastructureRef`] },
    deny: ["spec.template.spec.infrastructureRef.apiGroup", "spec.template.spec.infrastructureRef.apiVersion"],
  },
  {
    name: "a map of flags",
    base: CONTROL_PLANE,
    change: { [flags]: { v: "2" } },
    deny: [flagsField],
    message: "must be a list, but is an object; in v1beta2, write each flag as { name: NAME, value: VALUE }",
  },
  {
    name: "a number for a zone",
    change: { [`${machine}/failureDomain`]: 2 },
    deny: ["spec.template.spec.failureDomain"],
  },
  {
    name: "a flag's value stays hidden",
    base: CONTROL_PLANE,
    change: { [`${flags}/-`]: { name: "pin", value: 4711 } },
    deny: [`${flagsField}[1].value`],
    message: "must be a string, but is a number; quote it",
  },
  {
    name: "empty values in v1beta2",
    base: CONFIG_TEMPLATE,
    change: {
      [`${machine}/files`]: [],
      [`${machine}/ntp`]: { enabled: null },
      [`${machine}/users`]: [{ name: "a", sudo: "" }],
    },
    deny: ["files", "users[0].sudo", "ntp"].map((field) => `spec.template.spec.${field}`),
    message: "[] is not allowed; fill it in, or remove the field",
  },
  {
    name: "empty values in v1beta1",
    base: CONTROL_PLANE,
    change: { ...oldControlPlane, "/spec/kubeadmConfigSpec": { files: [], ntp: {} } },
  },
  { name: "an empty text that the conversion drops", change: { ...oldDeployment, [`${machine}/failureDomain`]: "" } },
  {
    name: "one that is required",
    change: { ...oldDeployment, [`${machine}/clusterName`]: "" },
    deny: ["spec.template.spec.clusterName"],
  },
  {
    name: "no taints for a node",
    base: CONFIG_TEMPLATE,
    change: { [`${machine}/joinConfiguration/nodeRegistration/taints`]: [] },
  },
  {
    name: "what the webhook fills in first",
    change: {
      "/spec/selector": null,
      "/spec/template/metadata": {},
      "/spec/rollout/strategy/rollingUpdate/maxSurge": 2,
    },
  },
  {
    name: "variables that the class may fill",
    base: CLUSTER,
    change: { "/spec/topology/variables": [], [`${pools}/1/variables/overrides/0/value`]: null },
  },
  { name: "an empty map that the webhook drops", base: CONTROL_PLANE, change: { "/spec/rollout/before": {} } },
  {
    name: "a template gets no such defaults",
    base: CONTROL_PLANE_TEMPLATE,
    change: { [`${machine}/rollout/strategy/rollingUpdate/maxSurge`]: 0 },
    deny: ["spec.template.spec.rollout.strategy.type"],
  },
  {
    name: "a flag twice",
    base: CONTROL_PLANE,
    change: { [`${flags}/-`]: { name: "profiling", value: "true" } },
    deny: [`${flagsField}[1].name`],
    message: 'an earlier entry also has the name of this one, "profiling"; rename or remove one',
  },
  {
    name: "a key of two fields",
    change: { [`${machine}/taints`]: ["NoSchedule", "NoExecute", "NoSchedule"].map(taint) },
    deny: ["spec.template.spec.taints[2].key"],
  },
  {
    name: "a patch's name twice",
    base: CLASS,
    change: { "/spec/patches/1/name": "tags" },
    deny: ["spec.patches[1].name"],
  },
  {
    name: "a pool's name",
    base: CLUSTER,
    change: { [`${pools}/0/name`]: "Web_1" },
    deny: ["spec.topology.workers.machineDeployments[0].name"],
  },
  { name: "the same in v1beta1", base: CLUSTER, change: { ...oldCluster, [`${pools}/0/name`]: "Web_1" } },
  {
    name: "both layouts of a partition, or none",
    base: CONFIG_TEMPLATE,
    change: {
      [`${machine}/diskSetup/partitions`]: [
        { layout: true },
        {},
        { layout: true, diskLayout: [{ percentage: 100 }] },
      ].map((each) => ({ device: "/dev/sdb", ...each })),
    },
    deny: [1, 2].map((index) => `spec.template.spec.diskSetup.partitions[${index}]`),
  },
  {
    name: "a value that only v1beta1 allows, carried over to v1beta2",
    base: CLUSTER,
    before: { ...oldCluster, [`${pools}/0/name`]: "Web_1" },
    change: {
      "/apiVersion": "cluster.x-k8s.io/v1beta2",
      "/spec/topology/class": null,
      "/spec/topology/classRef/name": "standard",
      [`${pools}/1/name`]: "Api_1",
    },
    warn: ["spec.topology.workers.machineDeployments[0].name"],
    deny: ["spec.topology.workers.machineDeployments[1].name"],
  },
  { name: "a dump", change: { ...stored, "/metadata/managedFields": [{ manager: "capi" }], "/status/replicas": 3 } },
  { name: "a dump from a newer cluster", change: { ...stored, "/spec/newer": true }, warn: ["spec.newer"] },
  {
    name: "a stored value that is unchanged",
    before: { "/spec/newer": true },
    change: { "/spec/replicas": 4 },
    warn: ["spec.newer"],
  },
]);
