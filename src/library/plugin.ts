import type { FastifyPluginCallback } from "fastify";
import type { Inventory } from "../engine/inventory.js";
import { logDecision } from "../webhook/decision.js";
import { addReviewRoutes } from "../webhook/routes.js";
import { createEngine, createInventory, type Engine } from "./engine.js";

export interface AdmissionPluginOptions {
  /** By default, the strict preset. */
  readonly engine?: Engine;
  /** By default, empty. A function is called for each review, so that the inventory can be replaced. */
  readonly inventory?: Inventory | (() => Inventory);
}

/** Adds POST /validate and /mutate, and logs a line per decision. TLS and probes are the host's. */
export const admissionPlugin: FastifyPluginCallback<AdmissionPluginOptions> = (app, options, done) => {
  const { engine = createEngine(), inventory = createInventory() } = options;
  addReviewRoutes(app, {
    engine,
    inventory: typeof inventory === "function" ? inventory : () => inventory,
    onDecision: (decision) => {
      logDecision(app.log, decision);
    },
  });
  done();
};
