import { defineDefault, type Default, type Write } from "../../../engine/defaults.js";
import type { Edit } from "../../../engine/edit.js";
import { childOf, sameJson, stringAt } from "../../../engine/json.js";
import { isBeingDeleted } from "../../../engine/kube-object.js";
import { DEFAULT_ARCHITECTURE } from "../capabilities.js";
import type { GardenerKinds } from "../kinds.js";
import { profileConfigPath } from "../paths.js";
import type { NamespacedProfileView } from "../profile-view.js";
import { imageMerge, statusEdits } from "../status-merge.js";
import { definitionsFor } from "./flavors.js";
import { mappedImages, offeredImages } from "./image-index.js";
import { mappedFlavors, type Entry, type ImageLayout, type WithImages } from "./layout.js";

export function flavorsDefault<C extends WithImages>(kinds: GardenerKinds<C>, layout: ImageLayout): Default {
  return defineDefault({
    id: `${kinds.type}/default-capability-flavors`,
    kinds: [kinds.cloudProfile, kinds.namespacedProfile],
    summary:
      "If a profile has capabilities, each version in spec.machineImages gets the capabilityFlavors of its mapping.",
    *edits(view) {
      if (!definitionsFor(view)?.inUse || view.faults.touch(profileConfigPath) || isBeingDeleted(view.object)) return;
      const mapped = mappedImages<Entry>(view);
      for (const offered of offeredImages(view).versions()) {
        const mapping = mapped.find(offered);
        if (!mapping) continue;
        const written = mappedFlavors(layout, mapping);
        const flavors = written.length > 0 ? written : layout.impliedFlavors(mapping);
        const value = flavors.length > 0 ? flavors : undefined;
        if (!sameJson(value, offered.item.capabilityFlavors))
          yield { path: offered.path.child("capabilityFlavors"), value };
      }
    },
  });
}

const replacingVersions = imageMerge<Entry>({
  keyOf: (entry) => stringAt(entry, ["version"]) ?? "",
  join: (entries) => entries.at(-1) ?? entries[0],
  update: (value, _existing, path) => [{ path, value }],
});

const appendingEntries = imageMerge<Entry>({
  keyOf: (entry) => JSON.stringify([childOf(entry, "version"), childOf(entry, "architecture") ?? DEFAULT_ARCHITECTURE]),
  join: ([first]) => first,
});

export function statusImageEdits(layout: ImageLayout, view: NamespacedProfileView<WithImages>): Iterable<Edit> {
  return statusEdits(
    view,
    "machineImages",
    view.config?.machineImages,
    layout.isRegional ? replacingVersions : appendingEntries,
  );
}

export function statusImagesDefault<C extends WithImages>(
  kinds: GardenerKinds<C>,
  layout: ImageLayout,
  writes: readonly Write[] = ["status"],
): Default {
  return defineDefault({
    id: `${kinds.type}/default-status-images`,
    kinds: [kinds.namespacedProfile],
    summary:
      "The image mappings of a NamespacedCloudProfile are merged into its status, which Gardener reads to create machines.",
    writes,
    edits: (view) => statusImageEdits(layout, view),
  });
}
