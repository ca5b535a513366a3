// The fields that upstream has and those that our schemas have, each by a pointer in which `*` is any item or key.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../examples.js";
import type { ApiServer } from "../kubernetes/api-server.js";
import { eventually } from "../kubernetes/eventually.js";
import { PROVIDER_TYPES, type ProviderType } from "../kubernetes/gardener-binary.js";

export interface Field {
  /** A type of JSON Schema, "map", or one of `SCALARS`. */
  type: string;
  /** What our schema names for it: its choices, and the numbers around its bounds. */
  values: unknown[];
}

export type Fields = Map<string, Field>;

/** By the kind of object, as in "Shoot", or of config, as in "aws WorkerConfig". */
export type FieldsByKind = Record<string, Fields>;

export const CORE_KINDS = ["Shoot", "CloudProfile", "NamespacedCloudProfile"] as const;
const CONFIG_FILES = {
  InfrastructureConfig: "infrastructure",
  ControlPlaneConfig: "control-plane",
  WorkerConfig: "worker",
  CloudProfileConfig: "cloud-profile",
};

/** The types that Go decodes with code of their own. */
const SCALARS = ["Duration", "Quantity", "Time", "IntOrString", "RawExtension"];
const mapOf = (values: object) => ({ type: "object", additionalProperties: values });
const CAPABILITIES = mapOf({ type: "array", items: { type: "string" } });
const RESOURCE_LIST = mapOf({ type: "Quantity" });

function valuesOf(schema): unknown[] {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, minDuration, maxDuration, maxLength } = schema;
  const bounds = [minimum, maximum, exclusiveMinimum, exclusiveMaximum].filter((each) => Math.abs(each) < 2 ** 31 - 1);
  return [
    ...(schema.enum ?? []).filter((value) => value !== null),
    ...bounds.flatMap((bound) => [bound - 1, bound, bound + 1]),
    ...[minDuration, maxDuration].filter(Boolean),
    ...(maxLength < 600 ? ["a".repeat(maxLength), "a".repeat(maxLength + 1)] : []),
  ];
}

function flatten(root, resolve: (reference: string) => object, fields: Fields = new Map(), pointer = ""): Fields {
  const reference = root.$ref ?? root.allOf?.[0]?.$ref;
  if (reference)
    return flatten({ ...resolve(reference), ...root, $ref: undefined, allOf: [] }, resolve, fields, pointer);
  const { properties = {}, items, additionalProperties } = root;
  const entries = items ?? (typeof additionalProperties === "object" ? additionalProperties : undefined);
  const [type = "RawExtension"] = [root.type].flat();
  if (pointer) fields.set(pointer, { type: entries && !items ? "map" : type, values: valuesOf(root) });
  for (const key in properties) flatten(properties[key], resolve, fields, `${pointer}/${key}`);
  if (entries) flatten(entries, resolve, fields, `${pointer}/*`);
  return fields;
}

const only = (fields: Fields, pattern: RegExp): Fields =>
  new Map([...fields].filter(([pointer]) => pattern.test(pointer)));
const SPEC = /^\/spec\//;
const WITHOUT_HEADER = /^(?!\/(apiVersion|kind)$)/;

/** From the OpenAPI document, which kube-apiserver collects some time after the start. */
export async function servedFields(apiServer: ApiServer): Promise<FieldsByKind> {
  const read = () => apiServer.kubectlOk(["get", "--raw", "/openapi/v3/apis/core.gardener.cloud/v1beta1"]);
  const { schemas } = JSON.parse(await eventually("the OpenAPI document is served", read, 300_000)).components;
  const resolve = (reference: string) => {
    const name = reference.split(".").at(-1)!;
    if (SCALARS.includes(name)) return { type: name };
    // Go writes this struct's only field, a map, in its place.
    return name === "MachineImageFlavor" ? CAPABILITIES : schemas[reference.split("/").at(-1)!];
  };
  const fieldsOf = (kind: string) =>
    only(flatten(schemas[`com.github.gardener.gardener.pkg.apis.core.v1beta1.${kind}`], resolve), SPEC);
  return Object.fromEntries(CORE_KINDS.map((kind) => [kind, fieldsOf(kind)]));
}

