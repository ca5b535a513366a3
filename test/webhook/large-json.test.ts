import fc from "fast-check";
import { fastify } from "fastify";
import t from "tap";
import { admissionPlugin, createEngine } from "../../src/index.js";
import { childOf, isObject } from "../../src/engine/json.js";
import { MAX_ITEMS } from "../../src/engine/limits.js";
import { parseReview, sizeOfReview } from "../../src/webhook/review.js";
import { measureJson, outlineOf } from "../../src/webhook/large-json.js";
import { MAX_DISTINCT_FIELDS, MAX_REVIEW_VALUES } from "../../src/webhook/limits.js";
import { edited, example, inventoryWith } from "../support/examples.js";
import { reviewOf } from "../support/https.js";

const NO_LIMITS = { values: Infinity, distinctFields: Infinity };
const valuesIn = (value) =>
  typeof value === "object" && value !== null
    ? Object.values(value).reduce((sum, item) => sum + 1 + valuesIn(item), 0)
    : 0;

function readsAs(outline, value): boolean {
  if (Array.isArray(value)) return outline.length === Math.min(value.length, 1);
  if (!isObject(value)) return outline === value;
  const keys = Object.keys(value);
  return keys.every((key) => readsAs(childOf(outline, key), value[key])) && childOf(outline, `${keys}?`) === undefined;
}

t.test("the count and the outline agree with JSON.parse", async (t) => {
  const stringUnit = fc.constantFrom(...'a"\\,:[]{} é');
  const property = fc.property(fc.jsonValue({ stringUnit }), fc.nat(1), (value, indent) => {
    const bytes = Buffer.from(JSON.stringify(value, null, indent));
    const parsed = JSON.parse(bytes.toString());
    return measureJson(bytes, NO_LIMITS).values === valuesIn(parsed) && readsAs(outlineOf(bytes), parsed);
  });
  t.doesNotThrow(() => fc.assert(property, { seed: 1, numRuns: 300 }));
});

t.test("maps that begin with the same keys share their fields", async (t) => {
  const json = '[{"a": {"a": 1}, "b": 2}, {"a": 3, "b": 4}, {"b": 5}]';
  t.equal(measureJson(Buffer.from(json), NO_LIMITS).distinctFields, 3);
});

for (const [name, bulk, limit] of [
  ["values", `[${"{},".repeat(MAX_REVIEW_VALUES)}{}]`, `${MAX_REVIEW_VALUES} values`],
  [
    "distinct fields",
    `{${Array.from({ length: MAX_DISTINCT_FIELDS + 1 }, (_, index) => `"k${index}":1`)}}`,
    `${MAX_DISTINCT_FIELDS} distinct fields`,
  ],
]) {
  t.test(`a review with too many ${name} is answered from its outline`, async (t) => {
    const inventory = inventoryWith();
    const app = fastify();
    await app.register(admissionPlugin, { inventory });
    await app.register(admissionPlugin, { inventory, engine: createEngine({ mode: "warn" }), prefix: "/warn" });
    const headers = { "content-type": "application/json" };
    const post = (url, body) => app.inject({ method: "POST", url, headers, body: body.replace('"BULK"', bulk) });
    const ask = async (url, request) => (await post(url, reviewOf(request))).json().response;
    const shoot = example("valid/openstack-shoot");
    // The bulk comes before the fields that say what the object is.
    const object = { bulk: "BULK", ...shoot };
    const parse = t.capture(JSON, "parse", JSON.parse);

    t.match(await ask("/validate", { object }), {
      uid: "uid-1",
      allowed: false,
      status: {
        code: 422,
        message: `Shoot "shop" is invalid:\n* spec: the object holds more than the limit of ${limit}`,
      },
    });
    t.match(await ask("/validate", { object: shoot, oldObject: object }), { status: { message: "the stored object" } });
    t.match(await ask("/warn/validate", { object }), { allowed: true, warnings: [limit] });
    const deleted = edited(shoot, { "/metadata/deletionTimestamp": "2026-01-01T00:00:00Z" });
    for (const [what, url, request] of [
      ["/mutate", "/mutate", { object }],
      ["another kind", "/validate", { object: { ...object, kind: "Seed" } }],
      ["another provider", "/validate", { object: edited(object, { "/spec/provider/type": "alicloud" }) }],
      ["a Shoot without workers", "/validate", { object: edited(object, { "/spec/provider/workers": [] }) }],
      ["a status write", "/validate", { object, oldObject: shoot, subResource: "status" }],
      ["an object that is being deleted", "/validate", { object, oldObject: deleted }],
      ["a delete", "/validate", { operation: "DELETE", object: null, oldObject: object }],
    ]) {
      t.strictSame(await ask(url, request), { uid: "uid-1", allowed: true }, `${what} is allowed`);
    }
    t.equal((await post("/validate", reviewOf({ object }).slice(0, -1))).statusCode, 400);
    t.equal((await post("/validate", '"BULK"')).statusCode, 400);
    t.ok(
      parse().every(({ args }) => args[0].length < bulk.length),
      "the bulk is never parsed",
    );
  });
}

t.test(
  "a stored list past the limit is read up to the limit, and the rest of the object is still compared",
  async (t) => {
    const [shoot, pool] = [example("valid/openstack-shoot"), "/spec/provider/workers/0"];
    const oldObject = edited(shoot, { [`${pool}/dataVolumes`]: Array(MAX_ITEMS * 5).fill({}) });
    const judge = (object) => {
      const bytes = Buffer.from(reviewOf({ object, oldObject }));
      const review = parseReview(bytes, sizeOfReview(bytes));
      t.equal(review.oldObject.spec.provider.workers[0].dataVolumes.length, MAX_ITEMS);
      const findings = createEngine().validate({ ...review, inventory: inventoryWith() });
      return findings.filter(({ level }) => level === "deny").map(({ rule }) => rule);
    };
    t.strictSame(judge(shoot), []);
    t.strictSame(judge(oldObject), ["openstack/schema"]);
    t.strictSame(judge(edited(shoot, { [`${pool}/providerConfig/serverGroup/policy`]: "anti-affinity" })), [
      "openstack/server-group-immutable",
    ]);
  },
);
