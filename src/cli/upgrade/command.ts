import { InvalidArgumentError, Option, type Command } from "commander";
import { parseLabelSelector, type LabelSelector } from "../../engine/label-selector.js";
import type { Context } from "../context.js";
import {
  addClusterOptions,
  addDataOption,
  addExcludeOption,
  addInputOptions,
  addNowOption,
  addPolicyOptions,
  parseDuration,
  repeatable,
} from "../options.js";
import type { UpgradeOptions } from "./run.js";

function parseMinor(text: string): string {
  if (/^v?\d{1,4}\.\d{1,4}$/.test(text)) return text.replace("v", "");
  throw new InvalidArgumentError("It must be a Kubernetes minor, such as 1.34. The profile decides the patch.");
}

function parseNames(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",")];
}

function parseSelector(text: string, earlier: LabelSelector[] = []): LabelSelector[] {
  const selector = parseLabelSelector(text);
  if (selector) return [...earlier, selector];
  throw new InvalidArgumentError('It must be a label selector, such as "team=shop,tier notin (db),!frozen".');
}

export function addUpgrade(program: Command, context: Context): void {
  const command = program
    .command("upgrade")
    .description("give each Shoot whose versions expire its next step, and edit the lines that supply them");
  addInputOptions(command);
  command
    .addOption(
      new Option("--expiring <duration>", "upgrade the versions that expire in this time")
        .argParser(parseDuration)
        .default(parseDuration("30d"), "30d"),
    )
    .option("--to <minor>", "also upgrade Kubernetes versions below this one, such as 1.34", parseMinor)
    .option("-n, --namespace <name>", "only the Shoots in this namespace, and those that name none")
    .option("--purpose <names>", "only the Shoots with one of these purposes; repeatable", parseNames)
    .option("-l, --selector <labels>", "only the Shoots with these labels, as for kubectl", parseSelector)
    .option("--old <path>", "a dump of what the cluster runs, from a file or folder; repeatable", repeatable)
    .option("--write", "edit the files")
    .addOption(
      new Option("--format <format>", "the output format").choices(["text", "json", "markdown"]).default("text"),
    );
  addExcludeOption(command);
  addDataOption(command);
  addClusterOptions(command);
  addPolicyOptions(command);
  addNowOption(command);
  command.action(async (paths: string[], options: UpgradeOptions) => {
    const { runUpgrade } = await import("./run.js");
    context.exitCode = await runUpgrade(paths, options, context);
  });
}
