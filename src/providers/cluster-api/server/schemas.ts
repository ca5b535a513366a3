// Checks an object against our schema for its kind and API version.
import type { Fault } from "../../../engine/faults.js";
import { FieldPath } from "../../../engine/field-path.js";
import { childOf, isObject, sameJson, stringAt, valueAt } from "../../../engine/json.js";
import { versionOf, type KubeObject, type Resource } from "../../../engine/kube-object.js";
import { show } from "../../../engine/wording.js";
import { publishedSchema, schemaCheck } from "../../../schema/check.js";
import type { ObjectInSchema } from "../../../schema/faults.js";
import { unknownKey } from "../../../schema/key-faults.js";
import { repeatedKeys } from "../../../schema/repeated-keys.js";
import type { Subschema } from "../../../schema/subschema.js";
import { isV1beta1 } from "../groups.js";

/** A field of v1beta1, and the field of v1beta2 that took its place in the same map. */
const RENAMED = [
  ...["Drain", "VolumeDetach", "Deletion"].map((step) => [`node${step}Timeout`, `deletion.node${step}TimeoutSeconds`]),
  ...["timeout", "ttl", "retryPeriod", "minHealthyPeriod"].map((field) => [field, `${field}Seconds`]),
  ...["machineNaming", "naming", "remediation"].map((field) => [`${field}Strategy`, field]),
  ["apiVersion", "apiGroup"],
  ["ref", "templateRef"],
  ["class", "classRef.name"],
  ["classNamespace", "classRef.namespace"],
  ["infrastructureRef", "spec.infrastructureRef"],
  ["strategy", "rollout.strategy"],
  ["rolloutStrategy", "rollout.strategy"],
  ["rolloutAfter", "rollout.after"],
  ["rolloutBefore", "rollout.before"],
  ["machineHealthCheck", "healthCheck"],
];

function unknownField(key: string, { object, path, schema: { properties = {} } }: ObjectInSchema): [Fault] {
  const fault = unknownKey(path, key, childOf(object, key), Object.keys(properties), undefined);
  const [, successor] =
    RENAMED.find(([old, now = ""]) => old === key && childOf(properties, now.replace(/\..*/, ""))) ?? [];
  return [
    successor ? { ...fault, message: `${show(key)} is a field of v1beta1; in v1beta2, use ${successor}` } : fault,
  ];
}

function withAdviceOnFlags(fault: Fault): Fault {
  const isFlags = ["extraArgs", "kubeletExtraArgs"].includes(fault.path.fieldName ?? "") && !fault.isUnknownKey;
  const [found] = fault.restsOn;
  const advice = "; in v1beta2, write each flag as { name: NAME, value: VALUE }";
  return isFlags && isObject(found) ? { ...fault, message: fault.message + advice } : fault;
}

/** Cluster API's webhook adds defaults in v1beta2. If it adds any, the way back to v1beta1 drops the empty texts. */
function mayLoseEmptyTexts(object: KubeObject): boolean {
  if (!isV1beta1(object)) return false;
  if (object.kind !== "KubeadmControlPlane") return object.kind === "MachineDeployment" || object.kind === "Cluster";
  const defaulted = [["replicas"], ["rolloutStrategy", "rollingUpdate", "maxSurge"]];
  const isComplete = defaulted.every((keys) => valueAt(object.spec, keys) !== undefined);
  return !isComplete || !stringAt(object.spec, ["version"])?.startsWith("v");
}

function isEmptyOptionalText({ path: { segments } }: Fault, object: KubeObject, schema: Subschema): boolean {
  const field = segments.reduce<Subschema | undefined>(
    (outer, step) => (typeof step === "number" ? outer?.items : outer?.properties?.[step]),
    schema,
  );
  return valueAt(object, segments) === "" && sameJson(field?.type, ["string", "null"]) && !field?.["x-goType"];
}

/** As kubeconform names it. */
export function schemaNameOf({ kind, group }: Resource, version: string): string {
  return `${kind.toLowerCase()}-${group.replace(/\..*/, "")}-${version}`;
}

/** Each schema is loaded when the first object of its kind and version is met. */
export function schemaFaultsOf(resource: Resource): (object: KubeObject) => Fault[] {
  const checks = new Map(
    resource.versions
      .map((version) => schemaNameOf(resource, version))
      .map((name) => [name, schemaCheck(name, { unknownKeys: unknownField })]),
  );
  return (object) => {
    const name = schemaNameOf(resource, versionOf(object.apiVersion));
    const check = checks.get(name);
    if (!check) return [];
    const schema = publishedSchema(name);
    const faults = [...check(object).map(withAdviceOnFlags), ...repeatedKeys(object, schema, FieldPath.root)];
    return mayLoseEmptyTexts(object) ? faults.filter((fault) => !isEmptyOptionalText(fault, object, schema)) : faults;
  };
}
