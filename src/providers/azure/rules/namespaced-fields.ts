import { isList } from "../../../engine/json.js";
import type { Rule } from "../../../engine/rule.js";
import { parentOnlyFields } from "../../gardener/rules/parent-only-fields.js";
import { azure } from "../kinds.js";

export const namespacedFields: Rule = parentOnlyFields(azure, {
  name: "namespaced-fields",
  allowed: "machineImages and machineTypes",
  change: { "/spec/providerConfig/countFaultDomains": [{ region: "westeurope", count: 2 }] },
  setIn: ({ config: { countFaultDomains, countUpdateDomains, cloudConfiguration } = {} }) =>
    Object.entries({ countFaultDomains, countUpdateDomains, cloudConfiguration }).filter(([, value]) =>
      isList(value) ? value.length > 0 : value !== undefined,
    ),
});
