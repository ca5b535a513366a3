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
} from "./objects.js";

const machine = "/spec/template/spec";
const labels = "/spec/template/metadata/labels";
const [pool, poolField] = [
  "/spec/topology/workers/machineDeployments/0",
  "spec.topology.workers.machineDeployments[0]",
];
const [worker, workerField] = ["/spec/workers/machineDeployments/0", "spec.workers.machineDeployments[0]"];
const [MIN, MAX] = ["min", "max"].map((end) => `cluster.x-k8s.io/cluster-api-autoscaler-node-group-${end}-size`);

testRule("cluster-api/metadata", { base: DEPLOYMENT }, [
  {
    name: "a label value",
    change: { [`${labels}/team`]: "web shop" },
    deny: ["spec.template.metadata.labels[team]"],
    message:
      '"web shop" is not a label value; use up to 63 letters, digits, "_", "." and "-", with a letter or digit at both ends',
  },
  { name: "a free text in an annotation", change: { "/spec/template/metadata/annotations/team": "web shop" } },
  {
    name: "a key in a pool",
    base: CLUSTER,
    change: { [`${pool}/metadata/annotations/a b`]: "" },
    deny: [`${poolField}.metadata.annotations[a b]`],
  },
  {
    name: "a worker class of v1beta1",
    base: CLASS,
    change: { ...oldClass, [`${worker}/template/metadata/labels/a`]: "-" },
    deny: [`${workerField}.template.metadata.labels[a]`],
  },
  { name: "a name that fits no label", change: { "/metadata/name": "a".repeat(64) }, deny: ["metadata.name"] },
  { name: "a template may have it", base: CONFIG_TEMPLATE, change: { "/metadata/name": "a".repeat(64) } },
  {
    name: "no pool may upgrade",
    base: CLUSTER,
    change: { "/metadata/annotations": { "topology.cluster.x-k8s.io/upgrade-concurrency": "0" } },
    deny: ["metadata.annotations[topology.cluster.x-k8s.io/upgrade-concurrency]"],
  },
]);

testRule("cluster-api/version", { base: DEPLOYMENT }, [
  { name: "no leading v", change: { [`${machine}/version`]: "1.34.1-rc.1+build" } },
  { name: "a deployment without one", change: { [`${machine}/version`]: null } },
  {
    name: "no patch number",
    change: { [`${machine}/version`]: "v1.34" },
    deny: ["spec.template.spec.version"],
    message: '"v1.34" is not a full version; use three numbers, as in "v1.34.1"',
  },
  {
    name: "in a topology",
    base: CLUSTER,
    change: { "/spec/topology/version": "v1.34.01" },
    deny: ["spec.topology.version"],
  },
]);

const expression = (operator: string, values?: string[], key = "pool") => ({
  "/spec/selector/matchExpressions": [{ key, operator, values }],
});
const firstExpression = ["spec.selector.matchExpressions[0]"];
testRule("cluster-api/selector", { base: DEPLOYMENT }, [
  {
    name: "another value",
    change: { [`${labels}/pool`]: "web" },
    deny: ["spec.template.metadata.labels[pool]"],
    message: 'the label is "web", but the selector asks for "general"; set it to that',
  },
  { name: "no labels", change: { "/spec/template/metadata": null }, deny: ["spec.template.metadata.labels[pool]"] },
  {
    name: "the webhook overwrites the cluster's name",
    change: { "/spec/selector/matchLabels": { "cluster.x-k8s.io/cluster-name": "other" } },
  },
  {
    name: "the label that an empty selector left",
    before: { "/spec/selector": {} },
    change: { "/spec/selector/matchLabels": { "cluster.x-k8s.io/deployment-name": "general" } },
  },
  { name: "In", change: expression("In", ["web", "general"]) },
  { name: "NotIn", change: expression("NotIn", ["general"]), deny: firstExpression },
  { name: "NotIn for an absent label", change: expression("NotIn", ["a"], "team") },
  { name: "Exists", change: expression("Exists", undefined, "team"), deny: firstExpression },
  { name: "In without values", change: expression("In"), deny: firstExpression, message: "In needs values; add one" },
]);

