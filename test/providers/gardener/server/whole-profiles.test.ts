import { edited, example } from "../../../support/examples.js";
import { testRule, type RuleCase } from "../../../support/rule-tester.js";

const [PAST, FUTURE] = ["2020-01-01T00:00:00Z", "2099-01-01T00:00:00Z"];
const [PROFILE, CAPABLE] = ["context/openstack-profile", "context/openstack-capabilities-profile"];
const TEAM = "valid/openstack-namespaced-profile";
const [K, I, T] = ["/spec/kubernetes/versions", "/spec/machineImages/0/versions", "/spec/machineTypes"];
const [k, i] = ["spec.kubernetes.versions", "spec.machineImages[0].versions"];

const shoot = (edits = {}) => edited(example("valid/openstack-shoot"), edits);
const team = (edits = {}) => edited(example(TEAM), edits);
const profile = (edits = {}) => edited(example(PROFILE), edits);
const rule = (name: string, cases: RuleCase[], base = PROFILE) => testRule(`gardener/${name}`, { base }, cases);
const refuses = (pointer: string, value: unknown, ...deny: string[]): RuleCase => ({
  name: `${pointer}: ${JSON.stringify(value)}`,
  change: { [pointer]: value },
  deny:
    deny.length > 0
      ? deny
      : [
          pointer
            .slice(1)
            .replace(/\/(\d+)/g, "[$1]")
            .replaceAll("/", "."),
        ],
});
const passes = (pointer: string, value: unknown): RuleCase => ({ ...refuses(pointer, value), deny: [] });
const inherited = (version: object) => ({
  "/spec/machineImages": [{ name: "gardenlinux", versions: [{ version: "1592.9.0", ...version }] }],
});

rule("schema", [
  refuses(`${K}/2/expirationDat`, FUTURE),
  refuses(`${K}/2/expirationDate`, "2099-01-01"),
  ...["2099-02-29", "2100-02-29", "2099-06-31", "2099-13-01"].map((day) =>
    refuses(`${K}/2/expirationDate`, `${day}T00:00:00Z`),
  ),
  ...["2096-02-29", "2400-02-29", "2099-12-31", "2099-11-30"].map((day) =>
    passes(`${K}/2/expirationDate`, `${day}T23:59:59+01:00`),
  ),
  passes(`${T}/0/memory`, " 16Gi"),
  refuses(`${T}/0/memory`, "16GB"),
  { ...refuses("/spec/regions", []), base: TEAM },
  { name: "a field of a newer Gardener", change: { "/spec/quantumLink": true }, warn: ["spec.quantumLink"] },
]);

rule("ca-bundle", [refuses("/spec/caBundle", "our-ca"), { ...refuses("/spec/caBundle", ""), base: TEAM }]);

rule("profile-entries", [
  refuses("/metadata/name", "Open_Stack"),
  refuses("/spec/type", null),
  refuses("/spec/type", "Open Stack"),
  refuses("/spec/regions", []),
  { ...refuses(`${T}/1/name`, "m1.large"), message: 'machine type "m1.large" is listed twice; remove one' },
  refuses("/spec/regions/0/zones/1/name", "eu-1a"),
  refuses(`${T}/0/cpu`, "-1"),
  refuses(`${T}/0/storage`, { size: "10Gi", minSize: "10Gi" }),
  refuses("/spec/volumeTypes/0/class", null),
  passes("/spec/volumeTypes/0/name", "__DEFAULT__"),
  refuses("/spec/machineImages/0/updateStrategy", "latest"),
  refuses("/spec/limits/maxNodesTotal", 0),
  { ...refuses("/spec/limits/maxNodesTotal", 499), before: {} },
  refuses("/spec/bastion", {}),
  refuses("/spec/bastion/machineType/name", "m1.larg"),
  refuses("/spec/bastion/machineImage/name", "gardenlinux"),
  {
    name: "a bastion image that is classified as supported",
    change: {
      "/spec/bastion": { machineImage: { name: "gardenlinux" }, machineType: { name: "m1.large" } },
      [`${I}/0/classification`]: "supported",
    },
  },
]);

