import { inspect } from "node:util";
import t, { type Test } from "tap";
import { loadOpenStackCloud } from "../../../src/reconcile/index.js";

const cloudsYaml = (password: string, more = "") => `# Downloaded from the dashboard
clouds:
  dev:
    auth:
      auth_url: https://keystone.example/v3
      username: ops
      password: ${password}
      project_id: 0123
      user_domain_name: Staff
${more}`;

function load(t: Test, files: Record<string, string>, env = {}, name = "dev") {
  return loadOpenStackCloud(name, { HOME: t.testdir({ ".config": { openstack: files } }), ...env });
}

const auth = (password: string) => ({
  user: { name: "ops", domain: { name: "Staff" } },
  password,
  project: { id: "0123" },
});

for (const [name, files, env, password] of [
  ["a password that looks like a number", { "clouds.yaml": cloudsYaml("01e5") }, {}, "01e5"],
  ["CRLF and a byte-order mark", { "clouds.yml": `\ufeff${cloudsYaml("pw").replaceAll("\n", "\r\n")}` }, {}, "pw"],
  ["empty documents around it", { "clouds.yaml": `---\n---\n${cloudsYaml("pw")}---\n` }, {}, "pw"],
  [
    "secure.yaml wins",
    { "clouds.yaml": cloudsYaml("x"), "secure.yaml": "clouds: {dev: {auth: {password: pw}}}" },
    {},
    "pw",
  ],
  ["variables fill only the secret", { "clouds.yaml": cloudsYaml("") }, { OS_PASSWORD: "pw", OS_USER_ID: "x" }, "pw"],
  ["the file wins over variables", { "clouds.yaml": cloudsYaml("pw") }, { OS_PASSWORD: "x" }, "pw"],
  ["merge keys", { "clouds.yaml": `${cloudsYaml("pw").replace("dev:", "base: &base")}  dev: {<<: *base}` }, {}, "pw"],
] as const) {
  t.test(name, async (t) => t.strictSame(load(t, files, env).auth, auth(password)));
}

t.test("the other settings", async (t) => {
  const more = "    interface: internalURL\n    region_name: eu-1\n    verify: False\n    cacert: null\n";
  const file = `${t.testdir({ "any.yaml": cloudsYaml("pw", more) })}/any.yaml`;
  t.strictSame(loadOpenStackCloud(undefined, { HOME: t.testdirName, OS_CLOUD: "dev", OS_CLIENT_CONFIG_FILE: file }), {
    authUrl: "https://keystone.example/v3",
    auth: auth("pw"),
    interface: "internal",
    region: "eu-1",
    ca: undefined,
    insecure: true,
  });
});

for (const [name, text, message] of [
  ["broken YAML", cloudsYaml("hunter2: ["), /clouds.yaml:7 is not valid YAML/],
  ["a password that reads as an alias", cloudsYaml("*hunter2"), /has quotes/],
  ["a password that reads as a tag", cloudsYaml("!hunter2"), /clouds.yaml:7 .*has quotes/],
  ["no password", cloudsYaml(""), /auth.password of cloud "dev" is not set/],
  ["a misspelt cloud", cloudsYaml("hunter2").replace("dev", "dew"), /no cloud "dev" in .*; use "dew"/],
  ["another auth type", cloudsYaml("hunter2", "    auth_type: v3oidcpassword"), /"v3oidcpassword" is not supported/],
  ["a missing CA", cloudsYaml("hunter2", "    cacert: absent.pem"), /cannot read absent.pem: ENOENT/],
] as const) {
  t.test(`${name} is explained without the secret`, async (t) => {
    const error = t.throws(() => load(t, { "clouds.yaml": text }), { code: "configuration", message });
    t.notMatch(inspect(error), /hunter2/);
  });
}

t.test("variables", async (t) => {
  t.throws(() => loadOpenStackCloud(undefined, {}), { message: /--os-cloud or OS_CLOUD, or set OS_AUTH_URL/ });
  const env = { OS_AUTH_URL: "https://keystone.example", OS_USERNAME: "ops", OS_TENANT_NAME: "shop" };
  t.throws(() => loadOpenStackCloud(undefined, env), { message: /OS_PASSWORD is not set/ });
  t.strictSame(loadOpenStackCloud(undefined, { ...env, OS_PASSWORD: "pw", OS_PROJECT_DOMAIN_NAME: "Shops" }).auth, {
    user: { name: "ops", domain: { id: "default" } },
    password: "pw",
    project: { name: "shop", domain: { name: "Shops" } },
  });
});