const GO_TYPES: Record<string, object> = {
  string: { type: "string" },
  bool: { type: "boolean" },
  ...Object.fromEntries(["int", "int32", "int64"].map((name) => [name, { type: "integer" }])),
  ...Object.fromEntries(["float32", "float64"].map((name) => [name, { type: "number" }])),
  TypeMeta: { properties: {} },
  Duration: { type: "Duration" },
  Capabilities: CAPABILITIES,
  NodeTemplate: { type: "object", properties: { capacity: RESOURCE_LIST, virtualCapacity: RESOURCE_LIST } },
};

/** A provider publishes no schema of its configs, so they are read from the Go types in its source. */
export function declaredFields(type: ProviderType, source: string): FieldsByKind {
  const folder = join(source, "pkg/apis", type, "v1alpha1");
  const files = readdirSync(folder).filter((file) => /^types.*\.go$/.test(file));
  const text = files.map((file) => readFileSync(join(folder, file), "utf8").replace(/\/\/.*/g, "")).join("\n");

  function schemaOf(goType: string) {
    const [, wrapper, inner] = /^(\*|\[\]|map\[string\]|\w+\.)?(.*)/.exec(goType)!;
    if (wrapper === "[]") return { type: "array", items: schemaOf(inner) };
    if (wrapper) return wrapper === "map[string]" ? mapOf(schemaOf(inner)) : schemaOf(inner);
    if (GO_TYPES[inner]) return GO_TYPES[inner];
    const [, body, alias] = new RegExp(`^type ${inner} (?:struct \\{([^}]*)\\}|(\\S+))`, "m").exec(text) ?? [];
    if (alias) return schemaOf(alias);
    if (body === undefined) throw new Error(`${folder} uses the type ${inner}: add it to GO_TYPES`);
    const members = [...body.matchAll(/^\s*(?:\w+ +)?([^\s`]+) *(?:`json:"(\w*).*)?$/gm)];
    const properties = members.map(([, member, name]) =>
      name ? { [name]: schemaOf(member) } : schemaOf(member).properties,
    );
    return { type: "object", properties: Object.assign({}, ...properties) };
  }

  return Object.fromEntries(
    Object.keys(CONFIG_FILES).map((kind) => [`${type} ${kind}`, flatten(schemaOf(kind), Object)]),
  );
}

function publishedFields(name: string): Fields {
  const file = join(ROOT, "schemas", `${name}.json`);
  const schema = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  return flatten(schema, (reference) => schema.definitions[reference.split("/").at(-1)!]);
}

export function ourFields(types: readonly ProviderType[]): FieldsByKind {
  return Object.fromEntries([
    ...CORE_KINDS.map((kind) => [kind, only(publishedFields(`${kind.toLowerCase()}-core-v1beta1`), SPEC)]),
    ...types.flatMap((type) =>
      Object.entries(CONFIG_FILES).map(([kind, name]) => [
        `${type} ${kind}`,
        only(publishedFields(`${type}-${name}-config`), WITHOUT_HEADER),
      ]),
    ),
  ]);
}

export const pointersOf = (byKind: FieldsByKind) =>
  Object.fromEntries(Object.entries(byKind).map(([kind, fields]) => [kind, [...fields.keys()]]));

/** The outermost of the pointers that `others` lacks. */
function missingFrom(others: string[], pointers: string[]): string[] {
  const missing = new Set(pointers.filter((pointer) => !others.includes(pointer)));
  return [...missing].filter((pointer) => !missing.has(pointer.replace(/\/[^/]*$/, "")));
}

/** The fields that only one side has, as in "Shoot /spec/dns". */
export function fieldDifferences(theirs: Record<string, string[]>) {
  const ours = ourFields(PROVIDER_TYPES);
  const compare = (find: (ours: string[], theirs: string[]) => string[]) =>
    Object.keys(theirs).flatMap((kind) =>
      find([...ours[kind].keys()], theirs[kind]).map((pointer) => `${kind} ${pointer}`),
    );
  return { onlyTheirs: compare(missingFrom), onlyOurs: compare((own, others) => missingFrom(others, own)) };
}

/** Upstream's fields and types, with the values that our schemas name. Ours stand in for a kind that it does not give. */
export function combined(theirs: FieldsByKind, ours: FieldsByKind): FieldsByKind {
  const withValues = (kind: string): Fields =>
    new Map(
      [...theirs[kind]].map(([pointer, { type }]) => [
        pointer,
        { type, values: ours[kind]?.get(pointer)?.values ?? [] },
      ]),
    );
  return { ...ours, ...Object.fromEntries(Object.keys(theirs).map((kind) => [kind, withValues(kind)])) };
}
