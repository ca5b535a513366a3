import type { Command } from "commander";
import { addChangeOptions, loadChange, type ChangeOptions } from "../change.js";
import { addFindingsOptions, printReport, startReport, type FindingsOptions } from "../findings.js";
import { addDataOption, addPolicyOptions, type PolicyOptions } from "../options.js";

export function addLint(program: Command): void {
  const command = program
    .command("lint")
    .description("give the webhook's verdict on manifests, without a cluster")
    .argument("<path...>", "files, folders, or - for standard input");
  addDataOption(command);
  addChangeOptions(command);
  addFindingsOptions(command);
  addPolicyOptions(command);
  command.action(async (paths: string[], options: ChangeOptions & FindingsOptions & PolicyOptions) => {
    const { loadEngine } = await import("../load-engine.js");
    const { lintChange, duplicateKey } = await import("../lint.js");
    const engine = loadEngine(options);
    const report = startReport(options);
    lintChange(await loadChange(paths, options, engine, { keepGoing: true }), engine, report);
    process.exitCode = await printReport(report, [...engine.catalogue.rules, duplicateKey], options);
  });
}
