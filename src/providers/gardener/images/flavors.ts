// A flavor is one build of an image version, described by the capabilities that it supports.
import type { FieldPath } from "../../../engine/field-path.js";
import { memoize } from "../../../engine/memoize.js";
import type { Violation } from "../../../engine/rule.js";
import { oneOf, show, showAll } from "../../../engine/wording.js";
import { ARCHITECTURE, CapabilityDefinitions } from "../capabilities.js";
import type { Capabilities, CloudProfileSpec, OfferedVersion } from "../generated/types.js";
import { knownParent } from "../namespaced-profile.js";
import { specPath } from "../paths.js";
import type { ProfileView } from "../profile-view.js";
import { describeVersion, type VersionName } from "./image-index.js";

const MAX_CAPABILITIES_SHOWN = 5;
const definitionsPath = specPath.child("machineCapabilities");
const definitionsIn = memoize((spec: CloudProfileSpec) => new CapabilityDefinitions(spec.machineCapabilities));

/** A NamespacedCloudProfile uses its parent's definitions. Undefined if the parent is missing, or if the definitions are faulty. */
export function definitionsFor(view: ProfileView): CapabilityDefinitions | undefined {
  const owner = view.namespaced ? knownParent(view) : { spec: view.object.spec ?? {}, faults: view.faults };
  return owner && !owner.faults.touch(definitionsPath) ? definitionsIn(owner.spec) : undefined;
}

/** A version that declares no flavors has one, which supports everything. */
export function declaredFlavors({ capabilityFlavors }: OfferedVersion): readonly Capabilities[] {
  return capabilityFlavors?.length ? capabilityFlavors : [{}];
}

export function describeArchitecture(architecture: string): string {
  return `architecture ${show(architecture)}`;
}

/** `flavor {"architecture": ["amd64"]}`. */
export function describeFlavor(flavor: Capabilities): string {
  const names = Object.keys(flavor).sort();
  const shown = names.slice(0, MAX_CAPABILITIES_SHOWN).map((name) => `${show(name)}: ${show(flavor[name])}`);
  return `flavor {${shown.join(", ")}${names.length > shown.length ? ", ..." : ""}}`;
}

export function flavorsWithoutDefinitions(version: VersionName, entryPath: FieldPath): Violation {
  return {
    path: entryPath.child("capabilityFlavors"),
    message:
      `${describeVersion(version)} has flavors, but the CloudProfile defines no capabilities; ` +
      "define them in spec.machineCapabilities, or remove capabilityFlavors",
  };
}

export function* undefinedCapabilities(
  definitions: CapabilityDefinitions,
  capabilities: Capabilities,
  mapPath: FieldPath,
): Generator<Violation> {
  for (const [name, values] of Object.entries(capabilities)) {
    const path = mapPath.entry(name);
    const advice = "or add it to the CloudProfile's spec.machineCapabilities";
    if (!definitions.defines(name)) {
      yield {
        path,
        message: `capability ${show(name)} is not defined; use ${oneOf(definitions.names, name)}, ${advice}`,
        restsOn: [],
      };
      continue;
    }
    for (const value of new Set(values)) {
      if (definitions.defines(name, value)) continue;
      const allowed = oneOf(definitions.definedValues(name), value) || "no value";
      const message = `${show(value)} is not a value of capability ${show(name)}; use ${allowed}, ${advice}`;
      yield { path, message, restsOn: value, needs: [path] };
    }
  }
}

/** A mapped flavor must use only defined capabilities and values, and have one architecture. */
export function* capabilityViolations(
  definitions: CapabilityDefinitions,
  flavor: { capabilities?: Capabilities },
  flavorPath: FieldPath,
): Generator<Violation> {
  const { capabilities = {} } = flavor;
  yield* undefinedCapabilities(definitions, capabilities, flavorPath.child("capabilities"));

  const defined = definitions.definedValues(ARCHITECTURE);
  const named = capabilities[ARCHITECTURE] ?? [];
  if (defined.length <= 1 || named.length === 1) return;
  yield {
    path: flavorPath.child("capabilities").entry(ARCHITECTURE),
    message: `a flavor must have exactly one architecture, but this one has ${showAll(named) || "none"}; use ${oneOf(defined)}`,
    restsOn: named,
    needs: [flavorPath.child("capabilities", ARCHITECTURE)],
  };
}
