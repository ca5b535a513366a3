// A field of a provider config that we do not know may be newer than we are.
import t from "tap";
import { Engine } from "../../../src/engine/engine.js";
import { createEngine } from "../../../src/index.js";
import { catalogue } from "../../../src/providers/index.js";
import { UPSTREAM_RELEASES } from "../../../src/providers/provider-releases.js";
import { edited, example } from "../../support/examples.js";
import { requestFor } from "../../support/scenario.js";

const [INFRA, CONTROL] = ["/spec/provider/infrastructureConfig", "/spec/provider/controlPlaneConfig"];
const WORKER = "/spec/provider/workers/0/providerConfig";
const [OPENSTACK, AZURE] = ["valid/openstack-shoot", "valid/azure-shoot"];
const NEWER = { [`${CONTROL}/quotaAlerts`]: true };
const [DUMP, SCALE] = [{ "/metadata/resourceVersion": "7" }, { "/spec/provider/workers/0/maximum": 20 }];
const [WARNED, REFUSED] = ["warn openstack/schema", "deny gardener/unknown-field"];

const findings = (scenario, options) => createEngine(options).validate(requestFor({ base: OPENSTACK, ...scenario }));
const webhook = (scenario, options = {}) => findings(scenario, options).map(({ level, rule }) => `${level} ${rule}`);
const lint = (scenario, options = {}) => webhook(scenario, { ...options, serverRules: true });

t.test("a slip is refused everywhere", async (t) => {
  for (const key of ["Policy", "polic", "pollicy", "polisy", "polciy", "oplicy", "poliyc"]) {
    const change = { [`${WORKER}/serverGroup/${key}`]: "affinity" };
    t.strictSame([webhook({ change }), lint({ change })], [["deny openstack/schema"], ["deny openstack/schema"]], key);
  }
  for (const key of ["policies", "poyicl", "opliyc"])
    t.strictSame(webhook({ change: { [`${WORKER}/serverGroup/${key}`]: "affinity" } }), [WARNED], `${key} is none`);
});

t.test("the webhook warns and lint refuses, in every kind of config", async (t) => {
  for (const [base, map] of [
    [OPENSTACK, `${INFRA}/networks`],
    [OPENSTACK, WORKER],
    [AZURE, INFRA],
    ["context/openstack-profile", "/spec/providerConfig/machineImages/0/versions/0"],
    ["context/azure-profile", "/spec/providerConfig"],
    ["valid/openstack-namespaced-profile", "/spec/providerConfig"],
    ["valid/azure-namespaced-profile", "/spec/providerConfig"],
  ]) {
    const scenario = { base, change: { [`${map}/brandNew`]: { a: 1 } } };
    const provider = base.includes("azure") ? "azure" : "openstack";
    t.strictSame([webhook(scenario), lint(scenario)], [[`warn ${provider}/schema`], [REFUSED]], `${base} ${map}`);
  }
});

t.test("the wording", async (t) => {
  const change = { [`${WORKER}/serverGroup/rules`]: {} };
  const [inWebhook, inLint] = [false, true].map((serverRules) => findings({ change }, { serverRules })[0].message);
  const [problem, release] = [
    'unknown field "rules"; remove it, or use "policy"',
    `gardener-extension-provider-openstack ${UPSTREAM_RELEASES.openstack.version}`,
  ];
  t.equal(inWebhook, `${problem} (allowed because a release after ${release} may have it)`);
  t.equal(inLint, `${problem} (we follow ${release}; if your release has the field, add an exemption)`);
  const azure = findings({ base: AZURE, change: { [`${INFRA}/brandNew`]: 1 } }, { serverRules: true });
  t.match(azure[0].message, `gardener-extension-provider-azure ${UPSTREAM_RELEASES.azure.version}`);
});

t.test("a rule that misses a field in the same map only warns", async (t) => {
  for (const [rule, base, change] of [
    ["openstack/worker-network", OPENSTACK, { [`${INFRA}/networks`]: { attachment: "edge" } }],
    ["openstack/worker-network", OPENSTACK, { [`${INFRA}/networks`]: null, [`${INFRA}/attachment`]: "edge" }],
    ["openstack/server-group-policy", OPENSTACK, { [`${WORKER}/serverGroup`]: { strategy: "spread" } }],
    ["openstack/ipv6", OPENSTACK, { [`${INFRA}/networks/ipv6`]: { delegated: true } }],
    ["azure/vnet", AZURE, { [`${INFRA}/networks/vnet`]: { name: "shared", subscription: "other" } }],
    [
      "azure/image-reference",
      "context/azure-profile",
      { "/spec/providerConfig/machineImages/1/versions/0": { version: "24.4.0", catalogue: "a" } },
    ],
  ]) {
    t.strictSame(webhook({ base, change }), [`warn ${rule.split("/")[0]}/schema`, `warn ${rule}`], rule);
  }
  const [, missed] = findings({ change: { [`${INFRA}/networks`]: { attachment: "edge" } } });
  t.match(missed.message, /\(allowed because the unknown field "attachment" may take its place\)$/);
});

