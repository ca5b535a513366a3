// Against a fake API server, for its failures. test/integration/plan-and-audit.test.ts has the real one.
import { readFileSync, writeFileSync } from "node:fs";
import t from "tap";
import { runInProcess } from "../support/cli.js";
import { example } from "../support/examples.js";
import { ListServer } from "../support/kubernetes/list-server.js";
import { fleetOf } from "../support/plan.js";

t.setTimeout(300_000);

const POLICY = "/spec/provider/workers/0/providerConfig/serverGroup/policy";
const fleet = fleetOf("valid/openstack-shoot", 600, (index) =>
  [7, 8, 599].includes(index) ? { [POLICY]: "spread" } : {},
);

async function serve(t, failWith = () => undefined, shoots = fleet) {
  const server = new ListServer({
    shoots,
    cloudprofiles: [example("context/openstack-profile")],
    namespacedcloudprofiles: [],
  });
  server.failWith = failWith;
  const kubeconfig = await server.start(t.testdir());
  t.teardown(() => server.stop());
  return { server, kubeconfig, audit: (...args) => runInProcess(["audit", "--kubeconfig", kubeconfig, ...args]) };
}

const isLaterPage = (url) => url.searchParams.has("continue");

function expiringOnce() {
  let calls = 0;
  return (url) => (url.searchParams.get("continue") === "500" && calls++ === 0 ? 410 : undefined);
}

t.test("it reads every page, writes nothing, and sums up", async (t) => {
  const { server, audit } = await serve(t);
  const { status, stdout, stderr } = await audit();
  t.equal(status, 1);
  t.equal(
    stdout.slice(stdout.indexOf("DENIED")),
    `DENIED  WARNED  RULE
     3       0  openstack/server-group-policy

DENIED  WARNED  NAMESPACE
     2       0  garden-000
     1       0  garden-005

601 objects checked: 3 denied, 0 warned; 0 skipped
`,
  );
  t.equal(
    stderr,
    "note: the cluster does not serve AzureMachine, AzureMachineTemplate, AzureMachinePool, MachinePool\n" +
      "note: some objects have providers that are not enabled; to judge them, add --enable-providers calico\n",
    "no progress off a terminal",
  );
  t.strictSame([...server.methods], ["GET"]);

  const { byRule, byNamespace } = JSON.parse((await audit("--format=json")).stdout);
  t.strictSame(byRule, [{ rule: "openstack/server-group-policy", denied: 3, warned: 0 }]);
  t.strictSame(byNamespace[0], { namespace: "garden-000", denied: 2, warned: 0 });
});

t.test("it finds the cluster by KUBECONFIG, and the context's namespace does not narrow it", async (t) => {
  const { kubeconfig } = await serve(t);
  writeFileSync(
    kubeconfig,
    readFileSync(kubeconfig, "utf8").replace('"cluster":"fake"', '$&,"namespace":"garden-000"'),
  );
  t.match(readFileSync(kubeconfig, "utf8"), "garden-000");
  t.match((await runInProcess(["audit"], { env: { KUBECONFIG: kubeconfig } })).stdout, "601 objects checked: 3 denied");
});

t.test("after an expired token, each object is still judged once", async (t) => {
  const { audit } = await serve(t, expiringOnce());
  t.match((await audit()).stdout, "601 objects checked: 3 denied");
});

const failures = [
  [
    "tokens that always expire",
    (url) => (isLaterPage(url) ? 410 : undefined),
    fleet,
    /cannot list Shoot objects: .* 410/,
  ],
  ["an expired token of a list in no order", expiringOnce(), fleet.toReversed(), /cannot list Shoot objects: .* 410/],
  ["an aggregated server that is down", () => 503, fleet, /cannot list Shoot objects: .* 503/],
  ["a token that is not accepted", () => 401, fleet, /cannot read the cluster: .* 401/],
  ["none of our kinds", () => 404, fleet, /does not serve Shoot.*\n.*no object was checked/],
];
for (const [name, failWith, shoots, message] of failures) {
  t.test(`${name}: no pass`, async (t) => {
    t.match(await (await serve(t, failWith, shoots)).audit(), { status: 2, stderr: message });
  });
}

t.test("a Shoot whose profile may not be read gets no verdict", async (t) => {
  const { audit } = await serve(t, ({ pathname }) => (pathname.endsWith("/cloudprofiles") ? 403 : undefined));
  t.match(await audit(), {
    status: 2,
    stdout: "0 denied, 0 warned; 600 skipped (600 Shoot because CloudProfiles could not be listed)",
    stderr: /cannot list CloudProfile objects: .* 403 .* permission to list them/,
  });
});

t.test("a cluster that does not answer", async (t) => {
  const { server, audit } = await serve(t);
  await server.stop();
  t.match(await audit(), { status: 2, stdout: /^$/, stderr: /^error: cannot read the cluster: .*ECONNREFUSED/ });
});
