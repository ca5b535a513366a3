// What a change makes Gardener's maintenance do. The examples' pools run Kubernetes 1.33.4 and image 1877.4.0.
import t from "tap";
import { edited, example } from "../support/examples.js";
import { jsonPlanOf } from "../support/plan.js";

const WEB = "/spec/provider/workers/0";
const IMAGE = "/spec/machineImages/0";
const [IMAGES, KUBERNETES] = [`${IMAGE}/versions`, "/spec/kubernetes/versions"];
const AUTO = "/spec/maintenance/autoUpdate";
const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();
const expired = { expirationDate: inDays(-1) };
const optOut = { [AUTO]: { kubernetesVersion: false, machineImageVersion: false } };

const listOf = (entries) => entries.map((entry) => (typeof entry === "string" ? { version: entry } : entry));
const images = (...entries) => ({ [IMAGES]: listOf(entries) });
const kubernetes = (...entries) => ({ [KUBERNETES]: listOf(entries) });
const also = (...entries) => images("1877.4.0", ...entries);
const strategy = (name) => ({ [`${IMAGE}/updateStrategy`]: name });
const as = (classification, version) => ({ version, classification });
const gone = (version) => ({ version, ...expired });

function planOf({ profile = {}, oldProfile = {}, shoot = {}, oldShoot = {} }) {
  const before = edited(example("context/openstack-profile"), oldProfile);
  const old = edited(example("valid/openstack-shoot"), { "/spec/provider/workers/1": null, ...oldShoot });
  return jsonPlanOf([
    { object: edited(before, profile), oldObject: before },
    { object: edited(old, shoot), oldObject: old },
  ]);
}

const summaryOf = ({ changes }) =>
  changes.map(({ effect, certain, causes }) => `${effect}${certain ? "" : "?"} ${causes.at(-1).to}`).join(", ");

const inPlace = { [`${WEB}/updateStrategy`]: "AutoInPlaceUpdate" };
const inPlaceFrom = (minVersionForUpdate) => ({
  [`${IMAGES}/-`]: { version: "1877.5.0", inPlaceUpdates: { supported: true, minVersionForUpdate } },
});
const gvisor = [{ type: "gvisor" }];
const expiring = (days) => ({ [`${KUBERNETES}/2/expirationDate`]: inDays(days) });
const BELOW_1_34 = { version: "1877.4.0", kubeletVersionConstraint: "< 1.34" };
const BATCH = "/spec/provider/workers/1";
const batchOn = (type, version) => ({
  [BATCH]: { name: "batch", machine: { type, image: { name: "gardenlinux", version } }, maximum: 1, zones: ["eu-1a"] },
});
const lifecycle = [{ classification: "preview" }, { classification: "supported", startTime: inDays(3) }];

