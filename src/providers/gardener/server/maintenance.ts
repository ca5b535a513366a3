// The versions that Gardener's maintenance picks in one time window.
import { memoize } from "../../../engine/memoize.js";
import { isInPlace } from "../shoot-view.js";
import { fitsMachine } from "./completion.js";
import type * as Api from "../generated/types.js";
import type { Offer } from "./offer.js";
import { expiryOf, isBelow, minorAfter, parseVersion, satisfies, versionStateAt } from "./versions.js";

/** Far more than a real profile needs to bring a pool up to date. */
export const MOST_WINDOWS = 50;

export interface VersionUpdate {
  readonly version: string;
  /** The earlier version has expired, or the profile does not offer it to the pool. */
  readonly isForced: boolean;
}

export interface MaintenanceWindow {
  readonly offer: Offer;
  readonly autoUpdate: NonNullable<Api.ShootSpec["maintenance"]>["autoUpdate"];
  readonly time: Date;
}

/** How many leading parts of a version an automatic update keeps. */
const FIXED_PARTS = { major: 0, minor: 1, patch: 2 };
export type Strategy = keyof typeof FIXED_PARTS;

export function updateStrategyOf(offer: Offer, image = ""): Strategy {
  const strategy = offer.images?.get(image)?.updateStrategy;
  return strategy === "patch" || strategy === "minor" ? strategy : "major";
}

export function updatesImages(autoUpdate: MaintenanceWindow["autoUpdate"]): boolean {
  return autoUpdate?.machineImageVersion ?? true;
}

function sharesParts(parts: number, version: string | undefined, other: string | undefined): boolean {
  const [left, right] = [parseVersion(version), parseVersion(other)];
  return (parts < 1 || left?.major === right?.major) && (parts < 2 || left?.minor === right?.minor);
}

/** `versions` has the highest first. */
export function nextVersion(
  current: string,
  versions: readonly Api.ExpirableVersion[],
  { strategy, isAutomatic, time }: { strategy: Strategy; isAutomatic: boolean; time: Date },
): VersionUpdate | undefined {
  const isIn = (entry: Api.ExpirableVersion, ...states: string[]): boolean =>
    states.includes(versionStateAt(entry, time));
  const own = versions.find(({ version }) => version === current);
  const isForced = !own || isIn(own, "expired");
  if (!isForced && !isAutomatic) return undefined;
  const higher = versions.filter((entry) => isBelow(current, entry.version) && !isIn(entry, "preview", "unavailable"));
  const fixed = FIXED_PARTS[strategy];
  // Under every strategy, the latest patch comes first.
  for (const parts of [FIXED_PARTS.patch, fixed]) {
    const live = higher.filter((entry) => sharesParts(parts, current, entry.version) && !isIn(entry, "expired"));
    const version = (live.find((entry) => !isIn(entry, "deprecated")) ?? live[0])?.version;
    if (version) return { version, isForced };
  }
  if (!isForced) return undefined;
  // A forced update leaves the strategy's range for the next one, even if all of that has expired too.
  const beyond = higher.filter(
    ({ version }) => !sharesParts(fixed, current, version) && sharesParts(fixed - 1, current, version),
  );
  const next = beyond.filter(({ version }) => sharesParts(fixed, beyond.at(-1)?.version, version));
  const version = (next.find((entry) => !isIn(entry, "expired")) ?? next[0])?.version;
  return version ? { version, isForced } : undefined;
}

/** It never skips a minor. */
export function nextKubernetesVersion(
  current: string,
  { offer, autoUpdate, time }: MaintenanceWindow,
): VersionUpdate | undefined {
  const nextMinor = (parseVersion(current)?.minor ?? NaN) + 1;
  const versions = offer.kubernetesVersions?.filter(({ version }) => (parseVersion(version)?.minor ?? 0) <= nextMinor);
  // The default is true only while all of `autoUpdate` is absent.
  const isAutomatic = autoUpdate ? (autoUpdate.kubernetesVersion ?? false) : true;
  return nextVersion(current, versions ?? [], { strategy: "patch", isAutomatic, time });
}

