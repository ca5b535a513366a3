import { defineDefault, type Default } from "../../../engine/defaults.js";
import { statusImageEdits } from "../../gardener/images/defaults.js";
import { nameKey, statusEdits, type ListMerge } from "../../gardener/status-merge.js";
import type { MachineTypeSettings } from "../generated/types.js";
import { azureImages } from "../images.js";
import { azure } from "../kinds.js";

const appendingTypes: ListMerge<MachineTypeSettings> = { keyOf: nameKey, join: ([first]) => first };

export const defaultStatusConfig: Default = defineDefault({
  id: "azure/default-status-config",
  kinds: [azure.namespacedProfile],
  summary:
    "When Gardener writes the status of a NamespacedCloudProfile, the profile's images and machine types are added to it.",
  writes: ["status"],
  *edits(view) {
    yield* statusImageEdits(azureImages, view);
    yield* statusEdits(view, "machineTypes", view.config?.machineTypes, appendingTypes);
  },
});
