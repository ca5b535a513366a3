// The five rules about a profile's image entries.
import { childOf, isList } from "../../../engine/json.js";
import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule, type Violation } from "../../../engine/rule.js";
import { DEFAULT_ARCHITECTURE } from "../capabilities.js";
import type { OfferedVersion } from "../generated/types.js";
import type { GardenerKinds } from "../kinds.js";
import { inheritedImages, unexpectedMappings } from "../namespaced-profile.js";
import type { CloudProfileView, NamespacedProfileView, ProfileView } from "../profile-view.js";
import { pairings, regionalGaps, unmappedParts, unofferedParts } from "./coverage.js";
import { capabilityViolations, definitionsFor, flavorsWithoutDefinitions } from "./flavors.js";
import { mappedImages, offeredImages, type ListedVersion } from "./image-index.js";
import { architectureOf, flavorsIn, type ImageLayout, type WithImages } from "./layout.js";
import { incompleteImages, mappedEntries, unknownArchitecture, unmappedImage, unmappedVersion } from "./mapping.js";

function* checkEntries(layout: ImageLayout, view: ProfileView<WithImages>): Iterable<Violation> {
  yield* incompleteImages(view);
  for (const { entry, path } of mappedEntries(view.config)) {
    if (!entry.capabilityFlavors?.length) yield* unknownArchitecture(architectureOf(entry), path.child("architecture"));
    yield* layout.checkEntry?.(entry, path) ?? [];
  }
}

function* checkFlavors(layout: ImageLayout, view: ProfileView<WithImages>): Iterable<Violation> {
  const definitions = definitionsFor(view);
  if (!definitions) return;
  for (const mapped of mappedEntries(view.config)) {
    const { entry, path } = mapped;
    if (!entry.capabilityFlavors?.length) continue;
    if (!definitions.inUse) {
      yield flavorsWithoutDefinitions(mapped, path);
      continue;
    }
    for (const field of layout.setPerFlavor) {
      const value = childOf(entry, field);
      if (value === undefined || (isList(value) && value.length === 0)) continue;
      if (value === "" && layout.ignoresEmptyTexts) continue;
      const message = `an entry with capabilityFlavors cannot set ${field}; remove it, and describe the image in each flavor`;
      yield { path: path.child(field), message };
    }
    for (const [flavor, flavorPath] of flavorsIn(entry, path)) {
      yield* capabilityViolations(definitions, flavor, flavorPath);
      yield* layout.checkFlavor?.(flavor, flavorPath) ?? [];
    }
  }
}

/** Returns a check that an offered version has an image for each of its architectures or flavors. */
function coverageCheck(
  layout: ImageLayout,
  view: ProfileView<WithImages>,
): (offered: ListedVersion<OfferedVersion>) => Violation[] {
  const [definitions, mapped, pairingOf] = [definitionsFor(view), mappedImages(view), pairings(layout, view)];
  // Gardener gives the versions of a CloudProfile a default architecture.
  const implied = view.namespaced ? undefined : DEFAULT_ARCHITECTURE;
  return (offered) => {
    if (!definitions) return [];
    const needsEntry = layout.isRegional || definitions.inUse || implied || offered.item.architectures?.length;
    if (needsEntry && mapped.lacksVersion(offered)) return [unmappedVersion(offered)];
    const pairing = pairingOf(offered);
    // An entry whose version is faulty may be the one that seems to be missing.
    if (!pairing || !mapped.images.get(offered.image)?.allVersionsKnown) return [];
    const missing = unmappedParts(pairing, offered.path, implied);
    return missing.length === 0 && view.namespaced ? [...regionalGaps(pairing, offered.path)] : missing;
  };
}

function* checkMapping(layout: ImageLayout, view: CloudProfileView<WithImages>): Iterable<Violation> {
  if (!view.config) return;
  const [mapped, checkCoverage] = [mappedImages(view), coverageCheck(layout, view)];
  for (const image of offeredImages(view).images.values()) {
    if (layout.isRegional && image.versions.size === 0) continue;
    if (mapped.lacksImage(image.name)) yield unmappedImage(image);
    for (const offered of image.versions.values()) yield* checkCoverage(offered);
  }
}

