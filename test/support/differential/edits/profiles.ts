// The indexes are those of the offer in ../profiles.ts.
import { FUTURE, PAST } from "../profiles.js";
import { either, field, fields, letters } from "./edit.js";

const [VERSIONS, LINUX] = ["/spec/kubernetes/versions", "/spec/machineImages/0/versions"];
const range = (count: number) => Array.from({ length: count }, (_, index) => index);
const type = (name: string, more = {}) => ({ name, cpu: "2", gpu: "0", memory: "8Gi", ...more });
const amd64 = { architecture: "amd64", capabilities: { architecture: ["amd64"] } };
const removing = (list: string, count: number) => range(count).map((index) => ({ [`${list}/${index}`]: null }));
const onEach = (list: string, count: number, key: string, values: unknown[]) =>
  range(count).flatMap((index) => values.map((value) => ({ [`${list}/${index}/${key}`]: value })));
const STATES = ["supported", "preview", "deprecated", "expired", "unavailable", null];

const [STARTED, LATER] = ["2021-01-01T00:00:00Z", "2098-01-01T00:00:00Z"];
const stages = (starts: Record<string, string | undefined>) =>
  Object.entries(starts).map(([classification, startTime]) => ({ classification, startTime }));
const lifecycleEdits = (version: string) =>
  fields(
    ["lifecycle", "classification", "expirationDate"].map((key) => `${version}/${key}`),
    [
      { preview: undefined, deprecated: STARTED, expired: FUTURE },
      { deprecated: undefined, expired: LATER },
    ].map((each) => [stages(each), null, null]),
    [
      ...[
        { supported: undefined },
        { supported: LATER },
        { deprecated: undefined, expired: STARTED },
        { deprecated: STARTED, supported: LATER },
        { deprecated: FUTURE, expired: LATER },
        { preview: STARTED, deprecated: undefined },
      ].map((each) => [stages(each), null, null]),
      [stages({ deprecated: undefined }), "deprecated", null],
    ],
  );

const COMMON = [
  field(
    "/spec/machineTypes/-",
    [type("new", { architecture: "amd64" }), type("Standard_D2.x", { architecture: "arm64" })],
    [
      type("new"),
      type("new", amd64),
      type("large", amd64),
      type("a b"),
      type(letters(64)),
      type("new", { ...amd64, architecture: "arm64" }),
      type("new", { capabilities: { architecture: ["amd64", "arm64"] } }),
      type("new", { capabilities: { architecture: ["amd64"], hypervisor: ["gen3"] } }),
      type("new", { architecture: "amd64", storage: { class: "a", type: "a", size: "1Gi", minSize: "1Gi" } }),
      type("new", { architecture: "amd64", storage: { class: "a", type: "a" } }),
    ],
  ),
  field(
    "/spec/volumeTypes/-",
    [{ name: "__DEFAULT__", class: "standard" }],
    [{ name: "standard", class: "standard" }, { name: "new" }, { name: "a/b", class: "standard" }],
  ),
  field(
    "/spec/limits",
    [{ maxNodesTotal: 50 }],
    [{ maxNodesTotal: 500 }, { maxNodesTotal: 2 }, { maxNodesTotal: 0 }, null],
  ),
  field("/spec/machineImages/0/updateStrategy", ["patch", "minor", "major"], ["Major"]),
  field("/spec/caBundle", [], ["-----BEGIN CERTIFICATE-----\nYQ==\n-----END CERTIFICATE-----"]),
  field("/metadata/labels", [{ team: "a" }], [{ "a b": "c" }]),
  field("C", [], [null]),
];

