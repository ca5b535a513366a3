// Checks of a provider config's `machineImages` that do not depend on how the provider refers to an image.
import type { FieldPath } from "../../../engine/field-path.js";
import { itemsOf } from "../../../engine/lists.js";
import type { Violation } from "../../../engine/rule.js";
import { oneOf, show } from "../../../engine/wording.js";
import { ARCHITECTURES } from "../capabilities.js";
import {
  describeVersion,
  mappedImagesPath,
  type MappingConfig,
  type Versioned,
  type VersionName,
} from "./image-index.js";

/** A version, and where to report on it. */
export interface PlacedVersion extends VersionName {
  readonly path: FieldPath;
}

export interface MappedEntry<V> extends PlacedVersion {
  readonly entry: V;
}

/** Every item under an image's `versions`, including duplicates. */
export function* mappedEntries<V extends Versioned>(config: MappingConfig<V> | undefined): Generator<MappedEntry<V>> {
  for (const [{ name = "", versions }, imagePath] of itemsOf(config?.machineImages, mappedImagesPath)) {
    for (const [entry, path] of itemsOf(versions, imagePath.child("versions"))) {
      yield { image: name, version: entry.version ?? "", entry, path };
    }
  }
}

/** A CloudProfile must map at least one image. Each image needs a name, and items with a version. */
export function* incompleteImages(view: {
  config: MappingConfig<Versioned> | undefined;
  namespaced: boolean;
}): Generator<Violation> {
  const { config, namespaced } = view;
  if (config && !namespaced && !config.machineImages?.length) {
    yield {
      path: mappedImagesPath,
      message: "machineImages is empty; add an item for each image in spec.machineImages",
    };
  }
  for (const [{ name, versions }, path] of itemsOf(config?.machineImages, mappedImagesPath)) {
    if (!name)
      yield {
        path: path.child("name"),
        message: "the image has no name; set the name that it has in spec.machineImages",
      };
    if (versions?.length) continue;
    yield { path: path.child("versions"), message: "the image has no versions; add one, or remove the image" };
  }
  for (const { version, path } of mappedEntries(config)) {
    if (version !== "") continue;
    yield {
      path: path.child("version"),
      message: "the item has no version; set it to one of the image's versions in spec.machineImages",
    };
  }
}

export function unknownArchitecture(architecture: string, path: FieldPath): Violation[] {
  if (ARCHITECTURES.includes(architecture)) return [];
  return [
    { path, message: `architecture ${show(architecture)} is unknown; use ${oneOf(ARCHITECTURES, architecture)}` },
  ];
}

const MAP_OR_REMOVE = "add it to spec.providerConfig.machineImages, or remove it from spec.machineImages";

export function unmappedImage({ name, path }: { name: string; path: FieldPath }): Violation {
  return { path, message: `image ${show(name)} has no mapping; ${MAP_OR_REMOVE}` };
}

/** `part` is the architecture or flavor that has no image, unless the whole version has none. */
export function unmappedVersion(offered: PlacedVersion, part?: string): Violation {
  const message = `${describeVersion(offered)} has no mapping${part ? ` for ${part}` : ""}; ${MAP_OR_REMOVE}`;
  return { path: offered.path, message };
}

/** `part` is an architecture or a flavor that is in the mapping, but not in the offered version. */
export function notOffered(version: VersionName, part: string, path: FieldPath): Violation {
  return {
    path,
    message: `${describeVersion(version)} is not offered for ${part}; add it to that version in spec.machineImages, or remove the mapping`,
  };
}
