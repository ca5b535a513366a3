import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import t, { type Test } from "tap";
import { runInProcess } from "../support/cli.js";
import { asJson, folderFor } from "../support/repository.js";
import { contentsOf, NOW, profileWith, shootOn, SOON, stepsIn, withLabels } from "../support/upgrade.js";

function fleet(t: Test, files: Record<string, string>, profile = profileWith()) {
  const cwd = folderFor(t);
  for (const [file, text] of Object.entries({ ...files, "profile.yaml": profile }))
    writeFileSync(join(cwd, file), text);
  return {
    cwd,
    upgrade: (...args: string[]) => asJson(["upgrade", ".", NOW, ...args], { cwd }),
    print: (...args: string[]) => runInProcess([...args, ".", NOW], { cwd }),
    contents: () => contentsOf(cwd, files),
  };
}

const pinned = (version: string) => [`kubernetes: { version: ${version} }`];
const IN_PLACE = ["updateStrategy: AutoInPlaceUpdate"];
const withSecretBinding = (text: string) => text.replace("credentialsBindingName", "secretBindingName");
const kubernetes = (...versions: object[]) => profileWith({ kubernetes: versions });
const EXPIRED = { expirationDate: "2029-01-01T00:00:00Z" };

const cases: {
  name: string;
  shoot: string;
  args?: string[];
  profile?: string;
  steps: string[];
  stuck?: RegExp;
  blockers?: string[];
}[] = [
  { name: "nothing expires", shoot: shootOn("1.33.4"), steps: [] },
  { name: "not yet", shoot: shootOn("1.32.9"), args: ["--expiring=2w"], steps: [] },
  { name: "a patch is enough", shoot: shootOn("1.33.2"), steps: ["shop 1.33.2 1.33.4"] },
  { name: "on the last day", shoot: shootOn("1.32.9"), args: ["--expiring=19d"], steps: ["shop 1.32.9 1.33.4"] },
  { name: "the last patch", shoot: shootOn("1.32.9"), steps: ["shop 1.32.9 1.33.4"] },
  { name: "through a minor that expires too", shoot: shootOn("1.31.7"), steps: ["shop 1.31.7 1.32.9 1.33.4"] },
  { name: "a version that was dropped", shoot: shootOn("1.33.1"), steps: ["shop 1.33.1 1.33.4"] },
  { name: "no preview", shoot: shootOn("1.33.2"), args: ["--to=1.35"], steps: ["shop 1.33.2 1.34.2 1.35.1"] },
  { name: "at the goal", shoot: shootOn("1.34.2"), args: ["--to=1.34"], steps: [] },
  { name: "a minor stays one", shoot: shootOn('"1.32"'), args: ["--to=1.34"], steps: ["shop 1.32 1.33 1.34"] },
  { name: "a minor follows its patches by itself", shoot: shootOn('"1.33"'), steps: [] },
  {
    name: "a partial image version",
    shoot: shootOn("1.33.4", { image: '"1443"' }),
    steps: ["shop web gardenlinux 1443 1877"],
  },
  {
    name: "a supported minor before a deprecated patch",
    profile: kubernetes(
      { version: "1.33.4" },
      { version: "1.32.9", classification: "deprecated" },
      { version: "1.32.8", ...SOON },
    ),
    shoot: shootOn("1.32.8"),
    steps: ["shop 1.32.8 1.33.4"],
  },
  {
    name: "a version that is released only later",
    profile: kubernetes(
      { version: "1.33.5", lifecycle: [{ classification: "supported", startTime: "2030-01-05T00:00:00Z" }] },
      { version: "1.33.4" },
      { version: "1.32.9", ...SOON },
    ),
    shoot: shootOn("1.32.9"),
    steps: ["shop 1.32.9 1.33.4"],
  },
  {
    name: "an expired minor is the only way on",
    profile: kubernetes({ version: "1.34.2" }, { version: "1.33.4", ...EXPIRED }, { version: "1.32.9", ...EXPIRED }),
    shoot: shootOn("1.32.9"),
    steps: ["shop 1.32.9 1.33.4 1.34.2"],
  },
  {
    name: "the kubelet constraint takes the image along",
    shoot: shootOn("1.33.4", { image: "1592.9.0" }),
    args: ["--to=1.34"],
    steps: ["shop 1.33.4 1.34.2", "shop web gardenlinux 1592.9.0 1877.4.0"],
  },
  { name: "and not before", shoot: shootOn("1.32.9", { image: "1592.9.0" }), steps: ["shop 1.32.9 1.33.4"] },
  {
    name: "not an image that the region lacks",
    profile: profileWith().replace(/(version: 1877.4.0\n\s+regions:\n\s+- name:) eu-1/, "$1 eu-2"),
    shoot: shootOn("1.33.4", { image: "1443.3.0" }),
    steps: ["shop web gardenlinux 1443.3.0 1592.9.0"],
  },
  {
    name: "the image's strategy",
    profile: profileWith({ updateStrategy: "minor" }),
    shoot: shootOn("1.33.4", { image: "1443.3.0" }),
    steps: ["shop web gardenlinux 1443.3.0 1592.9.0"],
  },
  {
    name: "a pool's own version",
    shoot: shootOn("1.33.4", { pool: pinned("1.32.9") }),
    args: ["--to=1.34"],
    steps: ["shop 1.33.4 1.34.2", "shop web 1.32.9 1.33.4 1.34.2"],
  },
  {
    name: "a pool does not pass its control plane",
    profile: kubernetes(
      { version: "1.33.4" },
      { version: "1.33.2", classification: "deprecated" },
      { version: "1.32.9", ...SOON },
    ),
    shoot: shootOn("1.33.2", { pool: pinned("1.32.9") }),
    steps: ["shop web 1.32.9 1.33.2"],
  },
  {
    name: "a pool keeps within the skew",
    profile: kubernetes(
      { version: "1.35.1" },
      { version: "1.34.2", ...SOON },
      { version: "1.32.9" },
      { version: "1.31.7" },
    ),
    shoot: shootOn("1.34.2", { pool: pinned("1.31.7") }),
    steps: ["shop 1.34.2 1.35.1", "shop web 1.31.7 1.32.9"],
  },
  {
    name: "an in-place pool that can reach the image",
    shoot: shootOn("1.33.4", { image: "1592.9.0", pool: IN_PLACE }),
    args: ["--to=1.34"],
    steps: ["shop 1.33.4 1.34.2", "shop web gardenlinux 1592.9.0 1877.4.0"],
  },
  {
    name: "and one that cannot",
    shoot: shootOn("1.33.4", { image: "1443.3.0", pool: IN_PLACE }),
    steps: [],
    stuck: /no later version/,
  },
  {
    name: "only a preview is next",
    shoot: shootOn("1.35.1"),
    args: ["--to=1.36"],
    steps: [],
    stuck: /no released version of 1.36/,
  },
  {
    name: "in place, through a version that expires too",
    profile: profileWith({
      images: [
        ["3.0.0", "2.0.0"],
        ["2.0.0", "1.0.0", SOON],
        ["1.0.0", "1.0.0", SOON],
      ].map(([version, minVersionForUpdate, state = {}]) => ({
        version,
        inPlaceUpdates: { supported: true, minVersionForUpdate },
        ...state,
      })),
    }),
    shoot: shootOn("1.33.4", { image: "1.0.0", pool: IN_PLACE }),
    steps: ["shop web gardenlinux 1.0.0 2.0.0 3.0.0"],
  },
  { name: "a number", shoot: shootOn("1.32"), steps: [], stuck: /cannot be read/ },
  { name: "a placeholder", shoot: shootOn("${VERSION}"), steps: [], stuck: /cannot be read/ },
  {
    name: "no profile",
    shoot: shootOn("1.32.9").replace("name: openstack\n", "name: other\n"),
    steps: [],
    stuck: /profile is missing/,
  },
  {
    name: "the engine refuses the step",
    shoot: withSecretBinding(shootOn("1.33.4")),
    args: ["--to=1.34"],
    steps: ["shop 1.33.4 1.34.2"],
    blockers: ["gardener/credentials shop.yaml:10"],
  },
];

