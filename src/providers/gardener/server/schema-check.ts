// The whole schema of one of Gardener's kinds: names and types, and the constraints that the server rules report.
import type { View } from "../../../engine/kind.js";
import type { ServerRule, Violation } from "../../../engine/rule.js";
import { isKnownToCluster } from "../../../engine/written.js";
import { schemaCheck, type SchemaCheck } from "../../../schema/check.js";
import { unknownField } from "./unknown-fields.js";

export function wholeCheck(schema: string): SchemaCheck {
  return schemaCheck(schema, { withoutProviderConfigs: true, unknownKeys: unknownField });
}

/** The rule also reports the constraints that name it in `x-rule`, unless it has its own words for the same field. */
export function withConstraints(rule: ServerRule): ServerRule {
  const check = (view: View, old?: View): Iterable<Violation> => {
    const violations = rule.check?.(view, old) ?? [];
    if (view.faults.all.length === 0) return violations;
    const breaches = view.faults.all.filter(
      (fault) => fault.rule === rule.id && !(fault.isUnknownKey && isKnownToCluster(fault.path, view, old)),
    );
    if (breaches.length === 0) return violations;
    const own = [...violations];
    const fields = new Set(own.map(({ path }) => path.toString()));
    return [...own, ...breaches.filter(({ path }) => !fields.has(path.toString()))];
  };
  return { ...rule, check };
}
