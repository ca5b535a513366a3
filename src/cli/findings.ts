// How `lint` and `audit` present their findings, and what they exit with.
import { Option, type Command } from "commander";
import { printable } from "../engine/wording.js";
import { describeProblem } from "../input/source.js";
import { Report, type Format, type RuleDescription } from "../report/report.js";
import { ExitCode } from "./exit-code.js";
import { readPackage } from "./package.js";

const FORMATS = {
  text: async (): Promise<Format> => (await import("../report/findings/text.js")).asText,
  json: async (): Promise<Format> => (await import("../report/findings/json.js")).asJson,
  sarif: async (): Promise<Format> => (await import("../report/findings/sarif.js")).asSarif,
  junit: async (): Promise<Format> => (await import("../report/findings/junit.js")).asJunit,
  github: async (): Promise<Format> => (await import("../report/findings/github.js")).asGithub,
};

export interface FindingsOptions {
  format: keyof typeof FORMATS;
  failOn: "deny" | "warn";
  allowEmpty?: boolean;
}

/** `--format`, `--fail-on` and `--allow-empty`. */
export function addFindingsOptions(command: Command): void {
  command
    .addOption(new Option("--format <format>", "the output's form").choices(Object.keys(FORMATS)).default("text"))
    .addOption(new Option("--fail-on <level>", "the lowest level to exit 1").choices(["deny", "warn"]).default("deny"))
    .option("--allow-empty", "exit 0 instead of 2 when there is no object to check");
}

export function startReport({ format }: FindingsOptions): Report {
  return new Report(format === "junit");
}

function errorsOf({ problems, summary }: Report, { allowEmpty }: FindingsOptions): string[] {
  if (problems.length > 0 || summary.checked > 0 || allowEmpty) return problems.map(describeProblem);
  return [`no object was checked (${summary.skipped} skipped); if that is as it should be, pass --allow-empty`];
}

/** Writes the findings to stdout and what could not be read to stderr, and gives the exit code. */
export async function printReport(
  report: Report,
  rules: readonly RuleDescription[],
  options: FindingsOptions,
): Promise<ExitCode> {
  const format = await FORMATS[options.format]();
  const warningsFail = options.failOn === "warn";
  const colour = process.stdout.isTTY && process.stdout.hasColors();
  for (const piece of format(report, { rules, version: readPackage().version, colour, warningsFail })) {
    process.stdout.write(piece);
  }
  const errors = errorsOf(report, options);
  for (const error of errors) console.error(`error: ${printable(error)}`);
  if (errors.length > 0) return ExitCode.unusableInput;
  const { denied, warned } = report.summary;
  return denied > 0 || (warningsFail && warned > 0) ? ExitCode.failed : ExitCode.fine;
}
