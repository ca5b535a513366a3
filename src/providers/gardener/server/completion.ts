// How Gardener picks a version that a manifest leaves out, or gives only in part.
import { DEFAULT_ARCHITECTURE } from "../capabilities.js";
import { isInPlace } from "../shoot-view.js";
import type * as Api from "../generated/types.js";
import type { Offer } from "./offer.js";
import { isFull, startingWith, versionStateAt } from "./versions.js";

/** Undefined if no version fits. Preview and deprecated versions are never picked. */
export function completeKubernetesVersion(version: string, offer: Offer, now: Date): string | undefined {
  if (isFull(version)) return version;
  const candidates = startingWith(offer.kubernetesVersions ?? [], version);
  return candidates.find((entry) => versionStateAt(entry, now) === "supported")?.version;
}

/** Whether the image version has the pool's architecture and fits its machine type. */
export function fitsMachine(version: Api.OfferedVersion, { machine = {} }: Api.Worker, offer: Offer): boolean {
  return (
    offer.architecturesOf(version).includes(machine.architecture ?? DEFAULT_ARCHITECTURE) &&
    offer.hasFlavorFor(version, offer.machineTypes?.get(machine.type ?? ""))
  );
}

function firstImageFor({ machine = {} }: Api.Worker, offer: Offer): Api.OfferedImage | undefined {
  const type = offer.machineTypes?.get(machine.type ?? "");
  // Gardener takes either test, and the second holds for every version without flavors.
  const fits = (version: Api.OfferedVersion): boolean =>
    offer.architecturesOf(version).includes(machine.architecture ?? DEFAULT_ARCHITECTURE) ||
    (type !== undefined && offer.hasFlavorFor(version, type));
  return [...(offer.images?.values() ?? [])].find(({ versions }) => versions?.some(fits));
}

/** The image that Gardener picks from the profile; undefined if there is none. */
export function completeImage(worker: Api.Worker, offer: Offer, now: Date): Api.ShootMachineImage | undefined {
  const written = worker.machine?.image ?? {};
  const { name, version = "" } = written;
  if (isFull(version) || offer.imageVersion(written)) return written;
  // `gardener/image` refuses a version without a name, and warns about an empty image.
  if (!name && version) return undefined;
  const image = name ? offer.images?.get(name) : firstImageFor(worker, offer);
  const candidates = startingWith(image?.versions ?? [], version.replace(/^v/, "")).filter(
    (entry) =>
      versionStateAt(entry, now) !== "preview" &&
      fitsMachine(entry, worker, offer) &&
      (!isInPlace({ worker }) || entry.inPlaceUpdates?.supported),
  );
  const picked = candidates.find((entry) => versionStateAt(entry, now) !== "deprecated") ?? candidates[0];
  return picked && { name: image?.name, version: picked.version };
}
