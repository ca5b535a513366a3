import { LAST_APPLIED } from "../../../../src/change/apply/last-applied.js";
import { DUMP, K, N, testServerRule, W, W1 } from "./landscape.js";

const project = {
  apiVersion: "core.gardener.cloud/v1beta1",
  kind: "Project",
  metadata: { name: "d" },
  spec: { namespace: "garden-dev" },
};
const SECRET_BINDING = { "/spec/credentialsBindingName": null, "/spec/secretBindingName": "old" };
const WORKERLESS = {
  "/spec/provider": { type: "alicloud" },
  "/spec/networking": null,
  "/spec/credentialsBindingName": null,
};
const seed = {
  apiVersion: "core.gardener.cloud/v1beta1",
  kind: "Seed",
  metadata: { name: "seed" },
  spec: {
    networks: { shootDefaults: { pods: "100.96.0.0/11", services: "100.72.0.0/13" } },
    dns: { defaults: [{ domain: "example.com" }] },
  },
};
const SCHEDULED = { "/metadata/name": "shop", "/spec/seedName": "seed", "/spec/dns/domain": "shop.dev.example.com" };
const SEED_FIELDS_GONE = { [`${N}/pods`]: null, [`${N}/services`]: null, "/spec/dns": null };
const HIGHLY_AVAILABLE = { "/spec/controlPlane/highAvailability/failureTolerance/type": "node" };
const IPV6_MASK = `${K}/kubeControllerManager/nodeCIDRMaskSizeIPv6`;
const DUAL_STACK = { [`${N}/ipFamilies`]: ["IPv4", "IPv6"] };
const operation = (value) => ({ "/metadata/annotations": { "gardener.cloud/operation": value } });

testServerRule("schema", [
  {
    name: "a typo",
    change: { [`${W}/maxSurg`]: 1 },
    deny: ["spec.provider.workers[0].maxSurg"],
    message: `unknown field "maxSurg"; did you mean "maxSurge"?`,
  },
  {
    name: "at another level",
    change: { [`${W}/architecture`]: "arm64" },
    deny: ["spec.provider.workers[0].architecture"],
    message: `unknown field "architecture" here; move it to spec.provider.workers[].machine.architecture, or remove it`,
  },
  {
    name: "like no known field",
    change: { [`${K}/quantumScheduling`]: true },
    warn: ["spec.kubernetes.quantumScheduling"],
  },
  {
    name: "a field that the cluster stores",
    before: { ...DUMP, [`${W}/mode`]: "new", "/status/novel": 1 },
    change: { [`${W}/maximum`]: 9 },
  },
  {
    name: "types",
    change: { [`${K}/version`]: 1.33, [`${W}/minimum`]: 2 ** 31 },
    deny: ["spec.provider.workers[0].minimum", "spec.kubernetes.version"],
  },
  {
    name: "a duration and a quantity",
    change: { [`${K}/kubelet`]: { imageMinimumGCAge: "1d", containerLogMaxSize: "1GB" } },
    deny: ["spec.kubernetes.kubelet.imageMinimumGCAge", "spec.kubernetes.kubelet.containerLogMaxSize"],
  },
  {
    name: "a provider's schema rule keeps its fields",
    change: { "/spec/provider/type": "openstack", [`${K}/version`]: 1.33 },
  },
]);

testServerRule("name", [
  { name: "21 characters with the project", change: { "/metadata/name": "a".repeat(18) } },
  { name: "22", change: { "/metadata/name": "a".repeat(19) }, deny: ["metadata.name"] },
  { name: "the Project has a shorter name", change: { "/metadata/name": "a".repeat(19) }, context: [project] },
  { name: "an existing Shoot", before: { "/metadata/name": "a".repeat(19) }, change: { [`${W}/maximum`]: 9 } },
  {
    name: "an unknown project",
    change: { "/metadata/name": "a".repeat(12), "/metadata/namespace": "team" },
    warn: ["metadata.name"],
  },
  { name: "two hyphens", change: { "/metadata/name": "a--b" }, deny: ["metadata.name"] },
  { name: "upper case", change: { "/metadata/name": "Shop" }, deny: ["metadata.name"] },
]);