t.test("it excuses nothing else", async (t) => {
  const [besideRange, besidePolicy] = [`${INFRA}/networks/attachment`, `${WORKER}/serverGroup/strategy`];
  for (const [name, rule, scenario] of [
    [
      "a field of an inner map",
      "worker-network",
      { change: { [`${INFRA}/networks`]: {}, [`${INFRA}/attachment`]: 1 } },
    ],
    [
      "a field of an outer map",
      "floating-pool-name",
      { change: { [`${INFRA}/floatingPoolName`]: null, [besideRange]: 1 } },
    ],
    ["a wrong value", "worker-network", { change: { [`${INFRA}/networks/workers`]: "x", [besideRange]: 1 } }],
    ["a missing apiVersion", "schema", { change: { [`${CONTROL}/apiVersion`]: null, ...NEWER } }],
    [
      "a changed policy",
      "server-group-immutable",
      { before: {}, change: { [`${WORKER}/serverGroup/policy`]: "anti-affinity", [besidePolicy]: 1 } },
    ],
    [
      "a removed range",
      "infrastructure-immutable",
      { before: {}, change: { [`${INFRA}/networks`]: { attachment: 1 } } },
    ],
  ]) {
    t.strictSame(
      webhook(scenario).filter((each) => each.startsWith("deny")),
      [`deny openstack/${rule}`],
      name,
    );
  }
  const path = ["spec", "provider", "infrastructureConfig", "networks", "id"];
  const customRules = [{ id: "acme/network", kinds: ["Shoot"], check: () => [{ path, message: "id is required" }] }];
  t.strictSame(
    webhook({ change: { [besideRange]: 1 } }, { customRules }),
    [WARNED, "deny acme/network"],
    "an own rule",
  );
});

t.test("updates", async (t) => {
  const router = { [`${INFRA}/networks/router`]: { id: "7a1d3c90-52be-4f0c-8d11-6e94b2c7a007" } };
  const field = `${INFRA}/networks/router/brandNew`;
  t.strictSame(webhook({ before: router, change: { [field]: 1 } }), [WARNED], "added inside an immutable map");
  t.strictSame(webhook({ before: { ...router, [field]: 1 }, change: { [field]: 2 } }), [WARNED], "changed there");
  t.strictSame(lint({ before: { ...router, [field]: 1 }, change: { [field]: null } }), [], "removed there");

  t.strictSame(lint({ before: NEWER, change: SCALE }), [REFUSED], "an earlier file proves nothing");
  t.strictSame(lint({ before: NEWER }), ["warn gardener/unknown-field"], "an unchanged file is not applied");
  t.strictSame(lint({ before: { ...DUMP, ...NEWER }, change: SCALE }), [WARNED], "the cluster has stored it");
  t.strictSame(lint({ change: { ...DUMP, ...NEWER } }), [WARNED], "a dump alone");
  t.strictSame(lint({ before: DUMP, change: NEWER }), [REFUSED], "the cluster has not stored it");
});

t.test("a Shoot can use a profile that has such a field", async (t) => {
  const context = [edited(example("context/openstack-profile"), { "/spec/providerConfig/brandNew": true })];
  t.strictSame([webhook({ context }), lint({ context })], [[], []]);
  const change = { [`${WORKER}/serverGroup/policy`]: "spread" };
  t.strictSame(webhook({ context, change }), ["deny openstack/server-group-policy"]);
});

t.test("the defaults keep it, and carry it into a status", async (t) => {
  const version = "providerConfig/machineImages/0/versions/0";
  const change = { [`/spec/${version}/brandNew`]: 1, "/status/cloudProfileSpec/providerConfig": {} };
  const { spec, status } = createEngine().applyDefaults(
    requestFor({ base: "valid/openstack-namespaced-profile", change }),
  );
  t.equal(spec.providerConfig.machineImages[0].versions[0].brandNew, 1);
  t.strictSame(status.cloudProfileSpec.providerConfig.machineImages, spec.providerConfig.machineImages);
});

t.test("the settings of the provider's schema rule cover it", async (t) => {
  const exempt = (rule, more?) => ({ exemptions: [{ rules: [rule], reason: "a newer extension", ...more }] });
  const relaxed = ["warn gardener/unknown-field"];
  for (const [options, expected] of [
    [exempt("*/schema"), relaxed],
    [exempt("openstack/schema"), relaxed],
    [exempt("openstack/*"), relaxed],
    [exempt("gardener/unknown-field"), relaxed],
    [exempt("openstack/schema", { level: "off" }), []],
    [exempt("openstack/schema", { names: ["other"] }), [REFUSED]],
    [exempt("azure/schema"), [REFUSED]],
    [exempt("gardener/schema"), [REFUSED]],
    [{ rules: { "*/schema": "warn" } }, relaxed],
    [{ rules: { "openstack/schema": "off" } }, []],
    [{ rules: { "azure/schema": "off" } }, [REFUSED]],
    [{ rules: { "gardener/unknown-field": "off" } }, [WARNED]],
    [{ rules: { "openstack/schema": "off", "gardener/unknown-field": "deny" } }, [REFUSED]],
    [{ rules: { "gardener/*": "off", "openstack/schema": "deny" } }, [REFUSED]],
  ]) {
    t.strictSame(lint({ change: NEWER }, options), expected, JSON.stringify(options));
  }
  const azure = { base: AZURE, change: { [`${INFRA}/brandNew`]: 1 } };
  t.strictSame(lint(azure, exempt("azure/schema")), relaxed);
  const levelWith = (rules) => new Engine(catalogue, { rules }).levelOf("gardener/unknown-field");
  t.strictSame([levelWith({ "*/schema": "warn" }), levelWith({ "azure/schema": "warn" })], ["warn", "deny"]);
});
