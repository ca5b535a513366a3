// The entries of a profile that a Shoot's pools use.
import { FieldPath } from "../../../engine/field-path.js";
import { memoize } from "../../../engine/memoize.js";
import { show } from "../../../engine/wording.js";
import type * as Api from "../generated/types.js";
import type { Pool } from "../shoot-view.js";
import type { WholeShootView } from "./kind.js";
import type { Offer, VersionKey } from "./offer.js";
import { isFull, startingWith, wasReleased } from "./versions.js";

export interface UsedVersion extends VersionKey {
  /** Absent for the Kubernetes version of a control plane that no pool shares. */
  readonly pool: string | undefined;
  readonly version: string;
}

/** Gardener completes a partial version only to a supported one. Once there is none, the Shoot has the last patch. */
export function runningVersionOf(shoot: WholeShootView, pool?: Pool): string | undefined {
  const version = shoot.versionOf(pool);
  if (isFull(version)) return version;
  return (
    startingWith(shoot.offer?.kubernetesVersions ?? [], version ?? "").find((entry) => wasReleased(entry, shoot.now))
      ?.version ?? version
  );
}

/** The entries that a written version may stand for, the highest first. */
export function candidatesFor({ image, version = "" }: VersionKey, offer: Offer, now: Date): Api.ExpirableVersion[] {
  const entry = offer.entryOf({ image, version });
  if (entry || isFull(version)) return entry ? [entry] : [];
  const listed = image === undefined ? offer.kubernetesVersions : offer.images?.get(image)?.versions;
  return startingWith(listed ?? [], version).filter((each) => wasReleased(each, now));
}

export function usedVersions(shoot: WholeShootView): UsedVersion[] {
  const own = runningVersionOf(shoot);
  const isShared = shoot.pools.some((pool) => runningVersionOf(shoot, pool) === own);
  const used: UsedVersion[] = own && !isShared ? [{ pool: undefined, version: own }] : [];
  for (const pool of shoot.pools) {
    const [version, image] = [runningVersionOf(shoot, pool), pool.worker.machine?.image];
    if (version) used.push({ pool: pool.name, version });
    if (image?.name && image.version) used.push({ pool: pool.name, image: image.name, version: image.version });
  }
  return used;
}

export const DROPPED = "is dropped";

/** A machine type, volume type or zone that a pool uses. */
export interface UsedEntry {
  readonly path: FieldPath;
  readonly name: string;
  /** Why a profile does not offer it to the pool, as in "is dropped". Undefined if it does. */
  readonly lackIn: (offer: Offer) => string | undefined;
}

const TYPES = [
  { noun: "machine type", list: "machineTypes", unavailable: "unavailableMachineTypes", field: "machine" },
  { noun: "volume type", list: "volumeTypes", unavailable: "unavailableVolumeTypes", field: "volume" },
] as const;

const NO_REGION: Api.Region = {};
const zonesByName = memoize(({ zones }: Api.Region) => new Map(zones?.map((zone) => [zone.name, zone])));

export function usedEntries({ worker, zones }: Pool, region = ""): UsedEntry[] {
  const zoneIn = (offer: Offer, zone: string): Api.AvailabilityZone | undefined =>
    zonesByName(offer.regions?.get(region) ?? NO_REGION).get(zone);
  const types = TYPES.flatMap(({ noun, list, unavailable, field }): UsedEntry[] => {
    const names = [
      worker[field]?.type,
      ...(field === "volume" ? (worker.dataVolumes ?? []).map(({ type }) => type) : []),
    ];
    return [...new Set(names)].flatMap((name) => {
      if (!name) return [];
      const lackIn = (offer: Offer): string | undefined => {
        const entry = offer[list]?.get(name);
        if (!entry) return DROPPED;
        if (entry.usable === false) return "is no longer usable";
        const zone = zones.find((each) => zoneIn(offer, each)?.[unavailable]?.includes(name));
        return zone && `becomes unavailable in zone ${show(zone)}`;
      };
      return { path: FieldPath.of("spec", list), name: `${noun} ${show(name)}`, lackIn };
    });
  });
  const regionsPath = FieldPath.of("spec", "regions");
  const places = zones.map((zone) => ({
    path: regionsPath,
    name: `zone ${show(zone)}`,
    lackIn: (offer: Offer) => (zoneIn(offer, zone) ? undefined : DROPPED),
  }));
  const lackIn = (offer: Offer): string | undefined => (offer.regions?.has(region) ? undefined : DROPPED);
  return [...types, { path: regionsPath, name: `region ${show(region)}`, lackIn }, ...places];
}
