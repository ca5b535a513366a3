import { field, fields } from "./edit.js";
import { ODD_RANGES } from "./providers.js";

const ACCOUNT = "nodes@example.iam.gserviceaccount.com";
const SCOPE = "https://www.googleapis.com/auth/compute";
const disks = (...types: (string | undefined)[]) =>
  types.map((type, index) => ({ name: `d${index}`, size: "10Gi", type }));
const router = (name: string) => ({ name: "net", cloudRouter: { name } });
const dynamic = (more: object) => ({ enableDynamicPortAllocation: true, ...more });
const [iops, throughput] = [{ provisionedIopsOnCreate: 3000 }, { provisionedThroughputOnCreate: "140Mi" }];

export const GCP_EDITS = [
  field(
    "I/networks/vpc",
    [router("a")],
    [router("b"), router("A"), { name: "net" }, { cloudRouter: { name: "a" } }, {}, null],
  ),
  field("I/networks/workers", [], ["10.250.0.0/18", "10.250.0.0/20", ...ODD_RANGES]),
  fields(
    ["I/networks/worker", "I/networks/workers"],
    [],
    ODD_RANGES.flatMap((range) => [
      [range, null],
      [range, "10.250.0.0/19"],
    ]),
  ),
  field("I/networks/internal", ["10.251.0.0/19"], ["10.252.0.0/19", ...ODD_RANGES]),
  field("I/networks/mtu", [1460], [1299, 1300, 8896, 8897, null]),
  field(
    "I/networks/subnetWorkers",
    [],
    [{ name: "a" }, { name: "b" }, { name: "a", podSecondaryRangeName: "pods" }, null],
  ),
  field(
    "I/networks/subnetServices",
    [],
    [{ name: "a" }, { name: "services" }, { name: "b", podSecondaryRangeName: "c" }, null],
  ),
  field(
    "I/networks/flowLogs",
    [{ aggregationInterval: "INTERVAL_5_SEC", flowSampling: 0.5, metadata: "INCLUDE_ALL_METADATA" }],
    [{}, { aggregationInterval: "INTERVAL_2_MIN" }],
  ),
  field(
    "I/networks/cloudNAT",
    [{ natIPNames: [{ name: "a" }], minPortsPerVM: 100 }, dynamic({ minPortsPerVM: 32, maxPortsPerVM: 64 })],
    [
      { natIPNames: [] },
      { maxPortsPerVM: 64 },
      dynamic({ minPortsPerVM: 100 }),
      dynamic({ minPortsPerVM: 64, maxPortsPerVM: 32 }),
      dynamic({ endpointIndependentMapping: { enabled: true } }),
    ],
  ),
  field("CP/zone", [], ["2", "3", "4", null]),
  field("CP/storage/defaultStorageClass", ["default", "gce-sc-hdd"], ["gce-sc-hd-balanced", "gce-sc-hd-extreme"]),
  ...Object.entries({ Balanced: { ...iops, ...throughput }, Throughput: throughput, Extreme: iops }).map(
    ([kind, figures]) =>
      field(
        `CP/storage/hyperDisk${kind}`,
        [{ enabled: true, ...figures }],
        [{}, iops, throughput, { ...iops, ...throughput }].map((each) => ({ enabled: true, ...each })),
      ),
  ),
  field("W/volume/type", [], ["SCRATCH"]),
  fields(
    ["W/dataVolumes", "WC/volume"],
    [
      [disks("SCRATCH"), { interface: "NVME" }],
      [disks("standard"), { encryption: { kmsKeyName: "a/b", kmsKeyServiceAccount: ACCOUNT } }],
    ],
    [
      [disks("SCRATCH"), null],
      [disks("SCRATCH"), { interface: "SCSI", encryption: { kmsKeyName: "a" } }],
      [disks("SCRATCH", "standard"), { interface: "NVME" }],
      [disks(undefined), null],
      [null, { interface: "NVME" }],
      [null, { interface: "IDE" }],
    ],
  ),
  fields(
    ["W/volume/type", "WC/bootVolume"],
    [["hyperdisk-balanced", { provisionedIops: 3000, provisionedThroughput: 140, storagePool: "a" }]],
    [
      ["standard", { provisionedIops: 3000 }],
      ["pd-extreme", { provisionedThroughput: 140 }],
    ],
  ),
  fields(
    ["W/dataVolumes", "WC/dataVolumes"],
    [[disks("pd-extreme"), [{ name: "d0", provisionedIops: 3000, sourceImage: "projects/a/images/b" }]]],
    [
      [disks("standard"), [{ name: "d0", provisionedIops: 1 }]],
      [disks("standard"), [{ name: "d1" }]],
    ],
  ),
  field("WC/gpu", [{ acceleratorType: "nvidia-l4", count: 1 }], [{ count: 1 }, { acceleratorType: "nvidia-l4" }]),
  field(
    "WC/serviceAccount",
    [{ email: ACCOUNT, scopes: [SCOPE] }],
    [{ email: ACCOUNT }, { email: ACCOUNT, scopes: [SCOPE, SCOPE] }, { email: "a@example.com", scopes: [SCOPE] }],
  ),
  field("WC/minCpuPlatform", ["Intel Ice Lake"], ["a-b"]),
];
