// `serve --plugin` in a real API server: the registration and the watches follow the plugin's rules.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { edited, example } from "../support/examples.js";
import { eventually } from "../support/kubernetes/eventually.js";
import { relaxTimeouts } from "../support/kubernetes/manifests.js";
import { freePort } from "../support/kubernetes/processes.js";
import { Replica } from "../support/kubernetes/replica.js";
import { withApiServer } from "../support/kubernetes/with-api-server.js";

const PLUGIN = `export default [{
  id: "acme/freeze",
  kinds: ["Shoot", "AzureCluster"],
  finds: [{ apiVersion: "v1", kind: "ConfigMap", plural: "configmaps", namespaced: true }],
  *check({ object, find }) {
    if (object.metadata.name === "trap") throw new Error("sprung");
    const freeze = find({ apiVersion: "v1", kind: "ConfigMap", name: "freeze" });
    if (freeze) yield { path: ["spec"], message: "frozen until " + freeze.data.until };
  },
}];`;

const inDefault = (object, edits = {}) => edited(object, { "/metadata/namespace": "default", ...edits });
const alicloudShoot = inDefault(example("valid/openstack-shoot"), { "/spec/provider/type": "alicloud" });
const objects = [
  alicloudShoot,
  inDefault(example("valid/workerless-shoot")),
  inDefault(example("valid/azure-cluster")),
];

withApiServer("a plugin's rule sees its kinds and what it finds", async (t, apiServer) => {
  const [port, file] = [await freePort(), join(apiServer.folder, "freeze.mjs")];
  writeFileSync(file, PLUGIN);
  const flags = [
    `--kubeconfig=${apiServer.kubeconfig}`,
    `--register-url=https://127.0.0.1:${port}`,
    `--plugin=${file}`,
  ];
  const webhook = new Replica(apiServer, port, flags);
  t.teardown(() => webhook.process.stop());
  await webhook.ready();
  await relaxTimeouts(apiServer);
  const tryToCreate = (object) => apiServer.kubectl(["create", "--dry-run=server", "-f", "-"], JSON.stringify(object));

  const trap = edited(alicloudShoot, { "/metadata/name": "trap" });
  await eventually("the webhook is called", async () => (await tryToCreate(trap)).status !== 0);
  const { stderr } = await tryToCreate(trap);
  t.match(stderr, `rule acme/freeze of ${file}`);
  t.notMatch(stderr, "sprung", "the cause is only in the log");
  await eventually("the cause is logged", async () => webhook.timesLogged("sprung") > 0);
  for (const object of objects) t.match(await tryToCreate(object), { status: 0 }, object.metadata.name);

  await apiServer.kubectl(["create", "configmap", "freeze", "--from-literal=until=Monday"]);
  await eventually("the watch has the ConfigMap", async () => (await tryToCreate(alicloudShoot)).status !== 0);
  for (const object of objects) t.match((await tryToCreate(object)).stderr, "frozen until Monday [acme/freeze]");

  await apiServer.kubectl(["delete", "configmap", "freeze"]);
  t.match(await tryToCreate(alicloudShoot), { status: 0 }, "the ConfigMap is read again before a refusal");

  const mutating = await apiServer.kubectl(["get", "mutatingwebhookconfiguration/provider-admission", "-o", "json"]);
  const forShoots = JSON.parse(mutating.stdout).webhooks.find(({ name }) => name.startsWith("shoots."));
  t.match(forShoots.matchConditions.at(-1), { name: "our-providers" }, "defaults stay with our providers");
});
