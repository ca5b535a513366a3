import type { Command } from "commander";
import type { Context } from "../context.js";
import {
  addChangeOptions,
  addClusterOptions,
  addDataOption,
  addFindingsOptions,
  addInputOptions,
  addNowOption,
  addPolicyOptions,
} from "../options.js";
import type { LintOptions } from "./run.js";

export function addLint(program: Command, context: Context): void {
  const command = program.command("lint").description("check manifests as the webhook and the API server would");
  addDataOption(command);
  addInputOptions(command);
  addChangeOptions(command);
  addClusterOptions(command);
  addFindingsOptions(command);
  command.option("--only-new", "leave out the warnings that the earlier state had too");
  command.option("--fix", "edit the files where a finding has one certain remedy, and report the rest");
  addPolicyOptions(command);
  addNowOption(command);
  command.action(async (paths: string[], options: LintOptions) => {
    const { runLint } = await import("./run.js");
    context.exitCode = await runLint(paths, options, context);
  });
}
