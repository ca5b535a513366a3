import { edited } from "../../../support/examples.js";
import { alicloudProfile, K, testServerRule, W, W1 } from "./landscape.js";

const namespaced = (spec, status?) => ({
  apiVersion: "core.gardener.cloud/v1beta1",
  kind: "NamespacedCloudProfile",
  metadata: { name: "ours", namespace: "garden-dev" },
  spec: { parent: { kind: "CloudProfile", name: "openstack" }, ...spec },
  status,
});
const OURS = { "/spec/cloudProfile": { kind: "NamespacedCloudProfile", name: "ours" } };
const extended = [alicloudProfile(), namespaced({ machineTypes: [{ name: "own.large" }] })];
const orphan = (status?) => [namespaced({ parent: { name: "gone" } }, status)];

testServerRule("profile-reference", [
  { name: "no profile", change: { "/spec/cloudProfile": null }, deny: ["spec.cloudProfile"] },
  { name: "an unknown kind", change: { "/spec/cloudProfile/kind": "Profile" }, deny: ["spec.cloudProfile.kind"] },
  {
    name: "a profile of a kind that is not at hand warns once",
    change: { ...OURS },
    warn: ["spec.cloudProfile.name"],
    message: `versions, types, images and zones were not checked, because NamespacedCloudProfile "ours" was not found; correct the name, or pass its file with --data`,
  },
  {
    name: "but not beside the provider's refusal",
    change: { "/spec/provider/type": "openstack", "/spec/cloudProfile/name": "gone" },
  },
  {
    name: "or beside its warning",
    before: { "/spec/provider/type": "openstack", "/spec/cloudProfile/name": "gone" },
    change: { [`${W}/maximum`]: 9 },
  },
  {
    name: "an invalid profile",
    warn: ["spec.cloudProfile.name"],
    context: [alicloudProfile({ "/spec/regions": "eu-1" })],
  },
  {
    name: "a profile without a list",
    warn: ["spec.cloudProfile.name"],
    context: [alicloudProfile({ "/spec/machineTypes": null })],
  },
  {
    name: "a namespaced profile without parent or status",
    change: { ...OURS },
    warn: ["spec.cloudProfile.name"],
    context: orphan(),
  },
  {
    name: "both fields on creation",
    change: { "/spec/cloudProfileName": "openstack" },
    deny: ["spec.cloudProfileName"],
  },
  { name: "both fields in an update", before: {}, change: { "/spec/cloudProfileName": "openstack" } },
  {
    name: "the old field on 1.34",
    change: { "/spec/cloudProfile": null, "/spec/cloudProfileName": "openstack", [`${K}/version`]: "1.34" },
    deny: ["spec.cloudProfileName"],
  },
  {
    name: "the upgrade to 1.34 passes once",
    before: { "/spec/cloudProfile": null, "/spec/cloudProfileName": "openstack" },
    change: { [`${K}/version`]: "1.34.2" },
    warn: ["spec.cloudProfileName"],
  },
  ...[
    { name: "the old field goes, and the stored reference stays", change: { "/spec/cloudProfileName": null } },
    {
      name: "the old field changes, and the stored reference wins",
      change: { "/spec/cloudProfileName": "twin" },
      warn: ["spec.cloudProfileName"],
      message: `cloudProfileName "twin" is ignored, because the Shoot's cloudProfile is "openstack"; set cloudProfile, and remove cloudProfileName`,
    },
  ].map((each) => ({ ...each, before: { "/spec/cloudProfile": null, "/spec/cloudProfileName": "openstack" } })),
  {
    name: "a move to another root",
    before: {},
    change: { "/spec/cloudProfile/name": "twin" },
    deny: ["spec.cloudProfile.name"],
    context: [alicloudProfile(), alicloudProfile({ "/metadata/name": "twin" })],
  },
  { name: "a move to a child", before: {}, change: { ...OURS }, context: extended },
  {
    name: "a move back, away from a type in use",
    before: { ...OURS, [`${W}/machine/type`]: "own.large" },
    change: { "/spec/cloudProfile": { name: "openstack" } },
    deny: ["spec.cloudProfile.name"],
    context: extended,
  },
  {
    name: "a move to another root, from a child that the change deletes",
    before: { ...OURS },
    change: { "/spec/cloudProfile": { kind: "CloudProfile", name: "twin" } },
    deny: ["spec.cloudProfile.name"],
    context: [alicloudProfile(), alicloudProfile({ "/metadata/name": "twin" })],
    oldContext: extended,
  },
  {
    name: "a move back, away from an image of a child that the change deletes",
    before: { ...OURS, [`${W}/machine/image`]: { name: "own", version: "1.0.0" } },
    change: { "/spec/cloudProfile": { kind: "CloudProfile", name: "openstack" } },
    deny: ["spec.cloudProfile.name"],
    oldContext: extended.map((each) =>
      edited(each, each.spec.parent && { "/spec/machineImages": [{ name: "own", versions: [{ version: "1.0.0" }] }] }),
    ),
  },
  {
    name: "a profile that lists no zones",
    warn: ["spec.cloudProfile.name"],
    context: [alicloudProfile({ "/spec/regions": [{ name: "eu-1" }] })],
    message: `CloudProfile "openstack" has no zones, so the Shoot was not checked against that; pass the whole profile`,
  },
]);

