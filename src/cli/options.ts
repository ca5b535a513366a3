// The options that several commands share.
import { InvalidArgumentError, Option, type Command } from "commander";
import { MODES, PRESETS, type Mode, type Preset } from "../engine/levels.js";
import { DEFAULT_RENDER_SECONDS } from "../input/limits.js";
import { OPT_IN_PROVIDERS } from "../providers/opt-in.js";

export interface PolicyOptions {
  preset?: Preset;
  mode?: Mode;
  config?: string;
  plugin?: string[];
  now?: Date;
}

export interface OptInOptions {
  enableProviders?: string[];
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
    .addOption(
      new Option("--mode <mode>", "warn refuses nothing and writes no default (default: enforce)").choices(MODES),
    )
    .option("--config <file>", "levels and exemptions (default: the nearest provider-admission.yaml in the repository)")
    .option("--plugin <file>", "an ES module with rules of your own; repeatable", repeatable);
}

function providerNames(text: string, earlier: string[] = []): string[] {
  const names = text.split(",").filter(Boolean);
  if (names.every((name) => OPT_IN_PROVIDERS.some((known) => known === name))) return [...earlier, ...names];
  throw new InvalidArgumentError(`Use any of ${OPT_IN_PROVIDERS.join(",")}. The other providers are always enabled.`);
}

export function addOptInOption(command: Command, byDefault: string): void {
  const description = `also enforce the rules of any of ${OPT_IN_PROVIDERS.join(",")} (default: ${byDefault})`;
  command.option("--enable-providers <names>", description, providerNames);
}

const DATE_AND_TIME = /^(\d{4}-\d\d-\d\d)(?:T\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:\d\d))?$/;

function parseTime(text: string): Date {
  const day = DATE_AND_TIME.exec(text)?.[1];
  const time = new Date(text);
  // JavaScript reads February 30 as a day in March.
  if (day && !Number.isNaN(time.getTime()) && new Date(day).toISOString().startsWith(day)) return time;
  throw new InvalidArgumentError("It must be a date such as 2030-01-31, or a time such as 2030-01-31T12:00:00Z.");
}

const HOURS = { h: 1, d: 24, w: 7 * 24 };

/** In milliseconds. */
export function parseDuration(text: string): number {
  const [, amount, unit] = /^(\d{1,5})([hdw])$/.exec(text) ?? [];
  if (!unit) throw new InvalidArgumentError("It must be a number of hours, days or weeks, such as 12h, 30d or 6w.");
  return Number(amount) * HOURS[unit as keyof typeof HOURS] * 3_600_000;
}

export function addNowOption(command: Command): void {
  command.option("--now <time>", "the date or time at which versions and exemptions are checked for expiry", parseTime);
}

export function addDataOption(command: Command): void {
  command.option("--data <path>", "related objects, such as profiles, from a file or folder; repeatable", repeatable);
}

export function addClusterOptions(command: Command): void {
  command
    .option("--kubeconfig <file>", "the cluster, as for kubectl")
    .option("--context <name>", "the kubeconfig's context to use");
}

export function addExcludeOption(command: Command): void {
  command.option("--exclude <glob>", "skip the matching files in folders; repeatable", repeatable);
}

export function addChangeOptions(command: Command): void {
  command
    .option("--old <path>", "the earlier state, from a file or folder; repeatable", repeatable)
    .option("--base <ref>", "the earlier state, from the commit where this work left a git ref")
    .option("--exact-base", "take the ref of --base itself, as for a rollback")
    .option("-n, --namespace <name>", "the namespace of manifests that name none");
  addExcludeOption(command);
}

/** For the commands that also read a whole repository. */
export function addInputOptions(command: Command): void {
  command
    .argument("[path...]", "files, folders, or - for standard input (default: all that the repository deploys)")
    .option("--substitute <file>", "fill ${NAME} placeholders from the NAME=value lines of this file")
    .option("--stdin-filename <path>", "the file that findings in standard input or a pipe point to")
    .option(
      "--render-timeout <seconds>",
      `the time for one run of kustomize or helm (default: ${DEFAULT_RENDER_SECONDS})`,
      wholeNumber(1, 3600),
    );
}

const FINDINGS_FORMATS = ["text", "json", "sarif", "junit", "github", "gitlab", "markdown"] as const;

export interface FindingsOptions {
  format: (typeof FINDINGS_FORMATS)[number];
  failOn: "deny" | "warn";
  allowEmpty?: boolean;
  onlyNew?: boolean;
}

export function addFindingsOptions(command: Command): void {
  command
    .addOption(new Option("--format <format>", "the output's form").choices(FINDINGS_FORMATS).default("text"))
    .addOption(new Option("--fail-on <level>", "the lowest level to exit 1").choices(["deny", "warn"]).default("deny"))
    .option("--allow-empty", "exit 0 instead of 2 when there is no object to check");
}
