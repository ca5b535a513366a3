// The least that any webhook on Fastify does: parse the review, as cheaply as the product does, and allow it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { fastify } from "fastify";

const [certDir, port] = process.argv.slice(2);
const read = (name) => readFileSync(join(certDir, name));
const app = fastify({ https: { cert: read("tls.crt"), key: read("tls.key") } });
app.addContentTypeParser("application/json", { parseAs: "buffer" }, (_request, body, done) => {
  done(null, JSON.parse(body.toString()));
});
app.get("/readyz", () => "ok");
app.post("/validate", ({ body: { apiVersion, kind, request } }) => {
  return { apiVersion, kind, response: { uid: request.uid, allowed: true } };
});
await app.listen({ host: "127.0.0.1", port: Number(port) });
