// Cluster API compares only the references to templates. We also show what differs between the templates themselves.
import { FieldPath } from "../../../engine/field-path.js";
import { isObject, sameJson, type JsonObject } from "../../../engine/json.js";
import { isOfResource, namespaceOf, type KubeObject } from "../../../engine/kube-object.js";
import { show } from "../../../engine/wording.js";
import type { Cause } from "../../../plan/outcome.js";
import type { Setting } from "../../../plan/sides.js";
import { isV1beta1 } from "../groups.js";
import { configChanges, convertConfig, mapFields, withFormerDefaults, withoutEmpty } from "../kubeadm-config.js";
import type { Reference } from "../references.js";
import { kubeadmConfigTemplates, kubeadmControlPlaneTemplates } from "../resources.js";
import { readTemplateSettings, rolloutTimeIn, specInTemplate } from "./control-plane.js";
import { changesOf, fieldAt, type Field } from "./fields.js";
import { holderOf, isDeleted, type Objects } from "./objects.js";
import type { Roll } from "./pool.js";

export interface Context extends Setting {
  readonly objects: Objects;
}

export function describeReference({ kind, name }: Reference): string {
  return show(`${kind}/${name}`);
}

/** An empty object stays, because it can switch something on, such as spot instances. */
function withoutUnset(content: object): unknown {
  return mapFields(content, (_key, value) =>
    value === null || value === "" || sameJson(value, []) ? undefined : value,
  );
}

/** All of `spec.template`, with the provider's defaults if we know them, because a template from a cluster has them. */
export function comparableTemplate(template: KubeObject, { engine, inventory }: Context): Field<JsonObject> {
  const path = FieldPath.of("spec", "template");
  const defaulted = engine.withDefaults({ object: template, inventory });
  const [metadata = {}, content = {}] = ["metadata", "spec"].map((key) => {
    const { value } = fieldAt(defaulted, path.child(key));
    return isObject(value) ? value : {};
  });
  let spec = withoutUnset(content);
  if (isOfResource(template, kubeadmConfigTemplates)) {
    spec = withFormerDefaults(convertConfig(content, isV1beta1(template)));
  } else if (isOfResource(template, kubeadmControlPlaneTemplates)) {
    const { config, expiryDays } = readTemplateSettings(template);
    spec = [withFormerDefaults(config.value), expiryDays.value, rolloutTimeIn(specInTemplate(template)).value];
  }
  return { path, value: { metadata: withoutEmpty(metadata), spec } };
}

export function templateChanges(old: KubeObject, template: KubeObject, context: Context): Cause[] {
  if (old === template) return [];
  const [from, to] = [comparableTemplate(old, context), comparableTemplate(template, context)];
  const causes = configChanges(from.value?.spec, to.value?.spec, to.path.child("spec"));
  return causes.map((cause) => ({ ...cause, holder: holderOf(template) }));
}

function referenceChanges(old: Field<Reference>, field: Field<Reference>, owner: KubeObject): Cause[] {
  const groupField = isV1beta1(owner) ? "apiVersion" : "apiGroup";
  const asWritten = ({ path, value }: Field<Reference>): Field => ({
    path,
    value: value && { name: value.name, kind: value.kind, [groupField]: value.group },
  });
  return changesOf(asWritten(old), asWritten(field));
}

/** The roll for a reference of `owner` that moves to another template. */
export function referenceRoll(
  old: Field<Reference>,
  field: Field<Reference>,
  owner: KubeObject,
  context: Context,
): Roll {
  const causes = referenceChanges(old, field, owner);
  if (causes.length === 0 || !old.value) return { causes };
  const [before, after] = [old, field].map(({ value }) => context.objects.find(value, namespaceOf(owner)));
  const [from, to] = [before?.oldObject ?? before?.object, after?.object];
  if (!to) return { causes };
  if (!from)
    return {
      causes,
      remarks: [`the old template ${describeReference(old.value)} was not found, so it is not compared`],
    };
  const changes = templateChanges(from, to, context);
  const remarks =
    changes.length > 0 ? [] : ["the new template has the same content, but Cluster API compares only the references"];
  return { causes: [...causes, ...changes], remarks };
}

/** Why no machine can be created from a template. One that stays in use is taken to exist, unless the change deletes it. */
export function templateDoubts(
  old: Field<Reference> | undefined,
  field: Field<Reference>,
  owner: KubeObject,
  { objects }: Context,
): string[] {
  if (!field.value) return [];
  const template = objects.find(field.value, namespaceOf(owner));
  const name = describeReference(field.value);
  if (isDeleted(template))
    return [`this change deletes the template ${name}, and no machine can be created without it`];
  if (template || !old || changesOf(old, field).length === 0) return [];
  return [`the template ${name} was not found; if the cluster does not have it either, no machine can be created`];
}
