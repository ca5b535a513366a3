import { predictApply } from "../../src/change/apply/predict.js";
import { Engine, type Request } from "../../src/engine/engine.js";
import type { KubeObject } from "../../src/engine/kube-object.js";
import type { Preset } from "../../src/engine/levels.js";
import type { ExampleEdits } from "../../src/engine/rule.js";
import { catalogue, providers } from "../../src/providers/index.js";
import { edited, example, inventoryWith } from "./examples.js";

export interface Scenario {
  /** A file under manifests/examples, without `.yaml`. */
  base: string;
  /** Makes it an update, from the base with these edits. */
  before?: ExampleEdits;
  /** Edits on top of the old object, or of the base for a create. */
  change?: ExampleEdits;
  /** Related objects beside those of manifests/examples/context. */
  context?: KubeObject[];
  /** Those before the change, if it edits them too. */
  oldContext?: KubeObject[];
  preset?: Preset;
  subresource?: string;
  dryRun?: boolean;
}

export function requestFor({ base, before, change, context, oldContext, subresource, dryRun }: Scenario): Request {
  const oldObject = before && edited(example(base), before);
  const object = edited(oldObject ?? example(base), change);
  const request = { object, oldObject, inventory: inventoryWith(context), subresource, dryRun };
  return oldContext ? { ...request, oldInventory: inventoryWith(oldContext) } : request;
}

const engine = new Engine(catalogue, {}, { serverRules: true });
const serverFilled = providers.flatMap((provider) => provider.serverFilled);

/** The request as `lint` and `plan` make it from a manifest and an earlier state. */
export function asApplied<T extends Parameters<typeof predictApply>[0]>(request: T, oldInventory = inventoryWith()) {
  return { ...request, ...predictApply(request, { engine, serverFilled, oldInventory }) };
}
