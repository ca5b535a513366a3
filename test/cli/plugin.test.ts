import { join } from "node:path";
import t from "tap";
import { runInProcess } from "../support/cli.js";
import { edited, example } from "../support/examples.js";
import { ListServer } from "../support/kubernetes/list-server.js";
import { CONTEXT, lint, lintAsJson } from "../support/lint.js";

const shoot = example("valid/openstack-shoot");
const alicloudShoot = edited(shoot, { "/spec/provider/type": "alicloud", "/metadata/name": "elsewhere" });
const project = { apiVersion: "core.gardener.cloud/v1beta1", kind: "Project", metadata: { name: "dev" } };
const freeze = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "freeze", namespace: "garden-dev" } };

const pluginWith = (fields) => `export default [{ id: "acme/rule", kinds: ["Shoot"], ${fields} }];`;
const refusingIfFound = ({ apiVersion, kind, metadata: { name } }) =>
  `check: ({ find }) => find(${JSON.stringify({ apiVersion, kind, name })}) ? [{ path: ["spec", "region"], message: "frozen" }] : []`;

// A module is imported once for each path, so each plugin has a file of its own.
const cwd = t.testdir({
  "shoot.json": JSON.stringify(shoot),
  "freeze.json": JSON.stringify(freeze),
  "relaxed.yaml": "version: 1\nrules: { acme/*: warn }",
  "loading.yaml": "version: 1\nplugins: [freeze.mjs]",
  "freeze.mjs": pluginWith(`summary: "Nothing changes in a freeze.", ${refusingIfFound(freeze)}`),
  "project.mjs": pluginWith(`finds: [${JSON.stringify(project)}], ${refusingIfFound(project)}`),
  "throws.mjs": pluginWith('check() { throw new Error("sprung"); }'),
  "syntax.mjs": "export default [",
  "single.mjs": "export default {};",
  "null.mjs": "export default [null];",
  "kind.mjs": pluginWith('kinds: ["shoot"], check() {}'),
  "finds.mjs": pluginWith('finds: [{ apiVersion: "v1", kind: "ConfigMap" }], check() {}'),
  "taken.mjs": pluginWith('id: "azure/vnet", check() {}'),
});
const PLUGIN = ["--plugin", "freeze.mjs"];

t.test("lint runs a plugin's rule, with any kind of the files as a related object", async (t) => {
  t.match(await lintAsJson(["shoot.json", ...PLUGIN], { cwd }), { status: 0, stderr: 'add that kind to "finds"' });
  for (const related of [["freeze.json"], ["--data", "freeze.json"]]) {
    t.match(await lintAsJson(["shoot.json", ...related, ...PLUGIN, "--plugin", "./freeze.mjs"], { cwd }), {
      status: 1,
      findings: { length: 1, 0: { rule: "acme/rule", field: "spec.region", file: "shoot.json" } },
    });
  }
  const relaxed = await lintAsJson(["shoot.json", "freeze.json", ...PLUGIN, "--config=relaxed.yaml"], { cwd });
  t.match(relaxed, { status: 0, findings: [{ level: "warn" }] });
});

t.test("a plugin's finding is tolerated like any other", async (t) => {
  const args = ["shoot.json", "freeze.json", "--old", "shoot.json", "--old", "freeze.json", ...PLUGIN];
  t.match(await lintAsJson(args, { cwd }), { status: 0, findings: [{ rule: "acme/rule", tolerated: true }] });
});

t.test("the other commands know the rule", async (t) => {
  const run = (...args) => runInProcess([...args, ...PLUGIN, "--config=relaxed.yaml"], { cwd });
  t.match((await run("rules")).stdout, /^acme\/rule +warn +deny +deny +Nothing changes in a freeze\.$/m);
  t.match((await run("explain", "acme/rule")).stdout, "Plugin:  freeze.mjs");
  t.equal((await run("plan", "shoot.json")).status, 0);
  t.equal((await run("default", "shoot.json")).status, 0);
  const args = ["reconcile", "shoot.json", "--data", CONTEXT, "--data", "freeze.json", "--state", "s.json", ...PLUGIN];
  t.match(await runInProcess(args, { cwd }), { status: 1, stderr: "refused by acme/rule" });
});

t.test("audit lists the kinds that a rule declares, and judges Shoots of any provider", async (t) => {
  const cloudprofiles = [example("context/openstack-profile")];
  const server = new ListServer({ shoots: [alicloudShoot, shoot], cloudprofiles, projects: [project] });
  const kubeconfig = await server.start(t.testdir());
  t.teardown(() => server.stop());
  const audit = (file) =>
    runInProcess(["audit", "--kubeconfig", kubeconfig, "--plugin", join(cwd, file), "--format=json"]);
  t.match(JSON.parse((await audit("project.mjs")).stdout).summary, { denied: 2, partlyChecked: 1 });
  t.match(await audit("freeze.mjs"), { status: 2, stderr: /freeze.mjs failed: to find "ConfigMap" objects/ });
});

t.test("a rule that throws is named with its file and the object", async (t) => {
  t.match(await lint(["shoot.json", "--plugin", "throws.mjs"], { cwd }), {
    status: 2,
    stderr: "shoot.json:1:1: Shoot garden-dev/shop was not checked: rule acme/rule of throws.mjs failed: sprung",
  });
  const args = ["reconcile", "shoot.json", "--data", CONTEXT, "--state", "s.json", "--plugin", "throws.mjs"];
  t.match(await runInProcess(args, { cwd }), { status: 2, stderr: "garden-dev/shop: rule acme/rule of throws.mjs" });
});

t.test("a plugin that cannot be loaded is named", async (t) => {
  for (const [file, cause] of [
    ["missing.mjs", "there is no such file"],
    ["syntax.mjs", ""],
    ["single.mjs", "its default export must be a list of rules"],
    ["null.mjs", "a rule is an object"],
    ["kind.mjs", 'rule acme/rule names the kind "shoot"; use one of "Shoot"'],
    ["finds.mjs", 'rule acme/rule needs "plural" and "namespaced" for "ConfigMap"'],
    ["taken.mjs", 'two rules have the id "azure/vnet"'],
  ]) {
    const stderr = `cannot load the plugin ${file}: ${cause}`;
    t.match(await runInProcess(["rules", "--plugin", file], { cwd }), { status: 2, stdout: /^$/, stderr }, file);
  }
});

t.test("the config file loads no code", async (t) => {
  t.match(await runInProcess(["rules", "--config=loading.yaml"], { cwd }), { status: 2, stderr: "plugins" });
});
