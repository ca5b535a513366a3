// The two ways in which providers map an image version to images in the cloud.
import type { FieldPath } from "../../../engine/field-path.js";
import { childOf } from "../../../engine/json.js";
import { itemsOf } from "../../../engine/lists.js";
import type { Violation } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { ARCHITECTURE, type CapabilityDefinitions, DEFAULT_ARCHITECTURE } from "../capabilities.js";
import type { Configs } from "../configs.js";
import type { Capabilities, OfferedVersion } from "../generated/types.js";
import type { ImageIndex, ListedVersion, MappingConfig, Versioned, VersionName } from "./image-index.js";
import { unknownArchitecture } from "./mapping.js";

interface Region {
  name?: string;
  architecture?: string;
}

interface Flavor {
  capabilities?: Capabilities;
  regions?: Region[];
}

/** An item of `versions` in a profile's config. A provider has either `architecture` or `regions`. */
export interface Entry extends Versioned {
  architecture?: string;
  regions?: Region[];
  capabilityFlavors?: Flavor[];
}

/** An image in the cloud. Without a region it is valid in every region, and without an architecture for every architecture. */
export interface Build {
  readonly region?: string | undefined;
  readonly architecture?: string | undefined;
}

export interface WithImages extends Configs {
  profile: MappingConfig<Entry>;
}

type FlavorOf<E extends Entry> = NonNullable<E["capabilityFlavors"]>[number];

interface NamespacedImages {
  readonly inherited: ImageIndex<OfferedVersion>;
  readonly mapped: ImageIndex<Entry>;
  readonly definitions: CapabilityDefinitions;
}

export interface ImageLayout<E extends Entry = Entry> {
  /** A version has one entry, whose regions have the architectures. Otherwise it has one entry per architecture. */
  readonly isRegional: boolean;
  /** The fields that an entry with flavors leaves to them. */
  readonly setPerFlavor: readonly string[];
  /** The provider reads an empty text in one of them as unset. */
  readonly ignoresEmptyTexts?: boolean;
  /** For a pool: where the entry has an image. */
  buildsOf(entry: E): Iterable<Build>;
  /** The flavors that a version without any gets by default. */
  impliedFlavors(mapping: ListedVersion<E>): Capabilities[];
  /** The architectures of an offered flavor that a mapping without flavors must have. */
  architecturesOf(definitions: CapabilityDefinitions, flavor: Capabilities): readonly string[];
  /** Whether a version of a NamespacedCloudProfile must be mapped there. By default, those that the parent lacks must. */
  needsMapping?(version: VersionName, profile: NamespacedImages): boolean;
  checkEntry?(entry: E, path: FieldPath): Iterable<Violation>;
  checkFlavor?(flavor: FlavorOf<E>, path: FieldPath): Iterable<Violation>;
}

export function architectureOf({ architecture = DEFAULT_ARCHITECTURE }: Region): string {
  return architecture;
}

export function soleArchitecture(capabilities: Capabilities | undefined): string | undefined {
  const named = capabilities?.[ARCHITECTURE];
  return named?.length === 1 ? named[0] : undefined;
}

export function flavorsIn<E extends Entry>(entry: E, path: FieldPath): [FlavorOf<E>, FieldPath][] {
  return itemsOf(entry.capabilityFlavors, path.child("capabilityFlavors"));
}

/** The flavors that count: those of a regional version's last entry, or else of the first entry that has any. */
export function mappedFlavors({ isRegional }: ImageLayout, { item, items }: ListedVersion<Entry>): Capabilities[] {
  const entry = isRegional ? item : items.find(([{ capabilityFlavors }]) => capabilityFlavors?.length)?.[0];
  return entry?.capabilityFlavors?.map(({ capabilities = {} }) => capabilities) ?? [];
}

