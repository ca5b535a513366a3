import { describeChange } from "../../../../engine/difference.js";
import type { FieldPath } from "../../../../engine/field-path.js";
import type { Inventory, RelatedResource } from "../../../../engine/inventory.js";
import { isObject, sameJson, stringAt, type Segment } from "../../../../engine/json.js";
import { nameOf, namespaceOf, type KubeObject } from "../../../../engine/kube-object.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { itemsOf } from "../../../../engine/lists.js";
import { hasPlaceholder } from "../../../../engine/placeholder.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { admissionPluginsPath, apiServerPath, dnsProvidersPath, specPath } from "../../paths.js";
import { profileReferenceOf } from "../../profile-lookup.js";
import {
  configMaps,
  credentialsBindings,
  exposureClasses,
  secretBindings,
  secrets,
  seeds,
  workloadIdentities,
} from "../../resources.js";
import { checkExtensions } from "../extensions.js";
import { anyShoot, type WholeShootView } from "../kind.js";
import { notFound, profileNotFound } from "../not-found.js";
import { offerFor } from "../offer.js";

const typePath = specPath.child("provider", "type");
const resourcesPath = specPath.child("resources");
const authorizationPath = apiServerPath.child("structuredAuthorization");
const kubeconfigsPath = authorizationPath.child("kubeconfigs");

interface Reference {
  readonly resource: RelatedResource | undefined;
  readonly name: string | undefined;
  readonly path: FieldPath;
  /** The entry that the Secret or ConfigMap must have. */
  readonly key?: string | undefined;
  /** Gardener's API server itself looks for that entry. */
  readonly isKeyChecked?: boolean | undefined;
}

function byKind({ kind, name }: { kind?: string; name?: string } = {}, path: FieldPath): Reference {
  const resource = [secrets, configMaps, workloadIdentities].find((each) => each.kind === kind);
  return { resource, name, path: path.child("name") };
}

/** The fields that hold a name, wherever the Shoot has them. */
const NAMED: readonly (Omit<Reference, "name"> & { readonly keys: readonly Segment[] })[] = [
  { resource: credentialsBindings, path: specPath.child("credentialsBindingName") },
  { resource: secretBindings, path: specPath.child("secretBindingName") },
  { resource: seeds, path: specPath.child("seedName") },
  { resource: exposureClasses, path: specPath.child("exposureClassName") },
  {
    resource: configMaps,
    path: apiServerPath.child("auditConfig", "auditPolicy", "configMapRef", "name"),
    key: "policy",
  },
  { resource: configMaps, path: apiServerPath.child("structuredAuthentication", "configMapName"), key: "config.yaml" },
  { resource: configMaps, path: authorizationPath.child("configMapName"), key: "config.yaml" },
].map((place) => ({ ...place, keys: place.path.segments }));

function referencesOf({ spec, object }: WholeShootView): Reference[] {
  const references: Reference[] = [];
  for (const { resource, path, key, keys } of NAMED) {
    const name = stringAt(object, keys);
    if (name) references.push({ resource, name, path, key });
  }
  const addSecret = (name: string | undefined, path: FieldPath, key?: string, isKeyChecked?: boolean): number =>
    references.push({ resource: secrets, name, path, key, isKeyChecked });
  const { structuredAuthorization, admissionPlugins } = spec.kubernetes?.kubeAPIServer ?? {};
  for (const [{ resourceRef }, path] of itemsOf(spec.resources, resourcesPath))
    references.push(byKind(resourceRef, path.child("resourceRef")));
  for (const [{ credentialsRef, secretName }, path] of itemsOf(spec.dns?.providers, dnsProvidersPath)) {
    if (credentialsRef) references.push(byKind(credentialsRef, path.child("credentialsRef")));
    else addSecret(secretName, path.child("secretName"));
  }
  for (const [{ secretName }, path] of itemsOf(structuredAuthorization?.kubeconfigs, kubeconfigsPath))
    addSecret(secretName, path.child("secretName"), "kubeconfig");
  for (const [{ kubeconfigSecretName }, path] of itemsOf(admissionPlugins, admissionPluginsPath))
    addSecret(kubeconfigSecretName, path.child("kubeconfigSecretName"), "kubeconfig", true);
  return references;
}

function* checkTargets(shoot: WholeShootView): Generator<Violation> {
  const [{ inventory }, namespace] = [shoot.circumstances, namespaceOf(shoot.object)];
  for (const { resource, name, path, key, isKeyChecked } of referencesOf(shoot)) {
    if (!resource || !name) continue;
    const target = inventory.get(resource, namespace, name);
    const problem = target ? undefined : notFound(resource, namespace, name, shoot.circumstances);
    if (problem) yield { path, message: problem, warnOnly: true };
    const keys = isObject(target?.data) ? Object.keys(target.data) : [];
    // An object without entries is probably filled by a controller.
    if (!key || keys.length === 0 || keys.includes(key)) continue;
    yield {
      path,
      message: `${resource.kind} ${show(name)} has no entry "${key}"; add it, or name another`,
      warnOnly: !isKeyChecked,
    };
  }
}

function* checkPluginSecrets({ spec }: WholeShootView): Generator<Violation> {
  const plugins = spec.kubernetes?.kubeAPIServer?.admissionPlugins;
  if (!plugins) return;
  const listed = new Set(
    spec.resources?.flatMap(({ resourceRef }) => (resourceRef?.kind === secrets.kind ? resourceRef.name : [])),
  );
  for (const [{ kubeconfigSecretName: name }, path] of itemsOf(plugins, admissionPluginsPath)) {
    if (name === undefined || listed.has(name)) continue;
    const message = `Secret ${show(name)} is not in spec.resources; add it there`;
    yield { path: path.child("kubeconfigSecretName"), message, needs: [resourcesPath] };
  }
}

