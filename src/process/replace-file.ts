// Not write-file-atomic: that ignores a short write, and renames the cut file into place when the disk is full.
import { randomUUID } from "node:crypto";
import { chmodSync, chownSync, closeSync, fsync, openSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { rename } from "node:fs/promises";
import { promisify } from "node:util";

/** Each flush and rename waits for the disk, which serves those that wait together at once. */
const CALLS_AT_ONCE = 8;

function temporaryFor(path: string): string {
  return `${path}.${randomUUID()}.tmp`;
}

function writeBeside(path: string, temporary: string, content: string | Buffer, flush: boolean): void {
  const former = statSync(path, { throwIfNoEntry: false });
  writeFileSync(temporary, content, { flag: "wx", flush });
  if (former) chmodSync(temporary, former.mode);
  if (former && process.getuid?.() === 0) chownSync(temporary, former.uid, former.gid);
}

/** Replaces the file with the whole content, or throws and leaves it as it was. It keeps its mode and owner. */
export function replaceFile(path: string, content: string | Buffer): void {
  const temporary = temporaryFor(path);
  try {
    writeBeside(path, temporary, content, true);
    renameSync(temporary, path);
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** The same for many files, in steps: `add` each, `flush`, `commit`, and after a failure `discard`. */
export class StagedFiles {
  readonly replaced = new Set<string>();
  /** The temporary file for each path. */
  private readonly staged = new Map<string, string>();

  add(path: string, content: Buffer): void {
    const temporary = temporaryFor(path);
    this.staged.set(path, temporary);
    writeBeside(path, temporary, content, false);
  }

  flush(): Promise<void> {
    return this.forEachStaged(async (temporary) => {
      const file = openSync(temporary, "r+");
      await promisify(fsync)(file).finally(() => {
        closeSync(file);
      });
    });
  }

  commit(): Promise<void> {
    return this.forEachStaged(async (temporary, path) => {
      await rename(temporary, path);
      this.staged.delete(path);
      this.replaced.add(path);
    });
  }

  /** Removes what has not been committed. */
  discard(): void {
    for (const temporary of this.staged.values()) rmSync(temporary, { force: true });
    this.staged.clear();
  }

  /** It fails only once no call is under way. */
  private async forEachStaged(work: (temporary: string, path: string) => Promise<void>): Promise<void> {
    const entries = this.staged.entries();
    const workers = Array.from({ length: CALLS_AT_ONCE }, async () => {
      for (const [path, temporary] of entries) await work(temporary, path);
    });
    await Promise.allSettled(workers);
    await Promise.all(workers);
  }
}
