// Sources of plain files, the flags that go with them, and renders that go wrong. sources.test.ts has the real renderers.
import { chmodSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { runCommand, runInProcess } from "../support/cli.js";
import { EXAMPLES } from "../support/examples.js";
import { POLICY_LINE, SHOOT, SHOOT_WITH_OTHER_POLICY } from "../support/lint.js";
import { asJson, folderFor, repositoryWith } from "../support/repository.js";

t.setTimeout(120_000);

const CONFIG = "provider-admission.yaml";
const PROFILE = readFileSync(join(EXAMPLES, "context/openstack-profile.yaml"), "utf8");
const LARGER = SHOOT.replace("m1.large", "m1.xlarge");
const configOf = (...sources: object[]) => JSON.stringify({ version: 1, sources });
const pathsOf = (...paths: string[]) => configOf(...paths.map((path) => ({ path })));
const effectsOf = ({ changes }) => changes.map(({ source = "", pool, effect }) => `${source} ${pool} ${effect}`.trim());
const [LINT, PLAN] = [
  ["lint", "--base", "main"],
  ["plan", "--base", "main"],
];

t.test("each landscape's object is compared with its own earlier state", async (t) => {
  const files = { "profiles/p.yaml": PROFILE, "dev/s.yaml": SHOOT_WITH_OTHER_POLICY, "prod/s.yaml": SHOOT };
  const { cwd, write, git } = repositoryWith(t, { ...files, [CONFIG]: pathsOf("profiles", "dev", "prod") });
  t.match(await asJson(LINT, { cwd }), { status: 0, stderr: /^$/, summary: { checked: 3, updates: 3 } });
  t.strictSame(effectsOf(await asJson(PLAN, { cwd })), []);

  write("prod/s.yaml", SHOOT_WITH_OTHER_POLICY);
  const { refusals, findings } = await asJson(LINT, { cwd });
  t.strictSame(refusals, [`openstack/server-group-immutable prod/s.yaml:${POLICY_LINE}`]);
  t.match(findings[0].message, /\(source prod\)$/);
  t.match((await runInProcess(PLAN, { cwd })).stdout, /^Shoot garden-dev\/shop \(source prod\)\n {2}pool "web"/);

  git("checkout", ".");
  write(CONFIG, pathsOf("profiles", "dev"));
  t.strictSame(effectsOf(await asJson(PLAN, { cwd })), ["prod web delete", "prod batch delete"], "a source goes");

  write("test/s.yaml", LARGER);
  write(CONFIG, pathsOf("profiles", "dev", "prod", "test"));
  t.strictSame(effectsOf(await asJson(PLAN, { cwd })), ["test web create", "test batch create"], "a namesake comes");

  write(CONFIG, pathsOf("profiles", "dev", "test"));
  t.strictSame(effectsOf(await asJson(PLAN, { cwd })), ["test web replace"], "an object moves to another source");
});

t.test("a source sees the related objects of the nearest source", async (t) => {
  const sources = ["prod/shoots", "dev/profiles", "prod/profiles", "dev/shoots"];
  const files = sources.map((path) => [
    `${path}/a.yaml`,
    path.endsWith("shoots") ? SHOOT : `${PROFILE}  seedSelector: { matchLabels: { stage: ${path.split("/")[0]} } }\n`,
  ]);
  const { cwd, write, edit } = repositoryWith(t, { ...Object.fromEntries(files), [CONFIG]: pathsOf(...sources) });
  edit("prod/profiles/a.yaml", ", soft-anti-affinity", "");
  const { findings } = await asJson(LINT, { cwd });
  t.match(
    findings.filter(({ object }) => object.kind === "Shoot"),
    [{ file: "prod/shoots/a.yaml", message: /caused by the change to CloudProfile openstack/ }],
  );
  t.strictSame(
    findings.filter(({ file }) => file.startsWith("dev")),
    [],
  );
  const { notices } = await asJson(PLAN, { cwd });
  t.strictSame(
    notices.map(({ source, affected }) => [source, affected.map((each) => each.source)]),
    [["prod/profiles", ["prod/shoots"]]],
  );

  write("other/a.yaml", SHOOT.replace("name: shop", "name: other"));
  write(CONFIG, pathsOf(...sources, "other"));
  t.match(
    (await asJson(["lint"], { cwd })).stderr,
    /source other names CloudProfile openstack, which both dev\/profiles and prod\/profiles have/,
  );
});

t.test("renamed landscapes keep their own namesakes, which only a name refers to", async (t) => {
  const landscape = (stage: string) => ({
    [`envs/${stage}/s.yaml`]: SHOOT.replace("name: shop", `name: ${stage}`).replace("openstack-dev", "openstack"),
    [`envs/${stage}/b.yaml`]: JSON.stringify({
      apiVersion: "security.gardener.cloud/v1alpha1",
      kind: "CredentialsBinding",
      metadata: { name: "openstack", namespace: "garden-dev", labels: { team: "a" } },
      provider: { type: "openstack" },
      credentialsRef: { apiVersion: "v1", kind: "Secret", name: stage },
    }),
  });
  const { cwd, git, edit } = repositoryWith(t, { "p.yaml": PROFILE, ...landscape("dev"), ...landscape("prod") });
  const check = async () => (await asJson(["check", "--base=main"], { cwd })).status;
  edit("envs/prod/b.yaml", '"a"', '"b"');
  t.equal(await check(), 0, "the profile's type is the binding's name");
  git("mv", "envs/dev", "envs/staging");
  git("mv", "envs/prod", "envs/production");
  t.equal(await check(), 0, "the new names are in the other order");
});

t.test("folders of one name break a tie, and an edit behind a tie is unread", async (t) => {
  const profile = (stage: string) => `${PROFILE}  seedSelector: { matchLabels: { stage: ${stage} } }\n`;
  const { cwd, write, edit } = repositoryWith(t, {
    "profiles/dev/p.yaml": profile("dev"),
    "profiles/prod/p.yaml": profile("prod"),
    "shoots/dev/s.yaml": SHOOT,
    "shoots/prod/s.yaml": SHOOT,
  });
  edit("profiles/prod/p.yaml", ", soft-anti-affinity", "");
  const { notices, unread = [] } = await asJson(PLAN, { cwd });
  t.strictSame(
    notices.flatMap(({ affected }) => affected.map(({ source }) => source)),
    ["shoots/prod/s.yaml"],
  );
  t.strictSame(unread, []);

  write("shoots/other/s.yaml", SHOOT.replace("name: shop", "name: other"));
  t.match(await asJson([...PLAN, "--fail-on", "replace"], { cwd }), {
    status: 1,
    unread: [{ file: "profiles/prod/p.yaml", reason: /may use this one or that of "profiles\/dev\/p.yaml"/ }],
  });
});

t.test("a profile that all landscapes share counts once, and its edit reaches each", async (t) => {
  const files = { "dev/p.yaml": PROFILE, "prod/p.yaml": PROFILE, "dev/s.yaml": SHOOT, "prod/s.yaml": SHOOT };
  const { cwd, edit } = repositoryWith(t, { ...files, [CONFIG]: pathsOf("dev", "prod") });
  for (const file of ["dev/p.yaml", "prod/p.yaml"]) edit(file, ", soft-anti-affinity", "");
  t.match(await asJson(LINT, { cwd }), { summary: { checked: 3 } });
  const { notices } = await asJson(PLAN, { cwd });
  t.strictSame(
    notices.flatMap(({ affected }) => affected.map(({ source }) => source)),
    ["dev", "prod"],
  );
});

t.test("the earlier state comes from the base's own config file", async (t) => {
  const source = { path: "shoots", namespace: "garden-dev", substitute: { TYPE: "m1.large" } };
  const shoot = SHOOT.replace("m1.large", "${TYPE}").replace("  namespace: garden-dev\n", "");
  const { cwd, write, git } = repositoryWith(t, {
    "infra/shoots/s.yaml": shoot,
    [`infra/${CONFIG}`]: configOf(source),
  });
  write(`infra/${CONFIG}`, configOf({ ...source, substitute: { TYPE: "m1.xlarge" } }));
  git("add", ".");
  const before = git("status", "--porcelain").toString();
  const { changes } = await asJson([...PLAN, "--config", `infra/${CONFIG}`], { cwd });
  t.match(changes, [{ object: { namespace: "garden-dev" }, causes: [{ from: "m1.large", to: "m1.xlarge" }] }]);
  t.equal(git("status", "--porcelain").toString(), before, "the working tree and the index are left alone");
});

t.test("a base without sources is read with today's", async (t) => {
  const { cwd, write } = repositoryWith(t, { "shoots/s.yaml": SHOOT, ".gitattributes": "shoots export-ignore\n" });
  write("shoots/s.yaml", LARGER);
  write("new/s.yaml", SHOOT.replace("name: shop", "name: new"));
  write(CONFIG, pathsOf(join(cwd, "shoots"), "new"));
  const plan = await asJson(PLAN, { cwd });
  t.strictSame(effectsOf(plan), ["web replace", "web create", "batch create"]);
  t.equal(plan.stderr, "");
});

t.test("sources that cannot be used", async (t) => {
  const { cwd, write } = repositoryWith(t, { "s.yaml": SHOOT });
  for (const command of ["lint", "plan", "default"]) {
    t.match(await runInProcess([command], { cwd: folderFor(t) }), { status: 2, stderr: /missing required argument/ });
  }
  write(CONFIG, pathsOf("missing"));
  t.match(await runInProcess(["plan"], { cwd }), { status: 2, stdout: /^$/, stderr: /missing: no such file/ });
  write(CONFIG, pathsOf(join(EXAMPLES, "valid/openstack-shoot.yaml")));
  t.match(await runInProcess(PLAN, { cwd }), { status: 2, stderr: /outside the repository/ });
});

t.test("a render that goes wrong is exit 2, and never an empty side", async (t) => {
  const { cwd, write } = repositoryWith(t, { "a/kustomization.yaml": "{}", [CONFIG]: configOf({ kustomize: "a" }) });
  const planWith = (program: string, script: string, ...flags: string[]) => {
    rmSync(join(cwd, "bin"), { recursive: true, force: true });
    write(`bin/${program}`, `#!/bin/sh\n${script}\n`);
    chmodSync(join(cwd, "bin", program), 0o755);
    return runInProcess([...PLAN, ...flags], { cwd, env: { PATH: join(cwd, "bin"), GIT_INDEX_FILE: "index" } });
  };
  const failure = (stderr: RegExp) => ({ status: 2, stdout: /^$/, stderr });
  t.match(await planWith("helm", ""), failure(/source a: kustomize is not on the PATH; install kustomize or kubectl/));
  t.match(
    await planWith("kubectl", 'echo "no $1$GIT_INDEX_FILE\x1b" >&2; exit 1'),
    failure(/source a: kubectl failed: no kustomize\\u001b\n/),
  );
  write("a/kustomization.yaml", "resources: []\n");
  t.match(
    await planWith("kustomize", `read -r line < "$2/kustomization.yaml" || { echo "cannot build $2" >&2; exit 1; }`),
    failure(/^error: at the base, source a: kustomize failed: cannot build a\n/),
  );
  t.match(await planWith("kustomize", "exec /bin/sleep 100", "--render-timeout=1"), failure(/did not finish in 1 s/));
  t.match(await planWith("kustomize", ""), { stderr: /source a: it holds no object/ });
});

t.test("exclude", async (t) => {
  const files = { "s.yaml": SHOOT, "p.yaml": PROFILE, "charts/x/templates/a.yaml": "a: {{ .Values.a }}\n" };
  const { cwd, write } = repositoryWith(t, files);
  t.match(await runInProcess(["plan", "."], { cwd }), { status: 2, stderr: /unrendered Helm template.*exclude/ });
  for (const glob of ["charts/**", "charts", "./charts/", "**/templates/*.yaml", join(cwd, "charts")]) {
    t.match(
      await runInProcess(["plan", ".", "--base", "main", "--exclude", glob], { cwd }),
      { status: 0, stderr: /^$/ },
      glob,
    );
  }
  write(CONFIG, 'version: 1\nexclude: ["charts/**", s.yaml]\n');
  t.match(await asJson(["lint", "..", "--config", `../${CONFIG}`], { cwd: join(cwd, "charts") }), {
    status: 0,
    summary: { checked: 1 },
  });
  t.match(
    await asJson(["lint", "s.yaml", "p.yaml", "--base", "main"], { cwd }),
    { summary: { updates: 2 } },
    "a named file is read",
  );
  write(CONFIG, 'version: 1\nexclude: ["charts/**", s.yaml]\nsources: [{ path: . }]\n');
  t.match(
    await runInProcess(PLAN, { cwd }),
    { status: 0, stdout: "No machine changes.\n" },
    "nor is it read at the base",
  );
});

t.test("--substitute fills both sides, each from its own file, and never from the environment", async (t) => {
  const shoot = SHOOT.replace("m1.large", "${TYPE}").replace("minimum: 2", "minimum: ${MIN:=2}");
  const { cwd, write, place } = repositoryWith(t, {
    "s.yaml": shoot,
    "p.yaml": PROFILE,
    "vars.env": "TYPE=m1.large\n",
  });
  const flags = [".", "--substitute", "vars.env"];
  t.match(await asJson([...LINT, ...flags], { cwd }), { status: 0, stderr: /^$/ });
  write("vars.env", "TYPE=m1.xlarge\n");
  t.strictSame(effectsOf(await asJson([...PLAN, ...flags], { cwd })), ["web replace"]);
  write("vars.env", "");
  const { refusals, stderr } = await asJson(["lint", ...flags], { cwd, env: { TYPE: "m1.large" } });
  t.strictSame(refusals, [`yaml/placeholder ${place("s.yaml", "${TYPE}")}`]);
  t.match(stderr, /no value was given for "TYPE"/);
  t.match(await runInProcess(["lint", ".", "--substitute", "none.env"], { cwd }), {
    status: 2,
    stderr: /none.env: no such file/,
  });
});

t.test("--stdin-filename names standard input, and no file", async (t) => {
  const bad = SHOOT.replace("soft-anti-affinity", "none");
  const { cwd } = repositoryWith(t, { "s.yaml": bad.replace("name: shop", "name: other"), "p.yaml": PROFILE });
  const { refusals } = await asJson(["lint", "-", ".", "--stdin-filename", "in/a.yaml"], { cwd, input: bad });
  t.strictSame(
    refusals,
    ["in/a.yaml", "s.yaml"].map((file) => `openstack/server-group-policy ${file}:${POLICY_LINE}`),
  );
});

t.test("an overlay that is read as plain files gets a hint", async (t) => {
  const { stderr } = await runInProcess(["lint", join(EXAMPLES, "fleet/shoots/prod")]);
  t.match(stderr, /^note: .*shoots\/prod has a kustomization, but was read as plain files; pass no path/);
  const piped = await runInProcess(["lint", "-", "--stdin-filename", "prod/kustomization.yaml"], { input: SHOOT });
  t.equal(piped.stderr, "");
});

t.test("a missing renderer is the only message, however many sources need it", async (t) => {
  const sources = Array.from({ length: 12 }, () => ({ kustomize: "a" }));
  const { cwd } = repositoryWith(t, { "a/kustomization.yaml": "{}", [CONFIG]: configOf(...sources) });
  const { stderr } = await runCommand(["lint"], { cwd, env: { PATH: cwd } });
  t.match(stderr, /^error: source a: kustomize is not on the PATH; .*\n$/);
});
