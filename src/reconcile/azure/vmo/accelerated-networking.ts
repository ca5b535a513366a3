import type { CloudProfileConfig, ImageEntry } from "../../../providers/azure/generated/types.js";
import { architectureOf } from "../../../providers/gardener/images/layout.js";
import { ARCHITECTURE, CapabilityDefinitions, DEFAULT_ARCHITECTURE } from "../../../providers/gardener/capabilities.js";
import type { Capabilities, CloudProfileSpec, Worker } from "../../../providers/gardener/generated/types.js";

const NETWORKING = "azure-networking";
const ACCELERATED = "accelerated";

/** A profile, or what a namespaced one adds to its parent. */
export interface ProfilePart {
  readonly spec: CloudProfileSpec;
  readonly config: CloudProfileConfig | undefined;
}

type Machine = NonNullable<Worker["machine"]>;

/** Where the parts disagree, the first wins. */
export function supportsAcceleratedNetworking(machine: Machine, parts: readonly ProfilePart[]): boolean {
  const { type, image, architecture } = machine;
  const isType = ({ name }: { name?: string }): boolean => name === type;
  const entries = parts
    .flatMap(({ config }) => config?.machineImages?.filter(({ name }) => name === image?.name) ?? [])
    .flatMap(({ versions = [] }) => versions.filter(({ version }) => version === image?.version));
  const definitions = new CapabilityDefinitions(parts.flatMap(({ spec }) => spec.machineCapabilities ?? []));
  if (!definitions.inUse) {
    const settings = parts.flatMap(({ config }) => config?.machineTypes?.find(isType) ?? []);
    const entry = entries.find((each) => architectureOf(each) === (architecture ?? DEFAULT_ARCHITECTURE));
    return settings[0]?.acceleratedNetworking === true && entry?.acceleratedNetworking === true;
  }

  const [offered] = parts.flatMap(({ spec }) => spec.machineTypes?.find(isType) ?? []);
  const ownArchitecture = architecture ?? offered?.architecture;
  const needs = { ...(ownArchitecture && { [ARCHITECTURE]: [ownArchitecture] }), ...offered?.capabilities };
  const flavor = offered && chooseFlavor(flavorsOf(entries), needs, definitions);
  return (
    Boolean(flavor) && [needs, flavor].every((each) => definitions.valuesOf(each, NETWORKING).includes(ACCELERATED))
  );
}

function flavorsOf(entries: readonly ImageEntry[]): Capabilities[] {
  const mapped = entries.find(({ capabilityFlavors }) => capabilityFlavors?.length)?.capabilityFlavors;
  if (mapped) return mapped.map(({ capabilities = {} }) => capabilities);
  return entries.map((entry) => ({
    [ARCHITECTURE]: [architectureOf(entry)],
    [NETWORKING]: entry.acceleratedNetworking ? ["basic", ACCELERATED] : ["basic"],
  }));
}

/** As Gardener chooses: of the flavors that suit the machine type, the one whose values are defined first. */
function chooseFlavor(
  flavors: readonly Capabilities[],
  needs: Capabilities,
  definitions: CapabilityDefinitions,
): Capabilities | undefined {
  const has = (holder: Capabilities, name: string, value: string): boolean =>
    definitions.valuesOf(holder, name).includes(value);
  let candidates = flavors.filter((flavor) =>
    definitions.names.every((name) => definitions.valuesOf(needs, name).some((value) => has(flavor, name, value))),
  );
  for (const name of definitions.names) {
    for (const value of definitions.definedValues(name)) {
      const preferred = candidates.filter((flavor) => has(flavor, name, value));
      if (preferred.length > 0) candidates = preferred;
    }
  }
  return candidates[0];
}
