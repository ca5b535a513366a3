import jsonPatch from "fast-json-patch";
import type { FastifyBaseLogger, FastifyPluginCallback } from "fastify";
import type { Engine } from "../engine/engine.js";
import type { Inventory } from "../engine/inventory.js";
import { allowed, faulted, patched, verdict } from "./response.js";
import { parseReview } from "./review.js";

// An update carries two objects of up to 3 MiB each, which is what the API server takes from a client.
export const BODY_LIMIT = 7 * 1024 * 1024;

export interface RouteOptions {
  engine: Engine;
  inventory: Inventory;
  log: FastifyBaseLogger;
}

export const admissionRoutes: FastifyPluginCallback<RouteOptions> = (app, { engine, inventory, log }, done) => {
  app.post("/validate", { bodyLimit: BODY_LIMIT }, ({ body }) => {
    const { uid, object, ...review } = parseReview(body);
    if (!object) return allowed(uid);
    try {
      return verdict(uid, object, engine.validate({ ...review, object, inventory }));
    } catch (error) {
      log.error({ uid, err: error }, "fault while validating");
      return faulted(uid);
    }
  });

  app.post("/mutate", { bodyLimit: BODY_LIMIT }, ({ body }) => {
    const { uid, object, ...review } = parseReview(body);
    if (!object) return allowed(uid);
    try {
      return patched(uid, jsonPatch.compare(object, engine.applyDefaults({ ...review, object, inventory })));
    } catch (error) {
      log.error({ uid, err: error }, "fault while defaulting");
      return allowed(uid);
    }
  });
  done();
};
