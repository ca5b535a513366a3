// Brings a kubeadm config into the form in which Cluster API compares it.
import { differences, type Difference } from "../../engine/difference.js";
import type { FieldPath } from "../../engine/field-path.js";
import { isList, isObject, sameJson, valueAt, type JsonObject, type Segment } from "../../engine/json.js";
import { secondsOf } from "../../schema/duration.js";

const NODE_CONFIGURATIONS = ["initConfiguration", "joinConfiguration"];
const ARGUMENT_LISTS: readonly Segment[] = ["extraArgs", "kubeletExtraArgs"];

const DROPPED_FROM_V1BETA1 = [
  "useExperimentalRetryJoin",
  ...["clusterConfiguration", ...NODE_CONFIGURATIONS].flatMap((part) => [`${part}.apiVersion`, `${part}.kind`]),
  ...["networking", "kubernetesVersion", "clusterName", "apiServer.timeoutForControlPlane"].map(
    (field) => `clusterConfiguration.${field}`,
  ),
  "joinConfiguration.discovery.timeout",
];

const MOVED_TIMEOUTS: readonly (readonly [v1beta1: string, v1beta2: string])[] = [
  ["joinConfiguration.discovery.timeout", "joinConfiguration.timeouts.tlsBootstrapSeconds"],
  ...NODE_CONFIGURATIONS.map(
    (part) =>
      [
        "clusterConfiguration.apiServer.timeoutForControlPlane",
        `${part}.timeouts.controlPlaneComponentHealthCheckSeconds`,
      ] as const,
  ),
];

/** v1beta1 cannot tell false from absent in these. */
const FALSE_MEANS_ABSENT: readonly Segment[] = ["append", "readOnly", "strict"];

/** A control plane updates these in place, or ignores them. */
const NOT_COMPARED = [
  "clusterConfiguration.dns",
  "clusterConfiguration.controlPlaneEndpoint",
  "joinConfiguration.discovery",
  ...NODE_CONFIGURATIONS.map((part) => `${part}.timeouts.controlPlaneComponentHealthCheckSeconds`),
];

/** A copy in which each field is replaced by what `change` returns, children first. Undefined removes the field. */
function mapFields(value: unknown, change: (key: string, child: unknown) => unknown): unknown {
  if (isList(value)) return value.map((item) => mapFields(item, change));
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([key, child]) => [key, change(key, mapFields(child, change))]);
  return Object.fromEntries(entries.filter(([, child]) => child !== undefined));
}

function remove(config: JsonObject, field: string): void {
  const keys = field.split(".");
  const parent = valueAt(config, keys.slice(0, -1));
  if (isObject(parent)) Reflect.deleteProperty(parent, keys.at(-1) ?? "");
}

export function setDefault(parent: unknown, [key = "", ...rest]: readonly string[], value: unknown): void {
  if (!isObject(parent)) return;
  parent[key] ??= rest.length > 0 ? {} : value;
  if (rest.length > 0) setDefault(parent[key], rest, value);
}

export function wholeSeconds(duration: string | undefined): number | undefined {
  return duration === undefined ? undefined : Math.trunc(secondsOf(duration));
}

/** Anything but a Go duration is returned as it is. */
function convertDuration(value: unknown): unknown {
  const seconds = typeof value === "string" ? wholeSeconds(value) : NaN;
  return Number.isNaN(seconds) ? value : seconds;
}

function convertField(key: string, value: unknown): unknown {
  if (value === false && FALSE_MEANS_ABSENT.includes(key)) return undefined;
  if (value === 0 && key === "bindPort") return undefined;
  if (ARGUMENT_LISTS.includes(key) && isObject(value)) {
    return Object.keys(value)
      .sort()
      .map((name) => ({ name, value: value[name] }));
  }
  if (key !== "bootstrapTokens" || !isList(value)) return value;
  return value.map((token) =>
    isObject(token) ? { ...token, ttl: undefined, ttlSeconds: convertDuration(token.ttl) ?? token.ttlSeconds } : token,
  );
}