testServerRule("network-type", [
  { name: "none", change: { [`${N}/type`]: null }, deny: ["spec.networking.type"] },
  { name: "without pools", change: { ...WORKERLESS } },
]);

testServerRule("cidr-format", [
  {
    name: "host bits, no length and another family",
    change: { [`${N}/nodes`]: "10.0.0.1/8", [`${N}/pods`]: "100.96.0.0", [`${N}/services`]: "fd00::/112" },
    deny: ["spec.networking.nodes", "spec.networking.pods", "spec.networking.services"],
  },
  { name: "dual-stack", change: { [`${N}/ipFamilies`]: ["IPv4", "IPv6"], [`${N}/services`]: "fd00::/112" } },
  { name: "an unknown family", change: { [`${N}/ipFamilies`]: ["ipv4"] }, deny: ["spec.networking.ipFamilies[0]"] },
]);

testServerRule("cidr-overlap", [
  {
    name: "all three",
    change: { [`${N}/pods`]: "10.0.0.0/8", [`${N}/services`]: "10.250.0.0/24" },
    deny: ["spec.networking.pods", "spec.networking.services", "spec.networking.services"],
  },
  { name: "adjacent", change: { [`${N}/pods`]: "10.251.0.0/16" } },
  {
    name: "with the Seed's default",
    change: { ...SCHEDULED, [`${N}/pods`]: null, [`${N}/nodes`]: "100.96.0.0/16" },
    context: [seed],
    deny: ["spec.networking.pods"],
  },
  {
    name: "without IPv4",
    change: { [`${N}/ipFamilies`]: ["IPv6"], [`${N}/pods`]: "fd00::/48", [`${N}/services`]: "fd00::/112" },
  },
]);

testServerRule("node-mask", [
  { name: "300 pods on creation", change: { [`${K}/kubelet/maxPods`]: 300 } },
  { name: "254 later", before: {}, change: { [`${W}/kubernetes/kubelet/maxPods`]: 254 } },
  {
    name: "255 later",
    before: {},
    change: { [`${W}/kubernetes/kubelet/maxPods`]: 255 },
    deny: ["spec.kubernetes.kubeControllerManager.nodeCIDRMaskSize"],
    message: `nodeCIDRMaskSize 24 leaves room for 254 pods on a node, but maxPods is 255; lower maxPods to 254 (the mask is fixed at creation)`,
  },
  {
    name: "a default above 28",
    change: { [`${K}/kubelet/maxPods`]: 4 },
    deny: ["spec.kubernetes.kubeControllerManager.nodeCIDRMaskSize"],
  },
  { name: "the default is written out", before: {}, change: { [`${K}/kubeControllerManager/nodeCIDRMaskSize`]: 24 } },
  {
    name: "a change",
    before: {},
    change: { [`${K}/kubeControllerManager/nodeCIDRMaskSize`]: 23 },
    deny: ["spec.kubernetes.kubeControllerManager.nodeCIDRMaskSize"],
  },
  {
    name: "below 16",
    change: { [`${K}/kubeControllerManager/nodeCIDRMaskSize`]: 15 },
    deny: ["spec.kubernetes.kubeControllerManager.nodeCIDRMaskSize"],
  },
  {
    name: "too small for the default of 110 pods",
    change: { [`${K}/kubeControllerManager/nodeCIDRMaskSize`]: 26 },
    deny: ["spec.kubernetes.kubeControllerManager.nodeCIDRMaskSize"],
  },
  ...Object.entries({
    client: {
      "/metadata/annotations": {
        [LAST_APPLIED]: '{"spec":{"kubernetes":{"kubeControllerManager":{"nodeCIDRMaskSize":25}}}}',
      },
    },
    server: {
      "/metadata/managedFields": [
        {
          operation: "Apply",
          apiVersion: "core.gardener.cloud/v1beta1",
          fieldsV1: { "f:spec": { "f:kubernetes": { "f:kubeControllerManager": { "f:nodeCIDRMaskSize": {} } } } },
        },
      ],
    },
  }).map(([side, record]) => ({
    name: `a ${side}-side apply drops it, so the default comes back`,
    before: { ...DUMP, ...record, [`${K}/kubeControllerManager/nodeCIDRMaskSize`]: 25 },
    change: { [`${K}/kubeControllerManager`]: null },
    deny: ["spec.kubernetes.kubeControllerManager.nodeCIDRMaskSize"],
  })),
  { name: "an IPv6 mask that comes with IPv6", before: {}, change: { ...DUAL_STACK, [IPV6_MASK]: 80 } },
  { name: "an IPv6 mask", change: { ...DUAL_STACK, [IPV6_MASK]: 80 } },
  ...[
    { name: "without IPv6", change: { [IPV6_MASK]: 80 } },
    { name: "below 64", change: { ...DUAL_STACK, [IPV6_MASK]: 63 } },
    { name: "added to a Shoot that has IPv6", before: DUAL_STACK, change: { [IPV6_MASK]: 80 } },
    { name: "removed", before: { ...DUAL_STACK, [IPV6_MASK]: 64 }, change: { [IPV6_MASK]: null } },
    { name: "changed", before: { ...DUAL_STACK, [IPV6_MASK]: 80 }, change: { [IPV6_MASK]: 64 } },
  ].map((each) => ({ ...each, deny: ["spec.kubernetes.kubeControllerManager.nodeCIDRMaskSizeIPv6"] })),
]);

