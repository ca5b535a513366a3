import { field, fields, letters } from "./edit.js";

export const pool = (name: string, more = {}) => ({
  name,
  machine: { type: "large", image: { name: "gardenlinux", version: "1877.4.0" } },
  minimum: 1,
  maximum: 4,
  volume: { type: "standard", size: "50Gi" },
  zones: ["1"],
  ...more,
});

const linux = (version?: string) => ({ name: "gardenlinux", version });
const root = { type: "standard", size: "50Gi" };
const disk = (name: string, size = "10Gi", type = "standard") => ({ name, size, type });
const taint = (key: string, effect = "NoSchedule", value?: string) => ({ key, effect, value });
const runtimes = (...types: string[]) => ({ name: "containerd", containerRuntimes: types.map((type) => ({ type })) });

export const GOOD_LABELS = [{ team: "shop" }, { "example.com/a_b.c": "" }, { [letters(63)]: letters(63) }, { A: "B" }];
export const BAD_LABELS = [
  ...["a b", "-a", "a/b/c", "/a", "Example.com/a", letters(64), ""].map((key) => ({ [key]: "x" })),
  ...["a b", "a/b", "a-", letters(64), "é"].map((team) => ({ team })),
];

export const POOL_EDITS = [
  field("W/name", ["db", "0", letters(15), "a--b"], [letters(16), "Web", "a_b", "a.b", "-a", "", "web", "batch"]),
  field(
    "/spec/provider/workers/-",
    [pool("extra"), pool("bare", { machine: { type: "large" } }), pool("off", { minimum: 0, maximum: 0 })],
    [
      pool("web"),
      pool("old", { machine: { type: "large", image: linux("1877.2.0") } }),
      pool("expired", { kubernetes: { version: "1.33.2" } }),
      pool("lower", { kubernetes: { version: "1.32.9" } }),
      pool("no-machine", { machine: undefined }),
      pool("many", { minimum: 99, maximum: 99 }),
    ],
  ),
  field("/spec/provider/workers/1", [null]),
  field("/spec/provider/workers", [], [null, [], [pool("only")]]),
  field("W/zones", [["1"], ["2", "1"], ["1", "2", "3"]], [["3"], ["4"], ["1", "1"], ["one"], [""], [], null]),
  field("W/machine/type", ["large", "xlarge"], ["disk", "team", "retired", "arm", "larg", "Large", "", null]),
  fields(
    ["W/machine/type", "W/machine/architecture", "W/machine/image"],
    [
      ["arm", "arm64", linux("1877.4.0")],
      ["arm", "arm64", null],
      ["arm", "arm64", { name: "flatcar" }],
      ["large", "amd64", linux()],
      ["disk", null, linux("1877")],
      ["arm", null, null],
      ["arm", null, linux("1877.4.0")],
    ],
    [
      ["arm", "arm64", linux("1877.1.0")],
      ["arm", "arm64", { name: "ubuntu" }],
      ["arm", null, linux("1877.1.0")],
      ["large", "arm64", linux("1877.4.0")],
      ["large", "x86_64", linux("1877.4.0")],
      ["large", "", linux("1877.4.0")],
      ["large", null, { name: "flatcar" }],
    ],
  ),
  field(
    "W/machine/image",
    [null, { name: "ubuntu" }, { name: "ubuntu", version: "22.4" }, { name: "ubuntu", version: "24.4.0" }],
    [{ name: "gardenlinx" }, { name: "suse", version: "15.5.0" }, { version: "1877.4.0" }, {}],
  ),
  field(
    "W/machine/image",
    ["", "1877", "1877.4", "1877.1", "1877.1.0", "1877.4.0", "2000.0.0", "1592.9.0", "1592"].map(linux),
    ["1877.2.0", "1877.2", "1443", "1443.3.0", "2000", "1877.3.0", "187", "v1877.4.0", "v1877", "latest"].map(linux),
  ),
  field(
    "W/cri",
    [{ name: "containerd" }, runtimes("gvisor"), null],
    [{ name: "docker" }, { name: "" }, {}, runtimes("kata"), runtimes("gvisor", "gvisor"), runtimes("")],
  ),
  fields(
    ["W/minimum", "W/maximum"],
    [
      [0, 3],
      [3, 3],
      [null, 5],
      [2, 500],
      [90, 90],
    ],
    [
      [0, 0],
      [0, 1],
      [1, 1],
      [4, 3],
      [-1, 3],
      [0, -1],
      [1, null],
      [null, null],
      [99, 99],
      [100, 100],
      [101, 200],
    ],
  ),
  field("W/systemComponents", [{ allow: true }], [{ allow: false }, {}]),
  fields(
    ["/spec/provider/workers/0/systemComponents", "/spec/provider/workers/0/maximum", "/spec/provider/workers/1"],
    [[{ allow: true }, 2, null]],
    [
      [{ allow: false }, 6, null],
      [null, 1, null],
    ],
  ),
  fields(
    ["W/maxSurge", "W/maxUnavailable"],
    [
      [2, null],
      [0, 1],
      ["25%", "0%"],
      ["200%", "100%"],
      [null, 3],
      ["0%", "1%"],
    ],
    [
      [0, 0],
      [0, null],
      ["0%", "0%"],
      [0, "00%"],
      [-1, 1],
      [1, -1],
      ["1", 0],
      ["1.5%", 0],
      [1, "101%"],
      ["-5%", 1],
      ["", 1],
    ],
  ),
  field("W/updateStrategy", ["AutoRollingUpdate", "AutoInPlaceUpdate", "ManualInPlaceUpdate"], ["Rolling", "", null]),
  fields(
    ["W/updateStrategy", "W/maxSurge", "W/maxUnavailable"],
    [
      ["AutoInPlaceUpdate", 1, 0],
      ["AutoInPlaceUpdate", null, 2],
    ],
    [
      ["AutoInPlaceUpdate", null, 0],
      ["ManualInPlaceUpdate", 1, null],
      ["ManualInPlaceUpdate", 0, 0],
      ["ManualInPlaceUpdate", null, 1],
    ],
  ),
  fields(
    ["W/updateStrategy", "W/machine/image"],
    ["1592.9.0", "1877.1.0", "1877", undefined].map((version) => ["AutoInPlaceUpdate", linux(version)]),
    [
      ["AutoInPlaceUpdate", linux("2000.0.0")],
      ["ManualInPlaceUpdate", { name: "ubuntu" }],
    ],
  ),
  field(
    "W/volume",
    [root, { type: "fast", size: "40Gi" }, { type: "standard", size: "30Gi", encrypted: true }],
    [
      null,
      { size: "20Gi" },
      { type: "fast", size: "39Gi" },
      { type: "retired", size: "50Gi" },
      { type: "fats", size: "50Gi" },
      { type: "", size: "50Gi" },
      {},
    ],
  ),
  field("W/volume/size", ["100Gi", "050Gi"], ["0Gi", "29Gi", "50G", "50", "1Ti", "1.5Gi", "50gi", "-5Gi", "", "50 Gi"]),
  fields(
    ["W/machine/type", "W/volume"],
    [["disk", { type: "standard", size: "30Gi" }]],
    [
      ["disk", { type: "standard", size: "29Gi" }],
      ["disk", { size: "5Gi" }],
    ],
  ),
  fields(
    ["W/volume", "W/dataVolumes", "W/kubeletDataVolumeName"],
    [
      [root, [disk("data")], null],
      [root, [disk("a"), disk(letters(15))], "a"],
      [root, [disk("a", "1Gi", "unlisted")], null],
    ],
    [
      [null, [disk("data")], null],
      [root, [disk("a"), disk("a")], null],
      [root, [disk("a")], "b"],
      [root, null, "a"],
      ...[letters(16), "Data", ""].map((name) => [root, [disk(name)], null]),
      ...["10G", ""].map((size) => [root, [disk("a", size)], null]),
    ],
  ),
  field(
    "W/taints",
    [[taint("a")], [taint("example.com/a", "NoExecute", "b")], [taint("a"), taint("a", "PreferNoSchedule")], []],
    [
      [taint("a b")],
      [taint("")],
      [taint("a", "")],
      [taint("a", "Noschedule")],
      [taint("a", "NoSchedule", "b c")],
      [taint("a", "NoSchedule", "b"), taint("a", "NoSchedule", "c")],
      [taint("node.gardener.cloud/critical-components-not-ready")],
    ],
  ),
  field("W/labels", GOOD_LABELS, BAD_LABELS),
  field("W/annotations", [{ note: "any text, even é" }, { "Example.com/A": "" }], BAD_LABELS.slice(0, 6)),
  field(
    "W/machineControllerManager",
    [{ machineDrainTimeout: "2h30m" }, { maxEvictRetries: 5 }],
    [
      { machineDrainTimeout: "1d" },
      { machineHealthTimeout: "10" },
      { inPlaceUpdateTimeout: "1h" },
      { disableHealthTimeout: true },
    ],
  ),
  fields(
    ["W/machine/image", "K/version"],
    [[linux("1592.9.0"), "1.33.4"]],
    [
      [linux("1592.9.0"), "1.34.2"],
      [linux("1592"), "1.34"],
      [{ name: "ubuntu", version: "24.4.0" }, "1.32"],
    ],
  ),
  field("W/priority", [-1, 0, 10], [-2]),
  field("W/sysctls", [{ "vm.max_map_count": "262144" }]),
];
