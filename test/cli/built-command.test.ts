// The built command in a process of its own. The other tests of the commands run the source in the test's process.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import modules from "node:module";
import { join, resolve } from "node:path";
import t from "tap";
import { globSync } from "tinyglobby";
import { COMMAND, run, runCommand } from "../support/cli.js";
import { EXAMPLES, ROOT } from "../support/examples.js";
import { send } from "../support/https.js";
import { eventually } from "../support/kubernetes/eventually.js";
import { freePort, startDaemon } from "../support/kubernetes/processes.js";
import { CONTEXT, SHOOT } from "../support/lint.js";

t.setTimeout(300_000);

t.test("serve answers reviews over HTTPS, with a certificate that it made", { timeout: 120_000 }, async (t) => {
  const [cwd, port] = [t.testdir(), await freePort()];
  const args = [COMMAND, "serve", `--port=${port}`, `--data=${CONTEXT}`, "--drain=0"];
  const server = startDaemon(process.execPath, args, { cwd, env: { HOME: cwd } });
  t.teardown(() => server.stop());
  const [, hinted] = await eventually("it prints a request to try", () => / '?@(.+\.json)/.exec(server.output()));
  const ca = readFileSync(join(cwd, "certs/ca.crt"));
  const answerTo = async (review) =>
    JSON.parse((await send(`https://127.0.0.1:${port}/validate`, review, { ca })).text);

  const review = readFileSync(resolve(cwd, hinted), "utf8");
  const { uid } = JSON.parse(review).request;
  t.match(await answerTo(review), { response: { uid, allowed: false, status: { message: "server-group-policy" } } });
  const corrected = review.replace(/"policy": ".*?"/, '"policy": "anti-affinity"');
  t.match(await answerTo(corrected), { response: { uid, allowed: true } });
  t.equal(await server.stop("SIGTERM"), 0);
});

t.test("lint passes the valid examples, and refuses a bad one", async (t) => {
  const lint = (path) => runCommand(["lint", join(EXAMPLES, path), "--data", CONTEXT]);
  t.match(await lint("valid"), { status: 0, stdout: / 0 denied/ });
  t.match(await lint("server-groups/bad.yaml"), { status: 1, stdout: "[openstack/server-group-policy]" });
});

t.test("plan says that a new machine type replaces a pool", async (t) => {
  const cwd = t.testdir({ "old.yaml": SHOOT });
  writeFileSync(join(cwd, "new.yaml"), SHOOT.replace("type: m1.large", "type: m1.xlarge"));
  const args = ["plan", "new.yaml", "--old=old.yaml", "--data", CONTEXT, "--fail-on=replace", "--format=json"];
  const { status, stdout } = await runCommand(args, { cwd });
  t.equal(status, 1);
  t.match(JSON.parse(stdout).changes, [{ effect: "replace" }]);
});

t.test("explain names an example that exists, from any working directory", async (t) => {
  const cwd = t.testdir();
  const { stdout } = await runCommand(["explain", "openstack/server-group-policy"], { cwd });
  t.equal(readFileSync(resolve(cwd, /^Example: (.*)/m.exec(stdout)[1]), "utf8"), SHOOT);
});

t.test("the compiled schemas are used, and ajv is loaded only for a fault", async (t) => {
  const cwd = t.testdir({
    "spy.cjs": `process.on("exit", () => console.error("ajv:", Object.keys(require.cache).some((file) => file.endsWith("ajv.js"))));`,
    "good.yaml": SHOOT,
    "bad.yaml": SHOOT.replace("serverGroup:", "serverGrup:"),
  });
  const lint = (file) =>
    runCommand(["lint", file, "--data", CONTEXT], { cwd, env: { NODE_OPTIONS: "--require ./spy.cjs" } });
  t.match(await lint("good.yaml"), { status: 0, stderr: "ajv: false\n" });
  t.match(await lint("bad.yaml"), { status: 1, stdout: 'did you mean "serverGroup"?', stderr: "ajv: true" });
});

/** A copy of the command that a test may edit. */
function copyOfCommand(t) {
  const root = t.testdir({ tmp: {} });
  for (const path of ["package.json", "dist/cli"]) cpSync(join(ROOT, path), join(root, path), { recursive: true });
  const env = { TMPDIR: join(root, "tmp") };
  const version = () => run(process.execPath, ["dist/cli/main.js", "--version"], { cwd: root, env });
  const [bundle] = globSync("dist/cli/core-*.js", { cwd: root, absolute: true });
  return { version, bundle, temporary: env.TMPDIR };
}

t.test("Node's compile cache is used where it exists, and an edited bundle runs as edited", async (t) => {
  const { version, bundle, temporary } = copyOfCommand(t);
  t.match(await version(), { status: 0, stdout: /^\d+\.\d+\.\d+\nfollows gardener v1\.\d+\.\d+\n/ });
  t.strictSame(readdirSync(temporary), "enableCompileCache" in modules ? ["node-compile-cache"] : []);
  // Of the same length, which is all that V8 itself compares.
  writeFileSync(bundle, readFileSync(bundle, "utf8").replace("`follows ${", "`changed ${"));
  t.match(await version(), { status: 0, stdout: "changed gardener" });
});

t.test("a damaged installation exits 2", async (t) => {
  const { version, bundle } = copyOfCommand(t);
  rmSync(bundle);
  t.match(await version(), { status: 2, stderr: /^error: provider-admission cannot start.*core-/ });
});
