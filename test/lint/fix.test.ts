import { writeFileSync } from "node:fs";
import { join } from "node:path";
import t, { type Test } from "tap";
import { parse } from "yaml";
import { runInProcess } from "../support/cli.js";
import { edited } from "../support/examples.js";
import { yaml } from "../support/gitops.js";
import { asJson, folderFor } from "../support/repository.js";
import { contentsOf, NOW, profileWith, shootOn, withLabels } from "../support/upgrade.js";

const PROFILE = profileWith();

function folderWith(t: Test, shoot: string) {
  const cwd = folderFor(t);
  writeFileSync(join(cwd, "shop.yaml"), shoot);
  writeFileSync(join(cwd, "profile.yaml"), PROFILE);
  return cwd;
}

/** What the cluster holds, and the manifest that was applied last. */
const dumpOf = (stored: string, applied: string) =>
  yaml(
    edited(parse(stored), {
      "/metadata/uid": "1",
      "/metadata/annotations": { "kubectl.kubernetes.io/last-applied-configuration": JSON.stringify(parse(applied)) },
    }),
  );

const autoscaled = (settings: string) =>
  shootOn("1.34.2").replace("  kubernetes:\n", `$&    clusterAutoscaler: { ${settings} }\n`);
const withProfile = (text: string, reference: string) => text.replace(/cloudProfile:\n.*\n.*/, reference);
const withMachineLabel = (value: string) =>
  shootOn("1.34.2", { pool: [`  machineLabels: [{ name: a, value: ${value}, triggerRollingOnUpdate: true }]`] });
const OLD = shootOn("1.33.2", { image: "1592.9.0" });
const IN_PLACE = { pool: ["updateStrategy: AutoInPlaceUpdate"] };

const cases: { name: string; before: string; after?: string; old?: string; status?: number; warning?: RegExp }[] = [
  { name: "a number", before: shootOn("1.34 # new"), after: shootOn('"1.34" # new') },
  { name: "a number that the profile then lacks", before: shootOn("1.30"), after: shootOn('"1.30"'), status: 1 },
  {
    name: "labels",
    before: withLabels(shootOn("1.34.2"), "a: 010, b: yes"),
    after: withLabels(shootOn("1.34.2"), 'a: "010", b: "yes"'),
  },
  {
    name: "removed fields",
    before: autoscaled("maxEmptyBulkDelete: 5, ignoreTaints: [a]"),
    after: autoscaled("maxScaleDownParallelism: 5, startupTaints: [a]"),
  },
  {
    name: "a successor that is set",
    before: autoscaled("maxEmptyBulkDelete: 5, maxScaleDownParallelism: 3"),
    warning: /its successor is set too/,
    status: 1,
  },
  {
    name: "the profile's name",
    before: withProfile(shootOn("1.34"), "cloudProfileName: openstack"),
    after: withProfile(shootOn('"1.34"'), "cloudProfile: { name: openstack }"),
  },
  { name: "a binding is another object", before: shootOn("1.34.2").replace("credentialsB", "secretB"), status: 1 },
  { name: "a number that lacks its unit", before: autoscaled("scanInterval: 30"), status: 1 },
  { name: "a fraction of a machine", before: shootOn("1.34.2", { pool: ["maxSurge: 1.5"] }), status: 1 },
  { name: "a nearest value", before: shootOn("1.34.2").replace("m1.large", "m1.lagre"), status: 1 },
  { name: "overtaken versions", before: OLD, old: dumpOf(shootOn("1.33.4"), OLD), after: shootOn("1.33.4") },
  {
    name: "an overtaken minor stays one",
    before: shootOn('"1.33"'),
    old: dumpOf(shootOn("1.34.2"), shootOn('"1.33"')),
    after: shootOn('"1.34"'),
  },
  {
    name: "the image of an in-place pool",
    before: shootOn("1.33.4", { ...IN_PLACE, image: "1592.9.0" }),
    old: dumpOf(shootOn("1.33.4", IN_PLACE), shootOn("1.33.4", { ...IN_PLACE, image: "1592.9.0" })),
    after: shootOn("1.33.4", IN_PLACE),
  },
  {
    name: "a rollback on purpose",
    before: shootOn("1.33.4", { image: "1592.9.0" }),
    old: dumpOf(shootOn("1.33.4"), shootOn("1.33.4")),
  },
  { name: "a downgrade against a file", before: shootOn("1.33.4"), old: shootOn("1.34.2"), status: 1 },
  {
    name: "an edit that would replace machines",
    before: withLabels(shootOn("1.34"), "a: 1"),
    old: shootOn("1.33.4"),
    after: withLabels(shootOn("1.34"), 'a: "1"'),
    status: 1,
    warning: /^warning: shop.yaml:15:14: spec.kubernetes.version was not fixed: the edit could replace machines/,
  },
  {
    name: "a number that the earlier file had too",
    before: shootOn("1.34"),
    old: shootOn("1.34"),
    after: shootOn('"1.34"'),
  },
  { name: "a number in a new pool's config", before: withMachineLabel("1"), after: withMachineLabel('"1"') },
  {
    name: "and in a running pool's",
    before: withMachineLabel("1"),
    old: withMachineLabel("1"),
    warning: /could replace machines/,
  },
  {
    name: "a removed field that the earlier file had too",
    before: autoscaled("maxEmptyBulkDelete: 5"),
    old: autoscaled("maxEmptyBulkDelete: 5"),
    after: autoscaled("maxScaleDownParallelism: 5"),
  },
  {
    name: "a number that another field needs",
    before: withLabels(shootOn("1.34.2"), "size: &n 6").replace("maximum: 6", "maximum: *n"),
    status: 1,
    warning: /also supplies "spec.provider.workers\[0\].maximum"/,
  },
];

