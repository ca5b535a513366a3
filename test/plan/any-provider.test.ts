// What `plan` and `lint` say about Shoots and profiles of any provider, through the command.
import t from "tap";
import { runInProcess } from "../support/cli.js";
import { edited, example } from "../support/examples.js";
import { folderFor } from "../support/repository.js";

const [WEB, BATCH] = ["/spec/provider/workers/0", "/spec/provider/workers/1"];
const IMAGES = "/spec/machineImages/0/versions";
const profile = edited(example("context/openstack-profile"), {
  "/spec/type": "alicloud",
  "/spec/providerConfig": { a: 1 },
});
const shoot = edited(example("valid/openstack-shoot"), {
  "/spec/provider/type": "alicloud",
  "/spec/provider/infrastructureConfig": { networks: { vpc: { cidr: "10.250.0.0/16" } } },
  "/spec/provider/controlPlaneConfig": null,
  [`${WEB}/providerConfig`]: { volume: { iops: 3000 } },
});
const named = (name, edits = {}) => edited(shoot, { "/metadata/name": name, ...edits });
const team = {
  apiVersion: profile.apiVersion,
  kind: "NamespacedCloudProfile",
  metadata: { name: "team", namespace: "garden-dev" },
  spec: { parent: { kind: "CloudProfile", name: "openstack" }, machineTypes: [{ name: "special" }] },
};
const onTeam = { "/spec/cloudProfile": { kind: "NamespacedCloudProfile", name: "team" } };

async function run(t, args, { given = [], old, data = [profile] }) {
  const list = (items) => JSON.stringify({ apiVersion: "v1", kind: "List", items });
  const cwd = t.testdir({ "new.json": list(given), "old.json": list(old ?? []), "data.json": list(data) });
  const files = [...(given.length > 0 ? ["new.json"] : []), ...(old ? ["--old=old.json"] : []), "--data=data.json"];
  return runInProcess([...args, ...files, "--now=2030-01-01"], { cwd });
}

async function plan(t, objects, ...args) {
  const gate = objects.old ? ["--fail-on=replace"] : [];
  const { status, stdout } = await run(t, ["plan", "--format=json", ...gate, ...args], objects);
  const json = JSON.parse(stdout);
  const effects = json.changes.map(
    ({ object, pool, effect, certain }) => `${object.name}/${pool} ${effect}${certain ? "" : "?"}`,
  );
  const users = (affected = []) =>
    affected.map(({ object, pools = [] }) => [object.name, ...pools].join("/")).join(" ");
  const said = (json.notices ?? []).map(({ message, affected }) => `${message.split(";")[0]}: ${users(affected)}`);
  return { status, ...json, effects, said };
}

const image = (version) => ({ [`${WEB}/machine/image/version`]: version });
const iops = { [`${WEB}/providerConfig/volume/iops`]: 6000 };

// The change, the expected plan, and the edits that make the old Shoot.
for (const [name, change, expected, before] of [
  ["a machine type", { [`${WEB}/machine/type`]: "m1.xlarge" }, ["shop/web replace"]],
  ["a pool's config", iops, ["shop/web replace?"]],
  ["the config of an in-place pool", iops, ["shop/web replace?"], { [`${WEB}/updateStrategy`]: "AutoInPlaceUpdate" }],
  ["a config and a machine type", { ...iops, [`${WEB}/machine/type`]: "m1.xlarge" }, ["shop/web replace"]],
  ["a data volume", { [`${WEB}/dataVolumes`]: [{ name: "a", size: "1Gi" }] }, ["shop/web replace?"]],
  ["the infrastructure", { "/spec/provider/infrastructureConfig/a": 1 }, ["shop/web replace?", "shop/batch replace?"]],
  ["a pool's size", { [`${WEB}/maximum`]: 9 }, []],
  ["a removed pool", { [BATCH]: null }, ["shop/batch delete"]],
  ["a partial version that is completed as before", image("1877"), []],
  ["a partial version that stays", {}, [], image("1877")],
  ["a partial version that is written out", image("1877.4.0"), ["shop/web replace?"], image("1877")],
  ["a partial version that is left behind", image("1592.9.0"), ["shop/web replace"], image("1877")],
  ["an image that is no longer written", { [`${WEB}/machine/image`]: null }, [], image("1592")],
]) {
  t.test(`an unknown provider: ${name}`, async (t) => {
    const old = edited(shoot, before);
    const { status, effects } = await plan(t, { given: [edited(old, change)], old: [old] });
    t.strictSame([status, effects], [Math.min(expected.length, 1), expected]);
  });
}

