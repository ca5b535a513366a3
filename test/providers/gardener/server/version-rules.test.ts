import { DUMP, alicloudProfile, K, testServerRule, W } from "./landscape.js";

const IN_PLACE = { [`${W}/updateStrategy`]: "AutoInPlaceUpdate" };
const flavored = [
  alicloudProfile({
    "/spec/machineCapabilities": [
      { name: "architecture", values: ["amd64"] },
      { name: "boot", values: ["bios", "uefi"] },
    ],
    "/spec/machineTypes/0/capabilities": { boot: ["bios"] },
    "/spec/machineImages/0/versions/3/capabilityFlavors": [{ boot: ["uefi"] }],
  }),
];

testServerRule("version-upgrade", [
  { name: "the next minor", before: {}, change: { [`${K}/version`]: "1.34" } },
  { name: "a skipped minor", before: {}, change: { [`${K}/version`]: "1.35.1" }, deny: ["spec.kubernetes.version"] },
  { name: "a lower patch", before: {}, change: { [`${K}/version`]: "1.33.3" }, deny: ["spec.kubernetes.version"] },
  {
    name: "a dropped version asks for the newest",
    before: {},
    change: { [`${K}/version`]: null },
    deny: ["spec.kubernetes.version"],
  },
  {
    name: "a file that maintenance has overtaken",
    before: { ...DUMP },
    change: { [`${K}/version`]: "1.33.3" },
    deny: ["spec.kubernetes.version"],
    message: `Kubernetes version "1.33.3" would be a downgrade: the cluster already runs "1.33.4", probably because Gardener's maintenance has updated it; write "1.33.4", or "1.33" to follow its patch releases`,
  },
  { name: "following that advice", before: { ...DUMP }, change: { [`${K}/version`]: "1.33" } },
  {
    name: "a minor alone, without the profile",
    before: { "/spec/cloudProfile/name": "gone" },
    change: { [`${K}/version`]: "1.33" },
  },
  {
    name: "a pool is pinned lower",
    before: {},
    change: { [`${W}/kubernetes/version`]: "1.33.3" },
    deny: ["spec.provider.workers[0].kubernetes.version"],
  },
  {
    name: "a new pool starts lower",
    before: {},
    change: { [`${W}/name`]: "new", [`${W}/kubernetes/version`]: "1.33.3" },
  },
  {
    name: "a rolling pool skips a minor",
    before: { [`${W}/kubernetes/version`]: "1.31.9" },
    change: { [`${W}/kubernetes/version`]: null },
  },
  {
    name: "an in-place pool does",
    before: { ...IN_PLACE, [`${W}/kubernetes/version`]: "1.31.9" },
    change: { [`${W}/kubernetes/version`]: null },
    deny: ["spec.provider.workers[0].kubernetes.version"],
  },
]);

testServerRule("version-skew", [
  {
    name: "a patch above",
    change: { [`${K}/version`]: "1.33.3", [`${W}/kubernetes/version`]: "1.33" },
    deny: ["spec.provider.workers[0].kubernetes.version"],
  },
  { name: "three minors below", change: { [`${K}/version`]: "1.34.2", [`${W}/kubernetes/version`]: "1.31.9" } },
  {
    name: "four",
    change: { [`${K}/version`]: "1.35.1", [`${W}/kubernetes/version`]: "1.31.9" },
    deny: ["spec.provider.workers[0].kubernetes.version"],
  },
]);

