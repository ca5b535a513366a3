import { X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import type { Logger } from "pino";
import { InputError } from "../../engine/input-error.js";
import { readObjects } from "../../input/read-objects.js";
import { fixedInventory } from "../../inventory/source.js";
import { OPT_IN_PROVIDERS, optInProvidersExcept } from "../../providers/opt-in.js";
import { certificatesInDirectory } from "../../webhook/certificates/directory.js";
import { createLog } from "../../webhook/log.js";
import { WebhookServer } from "../../webhook/server.js";
import type { Context } from "../context.js";
import { loadSetup, type Setup } from "../setup.js";
import type { ServeOptions, ServeParts, ServeSettings } from "./parts.js";
import { requestToTry } from "./request-to-try.js";

function readClientCa(file: string): string {
  try {
    const pem = readFileSync(file, "utf8");
    new X509Certificate(pem);
    return pem;
  } catch (error) {
    throw new InputError(`--client-ca ${file} is not a readable certificate: ${(error as Error).message}`, {
      cause: error,
    });
  }
}

function isOnDataAlone({ data, kubeconfig, context, registerUrl, certSecret }: ServeOptions): boolean {
  return data !== undefined && (kubeconfig ?? context ?? registerUrl ?? certSecret) === undefined;
}

async function openParts(options: ServeSettings, setup: Setup, log: Logger): Promise<ServeParts> {
  const { catalogue } = setup.engine;
  const { data } = options;
  const files =
    data &&
    fixedInventory(
      catalogue.related,
      await readObjects(data, { ...setup, warn: log.warn.bind(log), showProgress: undefined }),
    );
  if (files && isOnDataAlone(options)) {
    return { source: files, certificates: await certificatesInDirectory(options.certDir, [], log) };
  }
  const { partsInCluster } = await import("./in-cluster.js");
  return partsInCluster(options, catalogue, files, log);
}

/** SIGTERM and SIGHUP often come twice, so they stay handled while we drain. A SIGINT then ends the process at once. */
function stopSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    const stop = (signal: NodeJS.Signals): void => {
      process.off("SIGINT", stop);
      resolve(signal);
    };
    process.on("SIGTERM", stop).on("SIGHUP", stop).on("SIGINT", stop);
  });
}

export async function runServe(options: ServeOptions, context: Context): Promise<void> {
  // By default V8 lets garbage grow to four times the live heap, so a few large reviews could pass the pod's memory limit.
  setFlagsFromString("--heap-growing-percent=30");
  const findsEveryKind = options.data !== undefined && (options.kubeconfig ?? options.context) === undefined;
  const notEnabled = optInProvidersExcept(options.enableProviders ?? (isOnDataAlone(options) ? OPT_IN_PROVIDERS : []));
  const setup = await loadSetup(options, context, { findsEveryKind, notEnabled });
  const { engine } = setup;
  const clientCa = options.clientCa === undefined ? undefined : readClientCa(options.clientCa);
  const log = createLog(options.logLevel);
  const { source, certificates, coverage, register } = await openParts({ ...options, env: context.env }, setup, log);
  let isRegistered = !register;
  const server = new WebhookServer({
    engine,
    source,
    certificates,
    coverage,
    clientCa,
    log,
    isRegistered: () => isRegistered,
  });
  const stopping = new AbortController();
  let drainMs = 0;
  try {
    const stopped = stopSignal();
    const port = await server.listen(options.host, options.port);
    log.info({ host: options.host, port, preset: engine.preset, mode: engine.mode }, "listening");
    if (notEnabled.length > 0)
      log.info(
        { providers: notEnabled },
        "these providers refuse and default nothing until --enable-providers names them",
      );
    if (options.data && !options.certSecret)
      context.terminal.printHint(requestToTry(options.host, port, options.certDir));
    const registered = register?.(stopping.signal).then(() => {
      isRegistered = true;
      return stopped;
    });

    const signal = await Promise.race([stopped, registered ?? stopped]);
    log.info({ signal }, "shutting down");
    // A person at a terminal has no traffic to drain.
    if (signal !== "SIGINT") drainMs = options.drain * 1000;
    else if (options.registerUrl)
      log.warn(
        "the webhook is still registered, so the writes that it checks will fail; run `provider-admission unregister`",
      );
  } finally {
    stopping.abort();
    coverage?.close();
    await server.close(drainMs);
    await Promise.all([source.close(), certificates.close()]);
  }
}