t.test("a changed Shoot that cannot be read is not planned, and fails the gate", async (t) => {
  for (const change of [{ "/apiVersion": "core.gardener.cloud/v2" }, { [`${WEB}/machine/type`]: 4 }]) {
    const objects = { given: [edited(shoot, change)], old: [shoot] };
    t.match(await plan(t, objects), { status: 1, effects: { length: 0 }, unplanned: [{ object: { name: "shop" } }] });
    t.notMatch((await run(t, ["plan"], objects)).stdout, "No machine changes");
    t.equal((await plan(t, { ...objects, old: objects.given })).status, 0, "unless it is unchanged");
  }
});

t.test("lint names the providers whose configs it did not check", async (t) => {
  const given = [
    shoot,
    named("second"),
    named("third", { "/spec/provider/type": "metal" }),
    example("valid/azure-shoot"),
  ];
  const objects = { given, data: [profile, example("context/azure-profile")] };
  const { summary } = JSON.parse((await run(t, ["lint", "--format=json"], objects)).stdout);
  t.has(summary, { checked: 4, skipped: 0, partlyChecked: 3, partlyCheckedProviders: ["alicloud", "metal"] });
  for (const format of ["text", "github", "markdown", "sarif", "junit", "gitlab"]) {
    const output = await run(t, ["lint", `--format=${format}`], objects);
    t.match(
      output.stdout.replaceAll('\\"', '"'),
      '3 partly checked (the provider configs of "alicloud", "metal" were not checked)',
      format,
    );
  }
});

const fleet = [
  shoot,
  team,
  named("teamed", { ...onTeam, [`${WEB}/machine/type`]: "special", [BATCH]: null }),
  named("workerless", { "/spec/provider": { type: "alicloud" }, "/spec/kubernetes/version": "1.34.2" }),
];

for (const [change, said, effects = []] of [
  [{ "/spec/machineTypes/1": null }, ['machine type "m1.xlarge" is dropped: shop/batch']],
  [{ "/spec/machineTypes/0/usable": false }, ['machine type "m1.large" is no longer usable: shop/web']],
  [
    { "/spec/regions/0/zones/1/unavailableVolumeTypes": ["standard"] },
    ['volume type "standard" becomes unavailable in zone "eu-1b": shop/web teamed/web'],
  ],
  [{ "/spec/regions/0/zones/1": null }, ['zone "eu-1b" is dropped: shop/web teamed/web']],
  [{ [`${IMAGES}/0`]: null }, ['version "1877.4.0" of image "gardenlinux" is dropped: shop/web/batch teamed/web']],
  [{ "/spec/machineImages/0/name": "other" }, ['image "gardenlinux" is dropped: shop/web/batch teamed/web']],
  [
    { "/spec/kubernetes/versions/1/expirationDate": "2030-03-01T00:00:00Z" },
    ['Kubernetes version "1.34.2" now expires on 2030-03-01: workerless'],
  ],
  [
    { "/spec/kubernetes/versions/2/expirationDate": "2029-03-01T00:00:00Z" },
    ['Kubernetes version "1.33.4" becomes "expired": shop/web/batch teamed/web'],
    ["shop/web replace?", "shop/batch replace?", "teamed/web replace?"],
  ],
  [{ "/spec/providerConfig/a": 2 }, ['the config of provider "alicloud" changes: shop teamed']],
  [{ [`${IMAGES}/1`]: null, "/spec/regions/1": null }, []],
]) {
  t.test(`a profile edit: ${Object.keys(change)}`, async (t) => {
    const result = await plan(t, { given: [edited(profile, change)], old: [profile], data: fleet });
    t.strictSame([result.status, result.effects, result.said], [Math.min(effects.length, 1), effects, said]);
  });
}

t.test("a profile in --data is compared with the one in --old", async (t) => {
  const data = [edited(profile, { "/spec/machineTypes/1": null })];
  for (const old of [profile, edited(profile, { "/metadata/resourceVersion": "7" })]) {
    const { said } = await plan(t, { given: [shoot], old: [shoot, old], data });
    t.strictSame(said, ['machine type "m1.xlarge" is dropped: shop/batch']);
  }
});

t.test("an edit to a namespaced profile, and its removal", async (t) => {
  const data = [profile, ...fleet.filter((object) => object !== team)];
  const { notices, said } = await plan(t, { given: [edited(team, { "/spec/machineTypes": null })], old: [team], data });
  t.strictSame([notices[0].object.name, said], ["team", ['machine type "special" is dropped: teamed/web']]);
  const removed = await plan(t, { given: [profile], old: [team], data });
  t.strictSame(removed.said, ["the profile is deleted, but these Shoots use it: teamed"]);
});

