import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { parse } from "yaml";
import { runInProcess } from "../support/cli.js";
import { EXAMPLES } from "../support/examples.js";
import { PROFILE, shoot } from "../support/gitops.js";
import { asJson, folderFor, repositoryWith } from "../support/repository.js";

t.setTimeout(300_000);

const CONFIG = "provider-admission.yaml";
const [SHOP, SEARCH] = ["live/shop.yaml", "live/search.yaml"];
const FLEET = { "profiles/openstack.yaml": PROFILE, [SHOP]: shoot(), [SEARCH]: shoot("m1.large", "search") };
const check = (cwd: string, ...args: string[]) => runInProcess(["check", ...args], { cwd });
const json = (cwd: string, ...args: string[]) => asJson(["check", ...args], { cwd });

t.test("one report: the verdict, the refusals, the machines, and how to approve", async (t) => {
  const { cwd, write, edit, git } = repositoryWith(t, FLEET);
  write("README.md", "");
  t.strictSame(await check(cwd), {
    status: 0,
    stdout: "Passed: nothing is refused, no machine is replaced or deleted.\n",
    stderr: "",
  });
  edit(SHOP, "m1.large", "m1.xlarge");
  edit(SEARCH, "amphora", "amfora");
  const { status, stdout } = await check(cwd);
  t.equal(status, 1);
  t.match(
    stdout,
    /^Failed: 1 refusal, 1 pool losing machines without approval\.\n\nlive\/search\.yaml:31:29: deny: [^]*\n\n2 to 6 machines will be replaced: pool "web" of Shoot garden-dev\/shop\n {2}machine\.type: m1\.large -> m1\.xlarge\n\nIf this is intended, approve plan \w{12}: /,
  );
  t.notMatch(stdout, /pool-replaced/, "no warning repeats the plan");
  t.hasOwnProps(await json(cwd), ["findings", "summary", "unread", "changes", "digest"]);
  t.match((await check(cwd, "--format=sarif")).stdout, /"ruleId":"openstack\/pool-replaced"/);

  git("checkout", ".");
  git("rm", SHOP);
  t.match(
    (await check(cwd)).stdout,
    /\n\nShoot garden-dev\/shop: this cluster will be deleted, with 2 to 6 machines\n\nnotice: .*confirmation.*\n\nIf/,
  );
  write(SEARCH, "kind: Shoot\n\tbroken");
  t.match(await check(cwd), { status: 2, stdout: /^Failed: 1 input error\.\n$/, stderr: /live\/search\.yaml:2/ });
});

t.test("old findings and unknown configs count only where the change is", async (t) => {
  const flawed = (name: string) =>
    shoot("m1.large", name).replace("tier: frontend", "tier: a\n          tier: b").replace("fip-eu", "retired");
  const alicloud = shoot("m1.large", "alicloud")
    .replace("type: openstack", "type: alicloud")
    .replace("name: openstack\n", "name: alicloud\n");
  const { cwd, write, edit } = repositoryWith(t, {
    ...FLEET,
    [SHOP]: flawed("shop"),
    [SEARCH]: `${flawed("search")}---\n${shoot("m1.large", "new")}`,
    "alicloud.yaml": alicloud,
  });
  write("README.md", "");
  t.match(await check(cwd), { status: 0, stdout: /^Passed: [^\n]*deleted\.\n$/ });
  edit(SEARCH, /maximum: 6(?![^]*maximum)/, "maximum: 7");
  const { findings, summary } = await json(cwd);
  t.strictSame([findings, summary.oldFindings, summary.partlyChecked], [[], 2, undefined]);
  edit("alicloud.yaml", "maximum: 6", "maximum: 7");
  t.equal((await json(cwd)).summary.partlyChecked, 1);
});

t.test("a fleet-wide change fits one screen, and a comment", async (t) => {
  const names = Array.from({ length: 60 }, (_, index) => `s${index}`);
  const fleet = (edit = (text: string) => text) => ({
    "live/all.yaml": names.map((name) => edit(shoot("m1.large", name))).join("---\n"),
  });
  const { cwd, write } = repositoryWith(t, { "profiles/openstack.yaml": PROFILE, ...fleet() });
  write(
    "live/all.yaml",
    fleet((text) => text.replace("m1.large", "m1.xlarge").replace("amphora", "amfora"))["live/all.yaml"],
  );
  const [comment, log] = ["comment.md", "log.txt"].map((name) => join(folderFor(t), name));
  const { stdout } = await check(cwd, `--output=markdown=${comment}`, `--output=github=${log}`);
  t.ok(stdout.split("\n").length <= 15, stdout);
  t.match(
    stdout,
    /and 57 more[^]*120 to 360 machines will be replaced: 60 pools of Shoot garden-dev\/s0, .* and 58 more/,
  );
  t.match(
    readFileSync(comment, "utf8"),
    /^### Failed: 60 refusals[^]*<summary>55 more<[^]*60 pools of 60 objects[^]*<details>/,
  );
  t.equal(readFileSync(log, "utf8").match(/^live\/all\.yaml:\d+:\d+: deny/gm)?.length, 60);
});

