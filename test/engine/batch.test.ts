// `lint` judges many objects rule by rule. Each must get the verdict that the webhook gives it alone.
import t from "tap";
import { Engine, RuleError } from "../../src/engine/engine.js";
import { denyInEveryPreset } from "../../src/engine/levels.js";
import { MAX_FINDINGS } from "../../src/engine/limits.js";
import { catalogue } from "../../src/providers/index.js";
import { requestFor } from "../support/scenario.js";
import { CONTROL_PLANE, POOLS } from "../support/shoot-fields.js";

const base = "valid/openstack-shoot";
const now = () => new Date("2026-01-01");
const engineWith = (policy = {}, rules = catalogue.rules) =>
  new Engine({ ...catalogue, rules }, policy, { serverRules: true, now });
const refused = requestFor({ base, change: { [`${POOLS}/0/providerConfig/serverGroup/policy`]: "none" } });

t.test("the examples of all rules get the same findings together as alone", async (t) => {
  const requests = catalogue.rules.flatMap(({ example }) => (example ? requestFor(example) : []));
  for (const mode of ["enforce", "warn"]) {
    const engine = engineWith({ mode });
    const alone = requests.map((request) => engine.validate(request));
    t.ok(alone.filter(({ length }) => length > 0).length > 100);
    t.equal(JSON.stringify(engine.validateEach(requests)), JSON.stringify(alone), mode);
  }
});

t.test("a rule that throws costs only that object its verdict", async (t) => {
  const trap = {
    id: "test/trap",
    kinds: catalogue.rules.find(({ id }) => id === "openstack/server-group-policy").kinds,
    levels: denyInEveryPreset,
    check({ object }) {
      if (object.metadata.name === "trap") throw new Error("sprung");
      return [];
    },
  };
  const trapped = requestFor({ base, change: { "/metadata/name": "trap" } });
  const [first, second, third] = engineWith({}, [trap, ...catalogue.rules]).validateEach([refused, trapped, refused]);
  t.type(second, RuleError);
  t.match(second, { rule: "test/trap", message: /sprung/ });
  for (const findings of [first, third]) t.match(findings, [{ rule: "openstack/server-group-policy" }]);
});

t.test("each object has its own limits on findings and suggestions", async (t) => {
  const withTypos = (length) =>
    requestFor({
      base,
      change: {
        [`${CONTROL_PLANE}/cloudControllerManager/featureGates`]: Object.fromEntries(
          Array.from({ length }, (_, index) => [`ContextualLogging${index}`, true]),
        ),
      },
    });
  const [flood, single] = engineWith().validateEach([withTypos(MAX_FINDINGS + 1), withTypos(1)]);
  t.match(flood[0].message, /more than the limit/);
  t.notMatch(flood.at(-1).message, /did you mean/);
  t.match(single, { length: 1, 0: { message: /did you mean "ContextualLogging"/ } });
});
