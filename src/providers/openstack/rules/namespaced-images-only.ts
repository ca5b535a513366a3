import { isList, isObject } from "../../../engine/json.js";
import type { Rule } from "../../../engine/rule.js";
import { parentOnlyFields } from "../../gardener/rules/parent-only-fields.js";
import { openstack } from "../kinds.js";

const OWN_KEYS = new Set(["apiVersion", "kind", "machineImages"]);
// Go tools write these zero values for a field that was never set. The other fields are pointers, and become null.
const ZERO_VALUES = new Map<string, unknown>([
  ["keystoneURL", ""],
  ["keystoneForceInsecure", false],
]);

function isEmpty(value: unknown): boolean {
  return isObject(value) ? Object.values(value).every(isEmpty) : isList(value) && value.length === 0;
}

export const namespacedImagesOnly: Rule = parentOnlyFields(openstack, {
  name: "namespaced-images-only",
  allowed: "machineImages",
  change: { "/spec/providerConfig/serverGroupPolicies": ["soft-affinity"] },
  setIn({ config = {}, faults }) {
    const newer = new Set(faults.newer.flatMap(({ path }) => (path.segments.length === 3 ? path.last : [])));
    return Object.entries(config).filter(
      ([key, value]) => !OWN_KEYS.has(key) && !newer.has(key) && !isEmpty(value) && value !== ZERO_VALUES.get(key),
    );
  },
});
