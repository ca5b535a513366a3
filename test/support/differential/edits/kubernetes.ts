import { FEATURE_GATES } from "../../../../src/providers/gardener/feature-gate-table.js";
import { field, fields } from "./edit.js";

const changingGates = Object.entries(FEATURE_GATES).filter(([, { added, removed, locked }]) =>
  [added, removed, locked?.[0]].some((minor) => minor >= 34),
);

/** A gate that changes in a recent minor, in one of those minors. */
export const gateEdits = (pointer: string) => ({
  usual: [{ [pointer]: { ContextualLogging: true } }],
  unusual: changingGates
    .filter((_, index) => index % 4 === 0)
    .map(([gate], index) => ({
      [pointer]: { [gate]: index % 2 === 0 },
      "K/version": ["1.34.2", "1.35.1", "1.36.0", "1.37.0", "1.37.0"][index % 5],
    })),
});

const GATES = [
  ...["InPlacePodVerticalScaling", "SidecarContainers", "NodeSwap", "ImageVolume", "DynamicResourceAllocation"],
  ...["EnvFiles", "AppArmor", "GenericWorkload", "CSIMigration", "imageVolume", "NoSuchGate"],
].flatMap((gate) => [{ [gate]: true }, { [gate]: false }]);

/** The same settings can stand in the Shoot's kubelet and in a pool's. */
const kubeletEdits = (kubelet: string) => [
  field(`${kubelet}/cpuManagerPolicy`, ["none", "static"], ["Static", ""]),
  field(
    `${kubelet}/evictionHard/memoryAvailable`,
    ["100Mi", "5%", "0%", "100%"],
    ["101%", "-1Mi", "5 %", "2.5%", "lots", "", "100MB"],
  ),
  field(`${kubelet}/evictionSoft/nodeFSAvailable`, ["1Gi", "10%"], ["110%", "ten"]),
  field(`${kubelet}/evictionSoftGracePeriod/memoryAvailable`, ["1m30s", "0"], ["90", "1d"]),
  fields(
    [`${kubelet}/imageGCHighThresholdPercent`, `${kubelet}/imageGCLowThresholdPercent`],
    [
      [80, 60],
      [41, null],
      [null, 49],
      [100, 0],
    ],
    [
      [40, null],
      [null, 50],
      [60, 60],
      [50, 70],
      [101, 50],
      [50, -1],
    ],
  ),
  field(`${kubelet}/podPidsLimit`, [100, 4096], [99, 0, -1]),
  field(`${kubelet}/containerLogMaxFiles`, [2, 10], [1]),
  field(`${kubelet}/registryPullQPS`, [0, 10], [-1]),
  fields(
    [`${kubelet}/maxParallelImagePulls`, `${kubelet}/serializeImagePulls`],
    [
      [1, true],
      [5, false],
      [5, null],
    ],
    [
      [0, null],
      [5, true],
    ],
  ),
  fields(
    [`${kubelet}/memorySwap`, `${kubelet}/failSwapOn`, `${kubelet}/featureGates`],
    [
      [{ swapBehavior: "LimitedSwap" }, false, { NodeSwap: true }],
      [{}, false, null],
    ],
    [
      [{}, null, null],
      [{ swapBehavior: "NoSwap" }, false, null],
      [{ swapBehavior: "UnlimitedSwap" }, false, { NodeSwap: true }],
    ],
  ),
  field(`${kubelet}/maxPods`, [64, 110, 126, 254], [127, 255, 500, 8, 4, 40_000]),
  field(
    `${kubelet}/kubeReserved`,
    [{ cpu: "100m" }, { memory: "2Gi", pid: "10k" }, { cpu: "3999m" }, { cpu: 1 }],
    [{ cpu: "4" }, { cpu: "9" }, { memory: "8Gi" }, { memory: "32Gi" }, { memory: "1GB" }, { cpu: "-1" }],
  ),
  field(`${kubelet}/featureGates`, [{ ImageVolume: true }], GATES),
  fields(
    [
      `${kubelet}/imagePullCredentialsVerificationPolicy`,
      `${kubelet}/preloadedImagesVerificationAllowlist`,
      "K/version",
    ],
    [
      ["AlwaysVerify", null, "1.35.1"],
      ["NeverVerifyAllowlistedImages", ["example.com/*", "example.com:5000/a/b"], "1.35.1"],
    ],
    [
      ["AlwaysVerify", null, "1.34.2"],
      ["AlwaysVerify", ["example.com/a"], "1.35.1"],
      ...["a:1", "a*", "/*", " a", "A/B"].map((image) => ["NeverVerifyAllowlistedImages", [image], "1.35.1"]),
    ],
  ),
  fields(
    [`${kubelet}/imageMinimumGCAge`, `${kubelet}/imageMaximumGCAge`],
    [["1m", "1h"]],
    [
      ["1h", "1m"],
      [null, "1m"],
    ],
  ),
  field(kubelet, [{}, null]),
];