/** The regions or entries that give a version its architectures. */
export function architectureHolders(
  { isRegional }: ImageLayout,
  { item, path, items }: ListedVersion<Entry>,
): [Region, FieldPath][] {
  return isRegional ? itemsOf(item.regions, path.child("regions")) : items;
}

function flavorsFor(holders: readonly Region[] = []): Capabilities[] {
  return [...new Set(holders.map(architectureOf))].sort().map((architecture) => ({ architecture: [architecture] }));
}

const everyArchitecture: ImageLayout["architecturesOf"] = (definitions, flavor) =>
  definitions.valuesOf(flavor, ARCHITECTURE);

/** The name, the image's id and the architecture of each region of an entry or a flavor. */
export function* checkRegions(
  { regions }: Flavor,
  ownerPath: FieldPath,
  idField: string,
  isFlavor: boolean,
): Iterable<Violation> {
  for (const [region, path] of itemsOf(regions, ownerPath.child("regions"))) {
    if (!region.name)
      yield { path: path.child("name"), message: "the region has no name; set its name, or remove the item" };
    if (!childOf(region, idField)) {
      yield {
        path: path.child(idField),
        message: `the region has no ${idField}; set it to the id of the image in that region`,
      };
    }
    if (!isFlavor) yield* unknownArchitecture(architectureOf(region), path.child("architecture"));
  }
}

function* checkHasRegions(owner: Flavor, path: FieldPath, idField: string, isFlavor: boolean): Iterable<Violation> {
  yield* checkRegions(owner, path, idField, isFlavor);
  if (owner.regions?.length) return;
  yield {
    path: path.child("regions"),
    message: `the ${isFlavor ? "flavor" : "entry"} has no regions; add one with its name and ${idField}`,
    needs: [path.child("capabilityFlavors")],
  };
}

export function* checkFlavorRegions({ regions }: Flavor, flavorPath: FieldPath): Iterable<Violation> {
  for (const [{ architecture }, path] of itemsOf(regions, flavorPath.child("regions"))) {
    if (architecture === undefined) continue;
    yield {
      path: path.child("architecture"),
      message: `a region of a flavor cannot set architecture; move ${show(architecture)} to the flavor's capabilities`,
    };
  }
}

/** `idField` is the field of a region that holds the image's id. */
export function imagesByRegion<E extends Entry>(idField: string): ImageLayout<E> {
  return {
    isRegional: true,
    setPerFlavor: ["regions"],
    *buildsOf({ regions = [], capabilityFlavors = [] }) {
      for (const region of regions) yield { region: region.name ?? "", architecture: architectureOf(region) };
      for (const { capabilities, regions = [] } of capabilityFlavors) {
        for (const { name = "" } of regions) yield { region: name, architecture: soleArchitecture(capabilities) };
      }
    },
    impliedFlavors: ({ item }) => flavorsFor(item.regions),
    architecturesOf: everyArchitecture,
    *checkEntry(entry, path) {
      if (!entry.capabilityFlavors?.length) yield* checkHasRegions(entry, path, idField, false);
      for (const [flavor, flavorPath] of flavorsIn(entry, path))
        yield* checkHasRegions(flavor, flavorPath, idField, true);
    },
    checkFlavor: checkFlavorRegions,
  };
}

/** `references` are the fields that can name the image, which is then the same in every region. */
export function imagesByArchitecture<E extends Entry>(references: readonly (keyof E & string)[]): ImageLayout<E> {
  return {
    isRegional: false,
    setPerFlavor: [...references, "architecture"],
    buildsOf: (entry) =>
      entry.capabilityFlavors?.length
        ? entry.capabilityFlavors.map(({ capabilities }) => ({ architecture: soleArchitecture(capabilities) }))
        : [{ architecture: architectureOf(entry) }],
    impliedFlavors: ({ items }) =>
      flavorsFor(items.map(([entry]) => entry).filter((entry) => references.some((field) => entry[field]))),
    architecturesOf: everyArchitecture,
  };
}