function* checkNamespacedMapping(layout: ImageLayout, view: NamespacedProfileView<WithImages>): Iterable<Violation> {
  const [inherited, definitions] = [inheritedImages(view), definitionsFor(view)];
  if (!inherited || !definitions) return;
  const [mapped, checkCoverage] = [mappedImages(view), coverageCheck(layout, view)];
  for (const image of offeredImages(view).images.values()) {
    if (inherited.lacksImage(image.name) && mapped.lacksImage(image.name)) yield unmappedImage(image);
    for (const offered of image.versions.values()) {
      const needsMapping = layout.needsMapping?.(offered, { inherited, mapped, definitions });
      if (needsMapping ?? inherited.lacksVersion(offered)) yield* checkCoverage(offered);
    }
  }
}

function* checkNamespacedEntries(layout: ImageLayout, view: NamespacedProfileView<WithImages>): Iterable<Violation> {
  const [mapped, pairingOf] = [mappedImages(view), pairings(layout, view)];
  yield* unexpectedMappings(mapped, offeredImages(view), inheritedImages(view));
  for (const mapping of mapped.versions()) {
    const pairing = pairingOf(mapping);
    if (pairing) yield* unofferedParts(pairing);
  }
}

const ENTRIES = "/spec/providerConfig/machineImages/0/versions";

/** `examples.entry` is a valid entry without flavors, for a version that no example offers. */
export function imageRules<C extends WithImages>(
  kinds: GardenerKinds<C>,
  layout: ImageLayout,
  examples: { readonly entry: object },
): Rule[] {
  const { type } = kinds;
  const forBoth = { kinds: [kinds.cloudProfile, kinds.namespacedProfile], levels: denyInEveryPreset };
  return [
    defineRule({
      id: `${type}/image-entries`,
      ...forBoth,
      summary:
        "Each image needs a name and at least one entry. Each entry must be complete, with a version and known architectures.",
      why: "A pool's image is looked up by name, version and architecture, so an entry without them is never found.",
      fix: "Use the same name and versions as in spec.machineImages, with architecture amd64 or arm64.",
      example: { base: `context/${type}-profile`, change: { [`${ENTRIES}/-`]: { ...examples.entry, version: "" } } },
      check: (view) => checkEntries(layout, view),
    }),
    defineRule({
      id: `${type}/image-flavors`,
      ...forBoth,
      summary:
        "An entry with flavors must describe its images only in the flavors, and use only capabilities that the profile defines.",
      why: "A pool gets the flavor that matches its machine type. Undefined capabilities and the entry's own fields are ignored.",
      fix: "Define the capabilities in spec.machineCapabilities, and give each flavor one architecture and its own image.",
      example: {
        base: `context/${type}-capabilities-profile`,
        change: { [`${ENTRIES}/0/capabilityFlavors/0/capabilities/architecture`]: ["x86_64"] },
      },
      check: (view) => checkFlavors(layout, view),
    }),
    kinds.profileRule({
      id: `${type}/image-mapping`,
      summary: "Every image version that a profile offers needs an image for each of its architectures or flavors.",
      why: "A pool could choose the version, or be updated to it during maintenance, and then get no machines.",
      fix: "Add the entry to spec.providerConfig.machineImages, or remove the version from spec.machineImages.",
      example: { change: { "/spec/machineImages/0/versions/-": { version: "2150.0.0", architectures: ["amd64"] } } },
      check: (view) => checkMapping(layout, view),
    }),
    kinds.namespacedRule({
      id: `${type}/namespaced-image-mapping`,
      summary: `Each image version that a NamespacedCloudProfile adds needs an image for each architecture or flavor${layout.isRegional ? ", in each of its regions" : ""}.`,
      why: "The parent has no image for a version that it does not offer, so a pool that chose it would get no machines.",
      fix: "Add the entry to spec.providerConfig.machineImages. A version of the parent that only gets a new expiry date needs no entry.",
      example: { change: { "/spec/machineImages/0/versions/0/architectures/-": "arm64" } },
      check: (view) => checkNamespacedMapping(layout, view),
    }),
    kinds.namespacedRule({
      id: `${type}/namespaced-image-entries`,
      summary:
        "A NamespacedCloudProfile can have image entries only for the versions, architectures and flavors that it adds.",
      why: "A pool can use only the versions in spec.machineImages. An entry for a version of the parent would conflict with the parent's entry.",
      fix: "Add the version to spec.machineImages with a number that the parent does not use, or remove the entry.",
      example: { change: { [`${ENTRIES}/-`]: examples.entry } },
      check: (view) => checkNamespacedEntries(layout, view),
    }),
  ];
}