export const KUBERNETES_EDITS = [
  field(
    "K/version",
    ["1.33.4", "1.33.3", "1.33.10", "1.33", "1.34", "1.34.2", "1.34.3", "1.35.1", "1.32.9", "1.32"],
    [
      "1.33.2",
      "1.34.1",
      "1.33.5",
      "1.36",
      "1.36.0",
      "1.37.0",
      "1.31.0",
      "1",
      "1.3",
      "",
      null,
      "v1.33.4",
      "v1.33",
      "latest",
      "2",
    ],
  ),
  field("K/version", ["1.33.10", "1.34.2", "1.34"], ["1.35.1", "1.33.3", "1.32.9"]),
  field(
    "W/kubernetes/version",
    ["1.32.9", "1.32", "1.33.3", "1.33.4", "1.33", null],
    ["1.33.10", "1.34.2", "1.33.2", "1.32.8", "1.30.0", "1", "", "next"],
  ),
  fields(
    ["K/version", "W/kubernetes/version"],
    [
      ["1.35.1", "1.32.9"],
      ["1.34.2", "1.33.4"],
    ],
    [
      ["1.36.0", "1.32.9"],
      ["1.34.2", "1.34.3"],
    ],
  ),
  ...kubeletEdits("K/kubelet"),
  ...kubeletEdits("W/kubernetes/kubelet"),
  field("K/kubeControllerManager/nodeCIDRMaskSize", [24, 23, 25, null], [15, 16, 26, 28, 29, 0]),
  fields(
    ["K/kubeControllerManager/nodeCIDRMaskSizeIPv6", "N/ipFamilies"],
    [],
    [
      [80, ["IPv4"]],
      [80, null],
      [null, null],
      [80, ["IPv4", "IPv6"]],
      [63, ["IPv4", "IPv6"]],
    ],
  ),
  fields(
    ["K/kubeControllerManager/nodeCIDRMaskSize", "K/kubelet/maxPods"],
    [
      [28, 14],
      [25, 126],
    ],
    [
      [28, 15],
      [24, 255],
    ],
  ),
  ...["kubeAPIServer", "kubeControllerManager", "kubeScheduler", "kubeProxy"].map((component) =>
    field(
      `K/${component}/featureGates`,
      [{ ImageVolume: true }],
      component === "kubeAPIServer" ? GATES : GATES.slice(-5),
    ),
  ),
  field(
    "K/kubeProxy",
    [{ mode: "IPVS" }, { mode: "IPTables" }, { mode: "NFTables" }, { enabled: false }],
    [{ mode: "ipvs" }, { mode: "" }],
  ),
  gateEdits("K/kubeAPIServer/featureGates"),
  field("K/kubeScheduler/profile", ["balanced", "bin-packing"], ["binpacking", ""]),
  field(
    "K/clusterAutoscaler/expander",
    ["least-waste", "least-nodes", "most-pods", "priority", "random"],
    ["price", "priority,least-waste", "priority,cheap", ""],
  ),
  field("K/clusterAutoscaler/scaleDownUtilizationThreshold", [0, 0.5, 1], [1.01, -0.1, 50]),
  field("W/clusterAutoscaler/scaleDownUtilizationThreshold", [0, 0.5, 1], [1.01, -0.1]),
  field("K/clusterAutoscaler/scaleDownDelayAfterAdd", ["1h", "1.5h", "90s"], ["1d", "1 h", "", 60]),
  field("K/verticalPodAutoscaler/enabled", [true, false]),
  field("K/kubeControllerManager/podEvictionTimeout", [], ["2m"]),
  field("K/clusterAutoscaler/maxEmptyBulkDelete", [], [10]),
  ...Object.entries({
    "K/kubeScheduler/kubeMaxPDVols": "32",
    "K/kubeAPIServer/watchCacheSizes/default": 100,
    "K/kubeAPIServer/enableAnonymousAuthentication": false,
    "/spec/addons": { nginxIngress: { enabled: false } },
  }).map(([pointer, value]) => ({
    usual: [{ [pointer]: value }],
    unusual: [{ [pointer]: value, "K/version": "1.35.1" }],
  })),
];
