// What must hold for every rule and default together, on objects damaged at random.
import fc from "fast-check";
import t from "tap";
import { catalogue } from "../../src/providers/index.js";
import { Engine } from "../../src/engine/engine.js";
import { isRefusal } from "../../src/engine/finding.js";
import { PRESETS } from "../../src/engine/levels.js";
import { deepFreeze, edited, example, exampleNames, examplesIn, inventoryWith } from "../support/examples.js";
import { propertyRuns } from "../support/property-runs.js";

const RUNS = propertyRuns({ quick: 40, full: 400, seed: 20261225 });
t.setTimeout(600_000);
const engines = PRESETS.map((preset) => new Engine(catalogue, { preset }));
const inventory = inventoryWith();
const shipped = [...exampleNames("valid"), ...exampleNames("context")].flatMap(examplesIn);
// The rules' examples bring in the optional fields that the valid objects leave out.
const starts = [
  ...shipped,
  ...catalogue.rules.map(({ example: { base, before, change } }) => edited(edited(example(base), before), change)),
];

function placesIn(value, path = []) {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) => [
    { path: [...path, key], child },
    ...placesIn(child, [...path, key]),
  ]);
}

function replaced(object, replacements) {
  const copy = structuredClone(object);
  for (const [path, value] of replacements) {
    const parent = path.slice(0, -1).reduce((node, key) => node?.[key], copy);
    const fits = typeof parent === "object" && parent !== null && Object.hasOwn(parent, path.at(-1));
    if (fits) parent[path.at(-1)] = JSON.parse(JSON.stringify(value));
  }
  return deepFreeze(copy);
}

const ODD_VALUES = [
  null,
  "",
  "constructor",
  "__proto__",
  0,
  -1,
  1.5,
  1e308,
  true,
  [],
  [null],
  [[]],
  [{}],
  [{}, {}],
  {},
];
const anyJson = fc.oneof(
  fc.constantFrom(...ODD_VALUES, JSON.parse('{"__proto__": {"a": 1}, "constructor": ["b"], "toString": 1}')),
  fc.jsonValue({ maxDepth: 3 }),
  // Values from elsewhere pass the schemas more often, and so reach the rules.
  fc.constantFrom(...starts.flatMap((object) => placesIn(object).map(({ child }) => child)).slice(0, 5000)),
);

function damaged(object) {
  const paths = placesIn(object)
    .map(({ path }) => path)
    .filter(([top]) => top !== "apiVersion" && top !== "kind");
  return fc
    .array(fc.tuple(fc.constantFrom(...paths), anyJson), { maxLength: 4 })
    .map((edits) => replaced(object, edits));
}

function holds(t, name, arbitrary, predicate) {
  // A counterexample names the preset: an engine prints as a megabyte, which stalls tap's reporter.
  const property = fc.property(fc.constantFrom(...PRESETS), arbitrary, (preset, value) =>
    predicate(engines[PRESETS.indexOf(preset)], value),
  );
  t.doesNotThrow(() => fc.assert(property, RUNS), name);
}

function verdictByPool(engine, object, oldObject) {
  const poolName = (_match, index) => `workers[${JSON.stringify(object.spec.provider.workers[index]?.name)}]`;
  const findings = engine.validate({ object, oldObject, inventory });
  return findings
    .map(({ rule, level, field }) => `${rule} ${level} ${field.replace(/workers\[(\d+)\]/, poolName)}`)
    .sort()
    .join("\n");
}

for (const kind of catalogue.kinds) {
  const objects = kind.onlyOneConfig
    ? starts.filter((object) => object.spec?.networking?.providerConfig && kind.claims(object, inventory))
    : starts.filter((object) => engines[0].kindOf(object, inventory) === kind);
  const versions = fc.constantFrom(...objects).chain((object) => fc.tuple(damaged(object), damaged(object)));

  t.test(`${kind.provider} ${kind.resource.kind}`, async (t) => {
    holds(t, "no rule or default throws", versions, (engine, [object, other]) => {
      for (const request of [{}, { oldObject: other }, { oldObject: other, subresource: "status" }]) {
        engine.validate({ object, inventory, ...request });
        engine.applyDefaults({ object, inventory, ...request });
      }
    });

    holds(t, "defaulting twice equals defaulting once", versions, (engine, [object, other]) =>
      [{}, { oldObject: other }, { oldObject: other, subresource: "status" }].every((request) => {
        const once = deepFreeze(engine.applyDefaults({ object, inventory, ...request }));
        return JSON.stringify(engine.applyDefaults({ object: once, inventory, ...request })) === JSON.stringify(once);
      }),
    );

    holds(t, "an update that changes nothing is never refused", versions, (engine, [oldObject]) => {
      const sent = structuredClone(oldObject);
      const mutated = engine.applyDefaults({ object: sent, oldObject, inventory });
      return [sent, mutated].every((object) => !engine.validate({ object, oldObject, inventory }).some(isRefusal));
    });

    if (kind.resource.kind !== "Shoot") return;
    holds(t, "reordering pools changes no verdict", versions, (engine, [object, other]) => {
      const pools = object.spec?.provider?.workers;
      const namesOf = (list) =>
        Array.isArray(list) ? list.map((pool) => (typeof pool?.name === "string" ? pool.name : "")) : [""];
      // Pools without a name of their own have nothing but their order to go by.
      const named = (names) => !names.includes("") && new Set(names).size === names.length;
      fc.pre(named(namesOf(pools)) && named(namesOf(other.spec?.provider?.workers)));
      const reordered = replaced(object, [[["spec", "provider", "workers"], pools.toReversed()]]);
      // A stored Shoot has its defaults. An update gets them only if it changes something, as a new order does.
      return [undefined, other, engine.applyDefaults({ object, inventory })].every(
        (old) => verdictByPool(engine, reordered, old) === verdictByPool(engine, object, old),
      );
    });
  });
}

t.test("a damaged related object makes no rule throw", async (t) => {
  const related = fc.constantFrom(...shipped).chain(damaged);
  holds(t, "of any kind", related, (engine, object) => {
    const damagedInventory = inventoryWith([object]);
    for (const each of shipped) engine.validate({ object: each, inventory: damagedInventory });
  });
});
