// The configs that Gardener passes on unread. A type beside each chooses the program that reads it.
import { PROVIDER_ROLE, type EmbeddedConfig } from "../../engine/embedded-config.js";
import { FieldPath } from "../../engine/field-path.js";
import type { Inventory } from "../../engine/inventory.js";
import { childOf, isList, stringAt, valueAt, type Segment } from "../../engine/json.js";
import { isOfResource, type KubeObject } from "../../engine/kube-object.js";
import { profileConfigPath, workersPath } from "./paths.js";
import { parentOf } from "./profile-lookup.js";
import { cloudProfiles, namespacedCloudProfiles, shoots } from "./resources.js";

/** `owner` leads to the maps that hold a type and a config; `*` stands for each item of a list. */
interface ConfigSite {
  readonly owner: readonly string[];
  readonly typeKey: string;
  readonly configKey: string;
}

function site(owner: string, typeKey = "type", configKey = "providerConfig"): ConfigSite {
  return { owner: owner.split("."), typeKey, configKey };
}

export type ConfigRole =
  "network" | "extension" | "admission plugin" | "image" | "container runtime" | "backup" | "exposure";

/** In a Shoot. A test compares these with Gardener's own types. */
const CONFIG_SITES: Readonly<Record<ConfigRole, ConfigSite>> = {
  network: site("spec.networking"),
  extension: site("spec.extensions.*"),
  "admission plugin": site("spec.kubernetes.kubeAPIServer.admissionPlugins.*", "name", "config"),
  image: site("spec.provider.workers.*.machine.image", "name"),
  "container runtime": site("spec.provider.workers.*.cri.containerRuntimes.*"),
  backup: site("spec.provider.workers.*.controlPlane.backup", "provider"),
  exposure: site("spec.provider.workers.*.controlPlane.exposure.extension"),
};

const RUNTIMES_IN_PROFILE = site("spec.machineImages.*.versions.*.cri.*.containerRuntimes.*");

const CONFIG_ROLES = Object.keys(CONFIG_SITES) as ConfigRole[];

/** The path of such a config, without list indexes. */
export function configKeysOf(role: ConfigRole): string[] {
  const { owner, configKey } = CONFIG_SITES[role];
  return [...owner.filter((key) => key !== "*"), configKey];
}

/** The configs with this role in an unchecked object, which is by default a Shoot. */
export function configsAs(role: ConfigRole, object: object, at: ConfigSite = CONFIG_SITES[role]): EmbeddedConfig[] {
  const found: EmbeddedConfig[] = [];
  addConfigs(found, role, at, object, []);
  return found;
}

/** Runs several times for each Shoot and rarely finds anything, so it makes a path only then. */
function addConfigs(found: EmbeddedConfig[], role: ConfigRole, at: ConfigSite, value: unknown, trail: Segment[]): void {
  const key = at.owner[trail.length];
  if (key === undefined) {
    const config = childOf(value, at.configKey) ?? undefined;
    if (config === undefined) return;
    const type = stringAt(value, [at.typeKey]) ?? "";
    found.push({ role, type, path: FieldPath.of(...trail, at.configKey), value: config });
    return;
  }
  const count = key !== "*" ? 1 : isList(value) ? value.length : 0;
  for (let index = 0; index < count; index++) {
    const segment = key === "*" ? index : key;
    const child = childOf(value, segment);
    if (child === undefined) continue;
    trail.push(segment);
    addConfigs(found, role, at, child, trail);
    trail.pop();
  }
}

/** A provider's rules read more than its configs, such as zones and volumes, so the value is the whole object. */
function providerConfig(type: string | undefined, object: KubeObject): EmbeddedConfig {
  return { role: PROVIDER_ROLE, type: type ?? "", path: FieldPath.root, value: object };
}

function configsInShoot(shoot: KubeObject): EmbeddedConfig[] {
  const others: EmbeddedConfig[] = [];
  for (const role of CONFIG_ROLES) for (const config of configsAs(role, shoot)) others.push(config);
  const hasWorkers = valueAt(shoot, [...workersPath.segments, 0]) !== undefined;
  return hasWorkers ? [providerConfig(stringAt(shoot, ["spec", "provider", "type"]), shoot), ...others] : others;
}

/** `typed` is the profile that names the provider. */
function configsInProfile(profile: KubeObject, typed: KubeObject | undefined): EmbeddedConfig[] {
  const others = configsAs("container runtime", profile, RUNTIMES_IN_PROFILE);
  const config = valueAt(profile, profileConfigPath.segments);
  const type = stringAt(typed, ["spec", "type"]) ?? stringAt(config, ["apiVersion"])?.split(".")[0];
  return config ? [providerConfig(type, profile), ...others] : others;
}

export function embeddedConfigsIn(object: KubeObject, inventory: Inventory): EmbeddedConfig[] {
  if (isOfResource(object, shoots)) return configsInShoot(object);
  if (isOfResource(object, cloudProfiles)) return configsInProfile(object, object);
  return isOfResource(object, namespacedCloudProfiles) ? configsInProfile(object, parentOf(object, inventory)) : [];
}

export function isProviderConfig({ role }: EmbeddedConfig): boolean {
  return role === PROVIDER_ROLE;
}