testRule("cluster-api/cluster-name", { base: DEPLOYMENT }, [
  { name: "two names", change: { [`${machine}/clusterName`]: "dock" }, deny: ["spec.template.spec.clusterName"] },
  {
    name: "a move",
    before: {},
    change: { "/spec/clusterName": "dock", [`${machine}/clusterName`]: "dock" },
    deny: ["spec.clusterName"],
    message: 'clusterName cannot change from "harbour" to "dock"; create a deployment with a new name instead',
  },
]);

testRule("cluster-api/reference", { base: DEPLOYMENT }, [
  {
    name: "no bootstrap",
    change: { [`${machine}/bootstrap`]: {} },
    deny: ["spec.template.spec.bootstrap"],
    message: "the machines have no bootstrap data; set configRef or dataSecretName",
  },
  { name: "an empty name of a Secret", change: { [`${machine}/bootstrap`]: { dataSecretName: "" } } },
  { name: "a Cluster of nothing", base: CLUSTER, change: { "/spec/topology": null }, deny: ["spec"] },
  { name: "a class of v1beta1", base: CLASS, change: oldClass },
  {
    name: "one without infrastructure",
    base: CLASS,
    change: { ...oldClass, "/spec/infrastructure": null },
    deny: ["spec.infrastructure.ref"],
  },
  { name: "a managed control plane", base: CLASS, change: { "/spec/controlPlane/machineInfrastructure": null } },
  {
    name: "no template",
    base: CLASS,
    change: { [`${worker}/bootstrap/templateRef/kind`]: "KubeadmConfig" },
    deny: [`${workerField}.bootstrap.templateRef.kind`],
  },
  {
    name: "a control plane of v1beta1",
    base: CONTROL_PLANE,
    change: { ...oldControlPlane, "/spec/machineTemplate/infrastructureRef/name": null },
    deny: ["spec.machineTemplate.infrastructureRef.name"],
  },
]);

const [limits, limitsField] = ["/spec/rollout/strategy/rollingUpdate", "spec.rollout.strategy.rollingUpdate"];
const withoutSurge = { type: "RollingUpdate", rollingUpdate: { maxSurge: 0 } };
testRule("cluster-api/rolling-update", { base: DEPLOYMENT }, [
  {
    name: "no surge alone",
    change: { [limits]: { maxSurge: 0 } },
    deny: [limitsField],
    message: "maxSurge is 0 and maxUnavailable is 0 by default, so no machine could be replaced; raise one of them",
  },
  { name: "OnDelete gets no default", change: { "/spec/rollout/strategy": { ...withoutSurge, type: "OnDelete" } } },
  { name: "a percentage is never 0", change: { [limits]: { maxSurge: "0%", maxUnavailable: 0 } } },
  { name: "a number in quotes", change: { [limits]: { maxSurge: "1" } }, deny: [`${limitsField}.maxSurge`] },
  {
    name: "v1beta1",
    change: { ...oldDeployment, "/spec/strategy": withoutSurge },
    deny: ["spec.strategy.rollingUpdate"],
  },
  {
    name: "a pool",
    base: CLUSTER,
    change: { [`${pool}/rollout/strategy`]: withoutSurge },
    deny: [`${poolField}.rollout.strategy.rollingUpdate`],
  },
  {
    name: "a worker class",
    base: CLASS,
    change: { [`${worker}/rollout/strategy`]: withoutSurge },
    warn: [`${workerField}.rollout.strategy.rollingUpdate`],
  },
  {
    name: "a control plane's surge of 2",
    base: CONTROL_PLANE,
    change: { [limits]: { maxSurge: 2 } },
    deny: [`${limitsField}.maxSurge`],
  },
  { name: "none with three replicas", base: CONTROL_PLANE, change: { [limits]: { maxSurge: 0 } } },
  {
    name: "none with the default count",
    base: CONTROL_PLANE,
    change: { [limits]: { maxSurge: 0 }, "/spec/replicas": null },
    deny: [`${limitsField}.maxSurge`],
  },
  {
    name: "a template has no count",
    base: CONTROL_PLANE_TEMPLATE,
    change: { [`${machine}/rollout/strategy`]: withoutSurge },
  },
]);

