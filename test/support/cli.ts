import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { ROOT } from "./examples.js";

/** The built command; `npm test` builds it first. */
export const COMMAND = join(ROOT, "dist/cli/main.js");

export interface RunOptions {
  cwd?: string;
  input?: string | Buffer;
  env?: NodeJS.ProcessEnv;
  timeout?: number;
}

/** Runs a program to its end. It gets none of the developer's cluster or cloud settings. */
export async function run(
  program: string,
  args: string[],
  { cwd = ROOT, input, env, timeout = 120_000 }: RunOptions = {},
) {
  const child = spawn(program, args, { cwd, env: { PATH: process.env.PATH, HOME: cwd, ...env }, timeout });
  child.stdin.on("error", () => {}).end(input);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { status: status as number | null, stdout, stderr };
}

export const runCommand = (args: string[], options?: RunOptions) => run(process.execPath, [COMMAND, ...args], options);
