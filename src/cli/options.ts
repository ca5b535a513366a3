// The options that several commands share.
import { InvalidArgumentError, Option, type Command } from "commander";
import { PRESETS, type Preset } from "../engine/levels.js";

export interface PolicyOptions {
  preset?: Preset;
  config?: string;
}

export interface DataOptions {
  data?: string[];
}

export interface ClusterOptions {
  kubeconfig?: string;
  context?: string;
}

export function repeatable(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function addPolicyOptions(command: Command): void {
  command
    .addOption(new Option("--preset <name>", "the set of rules (default: strict)").choices(PRESETS))
    .option("--config <file>", "levels and exemptions (default: provider-admission.yaml, if present)");
}

export function addDataOption(command: Command): void {
  command.option("--data <path>", "related objects, such as profiles, from a file or folder; repeatable", repeatable);
}

export function addClusterOptions(command: Command): void {
  command
    .option("--kubeconfig <file>", "the cluster, as for kubectl")
    .option("--context <name>", "the kubeconfig's context to use");
}