const named = (template: string) => ({ "/spec/machineNaming/template": template });
const nameField = ["spec.machineNaming.template"];
testRule("cluster-api/naming", { base: DEPLOYMENT }, [
  { name: "every field", change: named("{{.cluster.name}}.{{ .machineSet.name }}-{{ .random }}") },
  {
    name: "other spaces",
    change: named("a-{{.random}}"),
    deny: nameField,
    message: '"a-{{.random}}" has no random part; add {{ .random }}, with exactly these spaces',
  },
  {
    name: "a field of another kind",
    base: CONTROL_PLANE,
    change: named("{{ .machineSet.name }}-{{ .random }}"),
    deny: nameField,
  },
  { name: "upper case", change: named("Web-{{ .random }}"), deny: nameField },
  { name: "a bad character that is cut off", change: named(`{{ .random }}${"a".repeat(60)}_`) },
  { name: "a function of Sprig", change: named("{{ .cluster.name | trunc 8 }}-{{ .random }}"), deny: nameField },
  { name: "one of Go", change: named('{{ printf "%s-web" .cluster.name }}{{/* why */}}-{{ .random }}') },
  {
    name: "a class needs no random part",
    base: CLASS,
    change: { [`${worker}/naming/template`]: "{{ .machineDeployment.topologyName }}" },
  },
  {
    name: "a class of v1beta1",
    base: CLASS,
    change: { ...oldClass, "/spec/controlPlane/namingStrategy/template": "{{ .cluster.name }}-" },
    deny: ["spec.controlPlane.namingStrategy.template"],
  },
]);

testRule("cluster-api/autoscaler", { base: CLUSTER }, [
  {
    name: "one annotation beside replicas",
    change: { [`${pool}/metadata/annotations`]: { [MAX]: "5" } },
    deny: [`${poolField}.replicas`],
    message: `replicas is 2, but pool "web" has the autoscaler's annotations; remove replicas, or the annotations`,
  },
  {
    name: "without replicas",
    change: { [`${pool}/metadata/annotations`]: { [MAX]: "5" }, [`${pool}/replicas`]: null },
  },
  {
    name: "a deployment may have both",
    base: DEPLOYMENT,
    change: { "/metadata/annotations": { [MIN]: "1", [MAX]: "many" } },
  },
  {
    name: "no number to start with",
    base: DEPLOYMENT,
    change: { "/metadata/annotations": { [MIN]: "1", [MAX]: "many" }, "/spec/replicas": null },
    deny: [`metadata.annotations[${MAX}]`],
  },
]);

const startup = "healthCheck/checks/nodeStartupTimeoutSeconds";
testRule("cluster-api/health-check", { base: CLASS }, [
  { name: "no limit", change: { [`${worker}/${startup}`]: 0 } },
  {
    name: "too short, in v1beta1",
    base: CLUSTER,
    change: { ...oldCluster, [`${pool}/machineHealthCheck/nodeStartupTimeout`]: "10s" },
    deny: [`${poolField}.machineHealthCheck.nodeStartupTimeout`],
    message: '"10s" is too short for a node to start; use at least 30 seconds, or 0 for no limit',
  },
  {
    name: "a control plane without machines",
    change: { [`/spec/controlPlane/${startup}`]: 30, "/spec/controlPlane/machineInfrastructure": null },
    deny: ["spec.controlPlane.healthCheck"],
  },
  {
    name: "a text for a limit",
    base: DEPLOYMENT,
    change: { "/spec/remediation/maxInFlight": "half" },
    deny: ["spec.remediation.maxInFlight"],
  },
]);

const taints = (key: string) => [{ key, effect: "NoSchedule", propagation: "Always" }];
const role = taints("node-role.kubernetes.io/control-plane");
testRule("cluster-api/taint", { base: DEPLOYMENT }, [
  { name: "out of service", change: { [`${machine}/taints`]: taints("node.kubernetes.io/out-of-service") } },
  {
    name: "the role on a worker",
    change: { [`${machine}/taints`]: role },
    deny: ["spec.template.spec.taints[0].key"],
    message: '"node-role.kubernetes.io/control-plane" is reserved; use a key of your own',
  },
  { name: "on a control plane", base: CONTROL_PLANE, change: { "/spec/machineTemplate/spec/taints": role } },
  {
    name: "in a pool",
    base: CLUSTER,
    change: { [`${pool}/taints`]: taints("node.kubernetes.io/not-ready") },
    deny: [`${poolField}.taints[0].key`],
  },
]);
