// The published schemas: self-contained, with null allowed for every optional field.
import type { GeneratedFile } from "./generated-file.js";
import { eachVersion, mapSchema, schemaSources, type Schema, type SchemaSource } from "./schema-sources.js";

function nullable(schema: Schema): Schema {
  if (schema.type === undefined) return schema;
  const { const: only, ...rest } = schema;
  const allowed = only === undefined ? schema.enum : [only];
  return { ...rest, type: [schema.type, "null"].flat(), ...(allowed && { enum: [...allowed, null] }) };
}

function publishable(source: Schema): Schema {
  return mapSchema(source, (schema) => {
    delete schema.$id;
    delete schema.tsType;
    for (const [key, property] of Object.entries(schema.properties ?? {})) {
      if (schema.properties && !schema.required?.includes(key)) schema.properties[key] = nullable(property);
    }
    if (typeof schema.additionalProperties === "object") {
      schema.additionalProperties = nullable(schema.additionalProperties);
    }
    return schema;
  });
}

/** A source with `onlyIf` describes a kind that other providers use too, and must let their objects pass. */
function conditional({ onlyIf, ...schema }: Schema): Schema {
  if (onlyIf === undefined) return schema;
  const { title, description, ...then } = schema;
  return { title, description, if: onlyIf, then };
}

const at = (keys: string[], schema: Schema): Schema =>
  keys.reduceRight((inner, key) => ({ properties: { [key]: inner } }), schema);

const holds = (keys: string[], value: string): Schema =>
  keys.reduceRight<Schema>((inner, key) => ({ type: "object", required: [key], properties: { [key]: inner } }), {
    const: value,
  });

/** For each of Gardener's kinds, the branch that applies one provider's configs. */
function providerBranches(type: string, sources: SchemaSource[]): Record<string, Schema> {
  const config = (name: string): Schema => {
    const source = sources.find((each) => each.folder === type && each.name === name);
    return source ? nullable(publishable(source.schema)) : {};
  };
  const profileConfig = at(["spec", "providerConfig"], config("cloud-profile-config"));
  return {
    shoot: {
      if: holds(["spec", "provider", "type"], type),
      then: at(["spec", "provider"], {
        properties: {
          infrastructureConfig: config("infrastructure-config"),
          controlPlaneConfig: config("control-plane-config"),
          workers: { items: at(["providerConfig"], config("worker-config")) },
        },
      }),
    },
    cloudprofile: { if: holds(["spec", "type"], type), then: profileConfig },
    namespacedcloudprofile: {
      if: holds(["spec", "providerConfig", "apiVersion"], `${type}.provider.extensions.gardener.cloud/v1alpha1`),
      then: profileConfig,
    },
  };
}

function networkBranches({ folder: type, schema }: SchemaSource): Record<string, Schema> {
  const then = at(["spec", "networking", "providerConfig"], nullable(publishable(schema)));
  return { shoot: { if: holds(["spec", "networking", "type"], type), then } };
}

function fileOf(name: string | undefined, schema: Schema): GeneratedFile {
  const published = { $schema: "http://json-schema.org/draft-07/schema#", ...schema };
  return { path: `schemas/${name}`, text: `${JSON.stringify(published, null, 2)}\n` };
}

export function generate(): GeneratedFile[] {
  const sources = schemaSources().flatMap(eachVersion);
  const providers = sources
    .filter(({ name }) => name === "cloud-profile-config")
    .map(({ folder }) => providerBranches(folder, sources));
  providers.push(...sources.filter(({ name }) => name === "network-config").map(networkBranches));
  return sources.map(({ folder, name, schema }) => {
    const branches = folder === "gardener" && { allOf: providers.flatMap((each) => each[name] ?? []) };
    return fileOf(schema.$id, { ...conditional(publishable(schema)), ...branches });
  });
}
