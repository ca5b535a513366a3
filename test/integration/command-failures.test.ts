// Exit code 1 means "refused", so a failure of ours, of a plugin or of the machine must give 2.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { PassThrough, Readable, Writable } from "node:stream";
import { text } from "node:stream/consumers";
import t from "tap";
import { runProgram } from "../../src/cli/program.js";
import { COMMAND, run, runCommand } from "../support/cli.js";
import { EXAMPLES } from "../support/examples.js";
import { CONTEXT, SHOOT } from "../support/lint.js";
import { FakeCloud } from "../support/openstack/fake-cloud.js";
import { shootWith, workspace } from "../support/openstack/workspace.js";

const GOOD = join(EXAMPLES, "valid/openstack-shoot.yaml");
const BAD = join(EXAMPLES, "server-groups/bad.yaml");
const LOST = /^error: cannot write to standard output, so the result is incomplete: ENOSPC/m;

const failingWith = (code: string) =>
  new Writable({ write: (_chunk, _encoding, done) => done(Object.assign(new Error(code), { code })) });

async function runWith(args: string[], host: object, loadProviders?) {
  const stderr = new PassThrough();
  const said = text(stderr);
  const streams = { stdin: Readable.from([]), stdout: new PassThrough().resume(), stderr, env: {}, ...host };
  const status = await runProgram(args, streams, loadProviders);
  stderr.end();
  return { status, stderr: await said };
}

for (const args of [
  ["--version"],
  ["lint", "--help"],
  ["lint", GOOD, "--data", CONTEXT],
  ["lint", BAD, "--data", CONTEXT, "--format=sarif"],
  ["plan", GOOD, "--old", GOOD, "--data", CONTEXT],
  ["default", GOOD, "--data", CONTEXT],
  ["rules"],
  ["explain", "azure/vnet"],
]) {
  t.test(`${args[0]} exits 2 if its output is lost`, async (t) => {
    t.match(await runWith(args, { stdout: failingWith("ENOSPC") }), { status: 2, stderr: LOST });
  });
}

t.test("a reader that has seen enough changes no verdict", async (t) => {
  const lint = async (file) => runWith(["lint", file, "--data", CONTEXT], { stdout: failingWith("EPIPE") });
  t.strictSame([(await lint(GOOD)).status, (await lint(BAD)).status], [0, 1]);
});

t.test("a lost message is a failure too", async (t) => {
  const noting = ["lint", BAD, "--data", CONTEXT, "--only-new", "--old", BAD];
  t.match(await runWith(noting, {}), { stderr: /^note: left out/, status: 0 });
  t.equal((await runWith(noting, { stderr: failingWith("ENOSPC") })).status, 2);
});

t.test("reconcile records every object although its output is lost", async (t) => {
  const cloud = await FakeCloud.start(t);
  const work = workspace(t, cloud.env);
  const items = ["a", "b"].map((name) => shootWith({ web: "anti-affinity" }, { "/metadata/name": name }));
  work.write("objects.json", { apiVersion: "v1", kind: "List", items });
  const args = ["reconcile", join(work.cwd, "objects.json"), "--state", work.statePath, "--data", CONTEXT, "--apply"];
  t.match(await runWith(args, { stdout: failingWith("ENOSPC"), env: cloud.env }), { status: 2, stderr: LOST });
  t.equal(Object.keys(JSON.parse(work.state()!).objects).length, 2);
});

t.test("a fault of ours exits 2", async (t) => {
  const broken = () => Promise.reject(new TypeError("sprung"));
  t.strictSame(await runWith(["rules"], {}, broken), { status: 2, stderr: "error: sprung\n" });
});

const inShell = (script: string, args: string[], options = {}) =>
  run("sh", ["-c", script, "sh", process.execPath, COMMAND, ...args], options);

t.test("a full device", { skip: !existsSync("/dev/full") && "this system has no /dev/full" }, async (t) => {
  t.match(await inShell('exec "$@" > /dev/full', ["--version"]), { status: 2, stderr: LOST });
});

t.test("a file that fills up in the middle of the only write", async (t) => {
  const result = await inShell('ulimit -f 1 && exec "$@" > help.txt', ["lint", "--help"], { cwd: t.testdir() });
  t.match(result, { status: 2, stderr: /cannot write to standard output.*EFBIG/ });
});

t.test("an unusable temporary folder", async (t) => {
  const cwd = t.testdir({
    "shoot.yaml": SHOOT,
    "provider-admission.yaml": "version: 1\nsources: [{ path: shoot.yaml }]",
  });
  const commit = "git init -q && git add . && git -c user.name=a -c user.email=a@example.com commit -qm first";
  const args = ["lint", "--base", "HEAD", "--data", CONTEXT];
  const result = await inShell(`${commit} && TMPDIR=shoot.yaml exec "$@"`, args, { cwd });
  t.match(result, { status: 2, stderr: /^error: .*temporary folder.*TMPDIR/ });
});

for (const [name, code, status, stderr] of [
  ["never settles", "await new Promise(() => {});", 2, /^error: cannot load the plugin p.mjs: it awaits a promise/],
  ["exits with 0", "process.exit(0);", 2, /^error: the process ended before the command had finished/],
  [
    "throws later",
    'setTimeout(() => { throw new Error("late"); }, 50);',
    2,
    /^error: unexpected failure: late, at .*p.mjs/,
  ],
  ["rejects a promise", 'Promise.reject(new Error("stray"));', 2, /^error: unexpected failure: stray/],
  ["leaves a timer running", "setInterval(() => {}, 1000);", 0, /^$/],
] as const) {
  t.test(`a plugin that ${name} gives exit ${status}`, async (t) => {
    const cwd = t.testdir({ "p.mjs": `${code}\nexport default [];` });
    t.match(await runCommand(["rules", "--plugin", "p.mjs"], { cwd }), { status, stderr });
  });
}
