import type { Provider } from "../provider.js";
import { clusterApiLosses } from "./plan/losses.js";
import { clusterApiPlanner } from "./plan/planner.js";
import { clusterApiPrintable } from "./printable.js";
import { clusterApiRules, clusterApiServer } from "./server/catalogue.js";

/** Cluster API itself, with any infrastructure provider. It has only server rules, so the webhook registers nothing for it. */
export const clusterApiProvider: Provider = {
  kinds: [],
  rules: clusterApiRules,
  defaults: [],
  related: [],
  server: clusterApiServer,
  commandRules: Object.values(clusterApiLosses),
  printable: clusterApiPrintable,
  planner: clusterApiPlanner,
  serverFilled: [],
};
