import type { FieldPath } from "../../../../engine/field-path.js";
import { isDump } from "../../../../engine/kube-object.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { itemsOf } from "../../../../engine/lists.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { oneOf, show, showAll } from "../../../../engine/wording.js";
import { ARCHITECTURE, ARCHITECTURES, DEFAULT_ARCHITECTURE, type CapabilityDefinitions } from "../../capabilities.js";
import type * as Api from "../../generated/types.js";
import { undefinedCapabilities } from "../../images/flavors.js";
import { offerOfSpec } from "../offer.js";
import {
  anyProfile,
  definitionsPath,
  keptImages,
  machineTypesPath,
  parentOffer,
  type WholeProfileView,
} from "./kinds.js";
import { checkRepeats } from "../repeats.js";

const RESERVED_PREFIX = "gardener-";

function* checkDefinitions(definitions: readonly Api.CapabilityDefinition[] = []): Generator<Violation> {
  const entries = itemsOf(definitions, definitionsPath);
  yield* checkRepeats(entries, "name", "capability");
  for (const [{ name, values }, path] of entries) {
    if (name?.startsWith(RESERVED_PREFIX))
      yield {
        path: path.child("name"),
        message: `names that start with "${RESERVED_PREFIX}" are Gardener's own; use another`,
      };
    if (name !== ARCHITECTURE) continue;
    for (const [value, at] of itemsOf(values, path.child("values"))) yield* checkArchitecture(value, ARCHITECTURES, at);
  }
  if (definitions.length === 0 || definitions.some(({ name }) => name === ARCHITECTURE)) return;
  yield {
    path: definitionsPath,
    message: `capability "${ARCHITECTURE}" is required; add it`,
    needs: [definitionsPath],
  };
}

function checkArchitecture(value: string, allowed: readonly string[], path: FieldPath): Violation[] {
  if (allowed.length === 0 || allowed.includes(value)) return [];
  return [{ path, message: `architecture ${show(value)} is not allowed; use ${oneOf(allowed, value)}` }];
}

function checkDefined(value: string, defined: CapabilityDefinitions, path: FieldPath): Violation[] {
  return defined.defines(ARCHITECTURE, value)
    ? []
    : checkArchitecture(value, defined.definedValues(ARCHITECTURE), path);
}

/** For a flavor or a machine type. */
function* checkCapabilities(
  own: Api.Capabilities,
  defined: CapabilityDefinitions,
  mapPath: FieldPath,
): Generator<Violation> {
  yield* undefinedCapabilities(defined, own, mapPath);
  const values = own[ARCHITECTURE] ?? [];
  if (values.length < 2) return;
  const message = `only one architecture is allowed here, but there are ${showAll(values)}; keep one`;
  yield { path: mapPath.entry(ARCHITECTURE), message };
}

function* checkVersion(
  { architectures = [], capabilityFlavors = [] }: Api.OfferedVersion,
  defined: CapabilityDefinitions,
  getsFlavors: boolean,
  path: FieldPath,
): Generator<Violation> {
  const [flavorsPath, allowed] = [path.child("capabilityFlavors"), defined.definedValues(ARCHITECTURE)];
  if (allowed.length > 1 && capabilityFlavors.length === 0 && !getsFlavors) {
    const message =
      "a version needs a flavor, because spec.machineCapabilities has several architectures; add capabilityFlavors, or map the version in the provider config";
    yield { path: flavorsPath, message };
  }
  for (const [flavor, at] of itemsOf(capabilityFlavors, flavorsPath)) {
    yield* checkCapabilities(flavor, defined, at);
    if (allowed.length > 1 && !flavor[ARCHITECTURE]?.length)
      yield { path: at.entry(ARCHITECTURE), message: `a flavor needs an architecture; use ${oneOf(allowed)}` };
  }
  const built = new Set(capabilityFlavors.flatMap((flavor) => flavor[ARCHITECTURE] ?? []));
  for (const [value, at] of itemsOf(architectures, path.child("architectures"))) {
    // The schema refuses any other value.
    if (!ARCHITECTURES.includes(value)) continue;
    if (built.size === 0) yield* checkDefined(value, defined, at);
    else if (!built.has(value))
      yield {
        path: at,
        message: `no flavor has architecture ${show(value)}; remove it, or add such a flavor`,
        needs: [flavorsPath],
      };
  }
}