t.test("a new image version rolls the pools with a partial version", async (t) => {
  const optOut = { "/spec/maintenance/autoUpdate/machineImageVersion": false };
  const partial = (name) => named(name, { ...optOut, ...image("1877") });
  const dump = named("dump", {
    ...optOut,
    "/metadata/resourceVersion": "7",
    "/metadata/annotations/kubectl.kubernetes.io~1last-applied-configuration": JSON.stringify(partial("dump")),
  });
  const data = [named("full", optOut), partial("file"), dump, named("omitted", { ...optOut, ...image(null) })];
  const gaining = (version) => ({ given: [edited(profile, { [`${IMAGES}/-`]: version })], old: [profile], data });
  const { status, effects, changes } = await plan(t, gaining({ version: "1877.5.0" }));
  t.strictSame([status, effects], [1, ["file/web replace", "dump/web replace"]]);
  t.match(changes[1], { causes: [{ from: "1877.4.0", to: "1877.5.0" }], note: 'completes image version "1877"' });
  t.strictSame((await plan(t, gaining({ version: "1877.5.0", classification: "preview" }))).effects, []);
});

t.test("--expiring", async (t) => {
  const dated = edited(profile, {
    "/spec/kubernetes/versions/1/lifecycle": [
      { classification: "supported" },
      { classification: "expired", startTime: "2030-01-05T00:00:00Z" },
    ],
    "/spec/kubernetes/versions/2/expirationDate": "2030-03-01T00:00:00Z",
    [`${IMAGES}/0/expirationDate`]: "2030-01-20T00:00:00Z",
  });
  const extended = edited(team, {
    "/spec/machineImages": [
      { name: "gardenlinux", versions: [{ version: "1877.4.0", expirationDate: "2031-01-01T00:00:00Z" }] },
    ],
  });
  const objects = { given: fleet.filter((object) => object !== team), data: [dated, extended] };
  const { status, changes, expiring } = await plan(t, objects, "--expiring=30d");
  t.strictSame([status, changes], [0, []]);
  t.strictSame(
    expiring.map(({ object, pool, image, version, expires }) => [object.name, pool, image, version, expires]),
    [
      ["workerless", undefined, undefined, "1.34.2", "2030-01-05T00:00:00.000Z"],
      ["shop", "web", "gardenlinux", "1877.4.0", "2030-01-20T00:00:00.000Z"],
      ["shop", "batch", "gardenlinux", "1877.4.0", "2030-01-20T00:00:00.000Z"],
    ],
  );
  const print = async (objects, ...args) => (await run(t, ["plan", ...args], objects)).stdout;
  t.match(
    await print({ data: [...objects.given, ...objects.data] }, "--expiring=1w"),
    /^Versions that expire by 2030-01-08.*\n\nKubernetes "1.34.2" -> "1.35.1", .* 2030-01-05\n.*\n {2}Shoot garden-dev\/workerless\n\n/,
  );
  t.match(
    await print(objects, "--expiring=30d", "--format=markdown"),
    "| 2030-01-20 | `Shoot garden-dev/shop` | `web` |",
  );
  t.match(
    await print({ given: [shoot], data: [] }, "--expiring=30d"),
    /unknown.*\n {2}Shoot garden-dev\/shop\n[^]*1 object could not be checked/,
  );
  for (const args of [["--expiring=30"], []])
    t.equal((await runInProcess(["plan", ...args], { cwd: folderFor(t) })).status, 2, "no input");
});

t.test("--expiring takes a minor for its last released patch", async (t) => {
  const deprecated = { classification: "deprecated", expirationDate: "2030-01-10T00:00:00Z" };
  const versions = [
    { version: "1.34.2" },
    { version: "1.33.5", classification: "preview" },
    { version: "1.33.4", ...deprecated },
    { version: "1.33.3", ...deprecated },
  ];
  const given = [
    named("minor", { "/spec/kubernetes/version": "1.33", [BATCH]: null }),
    named("pinned", { "/spec/kubernetes/version": "1.34", [`${WEB}/kubernetes/version`]: "1.33" }),
    named("workerless", { "/spec/kubernetes/version": "1.33", "/spec/provider": { type: "alicloud" } }),
  ];
  const data = [edited(profile, { "/spec/kubernetes/versions": versions })];
  const { stdout } = await run(t, ["plan", "--format=json", "--expiring=30d"], { given, data });
  const { expiring, notices } = JSON.parse(stdout);
  t.strictSame(
    expiring.map(({ object, pool = "-", version }) => `${object.name} ${pool} ${version}`),
    ["minor web 1.33.4", "pinned web 1.33.4", "workerless - 1.33.4"],
  );
  t.equal(notices, undefined);
});