const SUPPORTED = { [`${K}/1/classification`]: "supported" };
const stages = (...list: [string, string?][]) =>
  list.map(([classification, startTime]) => ({ classification, startTime }));
const WITH_LIFECYCLE = { [`${K}/1/lifecycle`]: stages(["supported"]) };
rule("profile-versions", [
  refuses(`${K}/2/version`, "v1.33.4"),
  refuses(`${K}/2/version`, "1.34.2"),
  refuses(`${K}/2/classification`, "depracated"),
  refuses(K, []),
  {
    ...refuses(`${K}/0/expirationDate`, FUTURE),
    message: 'the highest Kubernetes version, "1.35.1", cannot expire; remove its expiry, or add a higher version',
  },
  {
    name: "at creation, Gardener drops an expired version first",
    change: { [`${K}/0/expirationDate`]: PAST },
    warn: [`${k}[0].expirationDate`],
  },
  { ...refuses(`${K}/0/expirationDate`, PAST), before: {} },
  {
    name: "an image of which all versions are dropped",
    change: { [I]: [{ version: "1.0.0", expirationDate: PAST }] },
    deny: [i],
  },
  {
    name: "two supported patches",
    change: { ...SUPPORTED, [`${K}/-`]: { version: "1.34.3", classification: "supported" } },
    deny: [`${k}[1]`, `${k}[3]`],
    message:
      'Kubernetes 1.34 has more than one supported version: "1.34.2", "1.34.3"; classify all but one as deprecated or preview',
  },
  { name: "a patch without a classification", change: { ...SUPPORTED, [`${K}/-`]: { version: "1.34.3" } } },
  passes(`${I}/1/version`, "22.04"),
  refuses(`${I}/1/version`, "latest"),
  ...["< 1.34", ">=1.30, <1.35 || ~1.36.x", "1.30 - 1.33", "!= 1.33.1"].map((range) =>
    passes(`${I}/1/kubeletVersionConstraint`, range),
  ),
  ...["below 1.34", "", "< 1.34,", "== 1.34"].map((range) => refuses(`${I}/1/kubeletVersionConstraint`, range)),
  refuses(`${I}/1/cri/0/name`, "docker"),
  refuses(`${I}/1/cri/-`, { name: "containerd" }, `${i}[1].cri[1].name`),
  { name: "the first lifecycle needs a feature gate", change: WITH_LIFECYCLE, warn: [`${k}[1].lifecycle`] },
  ...[
    refuses(`${K}/1/classification`, "preview", `${k}[1].lifecycle`),
    refuses(`${K}/1/lifecycle`, stages(["deprecated"], ["supported", FUTURE]), `${k}[1].lifecycle[1].classification`),
    refuses(`${K}/1/lifecycle`, stages(["preview"], ["supported"]), `${k}[1].lifecycle[1].startTime`),
    refuses(`${K}/1/lifecycle`, stages(["supported", FUTURE]), `${k}[1]`),
  ].map((each) => ({ ...each, before: WITH_LIFECYCLE })),
  {
    name: "a namespaced profile lets the parent's highest version expire",
    base: TEAM,
    change: { [K]: [{ version: "1.35.1", expirationDate: FUTURE }] },
    deny: [`${k}[0].expirationDate`],
  },
  {
    name: "it adds a second supported patch to the parent's image",
    base: TEAM,
    context: [profile({ [`${I}/1/classification`]: "supported" })],
    change: inherited({ version: "1592.9.1", classification: "supported" }),
    deny: [`${i}[0]`],
  },
]);