/** A copy in the form of v1beta2. */
export function convertConfig(given: JsonObject, isV1beta1: boolean): JsonObject {
  if (!isV1beta1) return structuredClone(given);
  const config = mapFields(given, convertField) as JsonObject;
  for (const [from, to] of MOVED_TIMEOUTS) {
    const duration = valueAt(config, from.split("."));
    if (duration !== undefined) setDefault(config, to.split("."), convertDuration(duration));
  }
  for (const field of DROPPED_FROM_V1BETA1) remove(config, field);
  return config;
}

/** A copy of a v1beta2 config, as a patch for v1beta1 expects it. `convertConfig` gives the same config back. */
export function revertConfig(given: JsonObject): JsonObject {
  const config = withArgumentMaps(given) as JsonObject;
  for (const [to, from] of MOVED_TIMEOUTS) {
    const seconds = valueAt(config, from.split("."));
    if (typeof seconds !== "number") continue;
    remove(config, from);
    setDefault(config, to.split("."), `${seconds}s`);
  }
  return config;
}

/** `taints: []` means "no taints", while an absent list gets kubeadm's default. An argument with an empty value keeps its name. */
export function withoutEmpty(config: JsonObject): JsonObject {
  return mapFields(config, (key, value) => {
    if (value === "") return undefined;
    if (isList(value)) return value.length > 0 || key === "taints" ? value : undefined;
    return value === null || (isObject(value) && Object.keys(value).length === 0) ? undefined : value;
  }) as JsonObject;
}

/** Undefined unless the version has the form `v1.N...`. */
export function minorOf(version: string | undefined): number | undefined {
  const minor = /^v1\.(\d+)\./.exec(version ?? "")?.[1];
  return minor === undefined ? undefined : Number(minor);
}

/** Earlier releases stored these defaults, so Cluster API adds them before it compares. `converted` is from `convertConfig`. */
export function withFormerDefaults(converted: JsonObject): JsonObject {
  const config = withoutEmpty(converted);
  setDefault(config, ["format"], "cloud-config");
  for (const part of NODE_CONFIGURATIONS)
    setDefault(config, [part, "nodeRegistration", "imagePullPolicy"], "IfNotPresent");
  return config;
}

/** Any difference between two of these replaces control plane machines. `converted` is from `convertConfig`. */
export function comparableConfig(converted: JsonObject, version: string | undefined): JsonObject {
  const config = withFormerDefaults(converted);
  for (const field of NOT_COMPARED) remove(config, field);
  const minor = minorOf(version) ?? 0;
  if (minor >= 31 && minor <= 35) {
    setDefault(config, ["clusterConfiguration", "featureGates", "ControlPlaneKubeletLocalMode"], true);
  }
  return withoutEmpty(config);
}

/** Arguments by name, so that one new argument does not show as a change to all that follow it. */
function withArgumentMaps(config: unknown): unknown {
  return mapFields(config, (key, value) => {
    if (!ARGUMENT_LISTS.includes(key) || !isList(value)) return value;
    const entries = value.map((argument) => [valueAt(argument, ["name"]), valueAt(argument, ["value"]) ?? ""] as const);
    const names = new Set(entries.map(([name]) => name).filter((name) => typeof name === "string"));
    return names.size === entries.length ? Object.fromEntries(entries) : value;
  });
}

export function remarksOnOrder(from: unknown, to: unknown): string[] {
  const differsInOrderOnly = !sameJson(from, to) && sameJson(withArgumentMaps(from), withArgumentMaps(to));
  return differsInOrderOnly ? ["only the order of the flags changes, which Cluster API compares too"] : [];
}

/** The parts in which two values differ that may hold kubeadm configs. */
export function configChanges(from: unknown, to: unknown, path: FieldPath): Difference[] {
  if (sameJson(from, to)) return [];
  const byName = [...differences(withArgumentMaps(from), withArgumentMaps(to), path)];
  // Only the order of arguments differs.
  return byName.length > 0 ? byName : [...differences(from, to, path)];
}
