// The package as users get it: installed in an empty folder, from a tarball and from a git URL. Both are of the last commit.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import t from "tap";
import { parse } from "yaml";
import { run } from "../support/cli.js";
import { ROOT } from "../support/examples.js";
import { send } from "../support/https.js";
import { eventually } from "../support/kubernetes/eventually.js";
import { freePort, scratchFolder, startDaemon } from "../support/kubernetes/processes.js";

const { devDependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

const CONSUMER = `
import { createRequire } from "node:module";
import { createEngine, createInventory, type OpenStack } from "provider-admission";
import * as reconcile from "provider-admission/reconcile";

const config: OpenStack.WorkerConfig = { serverGroup: { policy: "affinity" } };
// @ts-expect-error The types are real ones, not any.
const wrong: OpenStack.WorkerConfig = { serverGroup: 5 };
const object = { apiVersion: "core.gardener.cloud/v1beta1", kind: "CloudProfile", spec: { type: "openstack" } };
const [finding] = createEngine().validate({ object, inventory: createInventory() });
const schema = createRequire(import.meta.url)("provider-admission/schemas/openstack-worker-config.json");
console.log(finding?.rule, schema.title, typeof reconcile.planServerGroups, [config, wrong].length);
`;

async function output(cwd, program, ...args) {
  const { status, stdout, stderr } = await run(program, args, { cwd, env: process.env, timeout: 500_000 });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed: ${stdout}${stderr}`);
  return stdout;
}

const sources = {
  "npm pack": async (folder, t) => {
    // GitHub gives an Action its files without git's folder.
    const copy = join(folder, "action");
    await output(ROOT, "sh", "-ec", 'mkdir "$0"; git archive HEAD | tar -x -C "$0"', copy);
    const [build] = parse(readFileSync(join(copy, "action.yml"), "utf8")).runs.steps;
    await output(copy, "bash", "-ec", build.run);
    t.ok(existsSync(join(copy, "dist/action/comment.js")), "the Action's first step builds what the others run");
    const listing = await output(copy, "npm", "pack", "--ignore-scripts", "--pack-destination", folder);
    return join(folder, listing.trim().split("\n").at(-1));
  },
  "a git URL": () => `git+file://${ROOT}`,
};

for (const [name, source] of Object.entries(sources)) {
  t.test(`installed from ${name}`, { timeout: 600_000 }, async (t) => {
    const scratch = scratchFolder();
    t.teardown(scratch.remove);
    const cwd = join(scratch.path, "user");
    mkdirSync(cwd);
    writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
    const packages = [await source(scratch.path, t), `@types/node@${devDependencies["@types/node"]}`];
    // npm passes the flag on to the build of a git checkout, where development tools may ask for a later Node.js.
    const strict = name === "npm pack" ? ["--engine-strict"] : [];
    await output(cwd, "npm", "install", ...strict, ...packages);
    t.notOk(existsSync(join(cwd, "node_modules/@azure")), "the Azure SDK is not installed");

    const command = join(cwd, "node_modules/.bin/provider-admission");
    const examples = "node_modules/provider-admission/manifests/examples";
    const lint = (path) => run(command, ["lint", `${examples}/${path}`, "--data", `${examples}/context`], { cwd });
    t.match(await lint("valid"), { status: 0 }, "lint accepts");
    t.match(
      await lint("server-groups/bad.yaml"),
      { status: 1, stdout: "openstack/server-group-policy" },
      "lint refuses",
    );

    const port = await freePort();
    const server = startDaemon(command, ["serve", "--port", `${port}`, "--data", `${examples}/context`], { cwd });
    t.teardown(() => server.stop());
    const review = readFileSync(join(cwd, examples, "review.json"), "utf8");
    const ask = () =>
      send(`https://127.0.0.1:${port}/validate`, review, { ca: readFileSync(join(cwd, "certs/ca.crt")) });
    t.match((await eventually("it serves", ask)).text, "[openstack/server-group-policy]", "serve refuses");

    writeFileSync(join(cwd, "consumer.ts"), CONSUMER);
    await output(
      cwd,
      join(ROOT, "node_modules/.bin/tsc"),
      "--strict",
      "--module",
      "nodenext",
      "--types",
      "node",
      "consumer.ts",
    );
    t.equal(
      await output(cwd, "node", "consumer.js"),
      "openstack/config-required WorkerConfig function 2\n",
      "both libraries and their types work",
    );
  });
}

t.test("installed globally from a git URL", { timeout: 600_000 }, async (t) => {
  const scratch = scratchFolder();
  t.teardown(scratch.remove);
  await output(scratch.path, "npm", "install", "--global", "--prefix", scratch.path, `git+file://${ROOT}`);
  const installed = join(scratch.path, "lib/node_modules/provider-admission");
  const paths = ["valid", "context"].map((folder) => join(installed, "manifests/examples", folder));
  t.match(await output(scratch.path, "bin/provider-admission", "lint", paths[0], "--data", paths[1]), "0 denied");
  const importsAll = 'await import("provider-admission"); await import("provider-admission/reconcile")';
  t.equal(await output(installed, "node", "--input-type=module", "--eval", importsAll), "", "it has its dependencies");
});
