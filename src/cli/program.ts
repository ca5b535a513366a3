import { Command, CommanderError } from "commander";
import { messageOf } from "../engine/wording.js";
import { releaseLines } from "../providers/provider-releases.js";
import { addAudit } from "./audit/command.js";
import { addCheck } from "./check/command.js";
import { addDefault } from "./default/command.js";
import { addExplain } from "./explain/command.js";
import { addInit } from "./init/command.js";
import { addLint } from "./lint/command.js";
import { addPlan } from "./plan/command.js";
import { addReconcile } from "./reconcile/command.js";
import { addRules } from "./rules/command.js";
import { addServe } from "./serve/command.js";
import { addUnregister } from "./unregister/command.js";
import { addUpgrade } from "./upgrade/command.js";
import type { Context } from "./context.js";
import { ExitCode } from "./exit-code.js";
import { readPackage } from "./package.js";
import { Terminal, type Streams } from "./terminal.js";

// Each of these only declares its flags, and imports what it needs when it runs: `lint` never loads Fastify.
const COMMANDS = [
  addServe,
  addUnregister,
  addInit,
  addCheck,
  addLint,
  addPlan,
  addUpgrade,
  addAudit,
  addDefault,
  addReconcile,
  addRules,
  addExplain,
];

function describeFailure(error: unknown): string {
  const isOfTemporaryFolder = error instanceof Error && (error as NodeJS.ErrnoException).syscall === "mkdtemp";
  const advice = isOfTemporaryFolder ? "cannot make a temporary folder, so set TMPDIR to a writable one: " : "";
  return advice + messageOf(error);
}

async function runCommand(args: readonly string[], context: Context): Promise<ExitCode> {
  const { terminal } = context;
  try {
    const { name, version, description } = readPackage();
    const versions = [version, ...releaseLines().map((line) => `follows ${line}`)].join("\n");
    const program = new Command(name).description(description).version(versions).exitOverride();
    program.configureOutput({ writeOut: terminal.print.bind(terminal), writeErr: terminal.printUsage });
    for (const addTo of COMMANDS) addTo(program, context);
    await program.parseAsync(args, { from: "user" });
    return context.exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? ExitCode.fine : ExitCode.noVerdict;
    describeFailure(error).split("\n").forEach(terminal.error);
    return ExitCode.noVerdict;
  }
}

/** Runs one command line, and gives its exit code. */
export async function runProgram(
  args: readonly string[],
  host: Streams & Pick<Context, "env">,
  loadProviders: Context["loadProviders"] = async () => (await import("../providers/index.js")).providers,
): Promise<ExitCode> {
  const terminal = new Terminal(host);
  const exitCode = await runCommand(args, { terminal, env: host.env, loadProviders, exitCode: ExitCode.fine });
  return (await terminal.finish()) ? exitCode : ExitCode.noVerdict;
}
