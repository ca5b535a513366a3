import { K, testServerRule, W, W1 } from "./landscape.js";

testServerRule("pool-name", [
  { name: "15 characters", change: { [`${W}/name`]: "a".repeat(15) } },
  { name: "16", change: { [`${W}/name`]: "a".repeat(16) }, deny: ["spec.provider.workers[0].name"] },
  { name: "twice", change: { [`${W1}/name`]: "web" }, deny: ["spec.provider.workers[1].name"] },
  { name: "not a DNS label", change: { [`${W}/name`]: "web_1" }, deny: ["spec.provider.workers[0].name"] },
]);

testServerRule("pool-size", [
  {
    name: "a minimum above the maximum",
    change: { [`${W}/minimum`]: 7 },
    deny: ["spec.provider.workers[0].maximum"],
    message: `maximum 6 of pool "web" is below its minimum 7; use at least 7, or lower the minimum`,
  },
  { name: "negative", change: { [`${W}/minimum`]: -1 }, deny: ["spec.provider.workers[0].minimum"] },
  { name: "no maximum", change: { [`${W}/maximum`]: null }, deny: ["spec.provider.workers[0].maximum"] },
  {
    name: "an old violation in a changed Shoot",
    before: { [`${W}/minimum`]: 7 },
    change: { [`${W1}/maximum`]: 9 },
    deny: ["spec.provider.workers[0].maximum"],
  },
  { name: "and in an unchanged one", before: { [`${W}/minimum`]: 7 }, warn: ["spec.provider.workers[0].maximum"] },
]);

testServerRule("system-pool", [
  { name: "fewer machines than zones", change: { [`${W}/maximum`]: 1 }, deny: ["spec.provider.workers[0].maximum"] },
  { name: "another pool covers those zones", change: { [`${W}/maximum`]: 1, [`${W1}/zones`]: ["eu-1b", "eu-1a"] } },
  { name: "none", change: { [`${W}/systemComponents`]: {}, [`${W1}/maximum`]: 0 }, deny: ["spec.provider.workers"] },
]);

testServerRule("rollout", [
  {
    name: "the stored defaults stay under the manual strategy",
    before: { [`${W}/updateStrategy`]: "AutoInPlaceUpdate", [`${W}/maxUnavailable`]: 2 },
    change: { [`${W}/updateStrategy`]: "ManualInPlaceUpdate", [`${W}/maxUnavailable`]: null },
    deny: ["spec.provider.workers[0].maxSurge"],
  },
  {
    name: "unless they are set to null",
    before: { [W]: { name: "a", updateStrategy: "AutoInPlaceUpdate" } },
    change: { [W]: { name: "a", updateStrategy: "ManualInPlaceUpdate", maxSurge: null, maxUnavailable: null } },
  },
  { name: "maxSurge 0 alone", change: { [`${W}/maxSurge`]: "0%" }, deny: ["spec.provider.workers[0].maxUnavailable"] },
  { name: "the same in place", change: { [`${W}/maxSurge`]: 0, [`${W}/updateStrategy`]: "AutoInPlaceUpdate" } },
  {
    name: "bad values",
    change: { [`${W}/maxSurge`]: "1", [`${W}/maxUnavailable`]: "101%" },
    deny: ["spec.provider.workers[0].maxSurge", "spec.provider.workers[0].maxUnavailable"],
  },
  {
    name: "under the manual strategy",
    change: { [`${W}/maxSurge`]: 1, [`${W}/updateStrategy`]: "ManualInPlaceUpdate" },
    deny: ["spec.provider.workers[0].maxSurge"],
  },
  {
    name: "an unknown strategy",
    change: { [`${W}/updateStrategy`]: "Rolling" },
    deny: ["spec.provider.workers[0].updateStrategy"],
  },
  { name: "negative", change: { [`${W}/maxSurge`]: -1 }, deny: ["spec.provider.workers[0].maxSurge"] },
  {
    name: "in-place settings on a rolling pool",
    change: { [`${W}/machineControllerManager`]: { inPlaceUpdateTimeout: "1h", disableHealthTimeout: false } },
    deny: ["spec.provider.workers[0].machineControllerManager.inPlaceUpdateTimeout"],
  },
  {
    name: "and on an in-place pool",
    change: {
      [`${W}/machineControllerManager/disableHealthTimeout`]: true,
      [`${W}/updateStrategy`]: "AutoInPlaceUpdate",
    },
  },
]);

testServerRule("data-volumes", [
  {
    name: "without a root volume",
    change: { [`${W1}/dataVolumes`]: [{ name: "data" }] },
    deny: ["spec.provider.workers[1].volume"],
  },
  {
    name: "names",
    change: { [`${W}/dataVolumes`]: [{ name: "a" }, { name: "a" }, { name: "B" }] },
    deny: ["spec.provider.workers[0].dataVolumes[1].name", "spec.provider.workers[0].dataVolumes[2].name"],
  },
  {
    name: "the kubelet's",
    change: { [`${W}/dataVolumes`]: [{ name: "data" }], [`${W}/kubeletDataVolumeName`]: "data" },
  },
  {
    name: "the kubelet's is missing",
    change: { [`${W}/kubeletDataVolumeName`]: "data" },
    deny: ["spec.provider.workers[0].kubeletDataVolumeName"],
  },
]);