const UNMAPPED = { [`${I}/-`]: { version: "1.0.0", expirationDate: PAST } };
testRule("openstack/profile-image-mapping", { base: PROFILE, serverRules: true }, [
  { name: "no webhook sees a version that is dropped at creation", change: UNMAPPED, warn: [`${i}[2]`] },
  { name: "an update keeps it", before: {}, change: UNMAPPED, deny: [`${i}[2]`] },
]);

const UNKNOWN = { "/spec/type": "alicloud" };
const BOTH = {
  "/spec/machineCapabilities": [{ name: "architecture", values: ["amd64", "arm64"] }],
  ...UNKNOWN,
};
rule("profile-capabilities", [
  refuses(`${T}/0/architecture`, "x86_64"),
  { ...refuses(`${I}/0/architectures/0`, "x86_64"), before: UNKNOWN },
  refuses(`${T}/0/capabilities`, { architecture: ["amd64"] }),
  { ...refuses("/spec/machineCapabilities", [{ name: "boot", values: ["uefi"] }]), before: UNKNOWN },
  {
    name: "several architectures need flavors",
    change: BOTH,
    deny: [`${i}[0].capabilityFlavors`, `${i}[1].capabilityFlavors`],
  },
  { name: "the update that adds capabilities derives them", before: UNKNOWN, change: BOTH },
  { name: "an earlier file does not show those", before: BOTH, change: { [`${T}/0/usable`]: false } },
  { name: "the provider's webhook fills them in", base: CAPABLE, change: { [`${I}/0/capabilityFlavors`]: null } },
  {
    ...refuses(
      `${T}/0/capabilities/architecture`,
      ["amd64", "arm64"],
      "spec.machineTypes[0].capabilities[architecture]",
    ),
    base: CAPABLE,
  },
  { ...refuses(`${T}/0/capabilities/colour`, ["red"], "spec.machineTypes[0].capabilities[colour]"), base: CAPABLE },
]);

const DATED = { [K]: [{ version: "1.33.4", expirationDate: FUTURE }] };
rule(
  "profile-parent",
  [
    { ...refuses("/spec/parent/kind", null), context: [profile(UNKNOWN)] },
    {
      name: "a parent that is not at hand",
      change: { "/spec/parent/name": "gone", "/spec/providerConfig": null },
      warn: ["spec.parent.name"],
    },
    { ...refuses("/spec/parent/name", "twin"), before: {}, context: [profile({ "/metadata/name": "twin" })] },
    { name: "a later date", change: { ...DATED, ...inherited({ expirationDate: FUTURE }) } },
    { name: "no date", change: { [K]: [{ version: "1.33.4" }] }, deny: [`${k}[0].expirationDate`] },
    {
      name: "a version of its own",
      change: { [K]: [{ version: "1.33.9", expirationDate: FUTURE }] },
      deny: [`${k}[0].version`],
    },
    { ...refuses(`${K}/0/classification`, "supported"), before: DATED },
    { ...refuses(`${K}/0/expirationDate`, PAST), before: DATED },
    {
      name: "a date that has passed may stay",
      before: { [K]: [{ version: "1.33.4", expirationDate: PAST }] },
      change: { "/spec/limits/maxNodesTotal": 9 },
    },
    {
      name: "more than the date of an inherited version",
      change: inherited({ expirationDate: FUTURE, architectures: ["arm64"] }),
      deny: [`${i}[0].architectures`],
      message:
        'version "1592.9.0" of image "gardenlinux" is the parent\'s, so only its date can change; remove architectures',
    },
    {
      name: "a version that the parent has gained since",
      before: inherited({ cri: [{ name: "containerd" }] }),
      change: { [`${I}/0/expirationDate`]: FUTURE },
    },
    { ...passes(`${I}/0/cri`, []), warn: [`${i}[0].cri`], before: inherited({ expirationDate: FUTURE }) },
    refuses("/spec/machineImages/0/updateStrategy", null),
    refuses(`${I}/0/cri`, null),
    refuses(`${I}/0/architectures`, null),
  ],
  TEAM,
);

