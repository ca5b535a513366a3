// A patch of a ClusterClass, and the templates that it selects.
import type { FieldPath } from "../../../engine/field-path.js";
import type * as Api from "../generated/types.js";
import type { Place } from "../place.js";
import { PatchTemplate } from "./patch-template.js";

export interface Operation {
  readonly op: string;
  /** A JSON pointer into the template. */
  readonly pointer: string;
  readonly value: unknown;
  readonly variable: string | undefined;
  readonly template: PatchTemplate | undefined;
  readonly path: FieldPath;
}

/** One entry of `matchResources`. For workers, `name` is that of their class, and may start or end with `*`. */
export interface Match {
  readonly role: string;
  readonly name: string;
  readonly path: FieldPath;
}

export interface Definition {
  readonly apiVersion: string | undefined;
  readonly kind: string | undefined;
  readonly matches: readonly Match[];
  readonly operations: readonly Operation[];
  readonly path: FieldPath;
}

export interface Patch {
  readonly name: string;
  readonly enabledIf: PatchTemplate | undefined;
  readonly definitions: readonly Definition[];
  /** The runtime extension that computes the patch. */
  readonly extension: string | undefined;
  /** A runtime extension defines further variables. */
  readonly hasOwnVariables: boolean;
  /** Equal for two patches that do the same, in whichever API version. */
  readonly content: unknown;
  readonly path: FieldPath;
}

function templateAt({ path, value }: Place<string>): PatchTemplate | undefined {
  return value ? new PatchTemplate(value, path) : undefined;
}

function readOperation(place: Place<Api.JsonPatch>): Operation {
  const { op = "", path: pointer = "", value, valueFrom } = place.value ?? {};
  const template = templateAt(place.at("valueFrom").at("template"));
  return { op, pointer, value, variable: valueFrom?.variable || undefined, template, path: place.path };
}

function matchesIn(resources: Place<NonNullable<Api.PatchSelector["matchResources"]>>): Match[] {
  const own = { infrastructure: resources.at("infrastructureCluster"), controlPlane: resources.at("controlPlane") };
  const workers = {
    machineDeployment: resources.at("machineDeploymentClass").at("names"),
    machinePool: resources.at("machinePoolClass").at("names"),
  };
  return [
    ...Object.entries(own).flatMap(([role, { value, path }]) => (value ? { role, name: "", path } : [])),
    ...Object.entries(workers).flatMap(([role, names]) =>
      names.items().map(({ value, path }) => ({ role, name: value ?? "", path })),
    ),
  ];
}

function readDefinition(place: Place<Api.PatchDefinition>): Definition {
  const { apiVersion, kind } = place.value?.selector ?? {};
  const matches = matchesIn(place.at("selector").at("matchResources"));
  return {
    apiVersion,
    kind,
    matches,
    operations: place.at("jsonPatches").items().map(readOperation),
    path: place.path,
  };
}

export function contentOfOperation({ op, pointer, value, variable, template }: Operation): unknown {
  return { op, pointer, value, variable, template: template?.text };
}

function contentOfDefinition({ apiVersion, kind, matches, operations }: Definition): unknown {
  return [apiVersion, kind, matches.map(({ role, name }) => [role, name]), operations.map(contentOfOperation)];
}

export function readPatch(place: Place<Api.ClassPatch>): Patch {
  const { name = "", external = {} } = place.value ?? {};
  const enabledIf = templateAt(place.at("enabledIf"));
  const definitions = place.at("definitions").items().map(readDefinition);
  const extension = (external.generatePatchesExtension ?? external.generateExtension) || undefined;
  const { settings = {} } = external;
  return {
    name,
    enabledIf,
    definitions,
    extension,
    hasOwnVariables: Boolean(external.discoverVariablesExtension),
    content: { enabledIf: enabledIf?.text, definitions: definitions.map(contentOfDefinition), extension, settings },
    path: place.path,
  };
}

export function fits({ role, name: pattern }: Match, part: { readonly role: string; readonly name: string }): boolean {
  if (role !== part.role) return false;
  if (pattern.startsWith("*")) return part.name.endsWith(pattern.slice(1));
  return pattern.endsWith("*") ? part.name.startsWith(pattern.slice(0, -1)) : part.name === pattern;
}

export function isOfSelectedKind(definition: Definition, template: { apiVersion: string; kind: string }): boolean {
  return definition.apiVersion === template.apiVersion && definition.kind === template.kind;
}
