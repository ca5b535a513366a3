// Compares what a profile offers of one version with what its config maps.
import type { FieldPath } from "../../../engine/field-path.js";
import type { Violation } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import type { CapabilityDefinitions } from "../capabilities.js";
import type { OfferedVersion } from "../generated/types.js";
import type { ProfileView } from "../profile-view.js";
import { valuesByKey } from "../values-by-key.js";
import { declaredFlavors, definitionsFor, describeArchitecture, describeFlavor } from "./flavors.js";
import { describeVersion, mappedImages, offeredImages, type ListedVersion, type VersionName } from "./image-index.js";
import {
  architectureHolders,
  architectureOf,
  flavorsIn,
  mappedFlavors,
  type Entry,
  type ImageLayout,
  type WithImages,
} from "./layout.js";
import { notOffered, unmappedVersion } from "./mapping.js";

// Without a bound, the findings would grow with regions times builds.
const MAX_GAPS_PER_REGION = 10;

/** A version on both sides. No faulty value hides a part of either. */
export interface Pairing {
  readonly layout: ImageLayout;
  readonly definitions: CapabilityDefinitions;
  readonly offered: ListedVersion<OfferedVersion>;
  readonly mapping: ListedVersion<Entry>;
}

/** Lists that are the same object count once, so that flavors which share the defined values cost nothing. */
function offeredArchitectures({ layout, definitions, offered: { item } }: Pairing): (readonly string[])[] {
  if (!definitions.inUse) return item.architectures?.map((architecture) => [architecture]) ?? [];
  return [...new Set(declaredFlavors(item).map((flavor) => layout.architecturesOf(definitions, flavor)))];
}

/** The offered flavors or architectures without an image. `implied` is the architecture of a version that lists none. */
export function unmappedParts(pairing: Pairing, path: FieldPath, implied?: string): Violation[] {
  const { layout, definitions, offered, mapping } = pairing;
  const unmapped = (part: string): Violation => unmappedVersion({ ...offered, path }, part);
  const flavors = definitions.inUse ? mappedFlavors(layout, mapping) : [];
  if (flavors.length > 0) {
    return declaredFlavors(offered.item).filter(definitions.notAmong(flavors)).map(describeFlavor).map(unmapped);
  }
  const present = new Set(architectureHolders(layout, mapping).map(([holder]) => architectureOf(holder)));
  const lists = offeredArchitectures(pairing);
  if (lists.length === 0 && implied) lists.push([implied]);
  const missing = new Set(lists.flatMap((list) => list.find((architecture) => !present.has(architecture)) ?? []));
  return Array.from(missing, describeArchitecture).map(unmapped);
}

/** The mapped flavors or architectures that are not offered. */
export function* unofferedParts(pairing: Pairing): Iterable<Violation> {
  const { layout, definitions, offered, mapping } = pairing;
  if (!definitions.inUse || mappedFlavors(layout, mapping).length === 0) {
    const architectures = new Set(offeredArchitectures(pairing).flat());
    for (const [holder, path] of architectureHolders(layout, mapping)) {
      const architecture = architectureOf(holder);
      if (!architectures.has(architecture)) yield notOffered(mapping, describeArchitecture(architecture), path);
    }
    return;
  }
  const isUndeclared = definitions.notAmong(declaredFlavors(offered.item));
  for (const [entry, entryPath] of layout.isRegional ? mapping.items.slice(-1) : mapping.items) {
    for (const [{ capabilities = {} }, path] of flavorsIn(entry, entryPath)) {
      if (isUndeclared(capabilities))
        yield notOffered(mapping, describeFlavor(capabilities), layout.isRegional ? path : entryPath);
    }
  }
}

/** A region that has any image needs one for every architecture or flavor. */
export function* regionalGaps({ definitions, offered, mapping }: Pairing, path: FieldPath): Iterable<Violation> {
  const descriptions = new Map<string, string>();
  const images: [region: string, build: string][] = [];
  if (definitions.inUse) {
    for (const { capabilities = {}, regions = [] } of mapping.item.capabilityFlavors ?? []) {
      const key = definitions.keyOf(capabilities);
      descriptions.set(key, describeFlavor(capabilities));
      for (const { name = "" } of regions) images.push([name, key]);
    }
  } else {
    for (const architecture of offered.item.architectures ?? [])
      descriptions.set(architecture, describeArchitecture(architecture));
    for (const region of mapping.item.regions ?? []) images.push([region.name ?? "", architectureOf(region)]);
  }
  for (const [region, present] of valuesByKey(images)) {
    let gaps = 0;
    for (const [key, build] of descriptions) {
      if (present.has(key)) continue;
      yield {
        path,
        message: `${describeVersion(mapping)} has no image for ${build} in region ${show(region)}; add its id`,
      };
      if (++gaps === MAX_GAPS_PER_REGION) break;
    }
  }
}

/** Returns a look-up, which fails if a side lacks the version, or if a fault hides a part of it or of the definitions. */
export function pairings(
  layout: ImageLayout,
  view: ProfileView<WithImages>,
): (version: VersionName) => Pairing | undefined {
  const [definitions, own, mapped] = [definitionsFor(view), offeredImages(view), mappedImages(view)];
  return (version) => {
    const [offered, mapping] = [own.find(version), mapped.find(version)];
    return definitions && offered?.intact && mapping?.intact ? { layout, definitions, offered, mapping } : undefined;
  };
}
