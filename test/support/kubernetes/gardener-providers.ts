import { join } from "node:path";
import type { ApiServer } from "./api-server.js";
import { eventually } from "./eventually.js";
import { binaryOf, type Program } from "./gardener-binary.js";
import { FEWER_COLLECTIONS, freePort, startDaemon, type Daemon } from "./processes.js";

/**
 * Starts a provider's real admission program, which registers its webhooks by itself. Without every one of these
 * flags it would listen on all addresses. Without our environment, it has no cloud's credentials.
 */
export async function startAdmission(program: Program, { kubeconfig, folder }: ApiServer): Promise<Daemon> {
  const [port, healthPort] = [await freePort(), await freePort()];
  const flags = [
    `--kubeconfig=${kubeconfig}`,
    "--leader-election=false",
    "--webhook-config-mode=url",
    `--webhook-config-url=127.0.0.1:${port}`,
    "--webhook-config-server-host=127.0.0.1",
    `--webhook-config-server-port=${port}`,
    `--webhook-config-cert-dir=${join(folder, `admission-${program.upstream}`)}`,
    "--metrics-bind-address=0",
    `--health-bind-address=127.0.0.1:${healthPort}`,
  ];
  const daemon = startDaemon(binaryOf(program), flags, { env: FEWER_COLLECTIONS });
  const isReady = async () => !daemon.isRunning() || (await fetch(`http://127.0.0.1:${healthPort}/readyz`)).ok;
  await eventually(`the admission program of ${program.upstream} is ready`, isReady);
  if (!daemon.isRunning()) throw new Error(`${binaryOf(program)} ended: ${daemon.output().slice(-2000)}`);
  return daemon;
}
