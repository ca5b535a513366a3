import { edited, example } from "../../support/examples.js";
import { testRule } from "../../support/rule-tester.js";
import {
  classWith,
  CLUSTER,
  CONFIG_TEMPLATE,
  CONTROL_PLANE,
  CONTROL_PLANE_TEMPLATE,
  externalEtcd,
  oldClass,
  oldControlPlane,
  stored,
} from "./objects.js";

const [inner, innerField] = ["/spec/template/spec", "spec.template.spec"];
const [config, configField] = ["/spec/kubeadmConfigSpec", "spec.kubeadmConfigSpec"];
const [settings, settingsField] = [`${config}/clusterConfiguration`, `${configField}.clusterConfiguration`];
const secret = { secret: { name: "a", key: "a" } };

testRule("cluster-api/kubeadm-config", { base: CONFIG_TEMPLATE }, [
  {
    name: "a path twice",
    change: { [`${inner}/files/-`]: { path: "/etc/motd" } },
    deny: [`${innerField}.files[1].path`],
    message: 'an earlier file also has the path "/etc/motd"; merge the two',
  },
  { name: "two contents", change: { [`${inner}/files/0/contentFrom`]: secret }, deny: [`${innerField}.files[0]`] },
  {
    name: "two passwords",
    base: CONTROL_PLANE,
    change: { [`${config}/users`]: [{ name: "a", passwd: "b", passwdFrom: secret }] },
    deny: [`${configField}.users[0]`],
  },
  {
    name: "partitions of more than the disk",
    change: {
      [`${inner}/diskSetup/partitions`]: [{ device: "/dev/sdb", diskLayout: [{ percentage: 60 }, { percentage: 50 }] }],
    },
    deny: [`${innerField}.diskSetup.partitions[0].diskLayout`],
  },
  {
    name: "Ignition depends on a feature gate",
    change: { [`${inner}/format`]: "ignition", [`${inner}/files/0/encoding`]: "base64" },
  },
  {
    name: "what it cannot do",
    change: { [`${inner}/format`]: "ignition", [`${inner}/files/0/encoding`]: "gzip" },
    deny: [`${innerField}.files[0].encoding`],
  },
  {
    name: "its settings without it",
    change: { [`${inner}/ignition/containerLinuxConfig/strict`]: true },
    deny: [`${innerField}.format`],
  },
]);

const two = { "/spec/topology/controlPlane/replicas": 2 };
const inTopology = ["spec.topology.controlPlane.replicas"];
const patching = (path: string, source: object) =>
  classWith({
    "/spec/patches/3/definitions/0/jsonPatches": [{ op: "add", path: `${inner}/kubeadmConfigSpec${path}`, ...source }],
  });
testRule("cluster-api/control-plane-replicas", { base: CLUSTER, change: two }, [
  {
    name: "even",
    base: CONTROL_PLANE,
    change: { "/spec/replicas": 4 },
    deny: ["spec.replicas"],
    message: "replicas is 4, but local etcd needs an odd number; use 3 or 5",
  },
  {
    name: "with external etcd",
    base: CONTROL_PLANE,
    change: { "/spec/replicas": 2, [`${settings}/etcd/external`]: externalEtcd },
  },
  {
    name: "none, even then",
    base: CONTROL_PLANE,
    change: { "/spec/replicas": 0, [`${settings}/etcd/external`]: externalEtcd },
    deny: ["spec.replicas"],
  },
  { name: "a topology", context: classWith(), deny: inTopology },
  { name: "a class of v1beta1", context: classWith(oldClass), deny: inTopology },
  { name: "no class at hand" },
  {
    name: "no template at hand",
    context: classWith({ "/spec/controlPlane/templateRef/name": "elsewhere" }),
    warn: inTopology,
  },
  {
    name: "another control plane",
    context: classWith({ "/spec/controlPlane/templateRef/kind": "RKE2ControlPlaneTemplate" }),
  },
  {
    name: "external etcd in the template",
    context: [
      ...classWith(),
      edited(example(CONTROL_PLANE_TEMPLATE), {
        [`${inner}/kubeadmConfigSpec/clusterConfiguration/etcd/external`]: externalEtcd,
      }),
    ],
  },
  {
    name: "a patch that may set it",
    context: patching("/clusterConfiguration/etcd", { valueFrom: { variable: "owner" } }),
  },
  {
    name: "one that sets it",
    context: patching("/clusterConfiguration", { value: { etcd: { external: externalEtcd } } }),
  },
  {
    name: "one that sets local etcd",
    context: patching("/clusterConfiguration/etcd", { value: { local: { dataDir: "/etcd" } } }),
    deny: inTopology,
  },
  {
    name: "an external patch",
    context: classWith({ "/spec/patches/-": { name: "hook", external: { generatePatchesExtension: "a.b" } } }),
  },
]);

