import t from "tap";
import { runInProcess } from "../support/cli.js";
import { edited, example, examplesIn } from "../support/examples.js";
import { CONTEXT } from "../support/lint.js";

const shoot = example("valid/openstack-shoot");
const alicloudShoot = edited(shoot, { "/spec/provider/type": "alicloud" });
const pool = example("valid/azure-machine-pool");
const largerDisk = { "/spec/provider/workers/0/volume/size": "80Gi" };
const lostPool = { "/spec/provider/workers/1": null };
const [rotated, unrotated] = [examplesIn("template-rotation/after"), examplesIn("template-rotation/before")];

function planner(t, before, after) {
  const fileOf = (objects) => JSON.stringify({ apiVersion: "v1", kind: "List", items: [objects].flat() });
  return (config, format = "json") => {
    const files = { "old.json": fileOf(before), "new.json": fileOf(after) };
    const cwd = t.testdir({ ...files, "provider-admission.yaml": JSON.stringify({ version: 1, ...config }) });
    const args = ["new.json", "--old", "old.json", "--data", CONTEXT, "--now", "2027-01-01"];
    return runInProcess(["plan", ...args, "--fail-on", "replace", "--format", format], { cwd });
  };
}

const exempt = (rule, more = {}) => ({ exemptions: [{ rules: [rule], reason: "agreed with @ops", ...more }] });

for (const [rule, before, after] of [
  ["openstack/pool-replaced", shoot, edited(shoot, largerDisk)],
  ["openstack/pool-deleted", shoot, edited(shoot, lostPool)],
  ["gardener/pool-replaced", alicloudShoot, edited(alicloudShoot, largerDisk)],
  ["gardener/pool-deleted", alicloudShoot, []],
  ["capz/machine-pool-replaced", pool, edited(pool, { "/spec/template/vmSize": "Standard_D8s_v5" })],
  ["cluster-api/pool-replaced", unrotated, rotated],
  ["cluster-api/pool-deleted", unrotated, unrotated.filter(({ kind }) => kind !== "MachineDeployment")],
  ["cluster-api/pool-deleted", example("valid/machine-pool"), []],
  ["plan/unplanned", shoot, edited(shoot, { "/spec/provider/workers/0/zones": "eu-1a" })],
]) {
  t.test(`an exemption on ${rule} opens the gate for ${[before].flat()[0].kind}`, async (t) => {
    const plan = planner(t, before, after);
    const refused = await plan({ exemptions: [{ rules: ["azure/*"], reason: "other rules" }] });
    t.match(refused, { status: 1, stderr: `add an exemption for "${rule}"` });
    t.notMatch(refused.stdout, "accepted");
    const { status, stdout } = await plan(exempt(rule));
    const { changes, unplanned } = JSON.parse(stdout);
    t.equal(status, 0);
    t.match(unplanned ?? changes, [{ accepted: true, exemption: { rule, reason: "agreed with @ops" } }]);
    t.match((await plan(exempt(rule), "text")).stdout, 'accepted, exempt: "agreed with @ops"');
    t.match((await plan(exempt(rule), "markdown")).stdout, 'accepted, exempt: `"agreed with @ops"`');
  });
}

t.test("only an exemption that covers the change opens the gate", async (t) => {
  const plan = planner(t, shoot, edited(shoot, largerDisk));
  const rule = "*pool-replaced";
  for (const [config, status] of [
    [exempt(rule, { namespaces: ["garden-*"], level: "off" }), 0],
    [{ ...exempt(rule), rules: { [rule]: "off" } }, 0],
    [exempt(rule, { names: ["other"] }), 1],
    [exempt("*pool-deleted"), 1],
    [{ rules: { [rule]: "off" } }, 1],
    [{ mode: "warn" }, 1],
  ]) {
    t.equal((await plan(config)).status, status, JSON.stringify(config));
  }
  const expired = await plan(exempt(rule, { until: "2026-12-31" }), "text");
  t.match(expired, { status: 1, stdout: "its exemption expired on 2026-12-31" });
});

t.test("one accepted change does not accept another", async (t) => {
  const plan = planner(t, shoot, edited(shoot, { ...largerDisk, ...lostPool }));
  t.match(await plan(exempt("*pool-replaced")), { status: 1, stderr: 'for "openstack/pool-deleted" to' });
});
