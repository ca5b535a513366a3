import { casesAt, DATA_POOL, fieldOf, POOL_CONFIG } from "../../support/cloud-cases.js";
import { edited, example } from "../../support/examples.js";
import { testRule } from "../../support/rule-tester.js";

const create = { base: "valid/aws-shoot" };
const config = fieldOf(POOL_CONFIG);
const disks = (length: number) =>
  Array.from({ length }, (_, index) => ({ name: `d${index}`, type: "gp3", size: "20Gi" }));

testRule("aws/volumes", create, [
  ...casesAt(`${DATA_POOL}/volume`, [
    ["none", null, [""]],
    ["encrypted", { type: "gp3", size: "50Gi", encrypted: false }],
  ]),
  ...casesAt(`${DATA_POOL}/dataVolumes`, [
    ["eleven", disks(11)],
    ["twelve", disks(12), [""]],
    ["no type", [{ name: "a", size: "1Gi" }], ["[0].type"]],
  ]),
]);

const io1 = { [`${DATA_POOL}/dataVolumes/0/type`]: "io1" };
testRule("aws/volume-performance", create, [
  ...casesAt(`${DATA_POOL}/volume/type`, [
    ["io2", "io2"],
    [
      "io1",
      "io1",
      [`${config}.volume.iops`],
      { message: "the root volume is io1 and has no iops; set volume.iops in the pool's WorkerConfig" },
    ],
    ["io1 without a config", "io1", [config], { change: { [POOL_CONFIG]: null } }],
  ]),
  ...casesAt(`${POOL_CONFIG}/dataVolumes`, [
    ["an io1 data volume", [{ name: "store", iops: 100 }], [], { change: io1 }],
    ["without iops", [{ name: "store" }], ["[0].iops"], { change: io1 }],
    ["without settings", null, [""], { change: io1 }],
    ["zero", [{ name: "store", iops: 0, throughput: 0 }], ["[0].iops", "[0].throughput"]],
  ]),
]);

testRule(
  "aws/data-volume-config",
  create,
  casesAt(`${POOL_CONFIG}/dataVolumes`, [
    ["a snapshot", [{ name: "store", snapshotID: "snap-1" }]],
    ["an empty snapshot", [{ name: "store", snapshotID: "" }]],
    ["a volume's id", [{ name: "store", snapshotID: "vol-1" }], ["[0].snapshotID"]],
    [
      "a typo",
      [{ name: "stor" }],
      ["[0].name"],
      { message: 'pool "data" has no data volume "stor"; use "store", or remove these settings' },
    ],
    ["twice", [{ name: "store" }, { name: "store" }], ["[1].name"]],
  ]),
);

testRule(
  "aws/worker-zones",
  create,
  casesAt(`${DATA_POOL}/zones`, [
    ["none", [], [""]],
    ["without subnets", ["eu-west-1a", "eu-west-1c"], ["[1]"]],
  ]),
);

const onBios = {
  change: { "/spec/cloudProfile/name": "aws-capabilities" },
  context: [
    edited(example("context/aws-capabilities-profile"), { "/spec/machineTypes/0/capabilities/bootMode": ["bios"] }),
  ],
};
const machine = (version: string, type = "m6i.large") => ({ type, image: { name: "gardenlinux", version } });
testRule(
  "aws/image-in-region",
  create,
  casesAt("/spec/provider/workers/0/machine", [
    ["arm64", machine("1877.4.0", "m7g.large")],
    ["in another region only", machine("1592.9.0"), [".image.version"]],
    ["a flavor that suits the type", machine("1877.4.0"), [], { change: onBios.change }],
    ["no flavor suits the type", machine("1877.4.0"), [".image.version"], onBios],
    ["an entry without flavors suits it", machine("1592.9.0"), [], onBios],
  ]),
);

const setting = (id: string, key: string, rows) => testRule(id, create, casesAt(`${POOL_CONFIG}/${key}`, rows));