testServerRule("credentials", [
  { name: "none", change: { "/spec/credentialsBindingName": null }, deny: ["spec.secretBindingName"] },
  { name: "both", change: { "/spec/secretBindingName": "old" }, deny: ["spec.secretBindingName"] },
  {
    name: "a secret binding on 1.34",
    before: { ...SECRET_BINDING },
    change: { [`${K}/version`]: "1.34.2" },
    deny: ["spec.secretBindingName"],
  },
  {
    name: "another secret binding",
    before: { ...SECRET_BINDING },
    change: { "/spec/secretBindingName": "older" },
    deny: ["spec.secretBindingName"],
  },
  {
    name: "the migration",
    before: { ...SECRET_BINDING },
    change: { "/spec/secretBindingName": null, "/spec/credentialsBindingName": "new" },
  },
  { name: "the way back", before: {}, change: { ...SECRET_BINDING }, deny: ["spec.credentialsBindingName"] },
  { name: "an empty secret binding", change: { "/spec/secretBindingName": "" }, deny: ["spec.secretBindingName"] },
  {
    name: "an empty credentials binding",
    change: { ...SECRET_BINDING, "/spec/credentialsBindingName": "" },
    deny: ["spec.credentialsBindingName"],
  },
]);

testServerRule("workerless", [
  { name: "only a control plane", change: { ...WORKERLESS } },
  {
    name: "with settings for nodes",
    change: { ...WORKERLESS, [`${N}/pods`]: "10.0.0.0/8", [`${K}/kubeProxy`]: {} },
    deny: ["spec.networking.pods", "spec.kubernetes.kubeProxy"],
  },
  { name: "the last pool goes", before: {}, change: { "/spec/provider/workers": [] }, deny: ["spec.provider.workers"] },
  {
    name: "the first comes",
    before: { ...WORKERLESS },
    change: { "/spec/provider/workers": [{ name: "a" }] },
    deny: ["spec.provider.workers"],
  },
  { name: "a misspelt list of pools", change: { "/spec/provider": { type: "alicloud", worker: [] } } },
  ...Object.entries({
    secretBindingName: "a",
    credentialsBindingName: "a",
    addons: {},
    systemComponents: {},
    "networking.type": "calico",
    "networking.nodes": "10.0.0.0/8",
    "networking.providerConfig": {},
    "provider.infrastructureConfig": {},
    "provider.controlPlaneConfig": {},
    "provider.workersSettings": {},
    "kubernetes.kubelet": {},
    "kubernetes.kubeScheduler": {},
    "kubernetes.clusterAutoscaler": {},
    "kubernetes.verticalPodAutoscaler": {},
    "maintenance.autoUpdate.machineImageVersion": false,
  }).map(([field, value]) => ({
    name: `with ${field}`,
    change: { ...WORKERLESS, [`/spec/${field.replaceAll(".", "/")}`]: value },
    deny: [`spec.${field}`],
  })),
]);