testServerRule("taints", [
  {
    name: "every part is wrong",
    change: { [`${W}/taints`]: [{ key: "a b", value: "-" }] },
    deny: [
      "spec.provider.workers[0].taints[0].effect",
      "spec.provider.workers[0].taints[0].key",
      "spec.provider.workers[0].taints[0].value",
    ],
  },
  {
    name: "two effects",
    change: {
      [`${W}/taints`]: [
        { key: "a", effect: "NoSchedule" },
        { key: "a", effect: "NoExecute" },
      ],
    },
  },
  {
    name: "one effect twice",
    change: {
      [`${W}/taints`]: [
        { key: "a", effect: "NoSchedule" },
        { key: "a", effect: "NoSchedule" },
      ],
    },
    deny: ["spec.provider.workers[0].taints[1]"],
  },
  {
    name: "Gardener's key",
    change: { [`${W}/taints`]: [{ key: "node.gardener.cloud/critical-components-not-ready", effect: "NoSchedule" }] },
    deny: ["spec.provider.workers[0].taints[0].key"],
  },
]);

testServerRule("labels", [
  { name: "Gardener's finalizer", change: { "/metadata/finalizers": ["gardener"] }, deny: ["metadata.finalizers[0]"] },
  { name: "the same in a dump", change: { "/metadata/finalizers": ["gardener"], "/metadata/resourceVersion": "7" } },
  {
    name: "a prefix and an empty value",
    change: { [`${W}/labels`]: { "example.com/team": "" }, [`${W}/annotations`]: { "Example.com/a": "any text" } },
  },
  {
    name: "keys and values",
    change: {
      "/metadata/labels": { a: "b c" },
      [`${W}/labels`]: { "Example.com/a": "" },
      [`${W}/annotations`]: { "a/b/c": "" },
    },
    deny: [
      "metadata.labels[a]",
      "spec.provider.workers[0].labels[Example.com/a]",
      "spec.provider.workers[0].annotations[a/b/c]",
    ],
  },
]);

testServerRule("kubelet", [
  {
    name: "values",
    change: { [`${K}/kubelet`]: { cpuManagerPolicy: "dynamic", podPidsLimit: 99 } },
    deny: ["spec.kubernetes.kubelet.podPidsLimit", "spec.kubernetes.kubelet.cpuManagerPolicy"],
  },
  {
    name: "thresholds",
    change: {
      [`${K}/kubelet/evictionSoft`]: { memoryAvailable: "7.5%", imageFSAvailable: "100%", nodeFSInodesFree: "x" },
    },
    deny: ["spec.kubernetes.kubelet.evictionSoft.memoryAvailable"],
    warn: ["spec.kubernetes.kubelet.evictionSoft.nodeFSInodesFree"],
  },
  {
    name: "the default high GC threshold",
    change: { [`${K}/kubelet/imageGCLowThresholdPercent`]: 50 },
    deny: ["spec.kubernetes.kubelet.imageGCLowThresholdPercent"],
  },
  { name: "which a pool does not get", change: { [`${W}/kubernetes/kubelet/imageGCLowThresholdPercent`]: 50 } },
  {
    name: "a pool reserves everything",
    change: { [`${W}/kubernetes/kubelet/kubeReserved`]: { cpu: "4000m", memory: "8191Mi" } },
    deny: ["spec.provider.workers[0].kubernetes.kubelet.kubeReserved.cpu"],
  },
  {
    name: "the Shoot does",
    change: { [`${K}/kubelet/kubeReserved/memory`]: "8Gi" },
    warn: ["spec.kubernetes.kubelet.kubeReserved.memory"],
    message: `the Shoot reserves "8Gi" of memory, but machine type "m1.large" has only "8Gi"; reserve less for pool "web", or its kubelet will not start`,
  },
  {
    name: "and a pool has a kubernetes section",
    change: { [`${K}/kubelet/kubeReserved/memory`]: "8Gi", [`${W}/kubernetes`]: {} },
    deny: ["spec.provider.workers[0].kubernetes.kubelet.kubeReserved.memory"],
  },
  {
    name: "negative reservations",
    change: { [`${K}/kubelet/kubeReserved`]: { cpu: "-1", memory: "0", pid: -1 } },
    deny: ["spec.kubernetes.kubelet.kubeReserved.cpu", "spec.kubernetes.kubelet.kubeReserved.pid"],
    message: `cpu "-1" is not valid; it must not be negative`,
  },
  {
    name: "log files and image pulls",
    change: { [`${K}/kubelet`]: { containerLogMaxFiles: 1, serializeImagePulls: true, maxParallelImagePulls: 2 } },
    deny: ["spec.kubernetes.kubelet.maxParallelImagePulls", "spec.kubernetes.kubelet.containerLogMaxFiles"],
  },
  {
    name: "parallel pulls after Gardener has stored serializeImagePulls: true",
    before: {},
    change: { [`${K}/kubelet/maxParallelImagePulls`]: 2 },
    deny: ["spec.kubernetes.kubelet.maxParallelImagePulls"],
  },
  { name: "parallel pulls alone", change: { [`${K}/kubelet/maxParallelImagePulls`]: 2 } },
  {
    name: "swap alone",
    change: { [`${K}/kubelet/memorySwap/swapBehavior`]: "LimitedSwap" },
    deny: ["spec.kubernetes.kubelet.memorySwap"],
    message:
      "memorySwap needs failSwapOn: false and the feature gate NodeSwap in the same kubelet section; add that, or remove memorySwap",
  },
  {
    name: "following that advice",
    change: {
      [`${K}/kubelet`]: {
        memorySwap: { swapBehavior: "LimitedSwap" },
        failSwapOn: false,
        featureGates: { NodeSwap: true },
      },
    },
  },
]);