testServerRule("image", [
  {
    name: "an empty image",
    change: { "/spec/provider/workers/0/machine/image": {} },
    warn: ["spec.provider.workers[0].machine.image"],
  },
  {
    name: "a partial version without a name",
    change: { [`${W}/machine/image`]: { version: "1877" } },
    deny: ["spec.provider.workers[0].machine.image.name"],
  },
  {
    name: "an unknown name",
    change: { [`${W}/machine/image/name`]: "gardenlinx" },
    deny: ["spec.provider.workers[0].machine.image.name"],
    message: `image "gardenlinx" is not in profile "openstack"; did you mean "gardenlinux"?`,
  },
  {
    name: "a version without a name",
    change: { [`${W}/machine/image/name`]: null },
    deny: ["spec.provider.workers[0].machine.image.name"],
  },
  {
    name: "an unknown version",
    change: { [`${W}/machine/image/version`]: "1877.9.0" },
    deny: ["spec.provider.workers[0].machine.image.version"],
  },
  {
    name: "a major with only a preview",
    change: { [`${W}/machine/image/version`]: "2000" },
    deny: ["spec.provider.workers[0].machine.image.version"],
  },
  {
    name: "a minor whose only version has expired",
    change: { [`${W}/machine/image/version`]: "1877.2" },
    deny: ["spec.provider.workers[0].machine.image.version"],
  },
  {
    name: "another architecture",
    change: { [`${W}/machine/architecture`]: "arm64", [`${W}/machine/image/version`]: "1877.1.0" },
    deny: ["spec.provider.workers[0].machine.image.version"],
  },
  {
    name: "up to an expired version",
    before: { [`${W}/machine/image/version`]: "1877.1.0" },
    change: { [`${W}/machine/image/version`]: "1877.2.0" },
  },
  {
    name: "down to it",
    before: {},
    change: { [`${W}/machine/image/version`]: "1877.2.0" },
    deny: ["spec.provider.workers[0].machine.image.version"],
  },
  {
    name: "an image that the profile has dropped",
    before: { [`${W}/machine/image`]: { name: "flatcar", version: "1.2" } },
    change: { [`${W}/maximum`]: 9 },
  },
  {
    name: "no flavor fits, even if unchanged",
    before: {},
    change: { [`${W}/maximum`]: 9 },
    deny: ["spec.provider.workers[0].machine.image.version"],
    context: flavored,
  },
  {
    name: "a file that maintenance has overtaken",
    before: { ...DUMP },
    change: { [`${W}/machine/image/version`]: "1877.1.0" },
    warn: ["spec.provider.workers[0].machine.image.version"],
  },
  { name: "the same against a file", before: {}, change: { [`${W}/machine/image/version`]: "1877.1.0" } },
]);

testServerRule("image-kubelet", [
  { name: "inside the range", change: { [`${W}/machine/image/version`]: "1592.9.0" } },
  {
    name: "an upgrade leaves it",
    before: { [`${W}/machine/image/version`]: "1592.9.0" },
    change: { [`${K}/version`]: "1.34.2" },
    deny: ["spec.provider.workers[0].machine.image.version"],
  },
  {
    name: "unless the pool is pinned",
    before: { [`${W}/machine/image/version`]: "1592.9.0" },
    change: { [`${K}/version`]: "1.34.2", [`${W}/kubernetes/version`]: "1.33.4" },
  },
  {
    name: "a range with a comma and !=",
    change: { [`${W}/machine/image/version`]: "1592.9.0" },
    deny: ["spec.provider.workers[0].machine.image.version"],
    context: [alicloudProfile({ "/spec/machineImages/0/versions/0/kubeletVersionConstraint": ">= 1.30, != 1.33.4" })],
  },
]);

