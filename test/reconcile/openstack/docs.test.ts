import { readFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { run, runInProcess } from "../../support/cli.js";
import { ROOT } from "../../support/examples.js";
import { FakeCloud } from "../../support/openstack/fake-cloud.js";

const page = readFileSync(join(ROOT, "docs/reconcile.md"), "utf8");
const block = (language: string) => page.split(`\`\`\`${language}\n`)[1].split("```")[0];
t.setTimeout(300_000);

t.test("the command prints what the page shows", { timeout: 300_000 }, async (t) => {
  const cloud = await FakeCloud.start(t);
  const [command, ...output] = block("console").split("\n");
  const state = join(t.testdir(), "state.json");
  const args = command
    .split(" ")
    .slice(2)
    .map((word) => (word === "state.json" ? state : word));
  t.strictSame(await runInProcess(args, { env: cloud.env }), { status: 0, stdout: output.join("\n"), stderr: "" });
});

t.test("the library's example runs", { timeout: 300_000 }, async (t) => {
  const cloud = await FakeCloud.start(t);
  const { stdout, stderr } = await run(process.execPath, ["--input-type=module"], {
    input: block("js"),
    env: cloud.env,
  });
  t.equal(stderr, "");
  const [{ id, name }] = cloud.groups;
  t.match(JSON.parse(stdout), {
    status: { kind: "WorkerStatus", serverGroupDependencies: [{ poolName: "web", id, name }] },
    machineClass: /^shoot--dev--shop-web-z1-[\da-f]{5}$/,
  });
});