setting("aws/instance-profile", "iamInstanceProfile", [
  ["a name", { name: "nodes@prod" }],
  ["an ARN", { arn: "arn:aws:iam::111122223333:instance-profile/nodes" }],
  ["neither", {}, [""], { message: "iamInstanceProfile has neither name nor arn; set one of them" }],
  ["both", { name: "a", arn: "arn:a" }, [""]],
  ["an empty name", { name: "" }, [".name"]],
  ["a name as the ARN", { arn: "nodes" }, [".arn"]],
]);

setting("aws/instance-metadata", "instanceMetadataOptions", [
  ["the most hops", { httpTokens: "optional", httpPutResponseHopLimit: 64 }],
  ["both wrong", { httpTokens: "Required", httpPutResponseHopLimit: 65 }, [".httpTokens", ".httpPutResponseHopLimit"]],
]);

setting("aws/cpu-options", "cpuOptions", [
  ["only SEV-SNP", { amdSevSnp: "enabled" }],
  [
    "only threads",
    { threadsPerCore: 1 },
    [".coreCount"],
    { message: "coreCount is required with threadsPerCore; set both, or neither" },
  ],
  ["only cores", { coreCount: 2 }, [".threadsPerCore"]],
  ["wrong values", { coreCount: 2, threadsPerCore: 3, amdSevSnp: "on" }, [".threadsPerCore", ".amdSevSnp"]],
]);

const group = { capacityReservationResourceGroupArn: "arn:aws:resource-groups:eu-west-1:111122223333:group/a" };
setting("aws/capacity-reservation", "capacityReservation", [
  ["an id", { capacityReservationId: "cr-1", capacityReservationPreference: "capacity-reservations-only" }],
  ["a group", group],
  ["an unknown preference", { capacityReservationPreference: "targeted" }, [".capacityReservationPreference"]],
  ["an open group", { ...group, capacityReservationPreference: "open" }, [".capacityReservationPreference"]],
  ["both", { ...group, capacityReservationId: "cr-1" }, [".capacityReservationId"]],
  [
    "another service's ARN",
    { capacityReservationResourceGroupArn: "arn:aws:iam::1:a" },
    [".capacityReservationResourceGroupArn"],
  ],
]);

const onAllCards = (length: number) =>
  Array.from({ length }, (_, deviceIndex) => ({ deviceIndex, networkCardIndexRange: { to: 255 } }));
setting("aws/network-interfaces", "networkInterfaces", [
  ["EFA on further cards", [{ type: "efa" }, { type: "efa-only", networkCardIndexRange: { from: 1, to: 3 } }]],
  ["EFA only on the first", [{ type: "efa-only", networkCardIndexRange: { to: 3 } }], ["[0].type"]],
  ["an index and a range", [{ networkCardIndex: 1, networkCardIndexRange: { from: 1, to: 2 } }], ["[0]"]],
  ["a backward range", [{ networkCardIndexRange: { from: 2, to: 1 } }], ["[0].networkCardIndexRange"]],
  ["a vast range", [{ networkCardIndexRange: { to: 2 ** 53 } }], ["[0].networkCardIndexRange.to"]],
  [
    "wrong values",
    [{ type: "ena", networkCardIndex: 256, deviceIndex: 2 ** 31 }],
    ["[0].type", "[0].networkCardIndex", "[0].deviceIndex"],
  ],
  [
    "a card twice",
    [{ networkCardIndex: 2 }, { networkCardIndexRange: { to: 3 } }],
    ["[1]"],
    { message: "an earlier interface already has card 2 and device 0; change one of the indexes" },
  ],
  ["1,024", onAllCards(4)],
  ["1,025", [...onAllCards(4), { deviceIndex: 4 }], [""]],
]);

setting("aws/placement", "placement", [
  ["a host", { tenancy: "host", hostId: "h-1", affinity: "host", partitionNumber: 1 }],
  ["a host without its tenancy", { hostId: "h-1" }, [".hostId"]],
  [
    "wrong values",
    { tenancy: "shared", affinity: "", partitionNumber: 0 },
    [".tenancy", ".affinity", ".partitionNumber"],
  ],
]);

setting("aws/market-type", "instanceMarketOptions", [
  ["spot", { marketType: "spot" }],
  ["none", {}, [".marketType"]],
  ["a capital", { marketType: "Spot" }, [".marketType"]],
]);
