// The warnings, `plan --kubeconfig` and `audit`, with a real API server and kubectl.
import { ClusterReader } from "../../src/kubernetes/reader.js";
import { shoots } from "../../src/providers/gardener/resources.js";
import { runCommand } from "../support/cli.js";
import { edited, example } from "../support/examples.js";
import { eventually } from "../support/kubernetes/eventually.js";
import { freePort } from "../support/kubernetes/processes.js";
import { Replica } from "../support/kubernetes/replica.js";
import { withApiServer } from "../support/kubernetes/with-api-server.js";
import { SHOOTS } from "../support/kubernetes/writer.js";
import { fleetOf } from "../support/plan.js";

const W = "/spec/provider/workers/0";
const shop = example("valid/openstack-shoot");
const larger = edited(shop, { [`${W}/machine/type`]: "m1.xlarge" });
const twoDomains = edited(example("context/azure-profile"), { "/spec/providerConfig/countFaultDomains/0/count": 2 });
const noPolicies = edited(example("context/openstack-profile"), { "/spec/providerConfig/serverGroupPolicies": null });
const legacy = edited(example("valid/azure-availability-set-shoot"), {
  "/metadata/namespace": "garden-legacy",
  "/metadata/name": "legacy",
  "/spec/provider/infrastructureConfig/networks/natGateway/enabled": true,
  "/spec/provider/workers/1": null,
});
const foreign = edited(shop, { "/metadata/name": "foreign", "/spec/provider/type": "alicloud" });

/** A member of one project: may list the profiles, and the rest in garden-dev alone. */
async function memberOf(apiServer) {
  const commands = [
    "-n garden-dev create serviceaccount member",
    "create clusterrole profiles --verb=list --resource=cloudprofiles",
    "create clusterrolebinding profiles --clusterrole=profiles --serviceaccount=garden-dev:member",
    "-n garden-dev create role project --verb=list --resource=shoots,namespacedcloudprofiles,machinepools,azuremachines,azuremachinetemplates,azuremachinepools",
    "-n garden-dev create rolebinding project --role=project --serviceaccount=garden-dev:member",
  ];
  for (const command of commands) await apiServer.kubectlOk(command.split(" "));
  const token = await apiServer.kubectlOk(["-n", "garden-dev", "create", "token", "member"]);
  return apiServer.writeKubeconfig("member", { token: token.trim() });
}

