// Servers and folders that never outlive the test, even one that is killed.
import { spawn, type SpawnOptions } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Runs a shell command when this process ends, which closes the shell's input. Returns a function to cancel it. */
function afterExit(command: string, argument: string): () => void {
  const shell = spawn("/bin/sh", ["-c", `read _ || { ${command}; }`, "sh", argument], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  shell.unref();
  (shell.stdin as Socket).on("error", () => {}).unref();
  return () => shell.stdin.end("\n");
}

/** The environment of a Go program that trades memory for time. */
export const FEWER_COLLECTIONS = { GOGC: "400" };

export interface Daemon {
  readonly pid: number;
  /** Its stdout and stderr so far. */
  output(): string;
  isRunning(): boolean;
  /** Resolves with the exit code. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

export function startDaemon(program: string, args: string[], options: SpawnOptions = {}): Daemon {
  const child = spawn(program, args, { ...options, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (text) => (output += text));
  const closed = once(child, "close").then(([code]) => code as number | null);
  child.once("exit", afterExit('kill -KILL "$1"', String(child.pid)));
  return {
    pid: child.pid!,
    output: () => output,
    isRunning: () => child.exitCode === null && child.signalCode === null,
    stop: (signal = "SIGKILL") => (child.kill(signal), closed),
  };
}

export function scratchFolder(): { path: string; remove(): void } {
  const path = mkdtempSync(join(tmpdir(), "provider-admission-"));
  const cancelCleanup = afterExit('sleep 1; rm -rf "$1"', path);
  return { path, remove: () => (rmSync(path, { recursive: true, force: true }), cancelCleanup()) };
}

/** A port below the ephemeral range, so that it is still free when its server restarts. */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = randomInt(10_000, 32_000);
    const server = createServer().listen(port, "127.0.0.1");
    try {
      await once(server, "listening");
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") continue;
      throw error;
    }
    await once(server.close(), "close");
    return port;
  }
}
