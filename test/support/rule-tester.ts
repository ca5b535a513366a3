import t from "tap";
import { catalogue } from "../../src/providers/index.js";
import { Engine } from "../../src/engine/engine.js";
import { asApplied, requestFor, type Scenario } from "./scenario.js";

export interface RuleCase extends Partial<Scenario> {
  name: string;
  /** The field of every refusal by the rule, in order. */
  deny?: string[];
  /** The field of every warning by the rule, in order. */
  warn?: string[];
  /** The first finding's whole message. */
  message?: string;
}

/** Runs the real engine on frozen manifests, and compares every finding of one rule. */
export function testRule(
  id: string,
  common: Partial<Scenario> & { base: string; serverRules?: boolean },
  cases: RuleCase[],
) {
  const tested = catalogue.rules.find((rule) => rule.id === id);
  if (!tested) throw new Error(`no rule ${id}`);
  const serverRules = common.serverRules ?? tested.isServerRule;
  t.test(id, async (t) => {
    for (const { name, deny = [], warn = [], message, ...own } of cases) {
      const scenario = { ...common, ...own };
      const engine = new Engine(catalogue, { preset: scenario.preset }, { serverRules });
      const request = requestFor(scenario);
      const findings = engine
        .validate(serverRules ? asApplied(request, request.oldInventory ?? request.inventory) : request)
        .filter(({ rule }) => rule === id);
      const fieldsAt = (level: string) => findings.filter((each) => each.level === level).map((each) => each.field);
      t.strictSame({ deny: fieldsAt("deny"), warn: fieldsAt("warn") }, { deny, warn }, name);
      if (message !== undefined) t.equal(findings[0]?.message, message, `${name}: the wording`);
    }
  });
}
