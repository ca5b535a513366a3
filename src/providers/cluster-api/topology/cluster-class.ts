// A ClusterClass of either API version, in one form.
import type { FieldPath } from "../../../engine/field-path.js";
import { groupOf, type KubeObject } from "../../../engine/kube-object.js";
import { memoize } from "../../../engine/memoize.js";
import type * as Api from "../generated/types.js";
import { controlPlaneGroupOf, isV1beta1, WORKER_ROLES, workersOf, type Group, type WorkerRole } from "../groups.js";
import { specOf, type Place } from "../place.js";
import type { Reference } from "../references.js";
import { readPatch, type Patch } from "./patch.js";
import { readVariableSchema, type VariableSchema } from "./variable-schema.js";

/** Each is also the name under which a patch finds that part's builtin variables. */
export type Role = "infrastructure" | "controlPlane" | WorkerRole;

/** What the class says about the infrastructure, the control plane or one class of workers. */
export interface PartClass {
  readonly role: Role;
  /** Empty unless it is for workers. */
  readonly name: string;
  readonly group: Place<Group>;
  /** The infrastructure's, the control plane's, or the workers' bootstrap template. */
  readonly template: Place<Api.TemplateReference>;
  /** A hosted or managed control plane has none. */
  readonly machineTemplate: Place<Api.TemplateReference>;
}

export interface TemplateReference extends Reference {
  /** The controller reads the template in this version, whatever version its file has. */
  readonly apiVersion: string;
  readonly path: FieldPath;
}

export type TemplateFinder = (reference: TemplateReference) => KubeObject | undefined;

export interface Variable {
  readonly isRequired: boolean;
  readonly schema: VariableSchema;
  readonly path: FieldPath;
}

export interface ClassSpec {
  readonly object: Api.ClusterClass;
  readonly parts: readonly PartClass[];
  readonly variables: ReadonlyMap<string, Variable>;
  readonly patches: readonly Patch[];
  partFor(role: Role, name?: string): PartClass | undefined;
}

function partsOfClass(object: Api.ClusterClass): PartClass[] {
  const isOld = isV1beta1(object);
  const partOf = (
    role: Role,
    group: Place<Group>,
    ...holders: [Place<Api.ClassTemplate>, Place<Api.ClassTemplate>]
  ): PartClass => ({
    role,
    name: group.value?.class ?? "",
    group,
    template: holders[0].at(isOld ? "ref" : "templateRef"),
    machineTemplate: holders[1].at(isOld ? "ref" : "templateRef"),
  });
  const own = (role: Role, group: Place<Group>): PartClass =>
    partOf(role, group, group, group.at("machineInfrastructure"));
  return [
    own("infrastructure", specOf({ object }).at("infrastructure")),
    own("controlPlane", controlPlaneGroupOf({ object })),
    ...WORKER_ROLES.flatMap((role) =>
      workersOf({ object }, role).map((group) => {
        const holder: Place<Pick<Group, "bootstrap" | "infrastructure">> = isOld ? group.at("template") : group;
        return partOf(role, group, holder.at("bootstrap"), holder.at("infrastructure"));
      }),
    ),
  ];
}

function readVariable({ value = {}, path }: Place<Api.ClassVariable>): [name: string, Variable] {
  const schema = readVariableSchema(value.schema?.openAPIV3Schema);
  return [value.name ?? "", { isRequired: value.required === true, schema, path }];
}

export const classSpecOf: (object: Api.ClusterClass) => ClassSpec = memoize((object: Api.ClusterClass): ClassSpec => {
  const spec = specOf({ object });
  const parts = partsOfClass(object);
  const byName = new Map(parts.map((part) => [`${part.role} ${part.name}`, part]));
  return {
    object,
    parts,
    variables: new Map(spec.at("variables").items().map(readVariable)),
    patches: spec.at("patches").items().map(readPatch),
    partFor: (role, name = "") => byName.get(`${role} ${name}`),
  };
});

/** Undefined unless it is complete. */
export function templateIn({ value = {}, path }: Place<Api.TemplateReference>): TemplateReference | undefined {
  const { apiVersion, kind, name } = value;
  return apiVersion && kind && name ? { apiVersion, group: groupOf(apiVersion), kind, name, path } : undefined;
}

export function templatesOfPart({ template, machineTemplate }: PartClass): TemplateReference[] {
  return [template, machineTemplate].flatMap((reference) => templateIn(reference) ?? []);
}
