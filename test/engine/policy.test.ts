import fc from "fast-check";
import t from "tap";
import { Engine } from "../../src/engine/engine.js";
import { matches } from "../../src/engine/patterns.js";
import { catalogue } from "../../src/providers/index.js";
import { edited, example, inventoryWith } from "../support/examples.js";

const id = "openstack/affinity-single-zone";
const shoot = example("valid/openstack-shoot");
const refused = edited(shoot, { "/spec/provider/workers/0/providerConfig/serverGroup/policy": "affinity" });
const inventory = inventoryWith();
const now = () => new Date("2030-01-31T23:59:00Z");

const judge = (policy, request = { object: refused }) =>
  new Engine(catalogue, policy, { now }).validate({ ...request, inventory });
const levelsOf = (policy, request?) => judge(policy, request).map(({ level }) => level);

t.test("a pattern matches what the same RegExp does", async (t) => {
  const textOf = (...letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 6 });
  const agrees = (pattern, text) => matches(pattern, text) === RegExp(`^${pattern.replaceAll("*", ".*")}$`).test(text);
  t.doesNotThrow(() => fc.assert(fc.property(textOf("a", "/", "*"), textOf("a", "/"), agrees), { numRuns: 3000 }));
});

for (const [name, rules, levels] of [
  ["every rule", { "*": "off" }, []],
  ["the longer pattern wins", { "*": "off", "openstack/aff*": "warn", "openstack/*": "deny" }, ["warn"]],
  ["an exact id wins over a longer pattern", { [`*${id}*`]: "off", [id]: "warn" }, ["warn"]],
  ["the earlier of two equally long patterns wins", { "*zone": "warn", "open*": "off" }, ["warn"]],
  ["a pattern for other rules", { "azure/*": "off" }, ["deny"]],
]) {
  t.test(`levels: ${name}`, async (t) => t.strictSame(levelsOf({ rules }), levels));
}

const exempt = (...settings) => ({ exemptions: settings.map((each) => ({ rules: [id], reason: "old", ...each })) });

for (const [name, policy, levels] of [
  ["patterns", exempt({ rules: ["*-zone"], namespaces: ["garden-*"], names: ["s*p"] }), ["warn"]],
  ["a pattern must match the whole name", exempt({ names: ["*sho"] }), ["deny"]],
  ["a dot is no wildcard", exempt({ namespaces: ["garden.*"] }), ["deny"]],
  ["level off", exempt({ level: "off" }), []],
  ["level off, elsewhere", exempt({ level: "off", names: ["other"] }), ["deny"]],
  ["level off, expired", exempt({ level: "off", until: "2030-01-30" }), ["deny"]],
  ["the last day", exempt({ until: "2030-01-31" }), ["warn"]],
  ["an exact id wins", exempt({ rules: ["*"], level: "off" }, {}), ["warn"]],
  ["a valid one wins over an expired one", exempt({ until: "2020-01-01" }, { rules: ["*"] }), ["warn"]],
]) {
  t.test(`exemptions: ${name}`, async (t) => t.strictSame(levelsOf(policy), levels));
}

t.test("level off silences a warning too", async (t) => {
  const request = { object: edited(shoot, { "/spec/provider/workers/0/volume/size": "80Gi" }), oldObject: shoot };
  t.strictSame(levelsOf({}, request), ["warn"]);
  t.strictSame(levelsOf(exempt({ rules: ["*pool-replaced"], level: "off" }), request), []);
});

t.test("a refusal names the last exemption that covered it", async (t) => {
  const others = [{ until: "2020-01-01" }, { until: "2030-01-15", names: ["other"] }];
  const [{ message }] = judge(exempt(...others, { until: "2029-12-31", reason: "moves in December" }));
  t.match(message, /\(its exemption expired on 2029-12-31: moves in December\)$/);
});

t.test("a pattern that matches no rule is an error", async (t) => {
  const error = { name: "PolicyError", message: 'the pattern "alicloud/*" matches no rule' };
  t.throws(() => judge({ rules: { "alicloud/*": "off" } }), error);
  t.throws(() => judge(exempt({ rules: [id, "alicloud/*"] })), error);
  t.doesNotThrow(() => judge({ rules: { "gardener/*": "off", "yaml/*": "warn", "plan/*": "off" } }), "other commands'");
});
