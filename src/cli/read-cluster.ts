import { connect } from "../cluster/client.js";
import { ClusterError } from "../cluster/cluster-error.js";
import { ClusterReader } from "../cluster/reader.js";
import { InputError } from "../input/input-error.js";
import type { ClusterOptions } from "./options.js";

function showProgress(text: string): void {
  if (!process.stderr.isTTY) return;
  process.stderr.cursorTo(0);
  process.stderr.write(text);
  process.stderr.clearLine(1);
}

/** Shows progress on a terminal meanwhile. A cluster that cannot be reached is unreadable input. */
export async function readCluster<T>(options: ClusterOptions, read: (reader: ClusterReader) => Promise<T>): Promise<T> {
  const reader = new ClusterReader(connect(options), ({ kind }, soFar) => {
    showProgress(`reading ${kind} objects: ${soFar}`);
  });
  try {
    return await read(reader);
  } catch (error) {
    throw error instanceof ClusterError
      ? new InputError(`cannot read the cluster: ${error.message}`, { cause: error })
      : error;
  } finally {
    showProgress("");
  }
}
