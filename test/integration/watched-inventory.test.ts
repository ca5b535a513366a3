import { pino } from "pino";
import { connect } from "../../src/kubernetes/client.js";
import { ObjectStore } from "../../src/inventory/object-store.js";
import { WatchedInventory } from "../../src/inventory/watched-inventory.js";
import { cloudProfiles } from "../../src/providers/gardener/resources.js";
import { eventually } from "../support/kubernetes/eventually.js";
import { gardenerCrds } from "../support/kubernetes/stand-in-crds.js";
import { startTcpProxy } from "../support/kubernetes/tcp-proxy.js";
import { withApiServer } from "../support/kubernetes/with-api-server.js";

const profile = (name: string, spec = {}) => ({
  apiVersion: "core.gardener.cloud/v1beta1",
  kind: "CloudProfile",
  metadata: { name },
  spec,
});

withApiServer(
  "the watched inventory",
  async (t, apiServer) => {
    const kubectl = (line: string) => apiServer.kubectlOk(line.split(" "));
    const grant = () =>
      kubectl("create clusterrolebinding reader --clusterrole=reader --serviceaccount=default:reader");
    await kubectl("create serviceaccount reader");
    await kubectl("create clusterrole reader --verb=list,watch --resource=*.core.gardener.cloud");
    await grant();
    const token = (await kubectl("create token reader")).trim();
    const proxy = await startTcpProxy(() => Number(new URL(apiServer.url).port));
    t.teardown(proxy.close);

    const kubeconfig = apiServer.writeKubeconfig("reader", { token }, `https://127.0.0.1:${proxy.port}`);
    let logged = "";
    // A time or a process id could pass for a status code.
    const log = pino({ base: null, timestamp: false }, { write: (line) => (logged += line) });
    const files = new ObjectStore([cloudProfiles], [profile("filed"), profile("first", { from: "a file" })]);
    const source = new WatchedInventory(connect({ kubeconfig }), [cloudProfiles], log, files);
    t.teardown(() => source.close());
    const get = (name: string) => source.inventory.get(cloudProfiles, "", name);
    const reread = (name: string) =>
      source.reread([{ resource: cloudProfiles, namespace: "", name }], new AbortController().signal);

    await t.test("is ready without the kind, and finds it as soon as it is asked", async (t) => {
      t.notOk(source.isReady());
      await source.filled;
      await apiServer.install(gardenerCrds);
      await apiServer.apply([profile("first", { from: "the cluster" }), profile("doomed")]);
      await reread("first");
      t.strictSame(get("first")?.spec, { from: "the cluster" });
      t.ok(get("filed"), "files fill in what the cluster lacks");
      await eventually("the kind is listed", () => get("doomed"));
    });

    await t.test("with a silently dead watch", async (t) => {
      await apiServer.apply([profile("watched")]);
      await eventually("the watch runs", () => get("watched"));
      proxy.silence();
      await apiServer.apply([profile("missed"), profile("asked-for")]);
      await kubectl("delete cloudprofile doomed");

      await Promise.all(["asked-for", "doomed", "", "a/b", "a,b=c\\"].map(reread));
      t.ok(get("asked-for"), "a read finds a new object");
      t.notOk(get("doomed"), "and drops a deleted one");
      t.notMatch(logged, "using the cached object", "whatever name a user wrote");
      t.notOk(get("missed"));
    });

    await t.test("notices that, keeps its objects while it is forbidden, and catches up", async (t) => {
      await kubectl("delete clusterrolebinding reader");
      await eventually("it gives the watch up, and may not list", () => logged.includes("403"));
      t.match(logged, "no complete answer");
      await reread("first");
      t.strictSame(get("first")?.spec, { from: "the cluster" });
      t.ok(source.isReady());
      const [stale] = source.status();

      await grant();
      await eventually("it has caught up", () => get("missed"));
      t.ok(source.status()[0].ageSeconds < stale.ageSeconds);
    });
  },
  { crds: [] },
);
