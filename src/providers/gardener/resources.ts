import type { RelatedResource } from "../../engine/inventory.js";
import { childOf, isObject } from "../../engine/json.js";
import type { KubeObject } from "../../engine/kube-object.js";

const core = { group: "core.gardener.cloud", versions: ["v1beta1"] };

export const shoots: RelatedResource = { ...core, kind: "Shoot", plural: "shoots", namespaced: true, isReferrer: true };

export const cloudProfiles: RelatedResource = {
  ...core,
  kind: "CloudProfile",
  plural: "cloudprofiles",
  namespaced: false,
};

export const namespacedCloudProfiles: RelatedResource = {
  ...core,
  kind: "NamespacedCloudProfile",
  plural: "namespacedcloudprofiles",
  namespaced: true,
};

export const projects: RelatedResource = { ...core, kind: "Project", plural: "projects", namespaced: false };

export const seeds: RelatedResource = { ...core, kind: "Seed", plural: "seeds", namespaced: false };

const security = { group: "security.gardener.cloud", versions: ["v1alpha1"] };

function optional(api: typeof core, kind: string, plural: string, namespaced = true): RelatedResource {
  return { ...api, kind, plural, namespaced, isOptional: true };
}

export const credentialsBindings: RelatedResource = optional(security, "CredentialsBinding", "credentialsbindings");
export const workloadIdentities: RelatedResource = optional(security, "WorkloadIdentity", "workloadidentities");
export const secretBindings: RelatedResource = optional(core, "SecretBinding", "secretbindings");
export const exposureClasses: RelatedResource = optional(core, "ExposureClass", "exposureclasses", false);
export const controllerRegistrations: RelatedResource = optional(
  core,
  "ControllerRegistration",
  "controllerregistrations",
  false,
);

/** No rule can see a value: only the names of the entries are kept, all under `data`. */
function withoutValues({ apiVersion, kind, metadata, ...rest }: KubeObject): KubeObject {
  const keys = [rest.data, rest.stringData, rest.binaryData].flatMap((map) => (isObject(map) ? Object.keys(map) : []));
  const [name, namespace] = [childOf(metadata, "name"), childOf(metadata, "namespace")];
  return { apiVersion, kind, metadata: { name, namespace }, data: Object.fromEntries(keys.map((key) => [key, ""])) };
}

const entries = { group: "", versions: ["v1"], namespaced: true, isIncidental: true, trim: withoutValues };

export const secrets: RelatedResource = { ...entries, kind: "Secret", plural: "secrets" };
export const configMaps: RelatedResource = { ...entries, kind: "ConfigMap", plural: "configmaps" };
