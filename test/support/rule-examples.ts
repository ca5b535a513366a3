import { catalogue } from "../../src/providers/index.js";
import { Engine } from "../../src/engine/engine.js";
import type { Finding } from "../../src/engine/finding.js";
import type { Rule } from "../../src/engine/rule.js";
import { edited, example as fromFile } from "./examples.js";
import { requestFor } from "./scenario.js";

/** What a rule finds in its own example, under a preset that has the rule. */
export function findingsOfExample(rule: Rule): Finding[] {
  const { id, levels, example } = rule;
  const serverRules = rule.isServerRule;
  const now = () => new Date(example?.now ?? Date.now());
  const context = Object.entries(example?.beside ?? {}).map(([name, edits]) => edited(fromFile(name), edits));
  const engine = new Engine(
    catalogue,
    { preset: levels.upstream === "off" ? "strict" : "upstream" },
    { serverRules, now },
  );
  return example ? engine.validate(requestFor({ ...example, context })).filter(({ rule }) => rule === id) : [];
}
