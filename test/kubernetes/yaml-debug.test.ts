// The `yaml` package prints what it parses if a variable with a common name is set.
import { join } from "node:path";
import t from "tap";
import { stringify } from "yaml";
import { findAccess } from "../../src/kubernetes/kubeconfig.js";
import { loadOpenStackCloud } from "../../src/reconcile/index.js";

const auth = { auth_url: "https://keystone.invalid/v3", user_id: "ops", password: "hidden", project_id: "a" };
const folder = t.testdir({
  "clouds.yaml": stringify({ clouds: { dev: { auth } } }),
  kubeconfig: stringify({
    "current-context": "a",
    contexts: [{ name: "a", context: { cluster: "a", user: "a" } }],
    clusters: [{ name: "a", cluster: { server: "https://a.invalid" } }],
    users: [{ name: "a", user: { token: "hidden" } }],
  }),
});

for (const name of ["LOG_STREAM", "LOG_TOKENS"]) {
  t.test(`no credential is printed with ${name}`, async (t) => {
    t.teardown(() => void delete process.env[name]);
    process.env[name] = "stdout";
    const printed = [t.capture(console, "log"), t.capture(console, "dir")];
    t.equal(findAccess({ kubeconfig: join(folder, "kubeconfig"), env: {} }).cluster.server, "https://a.invalid");
    const env = { HOME: folder, OS_CLIENT_CONFIG_FILE: join(folder, "clouds.yaml") };
    t.equal(loadOpenStackCloud("dev", env).auth.password, "hidden");
    t.equal(printed.flatMap((calls) => calls()).length, 0);
    t.equal(process.env[name], "stdout");
  });
}
