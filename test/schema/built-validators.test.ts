// The build rewrites each schema before ajv compiles it, which must not change a verdict.
import { createRequire } from "node:module";
import { join } from "node:path";
import t from "tap";
import { ajv } from "../../src/schema/ajv.js";
import { publishedSchema } from "../../src/schema/check.js";
import { ROOT } from "../support/examples.js";

const VALUES = ["", "a", "A b", "-1s", "3000h", -1, 0.5, 1, 2 ** 31, true, [], ["a", "a"], {}, { unknown: "" }];

/** For each field, objects that have only that field, with each of the values. */
function* objectsFor(schema) {
  yield* VALUES;
  if (schema.items) for (const item of objectsFor(schema.items)) yield [item];
  const others = Object.fromEntries(
    (schema.required ?? []).map((key) => [key, schema.properties[key].enum?.[0] ?? "a"]),
  );
  for (const [key, field] of Object.entries(schema.properties ?? {})) {
    for (const value of objectsFor(field)) yield { ...others, [key]: value };
  }
}

t.test("the built validator of a Shoot agrees with plain ajv", async (t) => {
  const schema = { ...publishedSchema("shoot-core-v1beta1"), allOf: undefined };
  const { validate: built } = createRequire(import.meta.url)(
    join(ROOT, "dist/validators/shoot-core-v1beta1.own-fields.cjs"),
  );
  const plain = ajv().compile(schema);
  const objects = [...objectsFor(schema)];
  t.strictSame(
    objects.filter((object) => built(object) !== plain(object)),
    [],
  );
  t.ok(objects.filter((object) => plain(object)).length > 1000, "many are valid");
});
