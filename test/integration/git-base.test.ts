import { existsSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { runInProcess } from "../support/cli.js";
import { edited, example } from "../support/examples.js";
import { lint, lintAsJson, POLICY_LINE, SHOOT, SHOOT_WITH_OTHER_POLICY } from "../support/lint.js";
import { folderFor, repositoryWith } from "../support/repository.js";

t.setTimeout(300_000);

const OTHER_SHOOT = SHOOT.replace("name: shop", "name: other");

const refusalIn = (file: string) => ({
  status: 1,
  findings: [{ rule: "openstack/server-group-immutable", level: "deny", file, line: POLICY_LINE, column: 21 }],
});

t.test("a policy that a branch changes is refused at its line", async (t) => {
  const { cwd, write, commit } = repositoryWith(t, { "shoots/shop.yaml": SHOOT });
  write("shoots/shop.yaml", SHOOT_WITH_OTHER_POLICY);
  commit();
  t.match(await lintAsJson(["shoots", "--base", "main"], { cwd }), refusalIn("shoots/shop.yaml"));
  t.match(await lintAsJson([".", "--base", "HEAD~1"], { cwd: join(cwd, "shoots") }), refusalIn("shop.yaml"));
  t.match(
    await lintAsJson([cwd, "--base", "main"]),
    refusalIn(join(cwd, "shoots/shop.yaml")),
    "from another repository",
  );
  t.match(await lintAsJson(["shoots", "--base", "HEAD"], { cwd }), { status: 0, summary: { updates: 1 } });
});

t.test("an object is followed to where it has moved", async (t) => {
  const { cwd, write, commit } = repositoryWith(t, { "a/shop.yaml": SHOOT, "a/all.yaml": `${OTHER_SHOOT}---\n` });
  const odd = "-b/:(glob) *é\n.yaml";
  rmSync(join(cwd, "a/shop.yaml"));
  write(odd, SHOOT_WITH_OTHER_POLICY);
  t.match(await lintAsJson(["./-b", "--base", "main"], { cwd }), refusalIn(odd), "not yet added");
  commit();
  t.match(await lintAsJson([`./${odd}`, "--base", "main"], { cwd }), refusalIn(`./${odd}`), "committed");
  write("a/all.yaml", "# Moved.\n");
  write("c.yaml", OTHER_SHOOT);
  t.match(await lintAsJson(["c.yaml", "--base", "main"], { cwd }), { summary: { updates: 1 } }, "cut out of a file");
});

t.test("a namesake in another folder is another cluster's", async (t) => {
  const { cwd, write } = repositoryWith(t, { "dev/shop.yaml": SHOOT, "prod/shop.yaml": SHOOT_WITH_OTHER_POLICY });
  write("dev/shop.yaml", `${SHOOT}# Edited.\n`);
  write("test/shop.yaml", SHOOT_WITH_OTHER_POLICY);
  t.match(await lintAsJson(["test", "--base", "main"], { cwd }), { status: 0, summary: { updates: 0 } });
  t.match(await lintAsJson(["dev", "prod", "--base", "main"], { cwd }), { status: 0, summary: { updates: 2 } });
});

t.test("a link is followed", async (t) => {
  const { cwd, write } = repositoryWith(t, { "shared/shop.yaml": SHOOT, "prod/README": "" });
  symlinkSync("../shared/shop.yaml", join(cwd, "prod/shop.yaml"));
  write("shared/shop.yaml", SHOOT_WITH_OTHER_POLICY);
  t.match(await lintAsJson(["prod", "--base", "main"], { cwd }), refusalIn("prod/shop.yaml"));
});

t.test("a file that was broken at the base is unread", async (t) => {
  const { cwd, write } = repositoryWith(t, { "shop.yaml": `${SHOOT}[` });
  write("shop.yaml", SHOOT);
  t.match(await lintAsJson([".", "--base", "main"], { cwd }), { status: 1, unread: [{ reason: /broken before/ }] });
});

t.test("a ref that git lacks gets advice that works", async (t) => {
  const { cwd: origin, git, write, commit } = repositoryWith(t, { "shop.yaml": SHOOT });
  write("shop.yaml", SHOOT_WITH_OTHER_POLICY);
  commit();
  const cwd = folderFor(t);
  git("clone", "--depth=1", `file://${origin}`, cwd);
  t.match(await lint([".", "--base", "HEAD~1"], { cwd }), {
    status: 2,
    stderr: /shallow clone.*git fetch --unshallow/,
  });
  const { status, stderr } = await lint([".", "--base", "main"], { cwd });
  t.equal(status, 2);
  const [, command, ref] = /shallow clone; run "git (.+?)" and pass --base (\S+);/.exec(stderr)!;
  git("-C", cwd, ...command.split(" "));
  t.match(await lintAsJson([".", "--base", ref], { cwd }), refusalIn("shop.yaml"));
  t.match(await lint([".", "--base", "main"], { cwd }), { status: 2, stderr: /pass --base origin\/main, which is/ });
});

t.test("what cannot be a base is refused", async (t) => {
  const { cwd } = repositoryWith(t, { "shop.yaml": SHOOT });
  const cases: [string[], RegExp][] = [
    [[".", "--base", "mian"], /git does not know "mian".*git fetch origin mian/],
    [[".", "--base=--output=written"], /git does not know "--output=written"/],
    [[".", "--base", "main\nmain"], /git does not know/],
    [[".", "--base", ""], /--base is empty/],
    [["-", "--base", "main"], /pass --old/],
    [[folderFor(t), "--base", "main"], /is not in a git repository/],
  ];
  for (const [args, stderr] of cases) t.match(await lint(args, { cwd, input: SHOOT }), { status: 2, stderr });
  t.notOk(existsSync(join(cwd, "written")));
});

t.test("before the first commit, everything is new", async (t) => {
  const { cwd, git, write } = repositoryWith(t, {});
  git("switch", "--orphan", "first");
  write("shop.yaml", SHOOT);
  t.match(await lintAsJson([".", "--base", "HEAD"], { cwd }), { status: 0, summary: { checked: 1, updates: 0 } });
  t.match(await lint([".", "--base", "HEAD~1"], { cwd }), { status: 2 });
});

const azureProfile = (count: number) =>
  JSON.stringify(edited(example("context/azure-profile"), { "/spec/providerConfig/countFaultDomains/0/count": count }));
const VMO_SHOOT = JSON.stringify(example("valid/azure-vmo-shoot"));

t.test("--data has an earlier state where git keeps it", async (t) => {
  const { cwd, write, commit } = repositoryWith(t, {
    ".gitignore": "ignored/",
    "shoots/vmo.json": VMO_SHOOT,
    "profiles/azure.json": azureProfile(3),
  });
  const outside = join(folderFor(t), "azure.json");
  const replaced = async (...data: string[]) => {
    const args = ["plan", "shoots", "--base=main", "--format=json", ...data.map((path) => `--data=${path}`)];
    const { stdout } = await runInProcess(args, { cwd, input: azureProfile(2) });
    return JSON.parse(stdout).changes.map(({ pool }) => pool);
  };
  writeFileSync(outside, azureProfile(2));
  write("ignored/azure.json", azureProfile(2));
  t.strictSame(await replaced("profiles"), []);
  for (const path of [outside, "ignored", "-"]) t.strictSame(await replaced("profiles", path), [], path);
  write("profiles/azure.json", azureProfile(2));
  t.strictSame(await replaced("profiles"), ["system", "data"], "edited");
  rmSync(join(cwd, "profiles"), { recursive: true });
  write("moved/azure.json", azureProfile(2));
  t.strictSame(await replaced("moved"), ["system", "data"], "moved, and not yet added");
  commit();
  t.strictSame(await replaced("moved"), ["system", "data"], "moved and committed");
});

t.test("lint names a changed profile, and what it causes", async (t) => {
  const profile = example("context/openstack-profile");
  const { cwd, write } = repositoryWith(t, { "shop.yaml": SHOOT, "profile.json": JSON.stringify(profile) });
  const ask = async (...args: string[]) => {
    const { stdout, stderr } = await runInProcess(["lint", ...args, "--base=main", "--format=json"], { cwd });
    const blamed = JSON.parse(stdout).findings.filter(({ message }) => message.includes("caused by"));
    return { stderr, blamed: blamed.map(({ rule, message }) => `${rule}: ${message.split("; ").at(-1)}`) };
  };
  t.strictSame(await ask("shop.yaml", "--data=profile.json"), { stderr: "", blamed: [] });
  write("profile.json", JSON.stringify(edited(profile, { "/spec/providerConfig/serverGroupPolicies": ["affinity"] })));
  write("shop.yaml", SHOOT.replace("size: 50Gi", "size: 80Gi"));
  const blamed = ["openstack/server-group-policy: caused by the change to CloudProfile openstack"];
  t.strictSame(await ask("shop.yaml", "--data=profile.json"), {
    stderr: "warning: CloudProfile openstack has changed, but was not judged; pass its path as an argument instead\n",
    blamed,
  });
  t.strictSame(await ask("shop.yaml", "profile.json", "--data=profile.json"), { stderr: "", blamed });
});
