// The parts of a Cluster's topology, and the variables that its class's patches get for each.
import { LAST_APPLIED } from "../../../change/apply/last-applied.js";
import { FieldPath } from "../../../engine/field-path.js";
import { isObject, valueAt, type JsonObject, type Segment } from "../../../engine/json.js";
import { nameOf, namespaceOf } from "../../../engine/kube-object.js";
import { DEFER_UPGRADE_ANNOTATION, HOLD_UPGRADES_ANNOTATION, TOPOLOGY_OWNED_LABEL } from "../annotations.js";
import type * as Api from "../generated/types.js";
import { controlPlaneGroupOf, metadataOf, WORKER_ROLES, workersOf, type Group } from "../groups.js";
import { Place, specOf } from "../place.js";
import { CLUSTER_NAME_LABEL } from "../resources.js";
import { classKeyOf } from "../server/classes.js";
import { withPrefix } from "../versions.js";
import { templateIn, type ClassSpec, type PartClass, type Role, type TemplateFinder } from "./cluster-class.js";
import { faultsOfValue, withDefaults } from "./variable-schema.js";

/** No file has the uid or the generated names. A template's name changes only when its pool rolls anyway. */
const UID = "00000000-0000-0000-0000-000000000000";
const RANDOM_PART = "xxxxx";

const HIDDEN_FROM_PATCHES = [
  LAST_APPLIED,
  "cluster.x-k8s.io/conversion-data",
  DEFER_UPGRADE_ANNOTATION,
  HOLD_UPGRADES_ANNOTATION,
];

const POOL_LABELS: Partial<Record<Role, string>> = {
  machineDeployment: "topology.cluster.x-k8s.io/deployment-name",
  machinePool: "topology.cluster.x-k8s.io/pool-name",
};

/** The infrastructure, the control plane or a pool of workers. */
export interface Part {
  readonly role: Role;
  /** For workers that of their entry, and otherwise the role. */
  readonly name: string;
  readonly cluster: Api.Cluster;
  readonly entry: Place<Group>;
  readonly inClass: PartClass | undefined;
  /** A control plane also gets the labels and annotations in its template. */
  readonly templateMetadata?: Api.Metadata | undefined;
}

export function partsOf(object: Api.Cluster, spec: ClassSpec | undefined, find?: TemplateFinder): Part[] {
  const partOf = (role: Role, entry: Place<Group>): Part => ({
    role,
    name: entry.value?.name ?? role,
    cluster: object,
    entry,
    inClass: spec?.partFor(role, entry.value?.class),
  });
  const controlPlane = partOf("controlPlane", controlPlaneGroupOf({ object }));
  const reference = controlPlane.inClass && templateIn(controlPlane.inClass.template);
  const metadata = reference && valueAt(find?.(reference), ["spec", "template", "metadata"]);
  return [
    partOf("infrastructure", new Place<Group>(undefined, FieldPath.of("spec", "topology"))),
    { ...controlPlane, templateMetadata: isObject(metadata) ? metadata : undefined },
    ...WORKER_ROLES.flatMap((role) => workersOf({ object }, role).map((entry) => partOf(role, entry))),
  ];
}

export function clusterVariablesOf(object: Api.Cluster): Place<Api.ClusterVariable[]> {
  return specOf({ object }).at("topology").at("variables");
}

export function overridesOf({ entry }: Part): Place<Api.ClusterVariable[]> {
  return entry.at("variables").at("overrides");
}

function mergedMetadata(sources: readonly (Api.Metadata | undefined)[], ownLabels: JsonObject): JsonObject {
  const merged = (key: keyof Api.Metadata): [string, string][] =>
    sources.flatMap((source) => Object.entries(source?.[key] ?? {}));
  const annotations = merged("annotations").filter(([key]) => !HIDDEN_FROM_PATCHES.includes(key));
  return {
    labels: { ...Object.fromEntries(merged("labels")), ...ownLabels },
    ...(annotations.length > 0 && { annotations: Object.fromEntries(annotations) }),
  };
}

function withoutAbsent(fields: JsonObject): JsonObject | undefined {
  const present = Object.entries(fields).filter(([, value]) => value !== undefined);
  return present.length > 0 ? Object.fromEntries(present) : undefined;
}