const POOL = "/spec/provider/workers/0";
const ON_TEAM = { "/spec/cloudProfile": { kind: "NamespacedCloudProfile", name: "team" } };
const NO_1_33 = { [`${K}/2`]: null };
const edits = (cases: RuleCase[]) => cases.map((each) => ({ before: {}, context: [shoot()], ...each }));
rule(
  "version-in-use",
  edits([
    {
      name: "a Kubernetes version",
      change: NO_1_33,
      deny: [k],
      message:
        'Kubernetes version "1.33.4" is withdrawn, but is in use by Shoot garden-dev/shop; keep it with an expirationDate until no manifest and no cluster uses it',
    },
    { name: "no Shoot is at hand", change: NO_1_33, context: [] },
    { name: "another profile's Shoot", change: NO_1_33, context: [shoot({ "/spec/cloudProfile/name": "other" })] },
    {
      name: "a Shoot that is being deleted",
      change: NO_1_33,
      context: [shoot({ "/metadata/deletionTimestamp": PAST })],
    },
    {
      name: "a Shoot with faulty values",
      change: NO_1_33,
      context: [shoot({ "/spec/provider/workers": 3 })],
      deny: [k],
    },
    { name: "through a namespaced profile", change: NO_1_33, context: [team(), shoot(ON_TEAM)], deny: [k] },
    {
      name: "the only patch of a partial version",
      change: NO_1_33,
      context: [shoot({ "/spec/kubernetes/version": "1.33" })],
      deny: [k],
    },
    {
      name: "its likeliest patch",
      before: { [`${K}/-`]: { version: "1.33.1" } },
      change: NO_1_33,
      context: [shoot({ "/spec/kubernetes/version": "1.33" })],
      warn: [k],
    },
    {
      name: "only a pool's version",
      change: NO_1_33,
      context: [shoot({ "/spec/kubernetes/version": "1.34.2", [`${POOL}/kubernetes/version`]: "1.33.4" })],
      warn: [k],
    },
    { name: "an image version", change: { [`${I}/0`]: null }, deny: ["spec.machineImages"] },
    { name: "an unused one", change: { [`${I}/1`]: null } },
    { name: "a machine type", change: { [`${T}/0`]: null }, warn: ["spec.machineTypes"] },
    { ...refuses("/spec/limits/maxNodesTotal", 1), before: { "/spec/limits": null } },
    { name: "a version whose date a namespaced profile moves", change: NO_1_33, context: [team(DATED)], deny: [k] },
    {
      name: "an image that one has already",
      change: { "/spec/machineImages/-": { name: "ubuntu", versions: [{ version: "1.0.0" }] } },
      context: [team()],
      deny: ["spec.machineImages"],
    },
    {
      name: "its own image",
      base: TEAM,
      change: { "/spec/machineImages": null },
      context: [shoot({ ...ON_TEAM, [`${POOL}/machine/image`]: { name: "ubuntu", version: "24.4.0" } })],
      deny: ["spec.machineImages"],
    },
    {
      name: "its date for a live version",
      base: TEAM,
      before: DATED,
      change: { [K]: null },
      context: [shoot(ON_TEAM)],
    },
    {
      name: "its date for an expired version",
      base: TEAM,
      before: DATED,
      change: { [K]: null },
      context: [shoot(ON_TEAM), profile({ [`${K}/2/expirationDate`]: PAST })],
      deny: [k],
    },
  ]),
);

const [VERSION, IMAGE] = ["/spec/kubernetes/version", `${POOL}/machine/image`];
const ONE_POOL = { "/spec/provider/workers/1": null };
const moves = (from: object, to: object) => ({
  oldContext: [profile(), shoot({ ...ONE_POOL, ...from })],
  context: [shoot({ ...ONE_POOL, ...to })],
});
const SWAP = { [`${K}/2/version`]: "1.33.5" };
const NO_1877 = { [`${I}/0`]: null };
const ON_UBUNTU = { ...ON_TEAM, ...ONE_POOL, [IMAGE]: { name: "ubuntu", version: "24.4.0" } };
const PROMOTED = { "/spec/machineImages/-": { name: "ubuntu", versions: [{ version: "24.4.0" }] } };
const NO_IMAGES = { "/spec/machineImages": null };
const inUse = (verb: string, advice: string) =>
  `Kubernetes version "1.33.4" is withdrawn, but ${verb} in use by Shoot garden-dev/shop; ${advice}`;
