import { Option, type Command } from "commander";
import { addPolicyOptions, type PolicyOptions } from "../options.js";

interface RulesOptions extends PolicyOptions {
  format: "text" | "json";
}

export function addRules(program: Command): void {
  const command = program
    .command("rules")
    .description("list the rules, with their level in each preset")
    .addOption(new Option("--format <format>", "the form of the list").choices(["text", "json"]).default("text"));
  addPolicyOptions(command);
  command.action(async (options: RulesOptions) => {
    const { loadEngine } = await import("../load-engine.js");
    const { rulesAsJson, rulesAsTable } = await import("../../report/rules.js");
    const engine = loadEngine(options);
    process.stdout.write(options.format === "json" ? rulesAsJson(engine.catalogue.rules) : rulesAsTable(engine));
  });
}
