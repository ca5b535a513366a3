// A run's temporary folder and child processes. Both are gone when the run ends, also by a signal.
import type { ChildProcess } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { InputError } from "../engine/input-error.js";
import { problemWith } from "../input/files.js";

export const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** For a child that leads its own process group, so that a wrapper script's children end too. */
export function killGroup({ pid }: ChildProcess): void {
  try {
    if (pid !== undefined) process.kill(-pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

export class Scratch {
  isClosed = false;
  private folder: string | undefined;
  private paths = 0;
  private readonly children = new Set<ChildProcess>();

  /** Nothing is there yet. */
  newPath(): string {
    this.folder ??= this.open();
    return join(this.folder, String(this.paths++));
  }

  adopt(child: ChildProcess): void {
    this.children.add(child.once("close", () => this.children.delete(child)));
  }

  async close(): Promise<void> {
    this.cleanUp();
    if (this.folder === undefined) return;
    // A signal that came during synchronous work is delivered in the next turn, and would be lost without a listener.
    await nextTurn().then(nextTurn);
    this.stopListening();
  }

  private open(): string {
    for (const signal of SIGNALS) process.on(signal, this.onSignal);
    try {
      return realpathSync(mkdtempSync(join(tmpdir(), "provider-admission-")));
    } catch (error) {
      this.stopListening();
      const { file, message } = problemWith(tmpdir(), error);
      throw new InputError(`cannot make a temporary folder in ${file}: ${message}; set TMPDIR`, { cause: error });
    }
  }

  private readonly onSignal = (signal: NodeJS.Signals): void => {
    this.cleanUp();
    this.stopListening();
    process.kill(process.pid, signal);
  };

  private stopListening(): void {
    for (const signal of SIGNALS) process.off(signal, this.onSignal);
  }

  private cleanUp(): void {
    this.isClosed = true;
    this.children.forEach(killGroup);
    if (this.folder !== undefined) rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