const timeout = (part: string) => `${config}/${part}Configuration/timeouts/controlPlaneComponentHealthCheckSeconds`;
const tag = `${settings}/dns/imageTag`;
testRule("cluster-api/control-plane-config", { base: CONTROL_PLANE }, [
  { name: "the same timeout", change: { [timeout("init")]: 60, [timeout("join")]: 60 } },
  {
    name: "only one",
    change: { [timeout("init")]: 60 },
    deny: [`${configField}.initConfiguration.timeouts.controlPlaneComponentHealthCheckSeconds`],
    message: "the timeout is 60 in initConfiguration, but unset in joinConfiguration; make them the same",
  },
  {
    name: "two kinds of etcd",
    change: { [`${settings}/etcd`]: { local: { dataDir: "/etcd" }, external: externalEtcd } },
    deny: [`${settingsField}.etcd`],
  },
  {
    name: "an empty local one in v1beta1",
    change: { ...oldControlPlane, [`${settings}/etcd`]: { local: {}, external: externalEtcd } },
  },
  { name: "no version of CoreDNS", change: { [tag]: "latest" }, deny: [`${settingsField}.dns.imageTag`] },
  { name: "a vendor's build", change: { [tag]: "v1.11.3_vendor.1" } },
  {
    name: "an older CoreDNS",
    before: { [tag]: "v1.12.0" },
    change: { [tag]: "v1.11.3" },
    deny: [`${settingsField}.dns.imageTag`],
  },
  {
    name: "which Cluster API does not manage",
    before: { [tag]: "v1.12.0", "/metadata/annotations": { "controlplane.cluster.x-k8s.io/skip-coredns": "" } },
    change: { [tag]: "v1.11.3" },
  },
  {
    name: "periods that do not fit",
    change: {
      [`${settings}/certificateValidityPeriodDays`]: 30,
      [`${settings}/caCertificateValidityPeriodDays`]: 29,
      "/spec/rollout/before/certificatesExpiryDays": 30,
    },
    deny: [`${settingsField}.certificateValidityPeriodDays`, "spec.rollout.before.certificatesExpiryDays"],
  },
]);

testRule("cluster-api/control-plane-immutable", { base: CONTROL_PLANE, before: {} }, [
  { name: "a flag", change: { [`${settings}/apiServer/extraArgs/0/value`]: "true" } },
  {
    name: "an endpoint",
    change: { [`${settings}/controlPlaneEndpoint`]: "api:6443" },
    deny: [`${settingsField}.controlPlaneEndpoint`],
    message: 'controlPlaneEndpoint cannot change from unset to "api:6443"; undo that, or create a new cluster',
  },
  { name: "external etcd", change: { [`${settings}/etcd/external`]: externalEtcd }, deny: [`${settingsField}.etcd`] },
  {
    name: "a whole configuration",
    change: { [`${config}/joinConfiguration`]: null },
    deny: [`${configField}.joinConfiguration`],
  },
  {
    name: "one that held only what v1beta2 lacks",
    before: { ...oldControlPlane, [settings]: { clusterName: "harbour" } },
    change: { [settings]: null },
  },
  {
    name: "or only a port of 0",
    before: { ...oldControlPlane, [`${config}/initConfiguration/localAPIEndpoint/bindPort`]: 0 },
    change: { [`${config}/initConfiguration`]: null },
  },
  {
    name: "v1beta1's timeout goes, and the stored one stays",
    before: { ...oldControlPlane, [`${settings}/apiServer/timeoutForControlPlane`]: "20m" },
    change: { [`${settings}/apiServer/timeoutForControlPlane`]: null },
  },
]);