function builtinsOf({ role, name: topologyName, cluster, entry, inClass, templateMetadata }: Part): unknown {
  const name = nameOf(cluster);
  const { topology, clusterNetwork: network = {} } = cluster.spec ?? {};
  const version = withPrefix(topology?.version ?? "");
  const [classNamespace, className] = classKeyOf(cluster);
  const labels = { [CLUSTER_NAME_LABEL]: name, [TOPOLOGY_OWNED_LABEL]: "" };
  const poolLabel = POOL_LABELS[role];
  const generated = { name: [name, ...(poolLabel ? [topologyName] : []), RANDOM_PART].join("-") };
  const metadata = mergedMetadata(
    [templateMetadata, inClass && metadataOf(inClass.group).value, entry.value?.metadata],
    {
      ...labels,
      ...(poolLabel && { [poolLabel]: topologyName }),
    },
  );
  const own = poolLabel
    ? { topologyName, class: entry.value?.class, infrastructureRef: generated, bootstrap: { configRef: generated } }
    : { machineTemplate: inClass?.machineTemplate.value && { infrastructureRef: generated } };
  return {
    cluster: withoutAbsent({
      name,
      namespace: namespaceOf(cluster),
      uid: UID,
      metadata: mergedMetadata([cluster.metadata], labels),
      topology: { version, classRef: { name: className, namespace: classNamespace }, class: className, classNamespace },
      network: withoutAbsent({
        pods: network.pods?.cidrBlocks,
        services: network.services?.cidrBlocks,
        serviceDomain: network.serviceDomain || undefined,
      }),
    }),
    ...(role !== "infrastructure" && {
      [role]: withoutAbsent({ ...generated, version, replicas: entry.value?.replicas, metadata, ...own }),
    }),
  };
}

/** An override replaces a whole variable. */
export function writtenVariablesOf(part: Part): Map<string, unknown> {
  const entries = [clusterVariablesOf(part.cluster), overridesOf(part)].flatMap(({ value = [] }) => value);
  return new Map(entries.map(({ name = "", value }) => [name, value]));
}

/** The variables of a class with its defaults. Cluster API stores them in the Cluster, so they outlast that class. */
export function storedVariablesOf(written: ReadonlyMap<string, unknown>, spec?: ClassSpec): [string, unknown][] {
  return [...(spec?.variables ?? [])].flatMap(([name, { schema }]) => {
    const value = withDefaults(written.get(name), schema);
    return value === undefined ? [] : [[name, value]];
  });
}

export function allows(spec: ClassSpec, name: string, value: unknown): boolean {
  const schema = spec.variables.get(name)?.schema;
  if (!schema) return spec.patches.some(({ hasOwnVariables }) => hasOwnVariables);
  return faultsOfValue(withDefaults(value, schema), schema, FieldPath.root).length === 0;
}

/** The stored variables that a later class allows. Any other stops the controller, so the patches never see it. */
export function keptVariablesOf(part: Part, spec: ClassSpec, oldSpec: ClassSpec | undefined): [string, unknown][] {
  return storedVariablesOf(writtenVariablesOf(part), oldSpec).filter(([name, value]) => allows(spec, name, value));
}

/** What the patches see. */
export function variablesOf(
  part: Part,
  spec: ClassSpec | undefined,
  kept: readonly [string, unknown][] = [],
): JsonObject {
  const values = new Map([...writtenVariablesOf(part), ...kept]);
  return {
    ...withoutAbsent(Object.fromEntries([...values, ...storedVariablesOf(values, spec)])),
    builtin: builtinsOf(part),
  };
}

/** The field of the Cluster behind a value that patches see. Undefined for the version, the class and generated names. */
export function fieldBehind([name, ...rest]: readonly Segment[], sides: readonly Part[]): FieldPath | undefined {
  const entry = sides[0]?.entry.path ?? FieldPath.root;
  if (name !== "builtin") {
    const overrides = sides.map(overridesOf).find(({ value }) => value?.some((each) => each.name === name));
    return (overrides?.path ?? FieldPath.of("spec", "topology", "variables"))
      .entry(String(name))
      .child("value", ...rest);
  }
  const [owner, field = "", ...below] = rest;
  if (owner !== "cluster")
    return ["metadata", "replicas"].includes(String(field)) ? entry.child(field, ...below) : undefined;
  if (field === "metadata") return FieldPath.of(field, ...below);
  const ranges = below[0] === "serviceDomain" ? [] : ["cidrBlocks"];
  return field === "network" ? FieldPath.of("spec", "clusterNetwork", ...below, ...ranges) : undefined;
}
