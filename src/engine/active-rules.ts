import type { ActiveRule } from "./judge.js";
import { PRESETS, type Preset } from "./levels.js";
import type { Policy } from "./policy.js";
import type { Rule } from "./rule.js";
import { nearest, show } from "./wording.js";

/** A policy or a set of rules that cannot be used. */
export class PolicyError extends Error {
  override readonly name = "PolicyError";
}

export function unknownRuleMessage(id: string, rules: readonly Rule[]): string {
  const suggestion = nearest(
    id,
    rules.map((rule) => rule.id),
  );
  return `there is no rule ${show(id)}${suggestion === undefined ? "" : `; did you mean ${show(suggestion)}?`}`;
}

function checkIds(rules: readonly Rule[], policy: Policy): void {
  const known = new Set<string>();
  for (const { id } of rules) {
    if (known.has(id)) throw new PolicyError(`two rules have the id ${show(id)}`);
    known.add(id);
  }
  const named = [...Object.keys(policy.rules ?? {}), ...(policy.exemptions ?? []).flatMap((each) => each.rules)];
  const unknown = named.find((id) => !known.has(id));
  if (unknown !== undefined) throw new PolicyError(unknownRuleMessage(unknown, rules));
}

/** The rules that the policy leaves on, at their levels. */
export function activeRules(rules: readonly Rule[], policy: Policy, preset: Preset): ActiveRule[] {
  if (!PRESETS.includes(preset)) throw new PolicyError(`the preset is ${PRESETS.join(" or ")}, not ${show(preset)}`);
  checkIds(rules, policy);
  const configured = new Map(Object.entries(policy.rules ?? {}));
  return rules.flatMap((rule) => {
    const level = configured.get(rule.id) ?? rule.levels[preset];
    if (level === "off") return [];
    const onlyStrictRefuses = !configured.has(rule.id) && preset === "strict" && rule.levels.upstream !== "deny";
    const hint = onlyStrictRefuses ? " (to relax: --preset upstream, or set the rule to warn in the config file)" : "";
    return { rule, level, hint, exemptions: policy.exemptions?.filter((each) => each.rules.includes(rule.id)) ?? [] };
  });
}
