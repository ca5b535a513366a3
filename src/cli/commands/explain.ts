import type { Command } from "commander";
import { InputError } from "../../input/input-error.js";
import { addPolicyOptions, type PolicyOptions } from "../options.js";

export function addExplain(program: Command): void {
  const command = program
    .command("explain")
    .description("give one rule's reason and the way out")
    .argument("<id>", "the rule's id, as a finding shows it");
  addPolicyOptions(command);
  command.action(async (id: string, options: PolicyOptions) => {
    const { loadEngine } = await import("../load-engine.js");
    const { unknownRuleMessage } = await import("../../engine/active-rules.js");
    const { explanationOf, reasonsOf } = await import("../../report/rules.js");
    const { duplicateKey } = await import("../lint.js");
    const engine = loadEngine(options);
    const rule = engine.catalogue.rules.find((each) => each.id === id);
    if (!rule && id !== duplicateKey.id) throw new InputError(unknownRuleMessage(id, engine.catalogue.rules));
    process.stdout.write(rule ? explanationOf(rule, engine.levelOf(id)) : reasonsOf(duplicateKey));
  });
}
