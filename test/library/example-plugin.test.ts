import t from "tap";
import customRules from "../../manifests/examples/fleet/plugins/production-pools.mjs";
import { createEngine, createInventory } from "../../src/index.js";
import { edited, example } from "../support/examples.js";

const engine = createEngine({ customRules });
const inventory = createInventory([example("context/openstack-profile")]);
const POOL = "/spec/provider/workers/0";
const shoot = edited(example("valid/openstack-shoot"), {
  "/spec/provider/workers/1": null,
  [`${POOL}/zones/-`]: "eu-1c",
});
const twoZones = { [`${POOL}/zones/2`]: null };
const noGroup = { [`${POOL}/providerConfig`]: null };

const judge = (edits, oldObject?) =>
  engine
    .validate({ object: edited(shoot, edits), oldObject, inventory })
    .filter(({ rule }) => rule.startsWith("example/"));

for (const [name, edits, rules] of [
  ["three zones and a server group", {}, []],
  ["two zones", twoZones, ["example/production-zones"]],
  ["a zone given twice", { [`${POOL}/zones/2`]: "eu-1a" }, ["example/production-zones"]],
  ["no server group", noGroup, ["example/production-server-group"]],
  ["not in production", { ...twoZones, ...noGroup, "/spec/purpose": "development" }, []],
  [
    "another provider has no server groups",
    { ...twoZones, ...noGroup, "/spec/provider/type": "alicloud" },
    ["example/production-zones"],
  ],
  ["no pools", { "/spec/provider/workers": null }, []],
  ["no spec", { "/spec": null }, []],
]) {
  t.test(name, async (t) =>
    t.strictSame(
      judge(edits).map(({ rule }) => rule),
      rules,
    ),
  );
}

t.test("the message names the zones that the profile has left", async (t) => {
  const message = 'production pool "web" needs 3 zones, but has 2; its region also has eu-1c';
  t.match(judge(twoZones), [{ level: "deny", field: "spec.provider.workers[0].zones", message }]);
});

t.test("an existing pool with two zones can still be scaled", async (t) => {
  t.match(judge({ ...twoZones, [`${POOL}/maximum`]: 9 }, edited(shoot, twoZones)), [
    { level: "warn", tolerated: true },
  ]);
});