function hasRuntimes({ cri = [] }: Api.OfferedVersion, { cri: wanted }: Api.Worker): boolean {
  const offered: Api.OfferedCri[] = cri.length > 0 ? cri : [{ name: "containerd" }];
  const entry = offered.find(({ name }) => name === (wanted?.name ?? "containerd"));
  const has = ({ type }: { type?: string }): boolean =>
    entry?.containerRuntimes?.some((runtime) => runtime.type === type) ?? false;
  return entry !== undefined && (wanted?.containerRuntimes ?? []).every(has);
}

export function isReachableInPlace({ inPlaceUpdates }: Api.OfferedVersion, from: string | undefined): boolean {
  const { supported = false, minVersionForUpdate } = inPlaceUpdates ?? {};
  return supported && minVersionForUpdate !== undefined && !isBelow(from, minVersionForUpdate);
}

/** A test for the image versions that a pool with version `current` may take. */
export function suitsPool(
  current: string,
  worker: Api.Worker,
  kubelet: string | undefined,
  offer: Offer,
): (entry: Api.OfferedVersion) => boolean {
  return (entry) =>
    !isBelow(entry.version, current) &&
    fitsMachine(entry, worker, offer) &&
    hasRuntimes(entry, worker) &&
    (!entry.kubeletVersionConstraint || satisfies(kubelet, entry.kubeletVersionConstraint) !== false) &&
    (!isInPlace({ worker }) ||
      (entry.version === current ? entry.inPlaceUpdates?.supported === true : isReachableInPlace(entry, current)));
}

export function nextImageVersion(
  current: string,
  worker: Api.Worker,
  kubelet: string | undefined,
  { offer, autoUpdate, time }: MaintenanceWindow,
): VersionUpdate | undefined {
  const name = worker.machine?.image?.name ?? "";
  const settings = { strategy: updateStrategyOf(offer, name), isAutomatic: updatesImages(autoUpdate), time };
  const versions = offer.images?.get(name)?.versions?.filter(suitsPool(current, worker, kubelet, offer));
  return nextVersion(current, versions ?? [], settings);
}

function staysPreview(entry: Api.ExpirableVersion): boolean {
  const stages = entry.lifecycle?.length ? entry.lifecycle : [entry];
  return stages.every(({ classification }) => classification === "preview" || classification === "expired");
}

/** The versions that maintenance may pick, the one that lasts longest first. */
const targetsIn = memoize(({ versions = [] }: Api.OfferedImage) =>
  versions
    .flatMap((entry) => (staysPreview(entry) ? [] : { entry, expiry: expiryOf(entry) ?? Number.MAX_SAFE_INTEGER }))
    .sort((a, b) => b.expiry - a.expiry),
);

/** The Kubernetes versions that expire when no higher patch is left, and whose next minor has only previews, or nothing. */
export const deadEndsIn: (offer: Offer) => ReadonlySet<Api.ExpirableVersion> = memoize(
  ({ kubernetesVersions = [] }) => {
    const deadEnds = new Set<Api.ExpirableVersion>();
    // By minor, the last expiry among the higher versions that maintenance may pick.
    const lastExpiry = new Map<string, number>();
    for (const entry of kubernetesVersions) {
      const [minor, expiry] = [minorAfter(entry.version, 0), expiryOf(entry) ?? Infinity];
      const higher = lastExpiry.get(minor) ?? -Infinity;
      if (expiry < Infinity && higher <= expiry && !lastExpiry.has(minorAfter(entry.version, 1))) deadEnds.add(entry);
      if (!staysPreview(entry)) lastExpiry.set(minor, Math.max(higher, expiry));
    }
    return deadEnds;
  },
);

/** Whether maintenance can move the pool to an image version that outlasts this time, in milliseconds. */
export function hasImageAfter(
  current: string,
  worker: Api.Worker,
  kubelet: string | undefined,
  offer: Offer,
  time: number,
): boolean {
  const name = worker.machine?.image?.name ?? "";
  const suits = suitsPool(current, worker, kubelet, offer);
  // Forced updates pass from range to range, but never leave the major under the strategy `patch`.
  const fixed = FIXED_PARTS[updateStrategyOf(offer, name)] - 1;
  for (const target of targetsIn(offer.images?.get(name) ?? {})) {
    if (target.expiry <= time) break;
    if (sharesParts(fixed, current, target.entry.version) && suits(target.entry)) return true;
  }
  return false;
}
