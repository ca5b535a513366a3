import type { Rule, Violation } from "../../../engine/rule.js";
import type { OfferedVersion } from "../../gardener/generated/types.js";
import { pairings, regionalGaps, unofferedParts, type Pairing } from "../../gardener/images/coverage.js";
import {
  describeVersion,
  mappedImages,
  mappedImagesPath,
  offeredImages,
  type ImageIndex,
} from "../../gardener/images/image-index.js";
import { unmappedImage, unmappedVersion } from "../../gardener/images/mapping.js";
import { inheritedImages, unexpectedMappings } from "../../gardener/namespaced-profile.js";
import type { ImageVersion } from "../generated/types.js";
import { openstackImages, unmappedFlavors } from "../images.js";
import { openstack } from "../kinds.js";

type Offered = ImageIndex<OfferedVersion>;

function* unmappedAdditions(own: Offered, inherited: Offered, mapped: ImageIndex<ImageVersion>): Generator<Violation> {
  const path = mappedImagesPath;
  for (const { name, versions } of own.images.values()) {
    if (versions.size === 0 && inherited.lacksImage(name) && mapped.lacksImage(name))
      yield unmappedImage({ name, path });
    for (const version of versions.values()) {
      if (inherited.lacksVersion(version) && mapped.lacksVersion(version)) yield unmappedVersion({ ...version, path });
    }
  }
}

function* mismatches(pairing: Pairing): Generator<Violation> {
  const { definitions, offered, mapping } = pairing;
  if (definitions.inUse) {
    yield* unmappedFlavors(pairing, mapping.path);
  } else if (offered.item.architectures?.length && !mapping.item.regions?.length) {
    const message = `${describeVersion(mapping)} has no regions; add one with the image's id`;
    yield { path: mapping.path, message, misses: mapping.path.child("regions") };
  }
  yield* unofferedParts(pairing);
  yield* regionalGaps(pairing, mapping.path);
}

export const namespacedImageMapping: Rule = openstack.namespacedRule({
  id: "openstack/namespaced-image-mapping",
  summary:
    "A NamespacedCloudProfile must map exactly the image versions that it adds, with every architecture or flavor in each region.",
  why: "A pool with an unmapped version gets no machines. A mapping for a version of the parent would replace the parent's image.",
  fix: "List the same versions in spec.machineImages and spec.providerConfig.machineImages. A version of the parent needs no mapping.",
  example: { change: { "/spec/machineImages/0/versions/0/architectures/-": "arm64" } },
  *check(view) {
    const own = offeredImages(view);
    const inherited = inheritedImages(view);
    const mapped = mappedImages(view);
    if (inherited) yield* unmappedAdditions(own, inherited, mapped);
    yield* unexpectedMappings(mapped, own, inherited);
    const pairingOf = pairings(openstackImages, view);
    for (const mapping of mapped.versions()) {
      const pairing = pairingOf(mapping);
      if (pairing) yield* mismatches(pairing);
    }
  },
});
