import type { Test } from "tap";
import { runInProcess } from "../cli.js";
import type { ApiServer } from "./api-server.js";
import { relaxTimeouts } from "./manifests.js";
import { freePort } from "./processes.js";
import { Replica } from "./replica.js";

/** Starts `serve` and registers it. When the test ends, the server is left without our webhooks. */
export async function registerWebhook(t: Test, apiServer: ApiServer, flags: string[] = []): Promise<Replica> {
  const [port, kubeconfig] = [await freePort(), `--kubeconfig=${apiServer.kubeconfig}`];
  const webhook = new Replica(apiServer, port, [kubeconfig, `--register-url=https://127.0.0.1:${port}`, ...flags]);
  t.teardown(async () => {
    await webhook.process.stop();
    await runInProcess(["unregister", kubeconfig]);
  });
  await webhook.ready();
  await relaxTimeouts(apiServer);
  return webhook;
}