const inV1beta1 = {
  "/apiVersion": "controlplane.cluster.x-k8s.io/v1beta1",
  [inner]: {
    kubeadmConfigSpec: {
      clusterConfiguration: { apiServer: { extraArgs: { v: "2", profiling: "false" }, timeoutForControlPlane: "20m" } },
      files: [{ path: "/a", append: false }],
      mounts: [],
    },
    machineTemplate: { nodeDrainTimeout: "1m" },
    rolloutBefore: { certificatesExpiryDays: 21 },
  },
};
const timeouts = { controlPlaneComponentHealthCheckSeconds: 1200 };
const extraArgs = [
  { name: "profiling", value: "false" },
  { name: "v", value: "2" },
];
const inV1beta2 = {
  "/apiVersion": "controlplane.cluster.x-k8s.io/v1beta2",
  [inner]: {
    kubeadmConfigSpec: {
      clusterConfiguration: { apiServer: { extraArgs } },
      initConfiguration: { timeouts },
      joinConfiguration: { timeouts },
      files: [{ path: "/a" }],
    },
    machineTemplate: { spec: { deletion: { nodeDrainTimeoutSeconds: 60 } } },
    rollout: { before: { certificatesExpiryDays: 21 } },
  },
};
const defaults = {
  [`${inner}/remediation/retryPeriodSeconds`]: 0,
  [`${inner}/kubeadmConfigSpec/format`]: "cloud-config",
  [`${inner}/rollout/strategy`]: { type: "RollingUpdate", rollingUpdate: { maxSurge: 1 } },
};
testRule("cluster-api/template-immutable", { base: CONTROL_PLANE_TEMPLATE, before: {} }, [
  {
    name: "a command, which stays hidden",
    change: { [`${inner}/kubeadmConfigSpec/preKubeadmCommands/0`]: "login hunter2" },
    deny: [innerField],
    message:
      "the template cannot change at kubeadmConfigSpec.preKubeadmCommands from [(hidden)] to [(hidden)]; copy it to a new name, and refer to that in the class",
  },
  { name: "its metadata", change: { "/spec/template/metadata/labels/team": "web" } },
  { name: "a rewrite in v1beta2", before: inV1beta1, change: inV1beta2 },
  {
    name: "one that reorders the flags",
    before: inV1beta1,
    change: {
      ...inV1beta2,
      [`${inner}/kubeadmConfigSpec/clusterConfiguration/apiServer/extraArgs`]: extraArgs.toReversed(),
    },
    deny: [innerField],
  },
  {
    name: "a dump in v1beta1 does not show their order",
    before: { ...inV1beta1, ...stored },
    change: {
      ...inV1beta2,
      [`${inner}/kubeadmConfigSpec/clusterConfiguration/apiServer/extraArgs`]: extraArgs.toReversed(),
    },
  },
  {
    name: "a value that only v1beta1 allows, against its dump",
    before: { ...inV1beta2, ...stored, [`${inner}/rollout/before/certificatesExpiryDays`]: 3 },
    change: { ...inV1beta1, [`${inner}/rolloutBefore/certificatesExpiryDays`]: 3 },
  },
  {
    name: "v1beta1 against its dump, which has old defaults",
    before: { ...inV1beta2, ...defaults, ...stored },
    change: inV1beta1,
  },
]);
