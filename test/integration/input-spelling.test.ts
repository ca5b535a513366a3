import t from "tap";
import { runInProcess } from "../support/cli.js";
import { lint, SHOOT } from "../support/lint.js";

const GARDENER = "core.gardener.cloud/v1beta1";
const INFRASTRUCTURE = "infrastructure.cluster.x-k8s.io/v1beta1";
const objectOf = (apiVersion: string, kind: string) =>
  `apiVersion: ${apiVersion}\nkind: ${kind}\nmetadata: {name: a}\n`;
const besideAShoot = (apiVersion: string, kind: string) => ({ input: `${objectOf(apiVersion, kind)}---\n${SHOOT}` });

t.test("a misspelling is an error that names the right word", async (t) => {
  for (const [apiVersion, kind, message] of [
    [GARDENER, "shoot", '<stdin>:2:7: unknown kind "shoot"; did you mean "Shoot"?'],
    [GARDENER, "Shoots", '"Shoot"?'],
    [GARDENER, "NamespaceCloudprofile", '"NamespacedCloudProfile"?'],
    [INFRASTRUCTURE, "AzureMachineTempalte", '"AzureMachineTemplate"?'],
    ["cluster.x-k8s.io/v1beta2", "Machinepool", '"MachinePool"?'],
    ["core.gardener.cloud/v1beta", "Shoot", `<stdin>:1:13: Shoot has no apiVersion "core.gardener.cloud/v1beta"; use`],
    ["core.gardener.cloud/V1beta1", "CloudProfile", `use "${GARDENER}"`],
    ["core.gardner.cloud/v1beta1", "shoot", `use "${GARDENER}"`],
    ["gardener.cloud/v1beta1", "Shoot", `use "${GARDENER}"`],
    ["core.gardener.cloud", "Shoot", `use "${GARDENER}"`],
    ["v1beta1", "Shoot", `use "${GARDENER}"`],
    ["cluster.x-k8s.io/v1beta1", "AzureMachine", `use "${INFRASTRUCTURE}"`],
    [INFRASTRUCTURE, "MachinePool", '"cluster.x-k8s.io/v1beta2"'],
  ]) {
    const result = await lint(["-"], besideAShoot(apiVersion, kind));
    t.match(result, { status: 2, stderr: message, stdout: "1 object checked" }, `${apiVersion} ${kind}`);
  }
});

t.test("a real kind is not a misspelling", async (t) => {
  for (const [apiVersion, ...kinds] of [
    [GARDENER, "ShootState", "Seed", "Quota", "SecretBinding", "ExposureClass"],
    ["core.gardener.cloud/v1", "ControllerDeployment"],
    ["extensions.gardener.cloud/v1alpha1", "Cluster"],
    [INFRASTRUCTURE, "AWSMachine", "AWSCluster", "AROCluster", "AROMachinePool", "AzureMachinePoolMachine"],
    ["cluster.x-k8s.io/v1beta1", "MachineHealthCheck", "MachineDrainRule"],
    ["cluster.k8s.io/v1alpha1", "Cluster", "MachineDeployment"],
    ["postgresql.cnpg.io/v1", "Cluster"],
    ["hive.openshift.io/v1", "MachinePool"],
  ]) {
    const input = [...kinds.map((kind) => objectOf(apiVersion, kind)), SHOOT].join("---\n");
    t.match(await lint(["-", "--fail-on=warn"], { input }), { status: 0, stderr: /^$/ }, kinds.join());
  }
});

t.test("a well-formed version that we lack is a warning", async (t) => {
  const options = besideAShoot("core.gardener.cloud/v2", "Shoot");
  const stderr = "warning: <stdin>:1:13: Shoot v2 is not checked: this release reads only v1beta1\n";
  t.match(await lint(["-"], options), { status: 0, stderr });
  t.match(await lint(["-", "--fail-on=warn"], options), { status: 1, stderr });
});

t.test("every command that reads files refuses a misspelling", async (t) => {
  const cwd = t.testdir({ "shop.yaml": SHOOT, "typo.yaml": objectOf(GARDENER, "cloudprofile") });
  for (const command of [
    "lint shop.yaml --data typo.yaml",
    "lint shop.yaml --old typo.yaml",
    "plan typo.yaml",
    "default typo.yaml",
    "reconcile typo.yaml --state state.json",
    "audit --data typo.yaml --kubeconfig missing",
    "serve --data typo.yaml --port 0",
  ]) {
    t.match(await runInProcess(command.split(" "), { cwd }), { status: 2, stderr: '"CloudProfile"?' }, command);
  }
});

t.test("an --old without any object is an error", async (t) => {
  const cwd = t.testdir({ "shop.yaml": SHOOT, "empty.yaml": "# Source: chart\n---\n" });
  t.match(await lint(["shop.yaml", "--old", "shop.yaml", "--old", "empty.yaml"], { cwd }), {
    status: 2,
    stderr: /^error: --old empty.yaml holds no object/,
  });
});