t.test("the next step", async (t) => {
  for (const { name, shoot, args = [], profile, steps, stuck, blockers = [] } of cases) {
    const { upgrade, contents } = fleet(t, { "shop.yaml": shoot }, profile);
    const result = await upgrade(...args);
    t.strictSame(
      {
        status: result.status,
        steps: stepsIn(result),
        blockers: result.upgrades.flatMap((each) =>
          each.blockers.map(({ rule, file, line }) => `${rule} ${file}:${line}`),
        ),
        stuck: result.unplanned.map(({ reason }) => stuck?.test(reason)),
        contents: contents(),
      },
      {
        status: stuck || blockers.length > 0 ? 1 : 0,
        steps,
        blockers,
        stuck: stuck ? [true] : [],
        contents: { "shop.yaml": shoot },
      },
      name,
    );
  }
});

t.test("choosing Shoots", async (t) => {
  const { upgrade } = fleet(t, {
    "a.yaml": withLabels(shootOn("1.32.9", { name: "a", purpose: "development" }), "team: shop"),
    "b.yaml": shootOn("1.32.9", { name: "b" }).replace("garden-dev", "garden-b"),
    "c.yaml": shootOn("1.32.9", { name: "c" }).replace(/ {2}purpose.*\n/, ""),
  });
  const chosen = async (...args: string[]) =>
    (await upgrade(...args)).upgrades.map(({ object }) => object.name).join("");
  t.equal(await chosen("--purpose=development,evaluation"), "ac");
  t.equal(await chosen("--namespace=garden-b"), "b");
  t.equal(await chosen("--selector=team!=shop", "--namespace=garden-dev"), "c");
  for (const flag of ["--purpose=prod", "--selector=a b", "--selector=", "--namespace=", "--to=1.34.2", "--expiring=3"])
    t.equal((await upgrade(flag)).status, 2, flag);
});

