// What a NamespacedCloudProfile may add to its parent, for any provider.
import { memoize } from "../../engine/memoize.js";
import type { Violation } from "../../engine/rule.js";
import { show } from "../../engine/wording.js";
import type { OfferedVersion } from "./generated/types.js";
import { describeVersion, ImageIndex, offeredImagesPath, type Versioned } from "./images/image-index.js";
import type { Profile } from "./profile-lookup.js";
import type { NamespacedProfileView } from "./profile-view.js";
import { cloudProfiles } from "./resources.js";

/** Also undefined if the reference is to another kind, even if a CloudProfile has that name. */
export function knownParent({ object, parent }: NamespacedProfileView): Profile<object> | undefined {
  return (object.spec?.parent?.kind || cloudProfiles.kind) === cloudProfiles.kind ? parent : undefined;
}

const imagesOfParent = memoize(
  ({ spec, faults }: Profile<object>) => new ImageIndex(spec.machineImages, offeredImagesPath, faults),
);

/** What the parent offers, if it is known. */
export function inheritedImages(view: NamespacedProfileView): ImageIndex<OfferedVersion> | undefined {
  const parent = knownParent(view);
  return parent && imagesOfParent(parent);
}

/** A NamespacedCloudProfile may map only the versions that it adds. */
export function* unexpectedMappings(
  mapped: ImageIndex<Versioned>,
  own: ImageIndex<OfferedVersion>,
  inherited: ImageIndex<OfferedVersion> | undefined,
): Generator<Violation> {
  const advice = "is not in this profile's spec.machineImages; add it there, or remove the mapping";
  for (const { name, path, versions } of mapped.listed) {
    if (own.lacksImage(name)) yield { path, message: `image ${show(name)} ${advice}` };
    for (const version of versions.values()) {
      const isInherited = inherited?.find(version) !== undefined;
      if (!isInherited && !(own.images.has(name) && own.lacksVersion(version))) continue;
      const problem = isInherited
        ? "belongs to the parent profile and cannot be mapped again; remove the mapping, or use a version that the parent does not have"
        : advice;
      for (const [, path] of version.items) yield { path, message: `${describeVersion(version)} ${problem}` };
    }
  }
}
