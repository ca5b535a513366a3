// Locking a file that several processes share.
import { lazy } from "../engine/memoize.js";
import { retry } from "../http/retry.js";

export interface LockOptions {
  /** Ends the wait for the lock. */
  readonly signal?: AbortSignal;
  /** Called once, if another process has the lock. */
  readonly onWait?: () => void;
  /** Called if this process was stalled for so long that another one took the lock. */
  readonly onLost?: () => void;
}

/** The library installs signal handlers when it is loaded, and a run without `--apply` needs none. */
const loadLockLibrary = lazy(async () => {
  // Its handler would end the process at a file size limit. Node.js itself ignores the signal, and the write fails.
  process.on("SIGXFSZ", () => undefined);
  return (await import("proper-lockfile")).default;
});

/** Takes the lock `<name>.lock` and returns its release. The lock of a killed process expires after 10 seconds. */
export async function lock(name: string, { signal, onWait, onLost }: LockOptions = {}): Promise<() => Promise<void>> {
  const lockfile = await loadLockLibrary();
  let isLost = false;
  const onCompromised = (): void => {
    isLost = true;
    onLost?.();
  };
  const release = await retry(
    (attempt) => {
      if (attempt === 2) onWait?.();
      return lockfile.lock(name, { realpath: false, onCompromised });
    },
    {
      retries: Infinity,
      firstDelayMs: 5,
      longestDelayMs: 200,
      signal,
      isRetryable: (error) => (error as NodeJS.ErrnoException).code === "ELOCKED",
    },
  );
  return () => (isLost ? Promise.resolve() : release());
}