t.test("--write edits the ready Shoots, and a second run finds nothing", async (t) => {
  const windows = (text: string) => `\ufeff# 1.33.4\n${text}`.replaceAll("\n", "\r\n");
  const filesOn = (version: string, minor: string, image: string) => ({
    "anchor.yaml": shootOn(`&v ${version} # was 1.33.4`, { name: "anchor", pool: pinned("*v") }),
    "two.yaml": windows(
      `${shootOn(`'${minor}'`, { name: "one" })}---\n${shootOn(`"${version}"`, { name: "two", image })}`,
    ),
  });
  const blocked = { "blocked.yaml": withSecretBinding(shootOn("1.33.4", { name: "blocked" })) };
  const { cwd, upgrade, contents } = fleet(t, { ...filesOn("1.33.4", "1.33", "1592.9.0"), ...blocked });
  chmodSync(join(cwd, "two.yaml"), 0o640);
  symlinkSync("anchor.yaml", join(cwd, "a-link.yaml"));
  const { status, upgrades } = await upgrade("--to=1.34", "--write");
  t.strictSame(contents(), { ...filesOn("1.34.2", "1.34", "1877.4.0"), ...blocked });
  t.strictSame([status, upgrades.filter(({ written }) => !written).map(({ file }) => file)], [1, ["blocked.yaml"]]);
  t.strictSame(upgrades[1], {
    object: { apiVersion: "core.gardener.cloud/v1beta1", kind: "Shoot", namespace: "garden-dev", name: "anchor" },
    purpose: "production",
    field: "spec.provider.workers[0].kubernetes.version",
    pool: "web",
    from: "1.33.4",
    to: "1.34.2",
    later: [],
    changes: [{ pool: "web", effect: "replace", machines: { min: 2, max: 6 } }],
    file: "a-link.yaml",
    line: 14,
    blockers: [],
    written: true,
  });
  t.equal(statSync(join(cwd, "two.yaml")).mode & 0o777, 0o640);
  t.ok(lstatSync(join(cwd, "a-link.yaml")).isSymbolicLink());
  t.equal(readdirSync(cwd).length, 5, "no temporary file stays");
  t.strictSame(stepsIn(await upgrade("--to=1.34")), ["blocked 1.33.4 1.34.2"]);
});