rule(
  "version-in-use",
  edits([
    {
      name: "a Shoot that the same change moves on must only be applied first",
      change: NO_1_33,
      ...moves({}, { [VERSION]: "1.34.2" }),
      warn: [k],
      message: inUse("is", "that ends with this change, so apply the profile last"),
    },
    { name: "or deleted first", change: SWAP, oldContext: [shoot()], context: [], warn: [k] },
    {
      name: "it moves to a version that the edit adds",
      change: SWAP,
      ...moves({}, { [VERSION]: "1.33.5" }),
      deny: [k],
      message: inUse(
        "is",
        'this change ends that, but only with Kubernetes version "1.33.5" from the edited profile, so neither can be applied first; split the change: add that, move the users, then drop the old one',
      ),
    },
    {
      name: "to an image version that it adds",
      change: { [`${I}/0/version`]: "1877.5.0" },
      ...moves({}, { [`${IMAGE}/version`]: "1877.5.0" }),
      deny: ["spec.machineImages"],
    },
    {
      name: "to a machine type that it adds",
      change: { ...NO_1_33, [`${T}/-`]: { name: "m2.large" } },
      ...moves({}, { [VERSION]: "1.34.2", [`${POOL}/machine/type`]: "m2.large" }),
      deny: [k],
    },
    {
      name: "to a version that the edit takes over from the Shoot's namespaced profile",
      change: { [`${I}/0/version`]: "1877.5.0" },
      oldContext: [team(inherited({ version: "1877.5.0" })), shoot({ ...ON_TEAM, ...ONE_POOL })],
      context: [team(NO_IMAGES), shoot({ ...ON_TEAM, ...ONE_POOL, [`${IMAGE}/version`]: "1877.5.0" })],
      warn: ["spec.machineImages"],
    },
    {
      name: "from a partial version",
      before: { [`${K}/-`]: { version: "1.33.1" } },
      change: SWAP,
      ...moves({ [VERSION]: "1.33" }, { [VERSION]: "1.33.5" }),
      warn: [k],
    },
    {
      name: "to a partial version that both profiles complete",
      change: { ...NO_1_33, [`${K}/-`]: { version: "1.34.3" } },
      ...moves({}, { [VERSION]: "1.34" }),
      warn: [k],
    },
    {
      name: "to one that may stay where it is",
      before: { [`${K}/-`]: { version: "1.33.1" } },
      change: SWAP,
      ...moves({}, { [VERSION]: "1.33" }),
      warn: [k],
      message: inUse("may be", "keep it with an expirationDate until no manifest and no cluster uses it"),
    },
    {
      name: "only a pool stays behind",
      change: NO_1_33,
      ...moves({}, { [VERSION]: "1.34.2", [`${POOL}/kubernetes/version`]: "1.33.4" }),
      warn: [k],
    },
    {
      name: "a pool keeps the version that its manifest stops giving",
      change: NO_1877,
      ...moves({}, { [`${IMAGE}/version`]: null }),
      deny: ["spec.machineImages"],
    },
    ...[`${IMAGE}/version`, IMAGE].map((pointer) => ({
      name: `a linted Shoot, which gets its defaults, omits ${pointer}`,
      change: NO_1877,
      ...moves({ [pointer]: null }, {}),
      warn: ["spec.machineImages"],
    })),
    {
      name: "a namespaced profile moves its date to a version that the edit adds",
      change: SWAP,
      oldContext: [team(DATED)],
      context: [team({ [K]: [{ version: "1.33.5", expirationDate: FUTURE }] })],
      deny: [k],
    },
    {
      name: "the parent takes over its image",
      change: PROMOTED,
      oldContext: [team()],
      context: [team(NO_IMAGES)],
      warn: ["spec.machineImages"],
    },
    {
      name: "while a Shoot runs that",
      change: PROMOTED,
      oldContext: [team(), shoot(ON_UBUNTU)],
      context: [team(NO_IMAGES), shoot(ON_UBUNTU)],
      deny: ["spec.machineImages"],
    },
  ]),
);