t.test("lint --fix", async (t) => {
  for (const { name, before, after = before, old, status = 0, warning } of cases) {
    const cwd = folderWith(t, before);
    const args = ["lint", "shop.yaml", "--data=profile.yaml", "--fix", NOW, ...(old ? ["--old=-"] : [])];
    const result = await asJson(args, { cwd, input: old });
    t.strictSame(
      [result.status, contentsOf(cwd, { "shop.yaml": "" })["shop.yaml"], result.fixed.length > 0],
      [status, after, after !== before],
      name,
    );
    t.match(result.stderr, warning ?? /^$/, name);
  }
});

t.test("the text names each edit, and without the flag there is none", async (t) => {
  const cwd = folderWith(t, shootOn("1.34"));
  t.equal((await runInProcess(["lint", ".", NOW], { cwd })).status, 1);
  t.match(
    (await runInProcess(["lint", ".", NOW, "--fix"], { cwd })).stdout,
    "shop.yaml:14:14: fixed: Shoot garden-dev/shop: spec.kubernetes.version: quoted the value [openstack/schema]\n",
  );
});

t.test("applying the fixes of SARIF settles the findings", async (t) => {
  const good = shootOn('"1.34"');
  const bad = shootOn("1.34")
    .replace("m1.large", "m1.lagre")
    .replace("soft-anti-affinity", "soft-anti-afinity")
    .replace("floatingPoolName", "floatingPoolNam")
    .replace("purpose: production", "purpose: prodution")
    .replace("eu-1b]", "elsewhere]");
  const { stdout } = await runInProcess(["lint", "shop.yaml", "--data=profile.yaml", "--format=sarif"], {
    cwd: folderWith(t, bad),
  });
  const changes = JSON.parse(stdout).runs[0].results.flatMap(({ fixes = [] }) =>
    fixes.flatMap((fix) => fix.artifactChanges),
  );
  const lines = bad.split("\n");
  for (const { deletedRegion: region, insertedContent } of changes.flatMap((each) => each.replacements).reverse()) {
    const line = lines[region.startLine - 1];
    lines[region.startLine - 1] =
      line.slice(0, region.startColumn - 1) + insertedContent.text + line.slice(region.endColumn - 1);
  }
  t.equal(lines.join("\n"), good.replace("eu-1b]", "elsewhere]"), "a value that is near to none gets no fix");
  t.strictSame(new Set(changes.map(({ artifactLocation }) => artifactLocation.uri)), new Set(["shop.yaml"]));
});