testServerRule("region", [
  { name: "none", change: { "/spec/region": null }, deny: ["spec.region"] },
  { name: "not listed", change: { "/spec/region": "us-2" }, deny: ["spec.region"] },
  { name: "not listed, but unchanged", before: { "/spec/region": "eu-9" }, change: { [`${W}/maximum`]: 9 } },
]);

testServerRule("zones", [
  {
    name: "of another region",
    change: { [`${W}/zones/1`]: "eu-1d" },
    deny: ["spec.provider.workers[0].zones[1]"],
    message: `zone "eu-1d" is not in region "eu-1"; use one of "eu-1a", "eu-1b", "eu-1c"`,
  },
  { name: "twice", change: { [`${W}/zones/1`]: "eu-1a" }, deny: ["spec.provider.workers[0].zones[1]"] },
  { name: "an unchanged list", before: { [`${W}/zones/1`]: "eu-1d" }, change: { [`${W}/maximum`]: 9 } },
  {
    name: "a changed list is checked whole",
    before: { [`${W}/zones/1`]: "eu-1d" },
    change: { [`${W}/zones/-`]: "eu-1b" },
    deny: ["spec.provider.workers[0].zones[1]"],
  },
  {
    name: "a region without zones",
    deny: [
      "spec.provider.workers[0].zones[0]",
      "spec.provider.workers[0].zones[1]",
      "spec.provider.workers[1].zones[0]",
    ],
    context: [alicloudProfile({ "/spec/regions/0/zones": null })],
  },
  { name: "an unknown region is reported once", change: { "/spec/region": "eu-9" } },
]);

testServerRule("access-restrictions", [
  { name: "offered", change: { "/spec/accessRestrictions": [{ name: "eu-access-only" }] } },
  {
    name: "not offered",
    change: { "/spec/accessRestrictions": [{ name: "us-only" }] },
    deny: ["spec.accessRestrictions[0]"],
  },
  { name: "unchanged", before: { "/spec/accessRestrictions": [{ name: "us-only" }] }, change: { [`${W}/maximum`]: 9 } },
]);

testServerRule("machine-type", [
  {
    name: "a typo",
    change: { [`${W}/machine/type`]: "m1.larg" },
    deny: ["spec.provider.workers[0].machine.type"],
    message: `machine type "m1.larg" is not in profile "openstack"; did you mean "m1.large"?`,
  },
  { name: "none", change: { [`${W}/machine/type`]: null }, deny: ["spec.provider.workers[0].machine.type"] },
  { name: "a misspelt key is only a schema finding", change: { [`${W}/machine`]: { typ: "m1.large" } } },
  {
    name: "not usable",
    change: { [`${W}/machine/type`]: "m0.retired" },
    deny: ["spec.provider.workers[0].machine.type"],
  },
  {
    name: "not usable, but unchanged",
    before: { [`${W}/machine/type`]: "m0.retired" },
    change: { [`${W}/maximum`]: 9 },
  },
  {
    name: "arm64 as amd64",
    change: { [`${W}/machine/type`]: "a1.large", [`${W}/machine/architecture`]: "amd64" },
    deny: ["spec.provider.workers[0].machine.type"],
  },
  { name: "a new arm64 pool without an architecture", change: { [`${W}/machine`]: { type: "a1.large" } } },
  {
    name: "an existing pool keeps the architecture that Gardener gave it",
    before: { [`${W}/machine/architecture`]: null },
    change: { [`${W}/machine/type`]: "a1.large" },
    deny: ["spec.provider.workers[0].machine.type"],
  },
  { name: "with it", change: { [`${W}/machine/type`]: "a1.large", [`${W}/machine/architecture`]: "arm64" } },
  {
    name: "an unknown architecture",
    change: { [`${W}/machine/architecture`]: "x86_64" },
    deny: ["spec.provider.workers[0].machine.architecture"],
  },
  {
    name: "unavailable in a zone",
    change: { [`${W1}/zones`]: ["eu-1c"] },
    deny: ["spec.provider.workers[1].machine.type"],
  },
  { name: "appending that zone", before: {}, change: { [`${W1}/zones/-`]: "eu-1c" } },
  { name: "added by a namespaced profile", change: { ...OURS, [`${W}/machine/type`]: "own.large" }, context: extended },
  {
    name: "a namespaced profile's status, without its parent",
    change: { ...OURS },
    deny: ["spec.provider.workers[1].machine.type"],
    context: orphan({ cloudProfileSpec: { type: "alicloud", machineTypes: [{ name: "m1.large" }] } }),
  },
]);