testServerRule("maintenance-window", [
  { name: "empty, over the one that Gardener chose", before: {}, change: { "/spec/maintenance/timeWindow": {} } },
  {
    name: "6 hours over midnight",
    change: { "/spec/maintenance/timeWindow": { begin: "220000+0100", end: "020000-0100" } },
  },
  {
    name: "a second more",
    change: { "/spec/maintenance/timeWindow": { begin: "220000+0100", end: "040001+0100" } },
    deny: ["spec.maintenance.timeWindow"],
  },
  {
    name: "29 minutes",
    change: { "/spec/maintenance/timeWindow": { begin: "220000+0100", end: "222900+0100" } },
    deny: ["spec.maintenance.timeWindow"],
  },
  {
    name: "formats",
    change: { "/spec/maintenance/timeWindow": { begin: "22:00" } },
    deny: ["spec.maintenance.timeWindow.begin", "spec.maintenance.timeWindow.end"],
  },
  {
    name: "half a window, whose other half Gardener chose at random",
    before: { "/spec/maintenance": null },
    change: { "/spec/maintenance/timeWindow": { begin: "220000+0100" } },
    deny: ["spec.maintenance.timeWindow.end"],
  },
]);

testServerRule("hibernation", [
  {
    name: "a working week",
    change: {
      "/spec/hibernation/schedules": [{ start: "0 20 * * 1-5", end: "0 7 * * mon-FRI", location: "Asia/Kolkata" }],
    },
  },
  {
    name: "weekday 7",
    change: { "/spec/hibernation/schedules": [{ start: "0 20 * * 7" }] },
    deny: ["spec.hibernation.schedules[0].start"],
    message: `start "0 20 * * 7" is not allowed: weekday "7" is not valid; use 0 to 6 or SUN to SAT`,
  },
  {
    name: "the same text twice",
    change: { "/spec/hibernation/schedules": [{ start: "@daily" }, { end: "@daily" }] },
    deny: ["spec.hibernation.schedules[1].end"],
  },
  {
    name: "only a location, in lower case",
    change: { "/spec/hibernation/schedules": [{ location: "europe/berlin" }] },
    deny: ["spec.hibernation.schedules[0]", "spec.hibernation.schedules[0].location"],
  },
  {
    name: "a city",
    change: { "/spec/hibernation/schedules": [{ start: "@daily", location: "Tokyo" }] },
    deny: ["spec.hibernation.schedules[0].location"],
    message: `location "Tokyo" is not a time zone; did you mean "Asia/Tokyo"?`,
  },
  { name: "high availability comes", before: {}, change: HIGHLY_AVAILABLE },
  {
    name: "while hibernated",
    before: { "/spec/hibernation/enabled": true },
    change: HIGHLY_AVAILABLE,
    deny: ["spec.controlPlane.highAvailability.failureTolerance.type"],
  },
  {
    name: "while waking up",
    before: { "/status/hibernated": true },
    change: HIGHLY_AVAILABLE,
    deny: ["spec.controlPlane.highAvailability.failureTolerance.type"],
  },
  {
    name: "a highly available Shoot hibernates",
    before: HIGHLY_AVAILABLE,
    change: { "/spec/hibernation/enabled": true },
  },
  {
    name: "a falling range and TZ=",
    change: { "/spec/hibernation/schedules": [{ start: "0 20 * * 5-1", end: "TZ=UTC 0 7 * * *" }] },
    deny: ["spec.hibernation.schedules[0].start", "spec.hibernation.schedules[0].end"],
  },
]);

