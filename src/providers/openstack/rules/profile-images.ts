import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule, type Violation } from "../../../engine/rule.js";
import type { CapabilityDefinitions } from "../../gardener/capabilities.js";
import { capabilityViolations, definitionsFor, flavorsWithoutDefinitions } from "../../gardener/images/flavors.js";
import { describeVersion } from "../../gardener/images/image-index.js";
import { checkFlavorRegions, checkRegions, flavorsIn } from "../../gardener/images/layout.js";
import { incompleteImages, mappedEntries, type MappedEntry } from "../../gardener/images/mapping.js";
import type { ImageVersion } from "../generated/types.js";
import { openstack } from "../kinds.js";

function* flavorViolations(
  mapped: MappedEntry<ImageVersion>,
  definitions?: CapabilityDefinitions,
): Generator<Violation> {
  const { entry, path } = mapped;
  if (!entry.capabilityFlavors?.length) return;
  if (definitions && !definitions.inUse) yield flavorsWithoutDefinitions(mapped, path);
  if (definitions?.inUse && entry.regions?.length) {
    const message = `${describeVersion(mapped)} has both regions and capabilityFlavors; move the regions into flavors`;
    yield { path, message };
  }
  for (const [flavor, flavorPath] of flavorsIn(entry, path)) {
    if (definitions?.inUse) yield* capabilityViolations(definitions, flavor, flavorPath);
    yield* checkRegions(flavor, flavorPath, "id", true);
    yield* checkFlavorRegions(flavor, flavorPath);
  }
}

export const profileImages: Rule = defineRule({
  id: "openstack/profile-images",
  kinds: [openstack.cloudProfile, openstack.namespacedProfile],
  levels: denyInEveryPreset,
  summary:
    "Each image mapping must be complete, and its flavors can use only the capabilities that the profile defines.",
  why: "Machines are created from the image id that is found by name, version, region and architecture or flavor.",
  fix: "Give each version either regions, with name and id, or capabilityFlavors that use spec.machineCapabilities.",
  example: {
    base: "context/openstack-profile",
    change: { "/spec/providerConfig/machineImages/0/versions/1/regions/-": { name: "eu-2" } },
  },
  *check(view) {
    yield* incompleteImages(view);
    const definitions = definitionsFor(view);
    for (const mapped of mappedEntries(view.config)) {
      yield* checkRegions(mapped.entry, mapped.path, "id", false);
      yield* flavorViolations(mapped, definitions);
    }
  },
});
