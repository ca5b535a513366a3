// What a Shoot's profile offers, for any provider.
import { Faults } from "../../../engine/faults.js";
import type { Inventory } from "../../../engine/inventory.js";
import { isObject } from "../../../engine/json.js";
import { nameOf, type KubeObject } from "../../../engine/kube-object.js";
import { memoize } from "../../../engine/memoize.js";
import { normalize } from "../../../engine/normalize.js";
import { show } from "../../../engine/wording.js";
import { ARCHITECTURE, CapabilityDefinitions, DEFAULT_ARCHITECTURE } from "../capabilities.js";
import { effectiveProfile, ownSpec, type UncheckedProfile } from "../profile-lookup.js";
import { checkCloudProfile } from "../type-check.js";
import type * as Api from "../generated/types.js";
import { mergeProfiles } from "./merge-profiles.js";
import { highestFirst } from "./versions.js";

/** Undefined for a list that the profile leaves out: nothing is checked against it. */
type ByName<T> = ReadonlyMap<string, T> | undefined;

function byName<T extends { name?: string }>(list: readonly T[] | undefined): ByName<T> {
  return list && new Map(list.map((entry) => [entry.name ?? "", entry]));
}

const NO_OWNER: KubeObject = { apiVersion: "", kind: "" };

const byVersion = memoize(
  (list: readonly Api.OfferedVersion[]) => new Map(list.map((entry) => [entry.version, entry])),
);

export interface VersionKey {
  /** Absent for a Kubernetes version. */
  readonly image?: string | undefined;
  readonly version: string | undefined;
}

export function describeVersion({ image, version }: VersionKey): string {
  return image === undefined
    ? `Kubernetes version ${show(version)}`
    : `version ${show(version)} of image ${show(image)}`;
}

export class Offer {
  readonly name: string;
  readonly regions: ByName<Api.Region>;
  readonly machineTypes: ByName<Api.OfferedMachineType>;
  readonly volumeTypes: ByName<Api.OfferedVolumeType>;
  /** In the profile's order, each with its highest version first. */
  readonly images: ByName<Api.OfferedImage>;
  /** The highest first. */
  readonly kubernetesVersions: readonly Api.ExpirableVersion[] | undefined;
  readonly capabilities: CapabilityDefinitions;

  constructor(
    /** The profile that the Shoot names. */
    readonly owner: KubeObject,
    readonly spec: Api.CloudProfileSpec,
    /** The first value of the wrong type, with what is wrong. Such a profile is too unreliable to check against. */
    readonly fault: string | undefined,
  ) {
    this.name = nameOf(owner);
    this.regions = byName(spec.regions);
    this.machineTypes = byName(spec.machineTypes);
    this.volumeTypes = byName(spec.volumeTypes);
    this.images = byName(
      spec.machineImages?.map((image) => ({ ...image, versions: highestFirst(image.versions ?? []) })),
    );
    this.kubernetesVersions = spec.kubernetes?.versions && highestFirst(spec.kubernetes.versions);
    this.capabilities = new CapabilityDefinitions(spec.machineCapabilities);
  }

  /** For a Kubernetes version, it has none of an image's fields. */
  entryOf({ image, version }: VersionKey): Api.OfferedVersion | undefined {
    const list = image === undefined ? this.kubernetesVersions : this.images?.get(image)?.versions;
    return list && byVersion(list).get(version);
  }

  imageVersion({ name = "", version }: Api.ShootMachineImage = {}): Api.OfferedVersion | undefined {
    return this.entryOf({ image: name, version });
  }

  /** Undefined if a profile with capabilities does not settle on one. */
  architectureOf({ capabilities, architecture }: Api.OfferedMachineType): string | undefined {
    if (!this.capabilities.inUse) return architecture ?? DEFAULT_ARCHITECTURE;
    const values = this.capabilities.valuesOf(capabilities, ARCHITECTURE);
    return values.length === 1 ? values[0] : architecture;
  }

  architecturesOf({ capabilityFlavors = [], architectures = [] }: Api.OfferedVersion): readonly string[] {
    if (!this.capabilities.inUse) return architectures.length > 0 ? architectures : [DEFAULT_ARCHITECTURE];
    // A provider's webhook fills in the flavors that a manifest leaves out, so without them any architecture may fit.
    const flavors = capabilityFlavors.length > 0 ? capabilityFlavors : [{}];
    return [...new Set(flavors.flatMap((flavor) => this.capabilities.valuesOf(flavor, ARCHITECTURE)))];
  }

  /** Whether a flavor of the version shares a value of every capability with the machine type. */
  hasFlavorFor({ capabilityFlavors = [] }: Api.OfferedVersion, type: Api.OfferedMachineType | undefined): boolean {
    const definitions = this.capabilities;
    if (!type || capabilityFlavors.length === 0) return true;
    return capabilityFlavors.some((flavor) =>
      definitions.names.every((name) => {
        const wanted = definitions.valuesOf(type.capabilities, name);
        return definitions.valuesOf(flavor, name).some((value) => wanted.includes(value));
      }),
    );
  }
}

/** A profile's own entries, from its well-typed spec. */
export const offerOfSpec: (spec: Api.CloudProfileSpec) => Offer = memoize(
  (spec) => new Offer(NO_OWNER, spec, undefined),
);

const readOffer = memoize(({ owner, spec: unchecked }: UncheckedProfile) => {
  const { object } = normalize({ spec: isObject(unchecked) ? unchecked : {} });
  // Apart from its parent, which no offer needs, a NamespacedCloudProfile has only fields of a CloudProfile.
  const faults = Faults.find(() => checkCloudProfile(object));
  const [first] = faults.unreadable;
  return new Offer(owner, faults.removeFrom(object).spec, first && `${first.path.toString()}: ${first.message}`);
});

/** The own entries of an unchecked profile of either kind. */
export function ownOffer(profile: KubeObject): Offer {
  return readOffer(ownSpec(profile));
}

export const mergedOffer: (additions: Offer) => (base: Offer) => Offer = memoize((additions) =>
  memoize(
    (base) => new Offer(additions.owner, mergeProfiles(base.spec, additions.spec), base.fault ?? additions.fault),
  ),
);

/** The same object for the same profiles. */
export function offerFor(shoot: Api.Shoot, inventory: Inventory): Offer | undefined {
  const { base, additions } = effectiveProfile(shoot, inventory);
  return base && (additions ? mergedOffer(readOffer(additions))(readOffer(base)) : readOffer(base));
}
