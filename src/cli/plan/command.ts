import { Option, type Command } from "commander";
import type { Context } from "../context.js";
import {
  addChangeOptions,
  addClusterOptions,
  addDataOption,
  addInputOptions,
  addNowOption,
  addPolicyOptions,
  parseDuration,
} from "../options.js";
import type { PlanOptions } from "./run.js";

export function addPlan(program: Command, context: Context): void {
  const command = program
    .command("plan")
    .description("say which machines a change replaces, updates, creates or deletes");
  addInputOptions(command);
  addChangeOptions(command);
  addDataOption(command);
  addClusterOptions(command);
  command
    .addOption(
      new Option("--format <format>", "the output format").choices(["text", "json", "markdown"]).default("text"),
    )
    .addOption(new Option("--fail-on <effect>", "exit 1 if a machine is replaced or deleted").choices(["replace"]))
    .option("--expiring <duration>", "show the versions that expire in this time, such as 30d", parseDuration);
  addPolicyOptions(command);
  addNowOption(command);
  command.action(async (paths: string[], options: PlanOptions) => {
    const { runPlan } = await import("./run.js");
    context.exitCode = await runPlan(paths, options, context);
  });
}
