import { casesAt, CONTROL_PLANE, DATA_POOL, fieldOf, POOL_CONFIG } from "../../support/cloud-cases.js";
import { testRule } from "../../support/rule-tester.js";

const create = { base: "valid/gcp-shoot" };
const setting = (id: string, key: string, rows) => testRule(id, create, casesAt(`${POOL_CONFIG}/${key}`, rows));
const [ROOT, DISKS] = [`${DATA_POOL}/volume`, `${DATA_POOL}/dataVolumes`];
const ssd = { name: "cache", type: "SCRATCH", size: "375Gi" };
const account = "nodes@example.iam.gserviceaccount.com";
const withoutConfig = { change: { [POOL_CONFIG]: null } };

testRule("gcp/control-plane-zone", create, [
  ...casesAt(`${CONTROL_PLANE}/zone`, [
    ["a pool's second zone", "europe-west1-c"],
    ["none", null, [""], { message: 'zone is required; use one of "europe-west1-b", "europe-west1-c"' }],
    ["without a pool", "europe-west1-d", [""]],
    ["of another region", "us-central1-a", [""], { change: { [`${DATA_POOL}/zones`]: ["us-central1-a"] } }],
  ]),
  {
    name: "its last pool goes",
    before: { "/spec/provider/workers/0/zones": ["europe-west1-c"] },
    change: { [DATA_POOL]: null },
    deny: [fieldOf(`${CONTROL_PLANE}/zone`)],
    message: `no pool is in the control plane's zone "europe-west1-b"; keep a pool there`,
  },
]);

testRule(
  "gcp/control-plane-zone-immutable",
  { ...create, before: {} },
  casesAt(`${CONTROL_PLANE}/zone`, [
    ["kept", "europe-west1-b"],
    ["changed", "europe-west1-c", [""]],
  ]),
);

const both = { enabled: true, provisionedIopsOnCreate: 3000, provisionedThroughputOnCreate: "140Mi" };
testRule(
  "gcp/storage-classes",
  create,
  casesAt(`${CONTROL_PLANE}/storage`, [
    ["a hyperdisk as the default", { defaultStorageClass: "gce-sc-hd-balanced", hyperDiskBalanced: both }],
    ["a disabled one is not read", { hyperDiskExtreme: { ...both, enabled: false } }],
    ["a disk type", { defaultStorageClass: "pd-ssd" }, [".defaultStorageClass"]],
    ["not enabled", { defaultStorageClass: "gce-sc-hd-extreme", hyperDiskBalanced: both }, [".defaultStorageClass"]],
    [
      "no figures",
      { hyperDiskBalanced: { enabled: true } },
      [".hyperDiskBalanced.provisionedIopsOnCreate", ".hyperDiskBalanced.provisionedThroughputOnCreate"],
    ],
    [
      "wrong figures",
      { hyperDiskBalanced: { enabled: true, provisionedIopsOnCreate: 0, provisionedThroughputOnCreate: "140MB" } },
      [".hyperDiskBalanced.provisionedIopsOnCreate", ".hyperDiskBalanced.provisionedThroughputOnCreate"],
    ],
    [
      "too many",
      { hyperDiskThroughput: both, hyperDiskExtreme: both },
      [".hyperDiskThroughput.provisionedIopsOnCreate", ".hyperDiskExtreme.provisionedThroughputOnCreate"],
    ],
  ]),
);

testRule("gcp/volumes", create, [
  ...casesAt(ROOT, [
    ["none", null, [""]],
    ["a local SSD", { type: "SCRATCH", size: "375Gi" }, [".type"]],
  ]),
  ...casesAt(DISKS, [
    ["no type", [{ name: "a", size: "1Gi" }], ["[0].type"]],
    ["nor a config", [{ name: "a", size: "1Gi" }], [], withoutConfig],
  ]),
]);

const onSsd = { change: { [DISKS]: [ssd] } };
setting("gcp/local-ssd", "volume", [
  ["NVME", { interface: "NVME" }, [], onSsd],
  ["no data volumes", { interface: "SCSI" }, [], { change: { [DISKS]: null } }],
  ["in lower case", { interface: "nvme" }, [".interface"], onSsd],
  [
    "no interface",
    null,
    [".interface"],
    { ...onSsd, message: 'interface is required with a SCRATCH data volume; use "NVME" or "SCSI"' },
  ],
  ["beside a persistent disk", { interface: "NVME" }, [".interface"], { change: { [`${DISKS}/-`]: ssd } }],
  ["encrypted", { interface: "NVME", encryption: { kmsKeyName: "k" } }, [".encryption"], onSsd],
]);

testRule(
  "gcp/local-ssd-interface",
  create,
  casesAt(DISKS, [
    ["with a config", [ssd]],
    [
      "without",
      [ssd, { name: "a", size: "1Gi" }, { name: "b", type: "pd-ssd" }],
      [],
      { ...withoutConfig, warn: [0, 1].map((index) => fieldOf(`${DISKS}/${index}/type`)) },
    ],
  ]),
);

setting("gcp/disk-encryption", "volume/encryption", [
  ["a key", { kmsKeyName: "projects/a/keyRings/b_c", kmsKeyServiceAccount: account }],
  ["no key, and a person", { kmsKeyServiceAccount: "me@example.com" }, [".kmsKeyName", ".kmsKeyServiceAccount"]],
]);

const figures = { provisionedIops: 4000, provisionedThroughput: 200 };
testRule("gcp/volume-performance", create, [
  ...casesAt(`${POOL_CONFIG}/bootVolume`, [
    ["balanced", figures, [], { change: { [`${ROOT}/type`]: "hyperdisk-balanced" } }],
    [
      "extreme",
      figures,
      [".provisionedThroughput"],
      {
        change: { [`${ROOT}/type`]: "pd-extreme" },
        message:
          'a disk of type "pd-extreme" takes no provisionedThroughput; remove it, or use one of "hyperdisk-throughput", "hyperdisk-balanced"',
      },
    ],
  ]),
  ...casesAt(`${POOL_CONFIG}/dataVolumes`, [
    ["pd-ssd", [{ name: "store", ...figures }], ["[0].provisionedIops", "[0].provisionedThroughput"]],
  ]),
]);

setting("gcp/data-volume-config", "dataVolumes", [
  ["an image", [{ name: "store", sourceImage: "projects/a/global/images/b-1" }]],
  ["a typo, and a URL", [{ name: "stor", sourceImage: "https://a" }], ["[0].name", "[0].sourceImage"]],
]);

setting("gcp/gpu", "gpu", [
  ["one", { acceleratorType: "nvidia-l4", count: 1 }],
  ["empty", {}, [".acceleratorType", ".count"]],
  ["wrong values", { acceleratorType: "T4", count: 0 }, [".acceleratorType", ".count"]],
]);

const scope = "https://www.googleapis.com/auth/cloud-platform";
setting("gcp/service-account", "serviceAccount", [
  ["an account", { email: account, scopes: [scope] }],
  ["empty", {}, [".email", ".scopes"]],
  [
    "an alias, and a repeat",
    { email: account, scopes: ["cloud-platform", scope, scope] },
    [".scopes[0]", ".scopes[2]"],
  ],
]);

setting("gcp/cpu-platform", "minCpuPlatform", [
  ["a name", "AMD Milan"],
  ["hyphens", "amd-milan", [""]],
  ["empty", "", [""]],
]);