testServerRule("values", [
  { name: "infrastructure", change: { "/spec/purpose": "infrastructure" }, deny: ["spec.purpose"] },
  { name: "in the namespace garden", change: { "/spec/purpose": "infrastructure", "/metadata/namespace": "garden" } },
  { name: "an addon in production", change: { "/spec/addons/nginxIngress/enabled": true }, deny: ["spec.addons"] },
  {
    name: "modes",
    change: {
      [`${K}/kubeProxy/mode`]: "ipvs",
      [`${K}/kubeScheduler/profile`]: "dense",
      "/spec/controlPlane/highAvailability": {},
    },
    deny: [
      "spec.kubernetes.kubeScheduler.profile",
      "spec.kubernetes.kubeProxy.mode",
      "spec.controlPlane.highAvailability.failureTolerance.type",
    ],
  },
  { name: "several expanders", change: { [`${K}/clusterAutoscaler/expander`]: "priority,least-waste" } },
  {
    name: "a threshold",
    change: { [`${W}/clusterAutoscaler/scaleDownUtilizationThreshold`]: 50 },
    deny: ["spec.provider.workers[0].clusterAutoscaler.scaleDownUtilizationThreshold"],
  },
  {
    name: "a receiver and a domain",
    change: { "/spec/monitoring/alerting/emailReceivers": ["ops"], "/spec/dns/domain": "A.example" },
    deny: ["spec.dns.domain", "spec.monitoring.alerting.emailReceivers[0]"],
  },
  { name: "operations", change: { ...operation("rotate-ca-start; rollout-workers=web") } },
  {
    name: "a misspelt one",
    change: { ...operation("reconcil") },
    deny: ["metadata.annotations[gardener.cloud/operation]"],
  },
  {
    name: "an unknown one",
    change: { ...operation("defragment") },
    warn: ["metadata.annotations[gardener.cloud/operation]"],
  },
  {
    name: "an expander and the Shoot's threshold",
    change: { [`${K}/clusterAutoscaler`]: { expander: "price", scaleDownUtilizationThreshold: 1.1 } },
    deny: [
      "spec.kubernetes.clusterAutoscaler.expander",
      "spec.kubernetes.clusterAutoscaler.scaleDownUtilizationThreshold",
    ],
  },
  {
    name: "maintenance beside another operation",
    change: operation("reconcile;maintain"),
    deny: ["metadata.annotations[gardener.cloud/operation]"],
  },
  {
    name: "priorities",
    change: { [`${W}/priority`]: -2, [`${W1}/priority`]: -1 },
    deny: ["spec.provider.workers[0].priority"],
  },
  {
    name: "extensions",
    change: { "/spec/extensions": [{ type: "a" }, { type: "a" }, {}] },
    deny: ["spec.extensions[1].type", "spec.extensions[2].type"],
  },
]);

