// Types describe an object as rules see it: nulls and faulty values are gone, so any field may be absent.
// A source with several API versions gets one type, which has the fields of them all.
import { compile, type JSONSchema } from "json-schema-to-typescript";
import type { GeneratedFile } from "./generated-file.js";
import { mapSchema, schemaSources, type Schema } from "./schema-sources.js";

const CHECK_ONLY_KEYWORDS = ["$id", "required", "onlyIf", "if", "then", "minItems", "maxItems", "minProperties"];
/** In Gardener's own kinds, a value that breaks a constraint stays in the object. */
const CONSTRAINTS = ["enum", "allOf", "not", "propertyNames"];

async function typesOf(schemas: Schema[]): Promise<string> {
  // One object per title, so that a shared structure gets one interface.
  const byTitle = new Map<string, Schema>();
  const readable = schemas.map((source) =>
    mapSchema(source, (schema) => {
      const isGardeners = source.$id?.endsWith("-core-v1beta1.json");
      for (const keyword of [...CHECK_ONLY_KEYWORDS, ...(isGardeners ? CONSTRAINTS : [])])
        Reflect.deleteProperty(schema, keyword);
      if (schema.title === undefined) return schema;
      if (!byTitle.has(schema.title)) byTitle.set(schema.title, schema);
      return byTitle.get(schema.title) ?? schema;
    }),
  );
  const text = await compile({ anyOf: readable } as JSONSchema, "Root", {
    bannerComment: `// Generated from schemas/source by \`npm run generate\`. Do not edit.`,
    additionalProperties: false,
  });
  return text.replace(/^export type Root =[^;]*;\n/m, "");
}

export async function generate(): Promise<GeneratedFile[]> {
  const sources = schemaSources().filter(({ folder }) => folder !== "config");
  const folders = new Set(sources.map(({ folder }) => folder));
  return Promise.all(
    [...folders].map(async (folder) => ({
      path: `src/providers/${folder}/generated/types.ts`,
      text: await typesOf(sources.filter((source) => source.folder === folder).map(({ schema }) => schema)),
    })),
  );
}