t.test("a shared line", async (t) => {
  const listOf = (...shoots: string[]) =>
    `apiVersion: v1\nkind: List\nitems:\n${shoots.map((text) => `- ${text.trimEnd().replaceAll("\n", "\n  ")}\n`).join("")}`;
  const outcomeOf = async (text: string, ...args: string[]) => {
    const { upgrade, contents } = fleet(t, { "fleet.yaml": text });
    const { status, upgrades } = await upgrade("--to=1.34", "--write", ...args);
    return {
      status,
      isSame: contents()["fleet.yaml"] === text,
      reasons: upgrades.map(({ reason }) => reason ?? "-").join("\n"),
    };
  };
  const [first, second] = [shootOn("&v 1.33.4", { name: "a", purpose: "testing" }), shootOn("*v", { name: "b" })];
  const left = (reasons: RegExp) => ({ status: 1, isSame: true, reasons });
  t.strictSame(await outcomeOf(listOf(first, second)), { status: 0, isSame: false, reasons: "-\n-" });
  t.match(
    await outcomeOf(listOf(first, second), "--purpose=testing"),
    left(/^this line also.*garden-dev\/b", which is not chosen.*$/),
  );
  t.match(await outcomeOf(listOf(first, withSecretBinding(second))), left(/garden-dev\/b", which is blocked.*\n-$/));
  t.match(
    await outcomeOf(withLabels(shootOn("*v"), "kubernetes: &v 1.33.4")),
    left(/supplies "metadata.labels.kubernetes"/),
  );

  const needsImage = listOf(
    shootOn("1.33.4", { name: "a", purpose: "testing", image: "&i 1592.9.0" }),
    shootOn("1.33.4", { name: "b", image: "*i" }),
  );
  t.match(
    await outcomeOf(needsImage, "--purpose=testing"),
    left(/^another line.*gardener\/image-kubelet.*\nthis line also/),
  );
  const servesOnly = listOf(first.replace("1877.4.0", "1592.9.0"), second);
  t.match(
    await outcomeOf(servesOnly, "--purpose=testing"),
    left(/^this line also.*\nit is needed only for another line/),
  );
  const standsAlone = needsImage.replace("1592.9.0", "1443.3.0");
  t.match(await outcomeOf(standsAlone, "--purpose=testing"), {
    status: 1,
    isSame: false,
    reasons: /^-\nthis line also/,
  });
});

t.test("the proof takes back an edit that does not arrive, and keeps the others", async (t) => {
  const files = {
    "a.yaml": shootOn("1.32.9", { name: "a" }),
    "b.yaml": shootOn("${VERSION:=1.32.9}", { name: "b" }),
    env: "VERSION=1.32.9\n",
  };
  const { upgrade, contents } = fleet(t, files);
  const { status, upgrades } = await upgrade("--write", "--substitute=env");
  const wanted = { ...files, "a.yaml": shootOn("1.33.4", { name: "a" }) };
  t.strictSame([status, contents(), upgrades.map(({ written }) => written)], [1, wanted, [true, false]]);
  t.equal(
    upgrades[1].reason,
    'the edit was taken back, because "spec.kubernetes.version" of "Shoot garden-dev/b" would not get its new value',
  );
});

t.test("a step starts from what the cluster runs", async (t) => {
  const { cwd, contents } = fleet(t, { "shop.yaml": shootOn("1.32.9") });
  const input = shootOn("1.33.4").replace("metadata:", "$&\n  uid: a");
  const result = await asJson(["upgrade", ".", NOW, "--to=1.34", "--write", "--old=-"], { cwd, input });
  t.strictSame(
    [result.status, stepsIn(result), contents()],
    [0, ["shop 1.33.4 1.34.2"], { "shop.yaml": shootOn("1.34.2") }],
  );
});

t.test("no Shoot at all is no verdict", async (t) => {
  t.match(await fleet(t, {}).upgrade(), { status: 2, stderr: /no Shoot was found/ });
});

t.test("standard input", async (t) => {
  const { cwd, contents } = fleet(t, { "shop.yaml": shootOn("1.32.9") });
  const run = (args: string[], input: string) => runInProcess(["upgrade", NOW, "--write", ...args], { cwd, input });
  t.match(await run(["-"], shootOn("1.32.9")), { status: 2, stderr: /cannot edit standard input/ });
  t.match(await run(["shop.yaml", "--data=-"], profileWith()), { status: 0 });
  t.strictSame(contents(), { "shop.yaml": shootOn("1.33.4") });
});

t.test("the summary, also of plan --expiring", async (t) => {
  const many = Array.from({ length: 7 }, (_, index) => [`s${index}.yaml`, shootOn("1.32.9", { name: `s${index}` })]);
  const { print } = fleet(t, {
    ...Object.fromEntries(many),
    "image.yaml": shootOn("1.33.2", { name: "image", image: "1443.3.0", purpose: "testing" }),
    "old.yaml": shootOn("1.31.7", { name: "old" }).replace(
      "  kubernetes:\n",
      "$&    clusterAutoscaler: { ignoreTaints: [a] }\n",
    ),
  });
  const summary = `Kubernetes "1.31.7" -> "1.32.9", purpose "production": expiry on 2029-06-01
  1 Shoot (1 blocked or left); 2 to 6 machines replaced (1 pool in 1 object); then "1.33.4"
  old.yaml:15: Shoot garden-dev/old

image "gardenlinux" "1443.3.0" -> "1877.4.0", purpose "testing": expiry on 2030-01-10
  1 Shoot; 2 to 6 machines replaced (1 pool in 1 object); no step remains
  image.yaml:36: Shoot garden-dev/image

Kubernetes "1.33.2" -> "1.33.4", purpose "testing": expiry on 2030-01-20
  1 Shoot; no machine replaced; no step remains
  image.yaml:14: Shoot garden-dev/image

Kubernetes "1.32.9" -> "1.33.4", purpose "production": expiry on 2030-01-20
  7 Shoots; 14 to 42 machines replaced (7 pools in 7 objects); no step remains
${[0, 1, 2, 3, 4].map((index) => `  s${index}.yaml:14: Shoot garden-dev/s${index}\n`).join("")}  and 2 more lines

blocked: ignoreTaints is not allowed from Kubernetes 1.32 on, and the Shoot has "1.32.9"; use startupTaints [gardener/removed-fields]
  old.yaml:14: Shoot garden-dev/old

8 Shoots ready in 8 files: 16 to 48 machines replaced (8 pools in 8 objects); 1 Shoot blocked.
`;
  t.equal((await print("upgrade")).stdout, summary);
  t.strictSame(await print("plan", "--expiring=30d"), {
    status: 0,
    stdout: `Versions that expire by 2030-01-31, the soonest first:\n\n${summary}`,
    stderr: "",
  });
  t.match(
    (await print("upgrade", "--format=markdown")).stdout,
    "| `old.yaml:14`: `Shoot garden-dev/old` | blocked | `ignoreTaints",
  );
  t.match((await print("upgrade", "--to=1.36")).stdout, '"1.35.1", then the profile needs a later version');
});
