import type { FieldPath } from "../../engine/field-path.js";
import type { Violation } from "../../engine/rule.js";
import { ARCHITECTURE, DEFAULT_ARCHITECTURE } from "../gardener/capabilities.js";
import { unmappedParts, type Pairing } from "../gardener/images/coverage.js";
import { describeVersion } from "../gardener/images/image-index.js";
import { imagesByRegion, soleArchitecture, type ImageLayout } from "../gardener/images/layout.js";
import type { ImageVersion } from "./generated/types.js";

const byRegion = imagesByRegion<ImageVersion>("id");

export const openstackImages: ImageLayout<ImageVersion> = {
  ...byRegion,
  *buildsOf(entry) {
    // Gardener falls back to the image's name in any region, but only for amd64.
    if (entry.image) yield { architecture: DEFAULT_ARCHITECTURE };
    yield* byRegion.buildsOf(entry);
    for (const { image, capabilities } of entry.capabilityFlavors ?? []) {
      if (image) yield { architecture: soleArchitecture(capabilities) };
    }
  },
  architecturesOf: (definitions, flavor) => definitions.valuesOf(flavor, ARCHITECTURE).slice(0, 1),
};

/** With capabilities, an image's name alone is no mapping. */
export function unmappedFlavors(pairing: Pairing, path: FieldPath): Violation[] {
  const { mapping } = pairing;
  if (mapping.item.capabilityFlavors?.length || mapping.item.regions?.length) return unmappedParts(pairing, path);
  const problem =
    "has a mapping without regions or capabilityFlavors; add one of them, because the profile defines capabilities";
  return [{ path, message: `${describeVersion(mapping)} ${problem}` }];
}
