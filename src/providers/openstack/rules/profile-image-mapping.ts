import type { Rule, Violation } from "../../../engine/rule.js";
import { ARCHITECTURES, DEFAULT_ARCHITECTURE } from "../../gardener/capabilities.js";
import { pairings, type Pairing } from "../../gardener/images/coverage.js";
import { describeArchitecture } from "../../gardener/images/flavors.js";
import { mappedImages, offeredImages } from "../../gardener/images/image-index.js";
import { architectureOf } from "../../gardener/images/layout.js";
import { unknownArchitecture, unmappedImage, unmappedVersion } from "../../gardener/images/mapping.js";
import { openstackImages, unmappedFlavors } from "../images.js";
import { openstack } from "../kinds.js";

function* architectureGaps({ offered, mapping }: Pairing): Generator<Violation> {
  const { architectures = [] } = offered.item;
  const mapped = new Set(mapping.item.regions?.map(architectureOf));
  for (const [index, architecture] of (architectures.length > 0 ? architectures : [DEFAULT_ARCHITECTURE]).entries()) {
    if (!ARCHITECTURES.includes(architecture)) {
      yield* unknownArchitecture(architecture, offered.path.child("architectures", index));
    } else if (mapped.size > 0 && !mapped.has(architecture)) {
      yield unmappedVersion(offered, describeArchitecture(architecture));
    }
  }
}

export const profileImageMapping: Rule = openstack.profileRule({
  id: "openstack/profile-image-mapping",
  summary: "Every image version that a profile offers must be mapped, for each of its architectures or flavors.",
  why: "A pool could choose the version, or be updated to it during maintenance, and then get no machines.",
  fix: "Add the version to spec.providerConfig.machineImages, or remove it from spec.machineImages.",
  example: { change: { "/spec/machineImages/0/versions/-": { version: "1877.5.0" } } },
  *check(view) {
    if (!view.config) return;
    const [mapped, pairingOf] = [mappedImages(view), pairings(openstackImages, view)];
    for (const image of offeredImages(view).images.values()) {
      if (image.versions.size > 0 && mapped.lacksImage(image.name)) yield unmappedImage(image);
      for (const offered of image.versions.values()) {
        if (mapped.lacksVersion(offered)) yield unmappedVersion(offered);
        const pairing = pairingOf(offered);
        if (pairing)
          yield* pairing.definitions.inUse ? unmappedFlavors(pairing, offered.path) : architectureGaps(pairing);
      }
    }
  },
});