t.test("an approval accepts one plan", async (t) => {
  const settings =
    "# Ours.\r\nversion: 1 # format\r\napprovals:\r\n  - { plan: 000000000001, reason: merged long ago }\r\n";
  const { cwd, git, edit, write, commit } = repositoryWith(t, { ...FLEET, [CONFIG]: settings });
  const config = () => readFileSync(join(cwd, CONFIG), "utf8");
  t.match(await check(cwd, "--approve=nothing"), { status: 0, stderr: /needs no approval/ });
  t.equal(config(), settings);
  edit(SHOP, "m1.large", "m1.xlarge");
  const { digest } = await json(cwd);
  t.match(await check(cwd, "--approve", "larger: # machines"), { status: 0, stdout: /approved: "larger: # machines"/ });
  t.match(config(), /^# Ours\.\r\nversion: 1 # format\r\n/);
  t.strictSame(parse(config()).approvals, [{ plan: digest, reason: "larger: # machines" }]);
  t.match(await asJson(["plan", "--base=main", "--fail-on=replace"], { cwd }), {
    status: 0,
    digest,
    changes: [{ accepted: true }],
  });
  commit();

  git("switch", "main");
  edit(
    SHOP,
    "    workers:\n      -",
    "    workers:\n      - { name: first, machine: { type: m1.large }, minimum: 1, maximum: 1, zones: [eu-1a] }\n      -",
  );
  edit(SEARCH, "m1.large", "m1.xlarge");
  commit();
  git("switch", "change");
  git("rebase", "main");
  t.match(await json(cwd), { status: 0, digest }, "it survives a rebase");

  const others = {
    "a further cause": () => edit(SHOP, "50Gi", "60Gi"),
    "a further pool": () => edit(SEARCH, "50Gi", "60Gi"),
    "a refusal": () => edit(SEARCH, "amphora", "amfora"),
    "an unread file": () => write("a.yaml.j2", shoot()),
  };
  for (const [name, make] of Object.entries(others)) {
    make();
    t.equal((await check(cwd)).status, 1, name);
    git("checkout", ".");
  }
});

t.test("the digest has the source, with or without a namesake", async (t) => {
  const { cwd, git, edit, write, commit } = repositoryWith(t, FLEET);
  const digestsFor = async (file: string, ...paths: string[]) => {
    edit(file, "m1.large", "m1.xlarge");
    const edited = await json(cwd, ...paths);
    git("rm", "--force", file);
    const deleted = await json(cwd, ...paths);
    git("reset", "--hard");
    return [edited.digest, deleted.digest];
  };
  const alone = await digestsFor(SHOP);
  t.strictSame(await digestsFor(SHOP, "."), alone, "with a path");
  write("dev/shop.yaml", shoot());
  git("mv", SEARCH, "search.yaml");
  commit();
  git("branch", "--force", "main");
  t.strictSame(await digestsFor(SHOP), alone);
  t.equal(new Set([...alone, ...(await digestsFor("dev/shop.yaml"))]).size, 4);
});

t.test("the digest tells sources apart that share a file", async (t) => {
  const digestFor = async (stage: string) => {
    const config = `version: 1\nsources: [{ path: live, substitute: { STAGE: ${stage} } }]\n`;
    const { cwd, edit } = repositoryWith(t, { [SHOP]: shoot(), [CONFIG]: config });
    edit(SHOP, "m1.large", "m1.xlarge");
    return (await json(cwd)).digest;
  };
  t.not(await digestFor("dev"), await digestFor("prod"));
});

t.test("an approval is spent once the base has it", async (t) => {
  const { cwd, git, edit, commit } = repositoryWith(t, FLEET);
  const reasons = () => parse(readFileSync(join(cwd, CONFIG), "utf8")).approvals.map(({ reason }) => reason);
  const merge = () => [commit(), git("branch", "--force", "main")];
  edit(SEARCH, "m1.large", "m1.xlarge");
  await check(cwd, "--approve=larger");
  git("checkout", SEARCH);
  edit(SHOP, "maximum: 6", "maximum: 3");
  await check(cwd, "--approve=idle");
  t.strictSame(reasons(), ["larger", "idle"], "the branch's own approvals stay");
  merge();
  t.equal((await check(cwd, "--base=HEAD^")).status, 0, "on main, after the merge");
  edit(SHOP, "maximum: 3", "maximum: 6");
  merge();

  edit(SHOP, "maximum: 6", "maximum: 3");
  t.match(await check(cwd), { status: 1, stdout: /notice: the base already has this plan's approval/ });
  t.equal((await asJson(["plan", "--base=main", "--fail-on=replace"], { cwd })).status, 1);
  const outside = join(folderFor(t), CONFIG);
  copyFileSync(join(cwd, CONFIG), outside);
  t.equal((await check(cwd, `--config=${outside}`)).status, 0, "a file outside the repository has no base");
  await check(cwd, "--approve=idle");
  t.strictSame([(await check(cwd)).status, reasons()], [0, ["idle (again)"]]);
});

t.test("the digest tells hidden values apart, and edits that cannot be planned", async (t) => {
  const metal = (text: string) =>
    shoot().replace("type: openstack", "type: metal").replace("policy: soft-anti-affinity", `ignition: ${text}`);
  const unknown = (value: string) => shoot("m1.large", "search").replace("minimum: 2", `minimum: ${value}`);
  const { cwd, write, git } = repositoryWith(t, { ...FLEET, [SHOP]: metal("a") });
  const digests = new Set();
  for (const [file, text] of [
    [SHOP, metal("b")],
    [SHOP, metal("c")],
    [SEARCH, unknown("x")],
    [SEARCH, unknown("z")],
  ]) {
    write(file, text);
    digests.add((await json(cwd)).digest ?? "none");
    git("checkout", ".");
  }
  t.match([...digests].join(), /^(?:\w{12},){3}\w{12}$/);
});

t.test("deleting a cluster needs an approval of its own", async (t) => {
  const read = (file: string) => readFileSync(join(EXAMPLES, file), "utf8");
  const { cwd, git, edit, write } = repositoryWith(t, {
    ...FLEET,
    "bare.yaml": read("valid/workerless-shoot.yaml"),
    "capi.yaml": read("template-rotation/before.yaml"),
  });
  const parts = {
    [SHOP]: () => edit(SHOP, "name: web", "name: web2"),
    "capi.yaml": () => edit("capi.yaml", /\n---\n[^]*/, "\n"),
  };
  for (const [file, dropPools] of Object.entries(parts)) {
    dropPools();
    t.match(await check(cwd, "--approve=other pools"), { stderr: /added the approval/ });
    git("rm", "--force", file);
    t.match(
      await check(cwd),
      { status: 1, stdout: /^Failed: 1 cluster to be deleted without approval, \d pool/ },
      file,
    );
    git("reset", "--hard");
  }

  git("rm", "bare.yaml");
  const plan = (format: string) => runInProcess(["plan", "--base=main", "--fail-on=replace", format], { cwd });
  t.match(await check(cwd), { status: 1, stdout: /^Failed: 1 cluster to be deleted without approval\.\n/ });
  t.match(await plan("--format=text"), { status: 1, stdout: /will be deleted\n/, stderr: '"openstack/pool-deleted"' });
  t.match(await check(cwd, "--approve=unused"), { status: 0, stdout: /^Passed: .*the deletion is accepted/ });
  t.match(await plan("--format=markdown"), { status: 0, stdout: /will be deleted\*\* \(approved/ });
  write(CONFIG, "version: 1\nexemptions: [{ rules: [openstack/pool-deleted], reason: unused }]\n");
  t.match(await json(cwd), { status: 0, digest: undefined, deletedClusters: [{ accepted: true }] });
});

t.test("the first approval makes the config file, at the root", async (t) => {
  const { cwd, edit } = repositoryWith(t, FLEET);
  edit(SHOP, "m1.large", "m1.xlarge");
  t.match(await check(join(cwd, "live"), "--approve=larger"), {
    status: 0,
    stderr: /to \.\.\/provider-admission\.yaml/,
  });
  t.match(parse(readFileSync(join(cwd, CONFIG), "utf8")), { version: 1, approvals: [{ reason: "larger" }] });
  t.equal((await check(cwd)).status, 0);
});

t.test("the earlier state is the remote's default branch, or the ref of pre-commit", async (t) => {
  const { cwd, git, edit, commit } = repositoryWith(t, FLEET);
  edit(SHOP, "soft-anti-affinity", "anti-affinity");
  commit();
  const env = { PRE_COMMIT: "1", PRE_COMMIT_FROM_REF: "HEAD^" };
  t.equal((await runInProcess(["lint", "--base=HEAD"], { cwd, env })).status, 1);
  const clone = folderFor(t);
  git("clone", ".", clone);
  git("-C", clone, "branch", "main", "origin/main");
  t.equal((await check(clone)).status, 0, "there, it is the branch with the change");
  t.equal((await runInProcess(["check"], { cwd: clone, env })).status, 1);
  git("branch", "--move", "main", "trunk");
  t.match(await check(cwd), { status: 2, stderr: /no default branch.*pass --base/ });
});

t.test("a profile edit meets the Shoots of every source that shares the profile", async (t) => {
  const sources = "version: 1\nsources: [{ path: profiles }, { path: dev }, { path: prod }]\n";
  const [older, newer] = [shoot(), shoot().replace("1.33.4", "1.34.2")];
  const files = {
    [CONFIG]: sources,
    "profiles/openstack.yaml": PROFILE,
    "dev/shop.yaml": newer,
    "prod/shop.yaml": older,
  };
  const { cwd, edit } = repositoryWith(t, files);
  edit("profiles/openstack.yaml", /.*version: 1\.33\.4\n/, "");
  t.match((await json(cwd)).refusals, [/^gardener\/version-in-use profiles\/openstack\.yaml/]);
});