function* checkType(
  type: Api.OfferedMachineType,
  defined: CapabilityDefinitions,
  isNamespaced: boolean,
  typePath: FieldPath,
): Generator<Violation> {
  const { architecture, capabilities = {} } = type;
  const path = typePath.child(ARCHITECTURE);
  yield* checkCapabilities(capabilities, defined, typePath.child("capabilities"));
  if (!architecture || !ARCHITECTURES.includes(architecture)) return;
  const [own, ...others] = capabilities[ARCHITECTURE] ?? [];
  if (own !== undefined && others.length === 0 && own !== architecture)
    yield { path, message: `architecture ${show(architecture)} differs from ${show(own)} in capabilities; remove it` };
  // Gardener turns the architecture of a namespaced type into its capability.
  if (isNamespaced && Object.keys(capabilities).length === 0) yield* checkDefined(architecture, defined, path);
}

/** Gardener derives a version's flavors from its architectures in a namespaced profile, and when capabilities first come. */
function getsFlavors(
  profile: WholeProfileView,
  old: WholeProfileView | undefined,
  image: string,
  entry: Api.OfferedVersion,
): boolean {
  const { version, architectures = [] } = entry;
  // An entry that moves the date of an inherited version needs none.
  if (profile.isNamespaced) return architectures.length > 0 || !!parentOffer(profile)?.entryOf({ image, version });
  if (!old) return false;
  const stored = offerOfSpec(old.spec);
  const before = stored.entryOf({ image, version });
  // An earlier file does not show the flavors that Gardener has derived.
  return (
    !stored.capabilities.inUse || (!isDump(old.object) && before !== undefined && !before.capabilityFlavors?.length)
  );
}

/** Without definitions, a CloudProfile has no capabilities. A namespaced profile's are read for their architecture. */
function* checkWithoutDefinitions(profile: WholeProfileView, old: WholeProfileView | undefined): Generator<Violation> {
  // The update that removes the definitions clears all capabilities.
  const isCleared = Boolean(old?.spec.machineCapabilities?.length);
  function* checkUnused(
    sets: readonly Api.Capabilities[],
    hasArchitecture: boolean,
    path: FieldPath,
  ): Generator<Violation> {
    if (profile.isNamespaced) {
      for (const value of hasArchitecture ? [] : new Set(sets.flatMap((each) => each[ARCHITECTURE] ?? [])))
        yield* checkArchitecture(value, ARCHITECTURES, path);
    } else if (sets.length > 0 && !isCleared) {
      const message = `the profile defines no capabilities; define them in spec.machineCapabilities, or remove ${path.last}`;
      yield { path, message };
    }
  }
  for (const [{ capabilityFlavors = [], architectures = [] }, path] of keptImages(profile).flatMap(
    ({ versions }) => versions,
  ))
    yield* checkUnused(capabilityFlavors, architectures.length > 0, path.child("capabilityFlavors"));
  for (const [{ capabilities = {}, architecture }, path] of itemsOf(profile.spec.machineTypes, machineTypesPath)) {
    const sets = Object.keys(capabilities).length > 0 ? [capabilities] : [];
    yield* checkUnused(sets, architecture !== undefined, path.child("capabilities"));
    if (architecture === "" && !profile.isNamespaced)
      yield* checkArchitecture("", ARCHITECTURES, path.child(ARCHITECTURE));
  }
}

export const profileCapabilities: ServerRule = defineServerRule({
  id: "gardener/profile-capabilities",
  kinds: anyProfile,
  levels: denyInEveryPreset,
  summary:
    "Machine types and image flavors have one architecture, and only the capabilities that the CloudProfile defines.",
  why: "Gardener matches images to machine types by these values.",
  fix: `Use a value of spec.machineCapabilities. Without those, give an architecture, or leave it out for ${DEFAULT_ARCHITECTURE}.`,
  example: { base: "context/openstack-profile", change: { "/spec/machineTypes/0/architecture": "x86_64" } },
  *check(profile, old) {
    const { spec, isNamespaced, faults } = profile;
    const types = itemsOf(spec.machineTypes, machineTypesPath);
    yield* checkDefinitions(spec.machineCapabilities);
    for (const [{ architecture }, path] of types)
      if (architecture) yield* checkArchitecture(architecture, ARCHITECTURES, path.child(ARCHITECTURE));
    const defined = (isNamespaced ? parentOffer(profile) : offerOfSpec(spec))?.capabilities;
    if (!defined || faults.touch(definitionsPath)) return;
    if (!defined.inUse) {
      yield* checkWithoutDefinitions(profile, old);
      return;
    }
    for (const [type, path] of types) yield* checkType(type, defined, isNamespaced, path);
    for (const { name, versions } of keptImages(profile)) {
      for (const [entry, path] of versions)
        yield* checkVersion(entry, defined, getsFlavors(profile, old, name, entry), path);
    }
  },
});
