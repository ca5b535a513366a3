import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import { parse } from "yaml";
import { isList, isObject, valueAt } from "../../src/engine/json.js";

export interface Schema {
  $id?: string;
  title?: string;
  type?: string | string[];
  enum?: unknown[];
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  then?: Schema;
  /** At the top of a source that describes several API versions. Its `$id` has `VERSION` in the place of each. */
  versions?: string[];
  /** The one API version that has this field. */
  only?: string;
  [keyword: string]: unknown;
}

export interface SchemaSource {
  /** The folder under schemas/source: a provider, or `config`. */
  folder: string;
  name: string;
  /** With every reference resolved. */
  schema: Schema;
}

const files = new Map<string, unknown>();

/**
 * The keywords beside a `$ref` win over those of its target. json-schema-ref-parser cannot do this: once it has seen a
 * target, it lets the target win.
 */
function resolved(value: unknown, file: string): unknown {
  if (isList(value)) return value.map((item) => resolved(item, file));
  if (!isObject(value)) return value;
  const { $ref, ...rest } = value;
  const own = Object.fromEntries(Object.entries(rest).map(([key, child]) => [key, resolved(child, file)]));
  if (typeof $ref !== "string") return own;
  const [name, pointer = ""] = $ref.split("#");
  const target = valueIn(name ? join(dirname(file), name) : file, pointer);
  return isObject(target) ? { ...own, ...target, ...own } : target;
}

function valueIn(file: string, pointer: string): unknown {
  if (!files.has(file)) files.set(file, parse(readFileSync(file, "utf8"), { maxAliasCount: -1 }));
  const target = valueAt(files.get(file), pointer.split("/").slice(1));
  if (target === undefined) throw new Error(`${file} has nothing at ${pointer}`);
  return resolved(target, file);
}

/** The sources that are published, which are those with an `$id`; the rest only hold shared definitions. */
export function schemaSources(): SchemaSource[] {
  return globSync("schemas/source/*/*.yaml")
    .sort()
    .map((path) => ({
      folder: basename(dirname(path)),
      name: basename(path, ".yaml"),
      schema: valueIn(path, "") as Schema,
    }))
    .filter(({ schema }) => schema.$id !== undefined);
}

/** A copy in which `change` has been applied to every subschema, innermost first. */
export function mapSchema(schema: Schema, change: (schema: Schema) => Schema): Schema {
  const copy = { ...schema };
  delete copy.definitions;
  if (schema.properties) {
    copy.properties = Object.fromEntries(
      Object.entries(schema.properties).map(([key, property]) => [key, mapSchema(property, change)]),
    );
  }
  if (schema.items) copy.items = mapSchema(schema.items, change);
  if (schema.then) copy.then = mapSchema(schema.then, change);
  if (typeof schema.additionalProperties === "object") {
    copy.additionalProperties = mapSchema(schema.additionalProperties, change);
  }
  return change(copy);
}

/** One API version of a source. A keyword that is named after a version holds the keywords that apply in it alone. */
function inVersion({ versions = [], ...source }: Schema, version: string): Schema {
  const schema = mapSchema(source, (each) => {
    const own = { ...each, ...(each[version] as Schema | undefined) };
    for (const other of versions) Reflect.deleteProperty(own, other);
    if (!own.properties) return own;
    const fields = Object.entries(own.properties).flatMap(([key, { only = version, ...field }]) =>
      only === version ? [[key, field] as const] : [],
    );
    const properties = Object.fromEntries(fields);
    return { ...own, properties, required: own.required?.filter((key) => key in properties) };
  });
  return { ...schema, $id: source.$id?.replace("VERSION", version) };
}

/** One source for each file that is published. */
export function eachVersion({ schema, ...source }: SchemaSource): SchemaSource[] {
  const schemas = schema.versions?.map((version) => inVersion(schema, version)) ?? [schema];
  return schemas.map((each) => ({ ...source, schema: each }));
}