const EXPIRES = { [`${K}/2/expirationDate`]: FUTURE };
rule("upgrade-path", [
  { name: "the next minor is there", change: EXPIRES },
  {
    name: "it is gone",
    change: { ...EXPIRES, [`${K}/1`]: null },
    context: [shoot()],
    warn: [`${k}[1]`],
    message:
      'Kubernetes version "1.33.4" expires, but maintenance has no version to move Shoot garden-dev/shop to; add a higher patch, or a version of 1.34, that is not a preview',
  },
  { name: "it is a preview", change: { ...EXPIRES, [`${K}/1/classification`]: "preview" }, warn: [`${k}[2]`] },
  {
    name: "the next minor has expired, and is the last",
    before: {},
    change: { ...EXPIRES, [`${K}/1/expirationDate`]: PAST, [`${K}/0/classification`]: "preview" },
    context: [shoot()],
    warn: [`${k}[2]`],
    message:
      'Kubernetes version "1.33.4" expires, but maintenance can move Shoot garden-dev/shop only as far as "1.34.2", which has expired by then too; for that one, add a higher patch, or a version of 1.35, that is not a preview',
  },
  {
    name: "the image rules the next minor out",
    change: { ...EXPIRES, [`${I}/0/kubeletVersionConstraint`]: "< 1.34" },
    context: [shoot()],
    warn: [`${k}[2]`],
    message: `Kubernetes version "1.33.4" expires, but maintenance cannot move Shoot garden-dev/shop to 1.34, which the kubeletVersionConstraint of a pool's image rules out; move that pool to an image version that allows it`,
  },
  {
    name: "a namespaced profile sets the expiry",
    before: {},
    change: { [`${K}/1`]: null },
    context: [team(DATED), shoot(ON_TEAM)],
    warn: [k],
  },
  {
    name: "its Shoot had no way up before",
    before: { [`${K}/1`]: null },
    change: { "/spec/limits": null },
    context: [team(DATED), shoot(ON_TEAM)],
  },
  { name: "a higher patch stays", change: { ...EXPIRES, [`${K}/1/version`]: "1.33.5" } },
  {
    name: "an expired version that nobody uses",
    before: {},
    change: { [`${K}/2/expirationDate`]: PAST, [`${K}/1`]: null },
  },
  {
    name: "the highest version of an image in use",
    change: { [`${I}/0/expirationDate`]: FUTURE },
    context: [shoot()],
    warn: [`${i}[0]`],
  },
  { name: "of an unused image", change: { [`${I}/0/expirationDate`]: FUTURE } },
  {
    name: "a higher version fits the pools",
    change: { [`${I}/0/expirationDate`]: FUTURE, [`${I}/-`]: { version: "1877.5.0" } },
    context: [shoot()],
  },
  {
    name: "a pool's machine type is gone",
    change: { [`${I}/0/expirationDate`]: FUTURE, [`${I}/-`]: { version: "1877.5.0" }, [`${T}/0`]: null },
    context: [shoot()],
    warn: [`${i}[0]`],
  },
  {
    name: "it has another architecture",
    change: { [`${I}/0/expirationDate`]: FUTURE, [`${I}/-`]: { version: "1877.5.0", architectures: ["arm64"] } },
    context: [shoot()],
    warn: [`${i}[0]`],
  },
]);
