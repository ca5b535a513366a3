import { repeatDetector } from "../../engine/lists.js";
import { architectureOf, imagesByArchitecture, type ImageLayout } from "../gardener/images/layout.js";
import type { Capabilities, ImageEntry, ImageReference } from "./generated/types.js";

export const REFERENCE_FIELDS = ["urn", "id", "communityGalleryImageID", "sharedGalleryImageID"] as const;
export type ReferenceField = (typeof REFERENCE_FIELDS)[number];

export function referencesIn(holder: ImageReference): ReferenceField[] {
  return REFERENCE_FIELDS.filter((field) => holder[field] !== undefined);
}

function flavorOf(entry: ImageEntry): Capabilities {
  const architecture = [architectureOf(entry)];
  return entry.acceleratedNetworking ? { architecture } : { architecture, "azure-networking": ["basic"] };
}

export const azureImages: ImageLayout<ImageEntry> = {
  ...imagesByArchitecture<ImageEntry>(REFERENCE_FIELDS),
  setPerFlavor: [...REFERENCE_FIELDS, "architecture", "acceleratedNetworking"],
  impliedFlavors({ items }) {
    const isRepeat = repeatDetector();
    return items
      .filter(([entry]) => referencesIn(entry).length > 0)
      .map(([entry]) => flavorOf(entry))
      .filter((flavor) => !isRepeat(JSON.stringify(flavor)));
  },
  // Without capabilities, the provider checks only the versions of an image that the parent lacks altogether.
  needsMapping: (version, { inherited, mapped, definitions }) =>
    definitions.inUse
      ? inherited.lacksVersion(version) || mapped.find(version) !== undefined
      : inherited.lacksImage(version.image),
};
