import { either, field, fields } from "./edit.js";
import { ODD_RANGES } from "./providers.js";

export const awsZone = (number: number) => ({
  name: `${number}`,
  workers: `10.250.${(number - 1) * 64}.0/19`,
  public: `10.250.${(number - 1) * 64 + 32}.0/20`,
  internal: `10.250.${(number - 1) * 64 + 48}.0/20`,
});
const disks = (count: number, type = "standard") =>
  Array.from({ length: count }, (_, index) => ({ name: `d${index}`, size: "10Gi", type }));
const GROUP = "arn:aws:resource-groups:eu-1:1:group/a";
const reserving = (preference?: string, id?: string, group?: string) => ({
  capacityReservationPreference: preference,
  capacityReservationId: id,
  capacityReservationResourceGroupArn: group,
});
const cards = (from: number, to: number, more = {}) => ({ networkCardIndexRange: { from, to }, ...more });

export const AWS_EDITS = [
  field(
    "I/networks/vpc",
    [],
    [{ id: "vpc-1" }, { id: "vpc-2" }, { id: "1" }, { id: "vpc-1", cidr: "10.250.0.0/16" }, {}],
  ),
  field("I/networks/vpc/cidr", [], ODD_RANGES),
  field("I/networks/vpc/gatewayEndpoints", [["s3"]], [["S3"], ["a_b"]]),
  field(
    "I/networks/vpc/ipv6IpamPool",
    [{ id: "ipam-pool-1" }],
    [{ id: "a", cidrBlock: "fd00::/56" }, { id: "a", cidrBlock: "fd00::/60" }, { cidrBlock: "fd00::/56" }, null],
  ),
  field("I/networks/nodesSecurityGroupID", [], ["sg-1", "sg-2", "1"]),
  field(
    "I/networks/zones/-",
    [awsZone(3)],
    [awsZone(2), awsZone(4), { ...awsZone(2), name: "3" }, { name: "3" }, { name: "3", workersSubnetID: "subnet-3" }],
  ),
  ...["workers", "public", "internal"].map((subnet) => field(`I/networks/zones/1/${subnet}`, [], ODD_RANGES)),
  ...["workersSubnetID", "publicSubnetID", "internalSubnetID"].flatMap((subnet) => [
    field(`I/networks/zones/1/${subnet}`, [], ["subnet-1", "subnet-9", "9", null]),
    fields(
      [`I/networks/zones/0/${subnet}`, `I/networks/zones/1/${subnet}`],
      [],
      [
        ["subnet-a", "subnet-b"],
        ["subnet-a", "subnet-a"],
      ],
    ),
  ]),
  fields(
    ["I/networks/zones/0/elasticIPAllocationID", "I/networks/zones/1/elasticIPAllocationID"],
    [["eipalloc-1", "eipalloc-2"]],
    [
      ["eipalloc-1", "eipalloc-1"],
      ["1", null],
      ["", ""],
    ],
  ),
  field("I/dualStack", [{ enabled: true }], [{ enabled: false }, null]),
  field("I/enableDedicatedTenancyForVPC", [], [true, false, null]),
  field("I/elasticFileSystem", [{ enabled: true, id: "fs-1" }], [{ enabled: true }, { enabled: false }, null]),
  field(
    "I/ignoreTags",
    [{ keys: ["team"], keyPrefixes: ["example.com/"] }],
    ["Name", "Na", "kube", "kubernetes.io/a", "gardener.cloud", "a*"].flatMap((tag) => [
      { keys: [tag] },
      { keyPrefixes: [tag] },
    ]),
  ),
  field("CP/loadBalancerController", [{ enabled: true, ingressClassName: "alb" }], [{ ingressClassName: "ALB" }]),
  field("CP/cloudControllerManager/useCustomRouteController", [true, false]),
  fields(
    ["W/volume/type", "WC/volume"],
    [
      ["io1", { iops: 3000 }],
      ["standard", { iops: 3000, throughput: 125 }],
    ],
    [
      ["io1", null],
      ["io1", { throughput: 125 }],
      ["standard", { iops: 0 }],
    ],
  ),
  either([], [{ "W/volume/type": "io1" }, { "W/dataVolumes": disks(1, "io1") }, { "W/dataVolumes": disks(12) }]),
  fields(
    ["W/dataVolumes", "WC/dataVolumes"],
    [
      [disks(11), [{ name: "d1", snapshotID: "snap-1" }]],
      [disks(1, "io1"), [{ name: "d0", iops: 100 }]],
    ],
    [
      [disks(2, "io1"), [{ name: "d0", iops: 100 }]],
      [disks(1), [{ name: "d1" }]],
      [disks(1), [{ name: "d0", snapshotID: "1" }]],
    ],
  ),
  field(
    "WC/iamInstanceProfile",
    [{ name: "nodes" }, { arn: "arn:aws:iam::1:instance-profile/a" }],
    [{}, { name: "a", arn: "arn:a" }, { arn: "a" }, { name: "a b" }],
  ),
  field("WC/instanceMetadataOptions", [
    { httpTokens: "required", httpPutResponseHopLimit: 64 },
    { httpTokens: "optional" },
  ]),
  field(
    "WC/cpuOptions",
    [{ coreCount: 2, threadsPerCore: 1 }, { amdSevSnp: "enabled" }],
    [{ coreCount: 2 }, { threadsPerCore: 2 }, { coreCount: 0, threadsPerCore: 2 }],
  ),
  field(
    "WC/capacityReservation",
    [reserving("open"), reserving("capacity-reservations-only", "cr-1"), reserving(undefined, undefined, GROUP)],
    [reserving("none", "cr-1"), reserving("open", undefined, GROUP), reserving(undefined, "cr-1", GROUP)],
  ),
  field(
    "WC/networkInterfaces",
    [
      [{ type: "efa" }, cards(1, 3, { type: "efa-only", deviceIndex: 1 })],
      [{ networkCardIndex: 255, subnetID: "subnet-1" }],
    ],
    [
      [{ type: "efa-only" }],
      [cards(0, 1, { type: "efa-only" })],
      [cards(2, 1)],
      [cards(0, 256)],
      [cards(0, 1, { networkCardIndex: 0 })],
      [cards(0, 3), { networkCardIndex: 2 }],
      [0, 1, 2, 3, 4].map((deviceIndex) => cards(0, 255, { deviceIndex })),
    ],
  ),
  field(
    "WC/placement",
    [
      { tenancy: "host", hostId: "h-1", affinity: "host" },
      { groupId: "pg-1", partitionNumber: 1 },
    ],
    [{ hostId: "h-1" }, { tenancy: "dedicated", hostId: "h-1" }],
  ),
  field("WC/instanceMarketOptions/marketType", ["spot", "capacity-block", "on-demand"], ["Spot"]),
];
