import t, { type Test } from "tap";
import { ApiServer, type ApiServerOptions } from "./api-server.js";
import { findBinaries, HOW_TO_GET_BINARIES } from "./binaries.js";

/** A test with its own API server, which its subtests share. Without the binaries it is skipped, or fails in CI. */
export function withApiServer(
  name: string,
  body: (t: Test, apiServer: ApiServer) => Promise<void> | void,
  options?: ApiServerOptions,
) {
  const skip = !process.env.CI && !findBinaries() && HOW_TO_GET_BINARIES;
  // Run without tap's runner, a file would get only 30 seconds.
  t.setTimeout(600_000);
  return t.test(name, { skip, timeout: 600_000 }, async (t) => {
    const apiServer = await ApiServer.start(options);
    t.teardown(() => apiServer.stop());
    await body(t, apiServer);
  });
}
