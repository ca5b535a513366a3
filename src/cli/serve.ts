import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { LevelWithSilent } from "pino";
import type { Engine } from "../engine/engine.js";
import { InputError } from "../input/input-error.js";
import { readObjects } from "../input/read-objects.js";
import { fixedInventory, type InventorySource } from "../inventory/source.js";
import { certificatesInDirectory } from "../webhook/certificates/directory.js";
import { createLog } from "../webhook/log.js";
import { WebhookServer } from "../webhook/server.js";
import { loadEngine } from "./load-engine.js";
import type { DataOptions, PolicyOptions } from "./options.js";
import { requestToTry } from "./request-to-try.js";

export interface ServeOptions extends PolicyOptions, DataOptions {
  host: string;
  port: number;
  certDir: string;
  clientCa?: string;
  drain: number;
  logLevel: LevelWithSilent;
}

function readClientCa(file: string): string {
  try {
    const pem = readFileSync(file, "utf8");
    new X509Certificate(pem);
    return pem;
  } catch (error) {
    throw new InputError(`--client-ca ${file} is no readable certificate: ${(error as Error).message}`, {
      cause: error,
    });
  }
}

async function openInventory(options: ServeOptions, { catalogue }: Engine): Promise<InventorySource> {
  return fixedInventory(catalogue.related, await readObjects(options.data ?? []));
}

async function stopSignal(): Promise<string> {
  return Promise.race(["SIGTERM", "SIGINT"].map((signal) => once(process, signal).then(() => signal)));
}

export async function serve(options: ServeOptions): Promise<void> {
  const engine = loadEngine(options);
  const clientCa = options.clientCa === undefined ? undefined : readClientCa(options.clientCa);
  const log = createLog(options.logLevel);
  const source = await openInventory(options, engine);
  const certificates = await certificatesInDirectory(options.certDir, [], log);
  const server = new WebhookServer({ engine, source, certificates, clientCa, log });

  const stopped = stopSignal();
  const port = await server.listen(options.host, options.port);
  log.info({ host: options.host, port, preset: engine.preset }, "listening");
  if (options.data) process.stdout.write(requestToTry(options.host, port, options.certDir));

  const signal = await stopped;
  log.info({ signal }, "shutting down");
  // A person at a terminal has no traffic to drain.
  await server.close(signal === "SIGTERM" ? options.drain * 1000 : 0);
  await Promise.all([source.close(), certificates.close()]);
}