function* checkProfile(shoot: WholeShootView): Generator<Violation> {
  if (shoot.offer) return;
  const { kind, name, path } = profileReferenceOf(shoot.object);
  const [problem, offer] = [profileNotFound(shoot), offerFor(shoot.object, shoot.circumstances.inventory)];
  const needs = [specPath.child("cloudProfile")];
  if (problem) yield { path, message: problem, needs, warnOnly: true };
  if (!offer || offer.fault !== undefined) return;
  const message = `the provider type is ${show(shoot.spec.provider?.type)}, but ${kind} ${show(name)} is for ${show(offer.spec.type)}; correct the type, or use a profile of that provider`;
  yield { path: typePath, message, needs, sameAs: [path] };
}

function bindingOf(
  { object, spec, circumstances }: WholeShootView,
  resource: RelatedResource,
  inventory: Inventory = circumstances.inventory,
): KubeObject | undefined {
  const name = resource === secretBindings ? spec.secretBindingName : spec.credentialsBindingName;
  return name ? inventory.get(resource, namespaceOf(object), name) : undefined;
}

function* checkBindingTypes(shoot: WholeShootView): Generator<Violation> {
  const type = shoot.spec.provider?.type;
  for (const resource of [credentialsBindings, secretBindings]) {
    const binding = bindingOf(shoot, resource);
    const own = stringAt(binding, ["provider", "type"]);
    // Only a SecretBinding can serve several providers.
    if (!binding || !type || !own || (resource === secretBindings ? own.split(",") : [own]).includes(type)) continue;
    const message = `the provider type is ${show(type)}, but ${resource.kind} ${show(nameOf(binding))} is for ${show(own)}; name a binding of the Shoot's provider`;
    yield { path: typePath, message };
  }
}

/** Such as `Secret garden-dev/cloud`. */
function credentialsOf(binding: KubeObject): string | undefined {
  const field = binding.kind === secretBindings.kind ? "secretRef" : "credentialsRef";
  const part = (key: string): string | undefined => stringAt(binding, [field, key]);
  const name = part("name");
  return name && `${part("kind") ?? secrets.kind} ${part("namespace") || namespaceOf(binding)}/${name}`;
}

/** No rule judges a binding itself, so its Shoots report an edit that Gardener refuses. */
function* checkBindingsKept(shoot: WholeShootView): Generator<Violation> {
  for (const [resource, field] of [
    [credentialsBindings, "credentialsBindingName"],
    [secretBindings, "secretBindingName"],
  ] as const) {
    const [stored, binding] = [bindingOf(shoot, resource, shoot.oldInventory), bindingOf(shoot, resource)];
    if (!stored || !binding || stored === binding) continue;
    const [oldType, type] = [stored, binding].map((each) => stringAt(each, ["provider", "type"]));
    const [before, after] = [credentialsOf(stored), credentialsOf(binding)];
    let change = before && after && before !== after ? `credentials from ${before} to ${after}` : undefined;
    if (oldType && type && oldType !== type) change = `provider type ${describeChange(oldType, type)}`;
    // A placeholder is filled later, and may give the stored value.
    if (!change || [before, after, oldType, type].some(hasPlaceholder)) continue;
    yield {
      path: specPath.child(field),
      message: `${resource.kind} ${show(nameOf(binding))} cannot change its ${change}; restore it, and move the Shoot to a new CredentialsBinding`,
      refusesUnchanged: true,
    };
  }
}

export const reference: ServerRule = defineServerRule({
  id: "gardener/reference",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary:
    "The profile, bindings, extensions, Secrets, ConfigMaps and other objects that a Shoot names exist and fit it.",
  why: "Gardener refuses the Shoot otherwise. A repository may hold only part of a landscape, so a missing object only warns, and only if others of its kind are at hand or the change removes it. A binding's provider and credentials cannot be edited.",
  fix: "Correct the name, or add the object.",
  example: {
    base: "valid/openstack-shoot",
    change: {
      "/spec/kubernetes/kubeAPIServer/admissionPlugins": [
        { name: "ImagePolicyWebhook", kubeconfigSecretName: "policy" },
      ],
    },
  },
  *check(shoot, old) {
    yield* checkProfile(shoot);
    yield* checkBindingTypes(shoot);
    yield* checkBindingsKept(shoot);
    yield* checkTargets(shoot);
    yield* checkPluginSecrets(shoot);
    // Gardener looks for the extensions only when the spec changes.
    for (const violation of checkExtensions(shoot))
      yield old && sameJson(old.spec, shoot.spec) ? { ...violation, warnOnly: true } : violation;
  },
  *checkUpdate(shoot, old) {
    if (shoot.spec.secretBindingName || old.spec.credentialsBindingName) return;
    const [from, to] = [bindingOf(old, secretBindings, shoot.oldInventory), bindingOf(shoot, credentialsBindings)];
    if (!from || !to) return;
    const [before, after] = [credentialsOf(from), credentialsOf(to)];
    if (!before || !after || before === after) return;
    const message = `the move to a CredentialsBinding must keep ${before}, but ${show(nameOf(to))} names ${after}; change the credentials in a later step`;
    yield { path: specPath.child("credentialsBindingName"), message };
  },
});