export const PROFILE_EDITS = [
  ...COMMON,
  field(
    `${VERSIONS}/-`,
    [
      { version: "1.33.11", classification: "preview" },
      { version: "1.31.9", expirationDate: FUTURE },
      { version: "1.38.0" },
    ],
    [
      { version: "1.33.4" },
      { version: "1.33.5", classification: "supported" },
      { version: "1.38.0", expirationDate: FUTURE },
      { version: "1.31.9", expirationDate: PAST },
      { version: "1.33.4", expirationDate: PAST },
      { version: "1.31.9", lifecycle: [{ classification: "supported" }] },
      ...["1.31", "v1.31.9", "1.31.9-rc.1", "1.031.9"].map((version) => ({ version })),
    ],
  ),
  ...[`${VERSIONS}/0`, `${VERSIONS}/6`, `${VERSIONS}/8`, `${LINUX}/3`].map(lifecycleEdits),
  either(removing(VERSIONS, 11)),
  either(removing(LINUX, 6), [...removing("/spec/machineImages", 3), { "/spec/machineImages/1/versions": [] }]),
  either([...removing("/spec/machineTypes", 5), ...removing("/spec/volumeTypes", 3), ...removing("/spec/regions", 2)]),
  either(onEach(VERSIONS, 11, "expirationDate", [FUTURE, null]), onEach(VERSIONS, 11, "expirationDate", [PAST])),
  either(onEach(LINUX, 6, "expirationDate", [FUTURE, PAST, null])),
  either([], onEach(VERSIONS, 5, "classification", STATES)),
  either([], onEach(LINUX, 3, "classification", STATES)),
  field(
    `${LINUX}/-`,
    [],
    ["1877.4.0", "1877.5.0", "1877.4", "next"].flatMap((version) => [{ version }, { version, expirationDate: PAST }]),
  ),
  field(`${LINUX}/1/architectures`, [], [["amd64"], ["arm64"], ["amd64", "amd64"], ["x86"], null]),
  field(
    `${LINUX}/1/kubeletVersionConstraint`,
    [">= 1.30", "~1.33 || ^1.34", "1.30 - 1.37"],
    [">= one", "=> 1.3", ">=1.30,<2"],
  ),
  field(
    `${LINUX}/1/cri`,
    [[{ name: "containerd" }]],
    [[{ name: "docker" }], [{ name: "containerd" }, { name: "containerd" }], []],
  ),
  field(
    "/spec/regions/-",
    [{ name: "eu-3", zones: [{ name: "1" }], labels: { a: "b" } }],
    [{ name: "eu-1" }, { name: "a b" }],
  ),
  field("/spec/regions/0/zones/-", [{ name: "5", unavailableMachineTypes: ["none"] }], [{ name: "1" }]),
  field(
    "/spec/machineCapabilities",
    [],
    [
      null,
      [{ name: "architecture", values: ["amd64"] }],
      [{ name: "architecture", values: ["amd64", "arm64"] }],
      [{ name: "hypervisor", values: ["gen2", "gen1"] }],
    ],
  ),
  field("/spec/machineCapabilities/1/values", [], [["gen2"], ["gen1"], ["gen1", "gen2", "gen3"]]),
  field(
    "/spec/bastion",
    [{ machineImage: { name: "gardenlinux", version: "1877.4.0" }, machineType: { name: "large" } }],
    [
      {},
      { machineType: { name: "none" } },
      { machineImage: { name: "flatcar" }, machineType: { name: "large" } },
      ...["2000.0.0", "1877.1.0", "1.0.0", undefined].map((version) => ({
        machineImage: { name: "gardenlinux", version },
      })),
      { machineImage: { name: "ubuntu" } },
    ],
  ),
  field("/spec/seedSelector", [{ matchLabels: { a: "b" }, providerTypes: ["*"] }]),
  field("/spec/machineType", [], [[]]),
  either([], [...removing("C/machineImages", 3), ...removing("C/machineImages/0/versions", 6)]),
];

const extended = (version: string, expirationDate?: string, more = {}) => ({ version, expirationDate, ...more });

export const NAMESPACED_PROFILE_EDITS = [
  ...COMMON,
  field(
    `${VERSIONS}/-`,
    [extended("1.33.3", FUTURE), extended("1.34.1", FUTURE)],
    [
      extended("1.33.2", FUTURE),
      extended("1.33.3"),
      extended("1.33.3", PAST),
      extended("1.37.0", FUTURE),
      extended("1.31.9", FUTURE),
      extended("1.33.3", FUTURE, { classification: "supported" }),
    ],
  ),
  field(
    `${LINUX}/-`,
    [extended("1443.3.0", FUTURE), extended("1877.4.0", FUTURE)],
    [
      extended("1877.1.0"),
      extended("1877.1.0", PAST),
      extended("1877.2.0", FUTURE),
      extended("1877.9.0", FUTURE),
      ...[{ architectures: ["amd64"] }, { classification: "supported" }, { cri: [{ name: "containerd" }] }].map(
        (more) => extended("1877.1.0", FUTURE, more),
      ),
    ],
  ),
  either([
    { [VERSIONS]: null },
    { "/spec/machineImages/0": null },
    { "/spec/machineTypes": null },
    { "/spec/machineImages/1": null, C: null },
  ]),
  field(`${VERSIONS}/0/expirationDate`, [LATER], [PAST, null]),
  ...[`${VERSIONS}/0`, `${LINUX}/0`].map(lifecycleEdits),
  field(`${LINUX}/0/expirationDate`, [LATER], [PAST, null]),
  field("/spec/machineImages/1/updateStrategy", ["patch"], [null]),
  field("/spec/machineImages/1/versions/0/architectures", [], [["arm64"], ["amd64", "arm64"], null]),
  field("/spec/machineImages/1/versions/0/cri", [], [null]),
  field(
    "/spec/machineImages/1/versions/-",
    [],
    [{ version: "2.0.0", architectures: ["amd64"], cri: [{ name: "containerd" }] }],
  ),
  fields(
    ["/spec/parent/kind", "/spec/parent/name"],
    [],
    [
      ["CloudProfile", "offer-gcp"],
      ["NamespacedCloudProfile", "team-aws"],
    ],
  ),
  field("C/machineImages/0/name", [], ["gardenlinux"]),
  field("/spec/regions", [], [[]]),
];

const linux = (version: string) => ({ name: "gardenlinux", version });

/** What the Shoot uses that is stored beside a profile. */
export const USES = [
  ...["1.33.4", "1.33.3", "1.33.2", "1.34.2"].map((version) => ({ "/spec/kubernetes/version": version })),
  { "/spec/provider/workers/1/kubernetes/version": "1.33.2" },
  ...[
    linux("1877.2.0"),
    linux("1877.1.0"),
    { name: "ubuntu", version: "24.4.0" },
    { name: "hardened", version: "1.0.0" },
  ].map((image) => ({ "/spec/provider/workers/1/machine/image": image })),
  { "/spec/provider/workers/1/machine/type": "team" },
];
