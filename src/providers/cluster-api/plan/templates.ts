// Cluster API compares only the references to templates. We also show what differs between the templates themselves.
import { differences } from "../../../engine/difference.js";
import { FieldPath } from "../../../engine/field-path.js";
import { isEmpty, isList, isObject, sameJson, valueAt, type JsonObject } from "../../../engine/json.js";
import { isDump, isOfResource, namespaceOf, type KubeObject } from "../../../engine/kube-object.js";
import { show } from "../../../engine/wording.js";
import type { Cause } from "../../../plan/outcome.js";
import type { Setting } from "../../../plan/sides.js";
import { isV1beta1 } from "../groups.js";
import { configChanges, convertConfig, withFormerDefaults } from "../kubeadm-config.js";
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

/** A map whose entries count even without a value, such as a node's role. */
const LABELS = /(labels|annotations|tags)$/i;

/** An empty object stays, because it can switch something on, such as spot instances. */
function withoutUnset(value: unknown): unknown {
  if (isList(value)) return value.map(withoutUnset);
  if (!isObject(value)) return value;
  const set = Object.entries(value).filter(([, child]) => child !== null && child !== "" && !sameJson(child, []));
  return Object.fromEntries(set.map(([key, child]) => [key, LABELS.test(key) ? child : withoutUnset(child)]));
}

export function comparableMetadata(metadata: object | undefined): JsonObject {
  return Object.fromEntries(Object.entries(metadata ?? {}).filter(([, value]) => value !== null && !isEmpty(value)));
}

/** All of `spec`, with the provider's defaults if we know them, because a template from a cluster has them. */
export function comparableTemplate(template: KubeObject, { engine, inventory }: Context): Field<JsonObject> {
  const path = FieldPath.of("spec");
  const defaulted = engine.withDefaults({ object: template, inventory });
  const objectAt = (...keys: string[]): JsonObject => {
    const { value } = fieldAt(defaulted, path.child(...keys));
    return isObject(value) ? value : {};
  };
  const content = objectAt("template", "spec");
  let spec = withoutUnset(content);
  if (isOfResource(template, kubeadmConfigTemplates)) {
    spec = withFormerDefaults(convertConfig(content, isV1beta1(template)));
  } else if (isOfResource(template, kubeadmControlPlaneTemplates)) {
    const { config, expiryDays } = readTemplateSettings(template);
    spec = [withFormerDefaults(config.value), expiryDays.value, rolloutTimeIn(specInTemplate(template)).value];
  }
  const others = withoutUnset({ ...objectAt(), template: null }) as JsonObject;
  return {
    path,
    value: { ...others, template: { metadata: comparableMetadata(objectAt("template", "metadata")), spec } },
  };
}

/**
 * For two templates that are otherwise equal. Some providers tell an empty text or list from an absent one, as AWS does for
 * `sshKeyName`. The kinds that we judge do not, and a dump may have lost its empty values.
 */
export function emptyValueRoll(old: KubeObject, template: KubeObject, { engine, inventory }: Context): Roll {
  const isComparable = !engine.kindOf(template, inventory) && !isDump(old) && !isDump(template);
  const changes = isComparable ? [...differences(old.spec, template.spec, FieldPath.of("spec"))] : [];
  return {
    causes: changes.filter(({ from, to }) => isEmpty(from ?? to) && (from === undefined || to === undefined)),
    doubts: ["an empty value differs from an absent one, unless the provider's webhook drops it"],
  };
}

export function templateChanges(old: KubeObject, template: KubeObject, context: Context): Cause[] {
  if (old === template) return [];
  const [from, to] = [comparableTemplate(old, context), comparableTemplate(template, context)];
  const keys = ["template", "spec"];
  const causes = configChanges(valueAt(from.value, keys), valueAt(to.value, keys), to.path.child(...keys));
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
