import { childOf, stringAt, valueAt } from "./json.js";

/** A Kubernetes object as it was sent. Only `apiVersion` and `kind` are known to have the right type. */
export interface KubeObject {
  apiVersion: string;
  kind: string;
  [field: string]: unknown;
}

/** A kind of the Kubernetes API. */
export interface Resource {
  readonly group: string;
  readonly kind: string;
  readonly plural: string;
  readonly namespaced: boolean;
  /** The versions that we can read, the preferred one first. */
  readonly versions: readonly string[];
}

export interface ObjectReference {
  apiVersion: string;
  kind: string;
  namespace?: string;
  name: string;
}

const SERVER_METADATA = ["uid", "resourceVersion", "creationTimestamp", "managedFields"];

export function isKubeObject(value: unknown): value is KubeObject {
  return stringAt(value, ["apiVersion"]) !== undefined && stringAt(value, ["kind"]) !== undefined;
}

/** The group of an `apiVersion`; empty for the core group. */
export function groupOf(apiVersion: string): string {
  return apiVersion.slice(0, Math.max(apiVersion.indexOf("/"), 0));
}

/** As comparing with `groupOf`, whose slice V8 compares slowly. */
function isInGroup(apiVersion: string, group: string): boolean {
  return Math.max(apiVersion.indexOf("/"), 0) === group.length && apiVersion.startsWith(group);
}

export function versionOf(apiVersion: string): string {
  return apiVersion.slice(apiVersion.indexOf("/") + 1);
}

export function apiVersionsOf({ group, versions }: Resource): string[] {
  return versions.map((version) => (group ? `${group}/${version}` : version));
}

/** Among the related kinds, it keeps every object of the files, for users' own rules. No cluster can list it. */
export const everyKind: Resource = { group: "*", kind: "*", plural: "*", namespaced: true, versions: [] };

/** Ignores the version. */
export function isOfResource(object: KubeObject, resource: Resource): boolean {
  return resource === everyKind || (object.kind === resource.kind && isInGroup(object.apiVersion, resource.group));
}

export function nameOf(object: object): string {
  return stringAt(object, ["metadata", "name"]) ?? "";
}

/** For an object of a namespaced kind; an absent namespace is `default`, as for kubectl. */
export function namespaceOf(object: object): string {
  return stringAt(object, ["metadata", "namespace"]) || "default";
}

export function resourceVersionOf(object: object): string {
  return stringAt(object, ["metadata", "resourceVersion"]) ?? "";
}

export function labelOf(object: object, key: string): string | undefined {
  return stringAt(object, ["metadata", "labels", key]);
}

export function annotationOf(object: object, key: string): string | undefined {
  return stringAt(object, ["metadata", "annotations", key]);
}

export function isBeingDeleted(object: object): boolean {
  return Boolean(valueAt(object, ["metadata", "deletionTimestamp"]));
}

/** Whether the object was read from a cluster, and not written by hand. */
export function isDump(object: object): boolean {
  const metadata = childOf(object, "metadata");
  return SERVER_METADATA.some((field) => childOf(metadata, field));
}

export function referenceTo(object: KubeObject): ObjectReference {
  const namespace = stringAt(object, ["metadata", "namespace"]);
  return { apiVersion: object.apiVersion, kind: object.kind, ...(namespace && { namespace }), name: nameOf(object) };
}

/** `Shoot garden-dev/shop`. */
export function labelOfObject({ kind, namespace, name }: ObjectReference): string {
  return `${kind} ${namespace === undefined ? "" : `${namespace}/`}${name || "(no name)"}`;
}