testServerRule("volume-type", [
  { name: "not listed", change: { [`${W}/volume/type`]: "ssd" }, deny: ["spec.provider.workers[0].volume.type"] },
  { name: "not usable", change: { [`${W}/volume/type`]: "retired" }, deny: ["spec.provider.workers[0].volume.type"] },
  {
    name: "unavailable in a zone",
    change: { [`${W}/volume/type`]: "fast", [`${W}/zones/-`]: "eu-1c" },
    deny: ["spec.provider.workers[0].volume.type"],
  },
  { name: "unchanged", before: { [`${W}/volume/type`]: "ssd" }, change: { [`${W}/maximum`]: 9 } },
  { name: "a data volume", change: { [`${W}/dataVolumes`]: [{ name: "data", type: "ssd", size: "1Gi" }] } },
]);

testServerRule("volume-size", [
  {
    name: "in Ti",
    change: { [`${W}/volume/size`]: "1Ti" },
    deny: ["spec.provider.workers[0].volume.size"],
    message: `size "1Ti" is not valid; use a whole number of Gi, such as "1024Gi"`,
  },
  {
    name: "of a data volume",
    change: { [`${W}/dataVolumes`]: [{ name: "data" }] },
    deny: ["spec.provider.workers[0].dataVolumes[0].size"],
  },
  {
    name: "below the volume type's minimum",
    change: { [`${W}/volume`]: { type: "fast", size: "39Gi" } },
    deny: ["spec.provider.workers[0].volume.size"],
  },
  { name: "at it", change: { [`${W}/volume`]: { type: "fast", size: "40Gi" } } },
  {
    name: "below the machine type's",
    change: { [`${W}/machine/type`]: "d1.large", [`${W}/volume/size`]: "29Gi" },
    deny: ["spec.provider.workers[0].volume.size"],
  },
  {
    name: "a missing size keeps OpenStack's rule",
    change: { "/spec/provider/type": "openstack", [`${W}/volume/size`]: null },
  },
]);

testServerRule("cri", [
  { name: "an existing pool keeps the stored name", before: {}, change: { [`${W}/cri`]: {} } },
  { name: "docker", change: { [`${W}/cri/name`]: "docker" }, deny: ["spec.provider.workers[0].cri.name"] },
  {
    name: "runtimes without a name",
    change: { [`${W}/cri/containerRuntimes`]: [{ type: "gvisor" }] },
    deny: ["spec.provider.workers[0].cri.name"],
  },
  {
    name: "a runtime of the image",
    change: { [`${W}/cri`]: { name: "containerd", containerRuntimes: [{ type: "gvisor" }] } },
  },
  {
    name: "an image without it",
    before: { [`${W}/cri`]: { name: "containerd", containerRuntimes: [{ type: "gvisor" }] } },
    change: { [`${W}/machine/image/version`]: "1877.1.0" },
    deny: ["spec.provider.workers[0].cri.containerRuntimes[0].type"],
  },
]);

testServerRule("node-limit", [
  { name: "at the limit", change: { [`${W}/minimum`]: 99, [`${W}/maximum`]: 500 } },
  { name: "above it", change: { [`${W}/minimum`]: 100, [`${W}/maximum`]: 100 }, deny: ["spec.provider.workers"] },
  {
    name: "raised by a namespaced profile",
    change: { ...OURS, [`${W}/minimum`]: 100 },
    context: [alicloudProfile(), namespaced({ limits: { maxNodesTotal: 200 } })],
  },
]);

testServerRule("kubernetes-version", [
  {
    name: "not listed",
    change: { [`${K}/version`]: "1.34.9" },
    deny: ["spec.kubernetes.version"],
    message: `Kubernetes version "1.34.9" is not in profile "openstack"; use one of "1.34.2", "1.34.3", "1.35.1", "1.33.4", "1.33.3", "1.31.9", "1.36.0"`,
  },
  { name: "expired", change: { [`${K}/version`]: "1.33.2" }, deny: ["spec.kubernetes.version"] },
  {
    name: "extended by a namespaced profile",
    change: { ...OURS, [`${K}/version`]: "1.33.2" },
    context: [
      alicloudProfile(),
      namespaced({ kubernetes: { versions: [{ version: "1.33.2", expirationDate: "2099-01-01T00:00:00Z" }] } }),
    ],
  },
  {
    name: "a stage that has not started",
    deny: ["spec.kubernetes.version"],
    context: [
      alicloudProfile({
        "/spec/kubernetes/versions": [
          { version: "1.33.4", lifecycle: [{ classification: "supported", startTime: "2099-01-01T00:00:00Z" }] },
        ],
      }),
    ],
  },
  { name: "a minor with only a preview", change: { [`${K}/version`]: "1.36" }, deny: ["spec.kubernetes.version"] },
  { name: "an upgrade to an expired version", before: {}, change: { [`${K}/version`]: "1.34.1" } },
  {
    name: "a new pool on an expired version",
    before: {},
    change: { [`${W}/name`]: "new", [`${W}/kubernetes/version`]: "1.33.2" },
    deny: ["spec.provider.workers[0].kubernetes.version"],
  },
  {
    name: "unless it is the Shoot's",
    before: { [`${K}/version`]: "1.33.2" },
    change: { [`${W}/name`]: "new", [`${W}/kubernetes/version`]: "1.33.2" },
  },
]);
