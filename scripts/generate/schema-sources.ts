import { basename, dirname } from "node:path";
import { dereference } from "@apidevtools/json-schema-ref-parser";
import { globSync } from "tinyglobby";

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
  [keyword: string]: unknown;
}

export interface SchemaSource {
  /** The folder under schemas/source: a provider, or `config`. */
  folder: string;
  name: string;
  /** With every reference resolved. */
  schema: Schema;
}

/** The sources that are published, which are those with an `$id`; the rest only hold shared definitions. */
export async function schemaSources(): Promise<SchemaSource[]> {
  const sources = await Promise.all(
    globSync("schemas/source/*/*.yaml")
      .sort()
      .map(async (path) => {
        const schema = (await dereference(path)) as Schema;
        return { folder: basename(dirname(path)), name: basename(path, ".yaml"), schema };
      }),
  );
  return sources.filter(({ schema }) => schema.$id !== undefined);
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
