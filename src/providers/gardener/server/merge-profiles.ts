// What Gardener's controller writes into the status of a NamespacedCloudProfile.
import { ARCHITECTURE, DEFAULT_ARCHITECTURE } from "../capabilities.js";
import type * as Api from "../generated/types.js";

/** Matching entries are merged, and the others appended. */
function mergeList<T>(
  parent: readonly T[] | undefined,
  own: readonly T[] = [],
  key: keyof T,
  merge: (inherited: T, entry: T) => T = (_inherited, entry) => entry,
): T[] {
  const merged = new Map(parent?.map((entry) => [entry[key], entry]));
  for (const entry of own) {
    const inherited = merged.get(entry[key]);
    merged.set(entry[key], inherited ? merge(inherited, entry) : entry);
  }
  return [...merged.values()];
}

/** The inherited version with the namespaced profile's dates. */
export function withDates<V extends Api.ExpirableVersion>(inherited: V, { expirationDate, lifecycle }: V): V {
  if (lifecycle?.length) return { ...inherited, classification: undefined, expirationDate: undefined, lifecycle };
  if (expirationDate === undefined) return inherited;
  if (!inherited.lifecycle?.length) return { ...inherited, expirationDate };
  const earlier = inherited.lifecycle.filter(
    ({ classification, startTime }) =>
      classification !== "expired" && (!startTime || Date.parse(startTime) < Date.parse(expirationDate)),
  );
  return { ...inherited, lifecycle: [...earlier, { classification: "expired", startTime: expirationDate }] };
}

/** An entry that has more than dates takes the place of the parent's. */
export function replacesInherited(own: Api.OfferedVersion): boolean {
  const { architectures, capabilityFlavors, cri, kubeletVersionConstraint, classification } = own;
  return [architectures, capabilityFlavors, cri, kubeletVersionConstraint, classification].some((each) => each?.length);
}

export function mergeImageVersion(inherited: Api.OfferedVersion, own: Api.OfferedVersion): Api.OfferedVersion {
  return replacesInherited(own) ? own : withDates(inherited, own);
}

/** A namespaced profile may give architectures as a list or as flavors, whichever form its parent has. */
export function withBothForms(version: Api.OfferedVersion): Api.OfferedVersion {
  const { architectures = [], capabilityFlavors = [] } = version;
  return {
    ...version,
    architectures:
      architectures.length > 0 ? architectures : capabilityFlavors.flatMap((each) => each[ARCHITECTURE] ?? []),
    capabilityFlavors:
      capabilityFlavors.length > 0 ? capabilityFlavors : architectures.map((each) => ({ [ARCHITECTURE]: [each] })),
  };
}

export function mergeProfiles(parent: Api.CloudProfileSpec, own: Api.NamespacedCloudProfileSpec): Api.CloudProfileSpec {
  const offered = new Set(parent.kubernetes?.versions?.map(({ version }) => version));
  const moved = own.kubernetes?.versions?.filter(({ version }) => offered.has(version));
  const images = own.machineImages?.map((image) => ({ ...image, versions: image.versions?.map(withBothForms) }));
  const types = own.machineTypes?.map((type) => ({
    ...type,
    architecture: type.architecture ?? type.capabilities?.[ARCHITECTURE]?.[0] ?? DEFAULT_ARCHITECTURE,
  }));
  return {
    ...parent,
    kubernetes: parent.kubernetes?.versions && {
      versions: mergeList(parent.kubernetes.versions, moved, "version", withDates),
    },
    machineImages:
      parent.machineImages &&
      mergeList(parent.machineImages, images, "name", (inherited, { updateStrategy, versions }) => ({
        ...inherited,
        updateStrategy: updateStrategy || inherited.updateStrategy,
        versions: mergeList(inherited.versions, versions, "version", mergeImageVersion),
      })),
    machineTypes: parent.machineTypes && mergeList(parent.machineTypes, types, "name"),
    volumeTypes: parent.volumeTypes && mergeList(parent.volumeTypes, own.volumeTypes, "name"),
    limits: own.limits?.maxNodesTotal ? own.limits : parent.limits,
  };
}
