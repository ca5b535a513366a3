// Writes the validator of each schema that the built code declares: see src/schema/validators.ts.
import { mkdirSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { _ } from "ajv";
import standaloneCode from "ajv/dist/standalone/index.js";
import { build } from "rolldown";
import "../dist/index.js";
import { createAjv } from "../dist/schema/ajv.js";
import { ANNOTATIONS } from "../dist/schema/subschema.js";
import { declaredValidators } from "../dist/schema/validators.js";

const MOST_INLINE_CHARACTERS = 500;

/** A validator carries a copy of its schema. A field may have the name of an annotation, as `description` does. */
function withoutAnnotations(schema, isMapOfFields = false) {
  if (typeof schema !== "object" || schema === null) return schema;
  if (Array.isArray(schema)) return schema.map((each) => withoutAnnotations(each));
  const kept = Object.entries(schema).filter(([key]) => isMapOfFields || !ANNOTATIONS.includes(key));
  return Object.fromEntries(
    kept.map(([key, value]) => [key, withoutAnnotations(value, !isMapOfFields && key === "properties")]),
  );
}

/** `properties` with `additionalProperties: false`, in one pass over the keys. A Shoot has few of its possible fields. */
const presentFields = {
  keyword: "presentFields",
  type: "object",
  code(context) {
    const { gen, data, schema } = context;
    const valid = gen.name("valid");
    gen.forIn("key", data, (key) => {
      const value = gen.const("value", _`${data}[${key}]`);
      gen.if(_`${value} === undefined`);
      for (const schemaProp of Object.keys(schema)) {
        gen.elseIf(_`${key} === ${schemaProp}`);
        context.subschema({ keyword: "presentFields", schemaProp, data: value }, valid);
      }
      gen.else();
      context.error();
      gen.endIf();
    });
  },
};

/**
 * Gives each large object a function of its own. V8 compiles a function only when it is called, and never optimizes a
 * very long one.
 */
function inParts(whole) {
  const names = new Map();
  const split = ({ ...source }) => {
    if (source.items) source.items = split(source.items);
    const { properties, additionalProperties, ...rest } = source;
    if (!properties) return source;
    const fields = Object.fromEntries(Object.entries(properties).map(([key, field]) => [key, split(field)]));
    const schema =
      additionalProperties === false ? { ...rest, presentFields: fields } : { ...source, properties: fields };
    const text = JSON.stringify(schema);
    if (text.length <= MOST_INLINE_CHARACTERS) return schema;
    if (!names.has(text)) names.set(text, `part${names.size}`);
    return { $ref: `#/definitions/${names.get(text)}` };
  };
  const root = split(whole);
  const parts = [...names].map(([text, name]) => [name, JSON.parse(text)]);
  return { ...root, definitions: Object.fromEntries(parts) };
}

/** Only the verdict is read. The descriptions of errors are half of the code, and every part is passed a path for them. */
const withoutErrors = (code) =>
  code
    .replace(
      /(?<=\.errors = \[\{|const err\d+ = \{)instancePath.*?(?=\}\];return false;|\};if\(vErrors === null\))/g,
      "",
    )
    .replace(/, \{instancePath[^{}]*rootData(=data)?\}(=\{\})?(?=\))/g, "");

rmSync("dist/validators", { recursive: true, force: true });
mkdirSync("dist/validators");
for (const [file, schemaOf] of declaredValidators) {
  const ajv = createAjv({ code: { source: true, esm: true }, inlineRefs: false }).addKeyword(presentFields);
  const contents = withoutErrors(standaloneCode(ajv, ajv.compile(inParts(withoutAnnotations(schemaOf())))));
  // The bundler adds the helpers that ajv's code requires.
  const input = resolve("validator.js");
  const source = { resolveId: (id) => (id === input ? id : null), load: (id) => (id === input ? contents : null) };
  await build({
    input,
    plugins: [source],
    platform: "node",
    output: { file, format: "cjs", exports: "named", minify: true },
  });
}
