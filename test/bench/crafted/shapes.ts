// Objects that are made to be slow. Most come from the schemas, so a new list or field is covered when it is added.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { MAX_FINDINGS, MAX_ITEMS, MAX_VALUES } from "../../../src/engine/limits.js";
import { edited, example, ROOT } from "../../support/examples.js";

/** Edits to an example that grow with `size`. `variant` is 0 or 1, and makes the two sides of an update differ. */
export interface Shape {
  name: string;
  base: string;
  edits(size: number, variant: number): Record<string, unknown>;
}

/** Just under the limits, past which an object is refused at once. */
export const [MOST_FINDINGS, MOST_ITEMS, MOST_VALUES] = [MAX_FINDINGS, MAX_ITEMS, MAX_VALUES].map(
  (limit) => limit * 0.98,
);

export const times = <T>(size: number, make: (index: number) => T) => Array.from({ length: size }, (_, i) => make(i));
export const keyed = (size: number, make: (index: number) => [string, unknown]) =>
  Object.fromEntries(times(size, make));

const gardenerParts = (type: string, shoot: string, pool: number) => [
  [shoot, "shoot-core-v1beta1", ""],
  [shoot, `${type}-infrastructure-config`, "/spec/provider/infrastructureConfig"],
  [shoot, `${type}-control-plane-config`, "/spec/provider/controlPlaneConfig"],
  [shoot, `${type}-worker-config`, `/spec/provider/workers/${pool}/providerConfig`],
  [`context/${type}-capabilities-profile`, "cloudprofile-core-v1beta1", ""],
  [`context/${type}-capabilities-profile`, `${type}-cloud-profile-config`, "/spec/providerConfig"],
  [`valid/${type}-namespaced-profile`, "namespacedcloudprofile-core-v1beta1", ""],
  [`valid/${type}-namespaced-profile`, `${type}-cloud-profile-config`, "/spec/providerConfig"],
];

/** An example, a schema, and the place in the example that the schema describes. */
const PARTS = [
  ...gardenerParts("openstack", "valid/openstack-shoot", 0),
  ...gardenerParts("azure", "valid/azure-multi-subnet-shoot", 1),
  ...gardenerParts("aws", "valid/aws-shoot", 1),
  ...gardenerParts("gcp", "valid/gcp-shoot", 1),
  ["valid/aws-shoot", "calico-network-config", "/spec/networking/providerConfig"],
  ["valid/azure-machine", "azuremachine-infrastructure-v1beta1", ""],
  ["valid/azure-machine-template", "azuremachinetemplate-infrastructure-v1beta1", ""],
  ["valid/azure-machine-pool", "azuremachinepool-infrastructure-v1beta1", ""],
  ["valid/machine-pool", `machinepool-cluster-${example("valid/machine-pool").apiVersion.split("/")[1]}`, ""],
];

const isOfType = (schema, type: string) => [schema.type].flat().includes(type);

function* placesIn(schema, pointer: string) {
  yield [pointer, schema];
  for (const [key, child] of Object.entries(schema.properties ?? schema.then?.properties ?? {})) {
    yield* placesIn(child, `${pointer}/${key}`);
  }
  if (schema.items) yield* placesIn(schema.items, `${pointer}/0`);
  if (schema.additionalProperties?.items) yield* placesIn(schema.additionalProperties, `${pointer}/architecture`);
}

function valueFor(schema, text: string, number: number) {
  if (isOfType(schema, "string")) return text;
  if (isOfType(schema, "boolean")) return true;
  if (isOfType(schema, "array")) return [text];
  if (!isOfType(schema, "object")) return number;
  const key = ["name", "version", "region", "nameSuffix"].find((each) => schema.properties?.[each]);
  return key ? { [key]: valueFor(schema.properties[key], text, number) } : schema.properties ? {} : { a: [text] };
}

type Filling = [name: string, value: (size: number, variant: number) => unknown];

function fillingsFor(schema): Filling[] {
  if (schema.items) {
    const distinct = (size, variant) => times(size, (i) => valueFor(schema.items, `v${i + variant}`, i + variant));
    const holdsObjects = isOfType(schema.items, "object");
    const empty = (size) => Array(size).fill(holdsObjects ? {} : "");
    return [
      ["wrong types", (size, variant) => Array(size).fill(variant + 0.5)],
      ["empty items", empty],
      ["distinct items", distinct],
    ];
  }
  if (typeof schema.additionalProperties === "object") {
    const entry = (i, variant) => valueFor(schema.additionalProperties, `${i + variant}`, i);
    return [["many entries", (size, variant) => keyed(size, (i) => [`k${i}`, entry(i, variant)])]];
  }
  return [];
}

/** These sets of edits are the same work for every object and string, so each part gets them all at once. */
function wholePartShapes(base: string, label: string, places): Shape[] {
  const closed = places.findLast(([, schema]) => schema.additionalProperties === false)?.[0];
  const texts = places.filter(([, schema]) => isOfType(schema, "string") && !schema.enum && !schema.const);
  const fields = texts
    .map(([pointer]) => pointer)
    .filter((pointer) => !/\/(type|kind|apiVersion|apiGroup|deletionTimestamp)$/.test(pointer));
  const unknown = (value) => (size, variant) => ({ [closed]: keyed(size, (i) => [`nam${i + variant}`, value]) });
  const long = (unit) => (size, variant) => keyed(fields.length, (i) => [fields[i], unit.repeat(size) + variant]);
  const keys: Filling[] = [
    ["unknown keys", unknown(1)],
    ["null keys", unknown(null)],
  ];
  const strings = ["a", "1", "/a"].map((unit): Filling => [`long strings of "${unit}"`, long(unit)]);
  return [...(closed ? keys : []), ...strings].map(([name, edits]) => {
    return { name: `${label}: ${name}`, base, edits: edits as Shape["edits"] };
  });
}

export function schemaShapes(): Shape[] {
  return PARTS.flatMap(([base, name, root]) => {
    const schema = JSON.parse(readFileSync(join(ROOT, `schemas/${name}.json`), "utf8"));
    const places = [...placesIn(schema, root)];
    const filled = places.flatMap(([pointer, each]) =>
      fillingsFor(each).map(([filling, value]) => ({
        name: `${base} ${pointer}: ${filling}`,
        base,
        edits: (size, variant) => ({ [pointer]: value(size, variant) }),
      })),
    );
    return [...filled, ...wholePartShapes(base, `${base} ${root || "/"}`, places)];
  });
}

/** The shape's object as JSON, as large as fits into this many bytes, but at most of size `most`. */
export function jsonOf({ base, edits }: Shape, bytes: number, variant = 0, most = Infinity): string {
  const at = (size: number) => {
    // The large values go in as text, which spares `edited` from copying them.
    const entries = Object.entries(edits(size, variant));
    const marked = edited(
      example(base),
      keyed(entries.length, (i) => [entries[i][0], `<${i}>`]),
    );
    return JSON.stringify(marked).replace(/"<(\d+)>"/g, (_mark, i) => JSON.stringify(entries[i][1]));
  };
  const empty = at(0).length;
  let size = Math.min(most, 100);
  for (let round = 0; ; round++) {
    const json = at(size);
    const length = Buffer.byteLength(json);
    if (round > 0 && length <= bytes) return json;
    size = Math.min(most, Math.floor((0.98 * size * (bytes - empty)) / Math.max(length - empty, 1)));
  }
}
