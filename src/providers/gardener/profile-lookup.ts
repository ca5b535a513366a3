import { Faults, type Fault } from "../../engine/faults.js";
import type { FieldPath } from "../../engine/field-path.js";
import type { Inventory } from "../../engine/inventory.js";
import { stringAt, valueAt, type JsonObject } from "../../engine/json.js";
import { nameOf, namespaceOf, type KubeObject } from "../../engine/kube-object.js";
import { memoize } from "../../engine/memoize.js";
import { normalize } from "../../engine/normalize.js";
import type { SchemaCheck } from "../../schema/check.js";
import type { CloudProfileSpec, Shoot } from "./generated/types.js";
import { profileConfigPath, specPath } from "./paths.js";
import { cloudProfiles, namespacedCloudProfiles } from "./resources.js";
import { checkCloudProfile } from "./type-check.js";

/** A profile in the inventory, without its faulty values. It is read once, so it can be a key for `memoize`. */
export interface Profile<Config> {
  readonly name: string;
  /** The unchecked object that it was read from. */
  readonly owner: KubeObject;
  readonly spec: CloudProfileSpec;
  readonly config: Config | undefined;
  readonly faults: Faults;
}

/** How a Shoot names its profile. */
export interface ProfileReference {
  readonly kind: string;
  readonly name: string | undefined;
  /** The field to report at. */
  readonly path: FieldPath;
}

/** A spec as an object in the inventory has it. It is made once, so it can be a key for `memoize`. */
export interface UncheckedProfile {
  readonly owner: KubeObject;
  readonly spec: unknown;
}

/** What a Shoot may use: `additions` laid over `base`. Each part is absent if the inventory does not have it. */
export interface EffectiveProfile<Part> {
  readonly reference: ProfileReference;
  /** A complete profile. Only this part has regions, capability definitions and the provider's other settings. */
  readonly base?: Part | undefined;
  /** A NamespacedCloudProfile's own spec: versions, images, types and limits. */
  readonly additions?: Part | undefined;
}

export type ShootProfile<Config> = EffectiveProfile<Profile<Config>>;

export function cloudProfileFaults(object: JsonObject, checkConfig: SchemaCheck): Fault[] {
  return checkCloudProfile(object).concat(checkConfig(valueAt(object, profileConfigPath.segments), profileConfigPath));
}

/** The parent of an unchecked NamespacedCloudProfile. */
export function parentOf(namespacedProfile: object, inventory: Inventory): KubeObject | undefined {
  const name = valueAt(namespacedProfile, ["spec", "parent", "name"]);
  return typeof name === "string" ? inventory.get(cloudProfiles, "", name) : undefined;
}

export function profileReferenceOf({ spec }: Shoot): ProfileReference {
  if (spec?.cloudProfile) {
    const { kind, name } = spec.cloudProfile;
    return { kind: kind || cloudProfiles.kind, name, path: specPath.child("cloudProfile", "name") };
  }
  const name = spec?.cloudProfileName;
  return {
    kind: cloudProfiles.kind,
    name,
    path: specPath.child(name === undefined ? "cloudProfile" : "cloudProfileName"),
  };
}

export function findProfile(
  { kind, name }: ProfileReference,
  namespace: string,
  inventory: Inventory,
): KubeObject | undefined {
  const resource = [cloudProfiles, namespacedCloudProfiles].find((each) => each.kind === kind);
  return resource && name ? inventory.get(resource, namespace, name) : undefined;
}

export const ownSpec: (owner: KubeObject) => UncheckedProfile = memoize((owner: KubeObject): UncheckedProfile => ({
  owner,
  spec: owner.spec,
}));

const specInStatus = memoize((owner: KubeObject): UncheckedProfile | undefined => {
  const spec = valueAt(owner, ["status", "cloudProfileSpec"]);
  // Until Gardener has merged the profiles, the status holds an empty spec.
  return stringAt(spec, ["type"]) ? { owner, spec } : undefined;
});

/**
 * The status of a NamespacedCloudProfile is a copy of its parent that lags behind, and that Gardener is about to
 * overwrite. So it stands in only for a parent that is missing.
 */
export function effectiveProfile(shoot: Shoot, inventory: Inventory): EffectiveProfile<UncheckedProfile> {
  const reference = profileReferenceOf(shoot);
  const named = findProfile(reference, namespaceOf(shoot), inventory);
  if (!named) return { reference };
  if (reference.kind === cloudProfiles.kind) return { reference, base: ownSpec(named) };
  const parent = parentOf(named, inventory);
  return { reference, base: parent ? ownSpec(parent) : specInStatus(named), additions: ownSpec(named) };
}

/** Finds profiles, and reads them with one provider's config schema. */
export class ProfileLookup<Config> {
  private readonly read = memoize(({ owner, spec: uncheckedSpec }: UncheckedProfile): Profile<Config> => {
    const { object } = normalize({ spec: uncheckedSpec });
    const faults = Faults.find(() => cloudProfileFaults(object, this.checkConfig));
    const { spec = {} } = faults.removeFrom(object) as { spec?: CloudProfileSpec };
    return { name: nameOf(owner), owner, spec, config: spec.providerConfig as Config | undefined, faults };
  });

  constructor(private readonly checkConfig: SchemaCheck) {}

  parentOf(namespacedProfile: object, inventory: Inventory): Profile<Config> | undefined {
    const parent = parentOf(namespacedProfile, inventory);
    return parent && this.read(ownSpec(parent));
  }

  forShoot(shoot: Shoot, inventory: Inventory): ShootProfile<Config> {
    const { reference, base, additions } = effectiveProfile(shoot, inventory);
    return { reference, base: base && this.read(base), additions: additions && this.read(additions) };
  }
}
