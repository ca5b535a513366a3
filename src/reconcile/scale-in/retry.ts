import pRetry from "p-retry";
import { ReconcileError } from "../errors.js";

const RETRIES = 6;
const FIRST_DELAY_MS = 25;

/** Repeats a step that reads and then writes on a condition, while the API server is away or another writer wins. */
export function persistently<T>(step: () => Promise<T>, signal: AbortSignal): Promise<T> {
  return pRetry(step, {
    retries: RETRIES,
    minTimeout: FIRST_DELAY_MS,
    randomize: true,
    signal,
    shouldRetry: ({ error }) => error instanceof ReconcileError && error.retryable,
  });
}
