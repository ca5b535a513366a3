import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import t, { type Test } from "tap";
import type { KubeObject } from "../../src/engine/kube-object.js";
import { errorReply, FakeAzure } from "../support/azure/fake-azure.js";
import { addNetworkInterface } from "../support/azure/network-interfaces.js";
import { addScaleSet, SCALE_SETS } from "../support/azure/scale-sets.js";
import { ACCESS_TOKEN, CLIENT_SECRET } from "../support/azure/tokens.js";
import { addVirtualMachine } from "../support/azure/virtual-machines.js";
import { MARKER, TECHNICAL_ID, worker } from "../support/azure/worker.js";
import { edited, example, examplesIn } from "../support/examples.js";

const azure = await FakeAzure.start(t);
const [shoot, profile] = [example("valid/azure-vmo-shoot"), example("context/azure-profile")];

t.beforeEach(() => {
  azure.reset(TECHNICAL_ID, "shared", "shop-prod");
  azure.operations.pollsInProgress = 0;
});

function commandIn(t: Test) {
  const cwd = t.testdir();
  const save = (name: string, items: KubeObject[]) =>
    writeFileSync(join(cwd, name), JSON.stringify({ apiVersion: "v1", kind: "List", items }));
  async function reconcile(object: KubeObject, data: KubeObject[], flags = "", env: object = azure.environment(cwd)) {
    save("object.json", [object]);
    save("data.json", data);
    const args = `reconcile object.json --data data.json --state state.json --format json ${flags}`.trim().split(" ");
    const { status, stdout, stderr } = await azure.runCommand(args, { cwd, env: { ...env } });
    const actions: Record<string, string>[] = JSON.parse(stdout).actions;
    return {
      status,
      stdout,
      stderr,
      actions: actions.map(({ action, pool, name }) => `${action} ${pool ?? name}`).join(", "),
    };
  }
  return { reconcile, state: join(cwd, "state.json") };
}

t.test("a Shoot's VMOs, from creation to deletion", async (t) => {
  const { reconcile, state } = commandIn(t);
  const theirs = structuredClone(addScaleSet(azure, TECHNICAL_ID, "a-persons"));
  const actionsOf = async (...args: Parameters<typeof reconcile>) => {
    const { status, stderr, actions } = await reconcile(...args);
    t.equal(status, 0, "it succeeds", { stderr });
    return actions;
  };

  t.equal(await actionsOf(shoot, [profile]), "create system, create data");
  t.strictSame([azure.writes, existsSync(state)], [[], false], "a dry run changes nothing");
  t.equal(await actionsOf(shoot, [profile], "--apply"), "create system, create data");
  t.equal(await actionsOf(shoot, [profile], "--apply --prune"), "");
  rmSync(state);
  t.equal(await actionsOf(shoot, [profile], "--apply"), "adopt system, adopt data");

  const [smaller, changed] = [
    edited(shoot, { "/spec/provider/workers/1": null }),
    edited(profile, { "/spec/providerConfig/countFaultDomains/0/count": 2 }),
  ];
  t.match(await reconcile(smaller, [changed], "--apply"), {
    actions: /^create system$/,
    stderr: "--prune would clean up 2 unused VMOs",
  });
  const uncounted = edited(profile, { "/spec/providerConfig/countFaultDomains/0": null });
  t.match(
    await actionsOf(smaller, [uncounted], "--apply --prune"),
    /^delete (system, delete data|data, delete system)$/,
  );
  t.equal(await actionsOf(smaller, [changed], "--apply --delete"), "delete system");
  t.strictSame(azure.resources.all(), [theirs]);
  t.notMatch(readFileSync(state, "utf8"), "vmo-");
});

t.test("a Worker whose status is out of date settles all the same", async (t) => {
  const { reconcile } = commandIn(t);
  const { id, name } = addScaleSet(azure, "shared", "vmo-db-AAAAAAAA", { tags: { [MARKER]: "1" } });
  addVirtualMachine(azure, "shared", "node", { virtualMachineScaleSet: { id } });
  const object = edited(worker, { "/status/providerStatus/vmoDependencies": [{ poolName: "db", id, name }] });
  const seedCluster = {
    apiVersion: "extensions.gardener.cloud/v1alpha1",
    kind: "Cluster",
    metadata: { name: TECHNICAL_ID },
    spec: { shoot, cloudProfile: profile },
  };
  t.match(await reconcile(object, [seedCluster], "--apply"), { status: 0, actions: /^create db$/ });
  t.match(await reconcile(object, [profile], "--apply --prune"), {
    status: 0,
    actions: /^keep db$/,
    stdout: "contains one or more VMs",
  });
  t.equal(azure.resources.ofType(SCALE_SETS).length, 2);
});

t.test("a machine's NICs, from creation to deletion", async (t) => {
  const { reconcile } = commandIn(t);
  const data = examplesIn("context/cluster-api");
  const machine = edited(example("valid/azure-machine"), { "/spec/networkInterfaces": [{}, { name: "front" }] });
  const theirs = structuredClone(addNetworkInterface(azure, "shop-prod", "front"));
  t.match(await reconcile(machine, data, "--apply"), { status: 0, actions: /^create web-0-nic-0$/ });
  t.match(await reconcile(machine, data, "--apply --delete"), {
    status: 0,
    actions: /^delete web-0-nic-0, keep front$/,
    stderr: /keeping network interface .*\/front: .*\/docs\/reconcile-azure\.md#adopting-nics/,
  });
  t.strictSame(azure.resources.all(), [theirs]);
});

t.test("a failure names its cause and request, and no credential", async (t) => {
  azure.failNext("GET", { reply: errorReply(403, "AuthorizationFailed") });
  const { status, stdout, stderr } = await commandIn(t).reconcile(shoot, [profile], "--apply");
  t.equal(status, 1);
  t.match(stderr, "AuthorizationFailed. (permission, terminal, request request-1)");
  t.notMatch(stdout + stderr, new RegExp(`${ACCESS_TOKEN}|${CLIENT_SECRET}`));
});

t.test("only a cluster with VMOs needs credentials", async (t) => {
  const { reconcile } = commandIn(t);
  t.match(await reconcile(example("valid/azure-shoot"), [profile], "--apply", {}), { status: 0, actions: /^$/ });
  t.match(await reconcile(shoot, [profile], "", {}), { status: 2, stderr: "no credentials; set AZURE_TENANT_ID" });
});
