import { readFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { runInProcess } from "../../support/cli.js";
import { edited, example, EXAMPLES, ROOT } from "../../support/examples.js";
import { asJson, repositoryWith } from "../../support/repository.js";

const cwd = join(EXAMPLES, "template-rotation");
const manual = readFileSync(join(ROOT, "docs/cluster-api.md"), "utf8");

const hintFor = (rule: string) =>
  `note: to accept an intended change, run "check --approve REASON", or add an exemption for "${rule}" to the config file\n`;

t.test("the rotation prints what the manual shows", async (t) => {
  const [, command, stdout] = /^\$ provider-admission (.*?)\n(.*?)^```/ms.exec(manual)!;
  t.strictSame(await runInProcess(command.split(" "), { cwd }), {
    status: 1,
    stdout,
    stderr: hintFor("cluster-api/pool-replaced"),
  });
  t.match(await runInProcess(["lint", "after.yaml", "--old", "before.yaml", "--fail-on", "warn"], { cwd }), {
    status: 0,
  });
});

const topologyFiles = Object.fromEntries(
  Object.entries({
    "class.yaml": "valid/cluster-class",
    "templates.yaml": "context/class-templates",
    "quay.yaml": "valid/topology-cluster",
  }).map(([file, name]) => [file, readFileSync(join(EXAMPLES, `${name}.yaml`), "utf8")]),
);

t.test("a variable's change prints what the manual shows", async (t) => {
  const [, from, to, stdout] = /^```diff\n-(.*?)\n\+(.*?)\n.*?^\$ provider-admission check\n(.*?)^```/ms.exec(manual)!;
  const { cwd, edit } = repositoryWith(t, topologyFiles);
  edit("quay.yaml", from, to);
  t.has(await runInProcess(["check"], { cwd }), { status: 1, stdout });
});

t.test("an edit to a class is judged with the Clusters of its repository", async (t) => {
  const { cwd, edit, place } = repositoryWith(t, topologyFiles);
  edit("class.yaml", "Standard_D8s_v5, ", "");
  const refusals = [`cluster-api/variable-value ${place("class.yaml", "enum:")}`];
  t.strictSame((await asJson(["check"], { cwd })).refusals, refusals);
  t.strictSame((await asJson(["lint", "class.yaml", "--base", "main"], { cwd })).refusals, refusals);
});

t.test("another provider's MachinePool is unplanned, although lint checks its references", async (t) => {
  const pool = edited(example("valid/machine-pool"), {
    "/spec/template/spec/infrastructureRef/kind": "AWSMachinePool",
  });
  const input = JSON.stringify(edited(pool, { "/spec/replicas": 1 }));
  const folder = t.testdir({ "old.json": JSON.stringify(pool) });
  t.match(await runInProcess(["plan", "-", "--old", "old.json"], { cwd: folder, input }), {
    stdout: /^not planned: MachinePool .* a "MachinePool" with "AWSMachinePool"/,
  });
});

t.test("a kind that no rule knows is compared with its earlier state", async (t) => {
  const pool = (sku: string) =>
    JSON.stringify({
      apiVersion: "infrastructure.cluster.x-k8s.io/v1beta1",
      kind: "AzureManagedMachinePool",
      metadata: { name: "aks" },
      spec: { sku },
    });
  const folder = t.testdir({ "old.json": pool("small") });
  const plan = (sku: string) =>
    runInProcess(["plan", "-", "--old", "old.json", "--fail-on", "replace"], { cwd: folder, input: pool(sku) });
  t.strictSame(await plan("small"), { status: 0, stdout: "No machine changes.\n", stderr: "" });
  t.strictSame(await plan("large"), {
    status: 1,
    stdout: `not planned: AzureManagedMachinePool aks: it is changed, and plan does not support the kind "AzureManagedMachinePool"

1 object could not be planned, and may replace or delete machines
`,
    stderr: hintFor("plan/unplanned"),
  });
});
