import { setImmediate as nextTurn } from "node:timers/promises";
import t from "tap";
import { applyServerGroups, observeServerGroups, planServerGroups } from "../../src/reconcile/index.js";
import { failEachCall } from "../support/fail-each-call.js";
import { CREATE, FakeCloud } from "../support/openstack/fake-cloud.js";
import { UID } from "../support/openstack/workspace.js";

const SOFT = "soft-anti-affinity";
const SHOP = "shoot--dev--shop";
const pools = [
  { name: "web", policy: SOFT },
  { name: "db", policy: "affinity" },
];

/** A caller that keeps its record between passes. */
function controller(cloud: FakeCloud, settings: object, record = { groups: [] }) {
  const cluster = { technicalId: SHOP, region: "eu-1", pools, ...settings };
  const plan = async (nova = cloud.client()) =>
    planServerGroups(cluster, record, await observeServerGroups(cluster, record, nova), { prune: true });
  return {
    plan,
    record: () => record,
    async run(options = {}) {
      const nova = cloud.client();
      return applyServerGroups(await plan(nova), nova, { onRecord: (settled) => (record = settled), ...options });
    },
  };
}

for (const [name, settings, wanted] of [
  ["a policy change, a new pool and a removed one", {}, ["db affinity", `web ${SOFT}`]],
  ["deletion", { uid: UID, deleting: true }, []],
] as const) {
  t.test(`every call fails in turn: ${name}`, { timeout: 300_000 }, (t) =>
    failEachCall(t, async (saboteur, t) => {
      const cloud = await FakeCloud.start(t);
      const survivors = structuredClone([
        cloud.add(`${SHOP}-eu-web-Xk3p9QzA1b`),
        cloud.add(`${SHOP}-web-manual`),
        cloud.add(`${SHOP}-web-HasMembers`, "affinity", ["server"]),
      ]);
      const recorded = (poolName: string) => {
        const { id, name } = cloud.add(`${SHOP}-${poolName}-0123456789`, "anti-affinity");
        return { poolName, id, name };
      };
      const caller = controller(cloud, settings, { groups: [recorded("web"), recorded("gone")] });
      cloud.add(`${SHOP}-gone-Duplicate0`);
      cloud.intercept = (_request, pass) => {
        const moment = saboteur.next();
        if (!moment) return pass();
        if (moment === "before") return { status: 503 };
        pass();
        return "drop";
      };
      return {
        run: caller.run,
        async check(t) {
          const { groups, replaced } = caller.record();
          t.strictSame([groups.map(({ poolName, policy }) => `${poolName} ${policy}`), replaced], [wanted, undefined]);
          const ours = groups.map(({ id, name, policy }) => ({ id, name, policies: [policy], members: [] }));
          const byId = (a, b) => a.id.localeCompare(b.id);
          t.strictSame(cloud.groups.toSorted(byId), [...survivors, ...ours].sort(byId));
          t.strictSame(
            (await caller.plan()).actions.filter(({ action }) => action !== "keep"),
            [],
          );
        },
      };
    }),
  );
}

t.test("a failed create keeps what was settled and stops the clean-up", async (t) => {
  const cloud = await FakeCloud.start(t);
  const old = cloud.add(`${SHOP}-db-0123456789`);
  cloud.intercept = ({ body }, pass) => (body.includes('["affinity"]') ? { status: 403 } : pass());
  const caller = controller(cloud, {}, { groups: [{ poolName: "db", id: old.id, name: old.name }] });
  await t.rejects(caller.run(), { code: "permission", retryable: false, requestId: "req-fake" });
  t.strictSame(
    caller.record().groups.map(({ id }) => id),
    cloud.groups.map(({ id }) => id),
  );
  t.strictSame([cloud.groups.length, cloud.count("DELETE")], [2, 0]);
});

t.test("a group that gains a member after planning is kept, with its entry", async (t) => {
  const cloud = await FakeCloud.start(t);
  const { id, name, members } = cloud.add("ours");
  const record = { groups: [{ poolName: "web", id, name }] };
  const plan = await controller(cloud, { deleting: true }, record).plan();
  members.push("late");
  const outcome = await applyServerGroups(plan, cloud.client());
  t.match([plan.actions, outcome.actions], [[{ action: "delete" }], [{ action: "keep", reason: /1 member;/ }]]);
  t.strictSame(
    [outcome.record, cloud.groups.length],
    [{ ...record, technicalId: "shoot--dev--shop", project: "p", region: "eu-1" }, 1],
  );
});

t.test("a replaced group stays ours after its pool is gone", async (t) => {
  const cloud = await FakeCloud.start(t);
  const { id, name, members } = cloud.add("named by hand", "anti-affinity", ["server"]);
  const { record } = await controller(cloud, {}, { groups: [{ poolName: "web", id, name }] }).run();
  members.pop();
  const outcome = await controller(cloud, { pools: [{ name: "batch" }] }, record).run();
  t.strictSame([outcome.record, cloud.groups], [{ groups: [] }, []]);
});

t.test("a group that the list skips is not made twice", async (t) => {
  const cloud = await FakeCloud.start(t);
  for (const name of ["a", "b", "c", "d", `${SHOP}-web-Xk3p9QzA1b`]) cloud.add(name);
  cloud.intercept = ({ line }, pass) => {
    if (line.endsWith("offset=4")) cloud.groups = cloud.groups.filter(({ name }) => name !== "a");
    return pass();
  };
  t.match((await controller(cloud, {}).plan()).actions, [{ action: "adopt", pool: "web" }, { action: "create" }]);
});

t.test("bounds", async (t) => {
  const cloud = await FakeCloud.start(t);
  const many = Array.from({ length: 8 }, (_, index) => ({ name: `p${index}`, policy: "affinity" }));
  const caller = controller(cloud, { pools: many });

  cloud.intercept = ({ line }, pass) => (line === CREATE ? "hang" : pass());
  await t.rejects(caller.run({ timeoutMs: 50 }), { code: "timeout", retryable: true });

  const abort = new AbortController();
  const hung = new Set<string>();
  cloud.intercept = async ({ line, body }, pass) => {
    if (line !== CREATE) return pass();
    if (body.includes("shop-q") && hung.add(body).size === 3) await nextTurn().then(() => abort.abort());
    return "hang";
  };
  const other = controller(cloud, { pools: many.map((pool) => ({ ...pool, name: `q${pool.name}` })) });
  await t.rejects(other.run({ concurrency: 3, signal: abort.signal }), { code: "cancelled" });
  t.equal(hung.size, 3, "no more creates were started than the bound");
});