const cases = [
  ["a promoted image", { oldProfile: also(as("preview", "2000.0.0")), profile: also("2000.0.0") }, "replace? 2000.0.0"],
  ["a new preview", { profile: also(as("preview", "2000.0.0")) }, ""],
  ["a promotion in three days", { profile: also({ version: "2000.0.0", lifecycle }) }, "replace? 2000.0.0"],
  ["a lower version", { profile: also("1877.3.0") }, ""],
  ["an expired higher one", { profile: also(gone("2000.0.0")) }, ""],
  ["a deprecated one", { profile: also(as("deprecated", "2000.0.0")) }, "replace? 2000.0.0"],
  ["under an opt-out", { profile: also("2000.0.0"), oldShoot: optOut }, ""],
  [
    "an opt-out for Kubernetes alone",
    { profile: also("2000.0.0"), oldShoot: { [AUTO]: { kubernetesVersion: false } } },
    "replace? 2000.0.0",
  ],
  [
    "another provider",
    {
      oldProfile: { "/spec/type": "alicloud" },
      profile: also("2000.0.0"),
      oldShoot: { "/spec/provider/type": "alicloud" },
    },
    "replace? 2000.0.0",
  ],
  [
    "an omitted image version",
    { profile: also("2000.0.0"), oldShoot: { [`${WEB}/machine/image/version`]: null } },
    "replace? 2000.0.0",
  ],

  ["minor: a new major", { oldProfile: strategy("minor"), profile: also("2000.0.0") }, ""],
  ["minor: a new minor", { oldProfile: strategy("minor"), profile: also("2000.0.0", "1877.5.0") }, "replace? 1877.5.0"],
  ["patch: a new minor", { oldProfile: strategy("patch"), profile: also("1877.5.0") }, ""],
  ["patch: a new patch", { oldProfile: strategy("patch"), profile: also("1877.5.0", "1877.4.1") }, "replace? 1877.4.1"],
  [
    "a wider strategy",
    { oldProfile: { ...strategy("patch"), ...also("1877.5.0") }, profile: strategy(null) },
    "replace? 1877.5.0",
  ],

  ["another architecture", { profile: also({ version: "2000.0.0", architectures: ["arm64"] }) }, ""],
  ["another kubelet", { profile: also({ version: "2000.0.0", kubeletVersionConstraint: ">= 1.34" }) }, ""],
  [
    "an image without the pool's runtime",
    {
      oldProfile: { [`${IMAGES}/0/cri/0/containerRuntimes`]: gvisor },
      profile: { [`${IMAGES}/-`]: { version: "2000.0.0" } },
      oldShoot: { [`${WEB}/cri`]: { name: "containerd", containerRuntimes: gvisor } },
    },
    "",
  ],
  ["an in-place pool", { profile: inPlaceFrom("1877.0.0"), oldShoot: inPlace }, "update-in-place? 1877.5.0"],
  ["out of its reach", { profile: inPlaceFrom("1877.4.1"), oldShoot: inPlace }, ""],

  [
    "an update that was due already",
    { oldProfile: also("2000.0.0"), profile: { "/spec/limits": null }, shoot: { [`${WEB}/maximum`]: 9 } },
    "",
  ],
  [
    "a higher one after it",
    { oldProfile: also("2000.0.0"), profile: also("2000.0.0", "2001.0.0") },
    "replace? 2001.0.0",
  ],
  [
    "one behind a due patch",
    { oldProfile: also("1877.4.1"), profile: also("1877.4.1", "2000.0.0") },
    "replace? 2000.0.0",
  ],
  ["a due one is withdrawn", { oldProfile: also("2000.0.0", "2001.0.0"), profile: also("2000.0.0") }, ""],

  [
    "a dropped opt-out",
    { oldProfile: also("2000.0.0"), oldShoot: optOut, shoot: { "/spec/maintenance": null } },
    "replace? 2000.0.0",
  ],
  ["the same on the latest image", { oldShoot: optOut, shoot: { [AUTO]: null } }, ""],
  [
    "the same on an unknown image",
    { oldShoot: { ...optOut, [`${WEB}/machine/image`]: null }, shoot: { [AUTO]: null } },
    "replace? null",
  ],
  [
    "the same without the profile",
    { oldShoot: { ...optOut, "/spec/cloudProfile/name": "x" }, shoot: { [`${AUTO}/machineImageVersion`]: true } },
    "replace? true",
  ],
  ["a move to a profile that is missing", { shoot: { "/spec/cloudProfile/name": "x" } }, "replace? x"],
  ["a new opt-out", { oldProfile: also("2000.0.0"), shoot: optOut }, ""],
  [
    "a pool that rolls anyway",
    { profile: also("2000.0.0"), shoot: { [`${WEB}/machine/type`]: "m1.xlarge" } },
    "replace m1.xlarge",
  ],

  [
    "an expired image, despite an opt-out",
    { profile: images(gone("1877.4.0"), "2000.0.0"), oldShoot: optOut },
    "replace? 2000.0.0",
  ],
  ["a dropped one", { profile: images("2000.0.0"), oldShoot: optOut }, "replace? 2000.0.0"],
  ["with nowhere to go", { profile: images(gone("1877.4.0")) }, ""],
  [
    "patch: forced to the next minor",
    { oldProfile: strategy("patch"), profile: images(gone("1877.4.0"), "1877.6.0", "1877.6.1", "1877.7.0") },
    "replace? 1877.6.1",
  ],
  [
    "patch: never to another major",
    { oldProfile: strategy("patch"), profile: images(gone("1877.4.0"), "2000.0.0") },
    "",
  ],
  [
    "minor: forced past an expired major",
    { oldProfile: strategy("minor"), profile: images(gone("1877.4.0"), gone("1900.0.0"), "2000.1.0", "2100.0.0") },
    "replace? 2000.1.0",
  ],
  [
    "a supported version before a deprecated one",
    { profile: images(gone("1877.4.0"), "1900.0.0", as("deprecated", "2000.0.0")), oldShoot: optOut },
    "replace? 1900.0.0",
  ],

  ["a Kubernetes patch", { profile: kubernetes("1.33.4", "1.33.5", "1.34.2") }, ""],
  ["a forced patch", { profile: kubernetes(gone("1.33.4"), "1.33.5", "1.34.2"), oldShoot: optOut }, ""],
  [
    "a patch that a newer image needs",
    {
      oldProfile: also({ version: "2000.0.0", kubeletVersionConstraint: ">= 1.33.5" }),
      profile: kubernetes("1.33.4", "1.33.5"),
    },
    "replace? 2000.0.0",
  ],
  ["the last patch expires", { profile: expiring(-1), oldShoot: optOut }, "replace? 1.34.2"],
  [
    "under a Shoot that gives only its minor",
    { profile: expiring(-1), oldShoot: { "/spec/kubernetes/version": "1.33" } },
    "replace? 1.34.2",
  ],
  [
    "under a pinned pool",
    {
      profile: expiring(-1),
      oldShoot: { "/spec/kubernetes/version": "1.35.1", [`${WEB}/kubernetes/version`]: "1.33.4" },
    },
    "replace? 1.34.2",
  ],
  ["no minor is skipped", { profile: kubernetes(gone("1.33.4"), "1.35.1") }, ""],
  ["the image rules the next minor out", { oldProfile: images(BELOW_1_34), profile: expiring(-1) }, ""],
  [
    "until maintenance has updated it",
    { oldProfile: images(BELOW_1_34, "2000.0.0"), profile: expiring(-1) },
    "replace? 2000.0.0",
  ],
  [
    "also to a version that soon expires",
    { oldProfile: images(BELOW_1_34, { version: "2000.0.0", expirationDate: inDays(20) }), profile: expiring(10) },
    "replace? 1.34.2",
  ],
  [
    "which an opt-out prevents",
    { oldProfile: images(BELOW_1_34, "2000.0.0"), profile: expiring(-1), oldShoot: optOut },
    "",
  ],
  [
    "an omitted version may be another",
    { oldProfile: images(BELOW_1_34), profile: expiring(-1), oldShoot: { [`${WEB}/machine/image/version`]: null } },
    "replace? 1.34.2",
  ],
  [
    "another pool's image rules it out",
    {
      oldProfile: also({ ...BELOW_1_34, version: "1592.9.0" }),
      profile: expiring(-1),
      oldShoot: { ...optOut, ...batchOn("m1.large", "1592.9.0") },
    },
    "",
  ],
  [
    "the constraint is lifted",
    { oldProfile: { ...images(BELOW_1_34), ...expiring(-1) }, profile: also() },
    "replace? 1.34.2",
  ],
  ["a dropped machine type", { profile: also("2000.0.0"), oldShoot: { [`${WEB}/machine/type`]: "gone" } }, ""],
  [
    "it stops later pools too",
    { profile: also("2000.0.0"), oldShoot: { [`${WEB}/machine/type`]: "gone", ...batchOn("m1.large", "1877.4.0") } },
    "",
  ],
  ["but no earlier one", { profile: also("2000.0.0"), oldShoot: batchOn("gone", "1877.4.0") }, "replace? 2000.0.0"],
  ["nor Kubernetes", { profile: expiring(-1), oldShoot: { [`${WEB}/machine/type`]: "gone" } }, "replace? 1.34.2"],
  ["it expires in 29 days", { profile: expiring(29) }, "replace? 1.34.2"],
  ["it expires in 31 days", { profile: expiring(31) }, ""],
  ["it had expired already", { oldProfile: expiring(-9), profile: expiring(-1) }, ""],
  ["it expires now, and not in a week", { oldProfile: expiring(7), profile: expiring(-1) }, "replace? 1.34.2"],
];

