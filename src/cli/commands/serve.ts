import type { Command } from "commander";
import { addDataOption, addPolicyOptions, type DataOptions, type PolicyOptions } from "../options.js";

interface ServeOptions extends PolicyOptions, DataOptions {
  host: string;
  port: string;
  certDir: string;
}

export function addServe(program: Command): void {
  const command = program
    .command("serve")
    .description("run the admission webhook")
    .option("--host <address>", "the address to listen on", "127.0.0.1")
    .option("--port <port>", "the port to listen on", "9443")
    .option("--cert-dir <dir>", "the folder of tls.crt, tls.key and ca.crt", "certs");
  addDataOption(command);
  addPolicyOptions(command);
  command.action(async (options: ServeOptions) => {
    const { fastify } = await import("fastify");
    const { generate } = await import("selfsigned");
    const { loadEngine } = await import("../load-engine.js");
    const { readObjects } = await import("../../input/read-objects.js");
    const { ObjectStore } = await import("../../inventory/object-store.js");
    const { admissionRoutes } = await import("../../webhook/routes.js");
    const engine = loadEngine(options);
    const inventory = new ObjectStore(engine.catalogue.related, await readObjects(options.data ?? []));
    const pair = await generate(undefined, { keyType: "ec", algorithm: "sha256" });
    const app = fastify({ https: { key: pair.private, cert: pair.cert } });
    await app.register(admissionRoutes, { engine, inventory, log: app.log });
    app.get("/readyz", () => "ok");
    await app.listen({ host: options.host, port: Number(options.port) });
  });
}
