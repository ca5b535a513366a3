// A profile lists its images twice: `spec.machineImages` offers them, and the provider config maps them to cloud images.
import { Faults, type Fault } from "../../../engine/faults.js";
import type { FieldPath } from "../../../engine/field-path.js";
import type { Circumstances, View } from "../../../engine/kind.js";
import { itemsOf } from "../../../engine/lists.js";
import { memoize } from "../../../engine/memoize.js";
import { show } from "../../../engine/wording.js";
import type { OfferedImage, OfferedVersion } from "../generated/types.js";
import { profileConfigPath, specPath } from "../paths.js";

export const offeredImagesPath: FieldPath = specPath.child("machineImages");
export const mappedImagesPath: FieldPath = profileConfigPath.child("machineImages");

export interface Versioned {
  version?: string;
}

export interface Image<V> {
  name?: string;
  versions?: V[];
}

/** The part that every provider's profile config has. */
export interface MappingConfig<V> {
  machineImages?: Image<V>[];
}

export interface VersionName {
  readonly image: string;
  readonly version: string;
}

/** The items that an image has for one version. `item` and `path` are those of the last. */
export interface ListedVersion<V> extends VersionName {
  item: V;
  path: FieldPath;
  readonly items: [item: V, path: FieldPath][];
  /** No value of the wrong type was removed from the items, so an absent field is really missing. */
  intact: boolean;
}

export interface ListedImage<V> {
  readonly name: string;
  readonly path: FieldPath;
  readonly versions: ReadonlyMap<string, ListedVersion<V>>;
  readonly allVersionsKnown: boolean;
}

export function describeVersion({ image, version }: VersionName): string {
  return `version ${show(version)} of ${show(image)}`;
}

function listImage<V extends Versioned>(image: Image<V>, path: FieldPath, faults: Faults): ListedImage<V> {
  const name = image.name ?? "";
  const versions = new Map<string, ListedVersion<V>>();
  let allVersionsKnown = !faults.hide(path.child("versions"));
  for (const placed of itemsOf(image.versions, path.child("versions"))) {
    const [item, itemPath] = placed;
    if (faults.hide(itemPath.child("version"))) {
      allVersionsKnown = false;
      continue;
    }
    const version = item.version ?? "";
    const intact = !faults.touch(itemPath);
    const listed = versions.get(version);
    if (listed) {
      Object.assign(listed, { item, path: itemPath, intact: listed.intact && intact });
      listed.items.push(placed);
    } else {
      // A list that starts empty reserves room for 17 items at its first push.
      versions.set(version, { image: name, version, item, path: itemPath, items: [placed], intact });
    }
  }
  return { name, path, versions, allVersionsKnown };
}

/** Images by name and version. If two have the same name, the last one is used. */
export class ImageIndex<V extends Versioned> {
  /** Includes images with a duplicate name. */
  readonly listed: readonly ListedImage<V>[];
  readonly images: ReadonlyMap<string, ListedImage<V>>;
  readonly #allNamesKnown: boolean;

  constructor(images: readonly Image<V>[] = [], path: FieldPath, faults: Faults) {
    this.listed = itemsOf(images, path)
      .filter(([, imagePath]) => !faults.hide(imagePath.child("name")))
      .map(([image, imagePath]) => listImage(image, imagePath, faults));
    this.images = new Map(this.listed.map((image) => [image.name, image]));
    this.#allNamesKnown = this.listed.length === images.length && !faults.hide(path);
  }

  *versions(): Generator<ListedVersion<V>> {
    for (const image of this.images.values()) yield* image.versions.values();
  }

  find({ image, version }: VersionName): ListedVersion<V> | undefined {
    return this.images.get(image)?.versions.get(version);
  }

  /** Also false if an image has a name of the wrong type, because it could be this one. */
  lacksImage(name: string): boolean {
    return this.#allNamesKnown && !this.images.has(name);
  }

  lacksVersion({ image, version }: VersionName): boolean {
    const listed = this.images.get(image);
    return listed ? listed.allVersionsKnown && !listed.versions.has(version) : this.#allNamesKnown;
  }
}

/** Several rules and defaults read the same list, so each request builds its index once. */
const indexesOf = memoize<Circumstances, Map<object, { path: FieldPath; index: unknown }>>(() => new Map());

function indexOnce<V extends Versioned>(
  view: View,
  images: Image<V>[] = [],
  path: FieldPath,
  faults: Faults,
): ImageIndex<V> {
  const indexes = indexesOf(view.circumstances);
  const known = indexes.get(images);
  // A caller may use one list for both fields.
  if (known?.path === path) return known.index as ImageIndex<V>;
  const index = new ImageIndex(images, path, faults);
  indexes.set(images, { path, index });
  return index;
}

export function offeredImages(view: View<{ spec?: { machineImages?: OfferedImage[] } }>): ImageIndex<OfferedVersion> {
  return indexOnce(view, view.object.spec?.machineImages, offeredImagesPath, view.faults);
}

const MATCHED_FIELDS = new Set<unknown>([
  "spec",
  "providerConfig",
  "machineImages",
  "name",
  "versions",
  "version",
  "architecture",
  "regions",
  "capabilityFlavors",
  "capabilities",
]);

/** An unknown key or a faulty image id does not affect which versions are mapped, so it must not hide a check. */
function affectsMatching({ path }: Fault): boolean {
  return typeof path.last === "number" || MATCHED_FIELDS.has(path.last) || path.parent?.last === "capabilities";
}

export function mappedImages<V extends Versioned>(
  view: View & { config: MappingConfig<V> | undefined },
): ImageIndex<V> {
  const faults = Faults.of(view.faults.unreadable.filter(affectsMatching));
  return indexOnce(view, view.config?.machineImages, mappedImagesPath, faults);
}