withApiServer(
  "planning and auditing a cluster",
  async (t, apiServer) => {
    const { kubeconfig, client } = apiServer;
    const profiles = [example("context/openstack-profile"), example("context/azure-profile")];
    await apiServer.apply([
      ...profiles,
      shop,
      example("valid/azure-vmo-shoot"),
      example("valid/azure-shoot"),
      legacy,
      foreign,
    ]);

    const plan = (object, ...args) =>
      runCommand(["plan", "-", "--format=json", `--kubeconfig=${kubeconfig}`, ...args], {
        input: JSON.stringify(object),
      });
    const poolsOf = ({ stdout }) =>
      JSON.parse(stdout).changes.map(
        ({ object, pool, effect, certain }) => `${object.name}/${pool} ${effect}${certain ? "" : "?"}`,
      );
    const audit = (...args) => runCommand(["audit", "--format=json", `--kubeconfig=${kubeconfig}`, ...args]);

    await t.test("plan", async (t) => {
      const result = await plan(twoDomains, "--fail-on=replace");
      t.equal(result.status, 1);
      t.strictSame(
        poolsOf(result),
        ["vmo/system replace", "vmo/data replace", "legacy/system replace?"],
        "a new fault domain count",
      );
      t.strictSame(poolsOf(await plan(larger)), ["shop/web replace"], "a Shoot against its stored self");
      const { notices } = JSON.parse((await plan(noPolicies)).stdout);
      t.match(
        notices.flatMap(({ affected }) => affected),
        [{ object: { name: "shop" }, pools: ["web"] }],
      );
    });

    await t.test("audit", async (t) => {
      const strict = await audit();
      t.equal(strict.status, 1);
      t.match(JSON.parse(strict.stdout), {
        findings: [{ rule: "azure/availability-set-nat", level: "deny", object: { name: "legacy" } }],
        byNamespace: [{ namespace: "garden-legacy", denied: 1 }],
        summary: { checked: 6, updates: 0, skipped: 1, denied: 1 },
      });
      t.equal((await audit("--preset=upstream")).status, 0, "the other preset refuses nothing");
      t.has(JSON.parse((await audit("--namespace=garden-dev")).stdout).summary, { checked: 3, denied: 0 });
      const input = JSON.stringify(noPolicies);
      const tried = await runCommand(["audit", "-n", "garden-dev", "--data=-"], {
        input,
        env: { KUBECONFIG: kubeconfig },
      });
      t.match(tried, { status: 1, stdout: "[openstack/server-group-policy]" }, "a profile can be tried out");
    });

    await t.test("with the rights of one project", async (t) => {
      const asMember = `--kubeconfig=${await memberOf(apiServer)}`;
      const own = await eventually("the rights hold", async () => {
        const result = await audit(asMember, "-n", "garden-dev");
        return result.status === 0 && result;
      });
      t.has(JSON.parse(own.stdout).summary, { checked: 3 });
      t.match(await audit(asMember), { status: 2, stderr: /cannot list Shoot objects: .*forbidden.* --namespace/ });
      t.match(await plan(twoDomains, asMember), { status: 2, stdout: /^$/, stderr: /cannot list .*forbidden/ });
      const partial = await plan(twoDomains, asMember, "-n", "garden-dev");
      t.strictSame(poolsOf(partial), ["vmo/system replace", "vmo/data replace"]);
      t.match(partial.stdout, "only the Shoot objects of namespace");
    });

    await t.test("a continue token expires", async (t) => {
      const fleet = fleetOf("valid/openstack-shoot", 260, (index) => ({
        "/metadata/namespace": index % 2 ? "garden-dev" : "garden-legacy",
      }));
      for (const shoot of fleet) await client.create(SHOOTS, shoot);
      const compact = async () => {
        const { metadata } = await client.patch(SHOOTS, shop.metadata, { metadata: { labels: { touched: "yes" } } });
        const body = JSON.stringify({ revision: metadata.resourceVersion, physical: true });
        await fetch(`${apiServer.etcdUrl}/v3/kv/compaction`, { method: "POST", body });
      };
      let lists = 0;
      const slowClient = Object.assign(Object.create(client), {
        async *pages(...args) {
          lists++;
          for await (const page of client.pages(...args)) {
            yield page;
            if (lists === 1) await compact();
          }
        },
      });
      const names = [];
      t.equal(await new ClusterReader(slowClient).read(shoots, ({ metadata }) => names.push(metadata.name)), "whole");
      t.strictSame(
        { lists, seen: names.length, different: new Set(names).size },
        { lists: 2, seen: 265, different: 265 },
      );
    });

    await t.test("kubectl apply --dry-run=server is a preview", async (t) => {
      const port = await freePort();
      const replica = new Replica(apiServer, port, [
        `--kubeconfig=${kubeconfig}`,
        `--register-url=https://127.0.0.1:${port}`,
      ]);
      t.teardown(() => replica.process.stop());
      await replica.ready();
      const preview = (object) =>
        apiServer.kubectl(["apply", "--dry-run=server", "--validate=false", "-f", "-"], [object]);
      const warned = await eventually("the webhook is called", async () => {
        const result = await preview(larger);
        return result.stderr !== "" && result;
      });
      t.has(warned, {
        status: 0,
        stderr:
          'Warning: spec.provider.workers[0].machine.type: pool "web": 2 to 6 machines will be replaced (machine.type: m1.large -> m1.xlarge) [openstack/pool-replaced]\n',
      });
      t.has(await preview(edited(shop, { [`${W}/maximum`]: 9 })), { status: 0, stderr: "" }, "raising maximum");
      for (const profile of [twoDomains, noPolicies])
        t.match(await preview(profile), { status: 0, stderr: /^Warning: .*plan.* --kubeconfig/ });

      const workers = Array.from({ length: 60 }, (_, index) => ({
        ...shop.spec.provider.workers[1],
        name: `pool-${index}`,
      }));
      const wide = edited(shop, { "/metadata/name": "wide", "/spec/provider/workers": workers });
      await apiServer.apply([wide]);
      const lines = (await preview(edited(wide, { "/spec/kubernetes/version": "1.34.1" }))).stderr
        .trimEnd()
        .split("\n");
      t.ok(
        lines.every((line) => line.endsWith("[openstack/pool-replaced]")),
        "no warning of 60 pools is cut",
      );
      t.match(lines.at(-1), `and ${60 - (lines.length - 1)} more`, "and those left out are counted");
    });
  },
  // Lists then come from etcd, where a compaction expires their tokens.
  { flags: ["--watch-cache=false"] },
);
