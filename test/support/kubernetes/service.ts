import { setTimeout as sleep } from "node:timers/promises";
import type { Replica } from "./replica.js";
import { startTcpProxy } from "./tcp-proxy.js";

/** Stands in for a Service: new connections go in turn to the replicas that were ready at the last probe. */
export async function startService() {
  const replicas: Replica[] = [];
  let ready: Replica[] = [];
  let turn = 0;
  let isOpen = true;
  const proxy = await startTcpProxy(() => ready[turn++ % ready.length]?.port);
  void (async () => {
    while (isOpen) {
      const probed = await Promise.all(replicas.map(async (replica) => ((await replica.isReady()) ? [replica] : [])));
      ready = probed.flat();
      await sleep(200);
    }
  })();
  return {
    port: proxy.port,
    replicas,
    ready: () => ready,
    close: () => ((isOpen = false), proxy.close()),
  };
}
