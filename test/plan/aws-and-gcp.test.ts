import t from "tap";
import { DATA_POOL, fieldOf, NETWORKS, POOL_CONFIG as C } from "../support/cloud-cases.js";
import { edited, example } from "../support/examples.js";
import { jsonPlanOf, update } from "../support/plan.js";

const DISKS = `${DATA_POOL}/dataVolumes`;
const [small, large] = [
  { name: "a", type: "x", size: "20Gi" },
  { name: "b", type: "x", size: "40Gi" },
];
const at = (version: string) => ({ "/spec/kubernetes/version": version });
const [v133, v135] = [at("1.33.4"), at("1.35.1")];

/** A change, the fields of the pool that make it roll, and the earlier state. The examples run Kubernetes 1.34. */
const cases = {
  aws: [
    ["a new zone's subnets", { [`${NETWORKS}/zones/-`]: { name: "eu-west-1c", workers: "10.180.128.0/19" } }, []],
    ["encryption is spelt out", { [`${DATA_POOL}/volume/encrypted`]: true }, ["volume.encrypted"]],
    ["a data volume is renamed", { [`${DISKS}/0/name`]: "disk" }, []],
    ["a data volume is encrypted", { [`${DISKS}/0/encrypted`]: true }, ["dataVolumes[0].encrypted"]],
    [
      "data volumes are reordered",
      { [DISKS]: [large, small] },
      ["dataVolumes[0].size", "dataVolumes[1].size"],
      { [DISKS]: [small, large] },
    ],
    [
      "a hop limit",
      { [`${C}/instanceMetadataOptions/httpPutResponseHopLimit`]: 3 },
      ["providerConfig.instanceMetadataOptions.httpPutResponseHopLimit"],
    ],
    ["a placement group", { [`${C}/placement`]: { groupId: "pg-1" } }, ["providerConfig.placement.groupId"]],
    ["an empty block", { [`${C}/placement`]: {} }, []],
    ["an empty block before 1.34", { [`${C}/placement`]: {} }, ["providerConfig.placement"], v133],
    ["a virtual capacity before 1.34", { [`${C}/nodeTemplate`]: { virtualCapacity: { a: 1 } } }, [], v133],
    [
      "an interface's defaults and description",
      { [`${C}/networkInterfaces`]: [{ type: "interface", deviceIndex: 0, description: "a" }] },
      [],
      { [`${C}/networkInterfaces`]: [{}] },
    ],
    ["the hash has no field names", { [`${C}/volume`]: { throughput: 500 } }, [], { [`${C}/volume`]: { iops: 500 } }],
  ],
  gcp: [
    ["flow logs", { [`${NETWORKS}/flowLogs`]: { flowSampling: 1 } }, []],
    ["encryption", { [`${DATA_POOL}/volume/encrypted`]: true, [`${DISKS}/0/encrypted`]: true }, []],
    ["a data volume is renamed", { [`${DISKS}/0/name`]: "disk" }, ["dataVolumes[0]", "dataVolumes"]],
    ["data volumes are reordered", { [DISKS]: [large, small] }, [], { [DISKS]: [small, large] }],
    [
      "a storage pool before 1.35",
      { [`${C}/dataVolumes/0/storagePool`]: "p" },
      ["providerConfig.dataVolumes[0].storagePool"],
      { [`${C}/dataVolumes`]: [{ name: "store" }] },
    ],
    [
      "a storage pool from 1.35",
      { [`${C}/dataVolumes/0/storagePool`]: "p" },
      [],
      { ...v135, [`${C}/dataVolumes`]: [{ name: "store" }] },
    ],
    ["an empty bootVolume", { [`${C}/bootVolume`]: {} }, ["providerConfig.bootVolume.storagePool"], v135],
    ["a key", { [`${C}/volume/encryption/kmsKeyName`]: "k" }, ["providerConfig.volume.encryption.kmsKeyName"], v135],
    [
      "scopes are reordered",
      { [`${C}/serviceAccount/scopes`]: ["b", "a"] },
      ["providerConfig.serviceAccount.scopes"],
      { ...v135, [`${C}/serviceAccount/scopes`]: ["a", "b"] },
    ],
    [
      "nested virtualization is spelt out",
      { [`${C}/advancedMachineFeatures/enableNestedVirtualization`]: false },
      ["providerConfig.advancedMachineFeatures.enableNestedVirtualization"],
      v135,
    ],
  ],
};

for (const [type, rows] of Object.entries(cases)) {
  t.test(type, async (t) => {
    for (const [name, change, fields, before] of rows) {
      const { changes } = jsonPlanOf([update(`valid/${type}-shoot`, change, before)]);
      t.strictSame(
        changes.map(({ effect, certain, causes }) => [effect, certain, causes.map(({ field }) => field)]),
        fields.length > 0 ? [["replace", true, fields.map((field) => `${fieldOf(DATA_POOL)}.${field}`)]] : [],
        name,
      );
    }
  });
}

t.test("a profile drops AMIs", async (t) => {
  const REGIONS = "/spec/providerConfig/machineImages/0/versions/0/regions";
  const noticesWithout = (index: number) =>
    jsonPlanOf([update("context/aws-profile", { [`${REGIONS}/${index}`]: null })], {
      fleet: [example("valid/aws-shoot")],
    }).notices;
  const lost = (type: string) =>
    `version "1877.4.0" of "gardenlinux" no longer has an AMI for "${type}" in region "eu-west-1"`;
  t.match(noticesWithout(0), [
    { message: lost("m6i.large"), affected: [{ pools: ["system"] }] },
    { message: lost("r6i.2xlarge"), affected: [{ pools: ["data"] }] },
  ]);
  t.strictSame(noticesWithout(2), undefined, "that no pool uses");

  const moved = update("valid/aws-namespaced-profile", { [`${REGIONS}/0/name`]: "us-east-2" });
  const shoot = edited(example("valid/aws-shoot"), {
    "/spec/cloudProfile": { kind: "NamespacedCloudProfile", name: "aws-team" },
    "/spec/provider/workers/1/machine/image": { name: "hardened", version: "3.1.0" },
  });
  t.match(jsonPlanOf([moved], { fleet: [shoot] }).notices, [
    { object: { name: "aws-team" }, message: '"hardened" no longer has an AMI', affected: [{ pools: ["data"] }] },
  ]);
});
