import type { Catalogue } from "../../engine/catalogue.js";
import { defaultCapabilityFlavors } from "./defaults/default-capability-flavors.js";
import { defaultStatusConfig } from "./defaults/default-status-config.js";
import { domainCounts } from "./rules/domain-counts.js";
import { faultDomainsChanged } from "./rules/fault-domains-changed.js";
import { imageAvailable } from "./rules/image-available.js";
import { imageEntries } from "./rules/image-entries.js";
import { imageFlavors } from "./rules/image-flavors.js";
import { imageMapping } from "./rules/image-mapping.js";
import { imageReference } from "./rules/image-reference.js";
import { namespacedFields } from "./rules/namespaced-fields.js";
import { namespacedImageEntries } from "./rules/namespaced-image-entries.js";
import { namespacedImageMapping } from "./rules/namespaced-image-mapping.js";
import { namespacedMachineTypes } from "./rules/namespaced-machine-types.js";

export const profileCatalogue: Partial<Catalogue> = {
  rules: [
    domainCounts,
    faultDomainsChanged,
    namespacedFields,
    imageEntries,
    imageReference,
    imageFlavors,
    imageMapping,
    namespacedImageMapping,
    namespacedImageEntries,
    namespacedMachineTypes,
    imageAvailable,
  ],
  defaults: [defaultCapabilityFlavors, defaultStatusConfig],
};
