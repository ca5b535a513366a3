import { itemsOf } from "../../../engine/lists.js";
import type { Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import type { OfferedMachineType } from "../../gardener/generated/types.js";
import { knownParent } from "../../gardener/namespaced-profile.js";
import { profileConfigPath, specPath } from "../../gardener/paths.js";
import { azure } from "../kinds.js";

function namesOf(types: readonly OfferedMachineType[] = []): Set<string> {
  return new Set(types.map(({ name = "" }) => name));
}

export const namespacedMachineTypes: Rule = azure.namespacedRule({
  id: "azure/namespaced-machine-types",
  summary: "A NamespacedCloudProfile can configure only the machine types that it adds.",
  why: "Settings for a type of the parent, or for one that is not offered, would have no effect.",
  fix: "Add the type to spec.machineTypes, or remove the item. Change the parent's types in the parent.",
  example: {
    change: { "/spec/providerConfig/machineTypes/-": { name: "Standard_D4s_v5", acceleratedNetworking: false } },
  },
  *check(view) {
    const types = itemsOf(view.config?.machineTypes, profileConfigPath.child("machineTypes"));
    if (types.length === 0) return;
    const inherited = namesOf(knownParent(view)?.spec.machineTypes);
    const own = namesOf(view.object.spec?.machineTypes);
    for (const [{ name = "" }, path] of types) {
      if (inherited.has(name)) {
        const message = `machine type ${show(name)} belongs to the parent profile; configure it there, and remove this item`;
        yield { path, message, needs: [path.child("name")] };
      } else if (!own.has(name)) {
        yield {
          path,
          message: `machine type ${show(name)} is not in this profile's spec.machineTypes; add it there, or remove this item`,
          needs: [path.child("name"), specPath.child("machineTypes")],
        };
      }
    }
  },
});