testServerRule("in-place", [
  { name: "a new pool", change: { ...IN_PLACE } },
  {
    name: "on an image without support",
    change: { ...IN_PLACE, [`${W}/machine/image`]: { name: "ubuntu", version: "24.4.0" } },
    deny: ["spec.provider.workers[0].machine.image.version"],
  },
  { name: "a switch", before: {}, change: { ...IN_PLACE }, deny: ["spec.provider.workers[0].updateStrategy"] },
  {
    name: "its type and volume",
    before: { ...IN_PLACE },
    change: { [`${W}/machine/type`]: "m1.xlarge", [`${W}/volume/size`]: "80Gi" },
    deny: ["spec.provider.workers[0].machine.type", "spec.provider.workers[0].volume"],
  },
  {
    name: "a lower image version",
    before: { ...IN_PLACE },
    change: { [`${W}/machine/image/version`]: "1877.1.0" },
    deny: ["spec.provider.workers[0].machine.image.version"],
  },
  {
    name: "up from minVersionForUpdate",
    before: { ...IN_PLACE, [`${W}/machine/image/version`]: "1877.1.0" },
    change: { [`${W}/machine/image/version`]: "1877.4.0" },
  },
  {
    name: "up from below it",
    before: { ...IN_PLACE, [`${W}/machine/image/version`]: "1592.9.0" },
    change: { [`${W}/machine/image/version`]: "1877.4.0" },
    deny: ["spec.provider.workers[0].machine.image.version"],
  },
  {
    name: "up to a version without it",
    before: { ...IN_PLACE, [`${W}/machine/image/version`]: "1592.9.0" },
    change: { [`${W}/machine/image/version`]: "1877.1.0" },
    deny: ["spec.provider.workers[0].machine.image.version"],
  },
  {
    name: "node-local DNS below 1.34",
    before: { ...IN_PLACE },
    change: { "/spec/systemComponents/nodeLocalDNS/enabled": true },
    deny: ["spec.systemComponents.nodeLocalDNS"],
  },
  {
    name: "and on 1.34",
    before: { ...IN_PLACE, [`${K}/version`]: "1.34.2" },
    change: { "/spec/systemComponents/nodeLocalDNS/enabled": true },
  },
  {
    name: "but not with IPVS",
    before: { ...IN_PLACE, [`${K}/version`]: "1.34.2", [`${K}/kubeProxy/mode`]: "IPVS" },
    change: { "/spec/systemComponents/nodeLocalDNS/enabled": true },
    deny: ["spec.systemComponents.nodeLocalDNS"],
  },
  {
    name: "a switch to rolling",
    before: { ...IN_PLACE },
    change: { [`${W}/updateStrategy`]: "AutoRollingUpdate" },
    deny: ["spec.provider.workers[0].updateStrategy"],
  },
  {
    name: "another image",
    before: { ...IN_PLACE },
    change: { [`${W}/machine/image`]: { name: "ubuntu", version: "24.4.0" } },
    deny: ["spec.provider.workers[0].machine.image.name", "spec.provider.workers[0].machine.image.version"],
  },
]);

testServerRule("removed-fields", [
  { name: "before the removal", change: { "/spec/addons": {} } },
  {
    name: "after it",
    change: { "/spec/addons": {}, [`${K}/version`]: "1.35", "/spec/dns/providers": [{ secretName: "dns" }] },
    deny: ["spec.addons", "spec.dns.providers[0].secretName"],
  },
  {
    name: "a field that is gone in every version",
    change: { [`${K}/kubeAPIServer/oidcConfig`]: { clientID: "shop" } },
    deny: ["spec.kubernetes.kubeAPIServer.oidcConfig"],
    message: "Gardener no longer has oidcConfig; use structuredAuthentication",
  },
  {
    name: "one that an older Gardener has stored",
    before: { "/metadata/resourceVersion": "7", [`${K}/clusterAutoscaler/maxEmptyBulkDelete`]: 10 },
    change: { "/spec/purpose": "testing" },
  },
  ...(
    [
      ["kubeScheduler.kubeMaxPDVols", "32", "1.34.2", "1.35.1"],
      ["kubeAPIServer.watchCacheSizes.default", 100, "1.34.2", "1.35.1"],
      ["kubeAPIServer.enableAnonymousAuthentication", false, "1.34.2", "1.35.1"],
    ] as const
  ).flatMap(([field, value, allowed, refused]) =>
    [allowed, refused].map((version) => ({
      name: `${field} on ${version}`,
      change: { [`${K}/${field.replaceAll(".", "/")}`]: value, [`${K}/version`]: version },
      deny: version === refused ? [`spec.kubernetes.${field}`] : [],
    })),
  ),
]);

testServerRule("feature-gates", [
  {
    name: "a locked gate",
    change: { [`${K}/kubeScheduler/featureGates`]: { SidecarContainers: false } },
    deny: ["spec.kubernetes.kubeScheduler.featureGates[SidecarContainers]"],
  },
  {
    name: "a gate that a pinned pool's version lacks",
    change: {
      [`${K}/kubelet/featureGates`]: { AllowParsingUserUIDFromCertAuth: true },
      [`${W}/kubernetes/version`]: "1.31.9",
    },
    deny: ["spec.kubernetes.kubelet.featureGates[AllowParsingUserUIDFromCertAuth]"],
  },
  {
    name: "a pool's own",
    change: { [`${W}/kubernetes/kubelet/featureGates`]: { NoSuchGate: true } },
    deny: ["spec.provider.workers[0].kubernetes.kubelet.featureGates[NoSuchGate]"],
  },
]);