for (const [name, change, expected] of cases) t.test(name, async (t) => t.equal(summaryOf(planOf(change)), expected));

t.test("a notice says when a version that expires loses its way up", async (t) => {
  const { notices } = planOf({ oldProfile: expiring(90), profile: { [`${KUBERNETES}/1`]: null } });
  t.match(notices, [{ message: /loses its way up; Gardener's maintenance will fail/ }]);
});

t.test("the causes and the note", async (t) => {
  const { changes } = planOf({ oldProfile: also("2000.0.0"), oldShoot: optOut, shoot: { [AUTO]: null } });
  t.strictSame(changes, [
    {
      object: { apiVersion: "core.gardener.cloud/v1beta1", kind: "Shoot", namespace: "garden-dev", name: "shop" },
      pool: "web",
      effect: "replace",
      certain: false,
      note: "Gardener's maintenance updates the pool in the Shoot's time window, because automatic image updates are on, and the image's updateStrategy is major",
      machines: { min: 2, max: 6 },
      causes: [
        { kind: "Shoot", field: "spec.maintenance.autoUpdate.machineImageVersion", from: false, to: null },
        { kind: "Shoot", field: "spec.provider.workers[0].machine.image.version", from: "1877.4.0", to: "2000.0.0" },
      ],
    },
  ]);
});

t.test("a namespaced profile's update strategy, for a Shoot of the fleet", async (t) => {
  const parent = edited(example("context/openstack-profile"), { ...strategy("patch"), ...also("2000.0.0") });
  const oldObject = {
    apiVersion: parent.apiVersion,
    kind: "NamespacedCloudProfile",
    metadata: { name: "team", namespace: "garden-dev" },
    spec: { parent: { kind: "CloudProfile", name: "openstack" } },
  };
  const object = edited(oldObject, { "/spec/machineImages": [{ name: "gardenlinux", updateStrategy: "major" }] });
  const shoot = edited(example("valid/openstack-shoot"), { "/spec/cloudProfile": { kind: object.kind, name: "team" } });
  const plan = jsonPlanOf([{ object, oldObject }], { fleet: [parent, shoot] });
  t.equal(summaryOf(plan), "replace? 2000.0.0, replace? 2000.0.0");
});

t.test("a Shoot is not planned if its profile may get other versions, and cannot be read", async (t) => {
  const onTeam = { "/spec/cloudProfile": { kind: "NamespacedCloudProfile", name: "missing" } };
  const unplannedIn = (change) => planOf(change).unplanned?.map(({ object }) => object.name);
  t.strictSame(unplannedIn({ profile: also("2000.0.0"), oldShoot: onTeam }), ["shop"]);
  t.strictSame(unplannedIn({ profile: { ...also("2000.0.0"), "/spec/regions": 4 } }), ["shop"]);
  t.equal(unplannedIn({ profile: { "/spec/limits": null }, oldShoot: onTeam }), undefined, "the versions stay");
});