testServerRule("immutable", [
  {
    name: "the failure tolerance of a dump without a seed",
    before: { ...DUMP, "/spec/controlPlane/highAvailability/failureTolerance/type": "node" },
    change: { "/spec/controlPlane": null },
  },
  {
    name: "fixed fields",
    before: {},
    change: { "/spec/region": "eu-2", "/spec/schedulerName": "mine", "/spec/seedName": "a", [`${N}/pods`]: null },
    deny: ["spec.region", "spec.schedulerName", "spec.seedName", "spec.networking.pods"],
  },
  {
    name: "fields that may be set later",
    before: { [`${N}/pods`]: null },
    change: { [`${N}/pods`]: "100.96.0.0/11", "/spec/dns/domain": "a.example", [`${N}/nodes`]: "10.250.0.0/15" },
    warn: ["spec.networking.pods", "spec.dns.domain"],
  },
  { name: "dns goes", before: { "/spec/dns/domain": "a.example" }, change: { "/spec/dns": null }, deny: ["spec.dns"] },
  {
    name: "the failure tolerance goes",
    before: { "/spec/controlPlane/highAvailability/failureTolerance/type": "node" },
    change: { "/spec/controlPlane": null },
    deny: ["spec.controlPlane.highAvailability.failureTolerance.type"],
  },
  { name: "to dual-stack", before: {}, change: { [`${N}/ipFamilies`]: ["IPv4", "IPv6"] } },
  { name: "to IPv6", before: {}, change: { [`${N}/ipFamilies`]: ["IPv6"] }, deny: ["spec.networking.ipFamilies"] },
  {
    name: "ranges and dns go from a scheduled Shoot",
    before: SCHEDULED,
    change: SEED_FIELDS_GONE,
    deny: ["spec.networking.pods", "spec.networking.services", "spec.dns"],
  },
  {
    name: "the Seed fills in the same values, but for one",
    before: SCHEDULED,
    change: SEED_FIELDS_GONE,
    context: [seed],
    deny: ["spec.networking.services"],
  },
  {
    name: "the Seed's domain is another",
    before: { ...SCHEDULED, "/spec/dns/domain": "a.example" },
    change: { "/spec/dns": null },
    context: [seed],
    deny: ["spec.dns.domain"],
  },
  {
    name: "the provider, network type and domain",
    before: { "/spec/dns/domain": "a.example" },
    change: { "/spec/provider/type": "metal", [`${N}/type`]: "other", "/spec/dns/domain": "b.example" },
    deny: ["spec.provider.type", "spec.networking.type", "spec.dns.domain"],
  },
  {
    name: "a dump shows that it is new",
    before: { ...DUMP, [`${N}/pods`]: null },
    change: { [`${N}/pods`]: "100.96.0.0/11" },
  },
  ...[
    { name: "a range goes that the seed fills in again", change: { [`${N}/pods`]: null } },
    { name: "and one that it does not", change: { [`${N}/services`]: null }, deny: ["spec.networking.services"] },
    { name: "the file names the only seed", change: { "/spec/seedName": "seed" } },
    { name: "or another one", change: { "/spec/seedName": "other" }, deny: ["spec.seedName"] },
    {
      name: "a range is added that the seed has not filled in",
      before: { [`${N}/services`]: null },
      change: { [`${N}/services`]: "100.64.0.0/13" },
      deny: ["spec.networking.services"],
      message: `networking.services cannot change from "100.72.0.0/13" to "100.64.0.0/13"; the stored value is the seed's, so remove the field, or pass the Shoot's own Seed`,
    },
    {
      name: "the same, where that seed cannot host the Shoot",
      before: { [`${N}/services`]: null, [`${N}/nodes`]: "100.72.0.0/16" },
      change: { [`${N}/services`]: "100.64.0.0/13" },
      warn: ["spec.networking.services"],
    },
    {
      name: "a range goes, and the seeds disagree",
      change: { [`${N}/pods`]: null },
      context: [seed, { ...seed, metadata: { name: "other" }, spec: {} }],
      deny: ["spec.networking.pods"],
    },
    {
      name: "a range goes from a dump that has no seed yet",
      before: { ...DUMP, "/metadata/annotations": { [LAST_APPLIED]: '{"spec":{"networking":{"pods":"a"}}}' } },
      change: { [`${N}/pods`]: null },
      deny: ["spec.networking.pods"],
    },
  ].map((each) => ({ before: {}, context: [seed], ...each })),
  { name: "the seed goes", before: SCHEDULED, change: { "/spec/seedName": null }, deny: ["spec.seedName"] },
]);
