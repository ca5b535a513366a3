import type { Engine } from "../engine/engine.js";
import { sameJson, valueAt } from "../engine/json.js";
import type { KubeObject } from "../engine/kube-object.js";
import { count } from "../engine/wording.js";
import { Identities } from "../input/identity.js";
import { losesMachines, type Plan, type PoolChange } from "../plan/outcome.js";
import { planChange } from "../plan/plan.js";
import { asJson } from "../report/plan/json.js";
import { asMarkdown } from "../report/plan/markdown.js";
import { asText } from "../report/plan/text.js";
import { loadChange, type Change, type ChangeOptions } from "./change.js";
import { ExitCode } from "./exit-code.js";
import { loadEngine } from "./load-engine.js";
import type { ClusterOptions, PolicyOptions } from "./options.js";

const FORMATS = { text: asText, json: asJson, markdown: asMarkdown };

export interface PlanOptions extends ChangeOptions, ClusterOptions, PolicyOptions {
  format: keyof typeof FORMATS;
  failOn?: "replace";
}

/** Of the objects that only the earlier state has, those that the change does not delete. */
function bystandersOf({ gone, data }: Change, { old }: PlanOptions, identities: Identities): Set<KubeObject> {
  if (!old) return new Set();
  const related = new Map(data.map((object) => [identities.of(object), object]));
  // A dump holds all that the cluster does, whether or not these paths ever did.
  const isDumped = (object: KubeObject): boolean => valueAt(object, ["metadata", "resourceVersion"]) !== undefined;
  return new Set(gone.filter((object) => isDumped(object) || sameJson(object, related.get(identities.of(object)))));
}

function planOf(change: Change, options: PlanOptions, engine: Engine): Plan {
  const { given, gone, data, inventory, oldInventory } = change;
  const identities = new Identities(engine.catalogue, options.namespace);
  const bystanders = bystandersOf(change, options, identities);
  for (const object of bystanders) inventory.put(object);
  const earlier = new Set(gone.map((object) => identities.of(object)));
  const deletions = gone.filter((object) => !bystanders.has(object)).map((oldObject) => ({ oldObject }));
  const fleet = [...bystanders, ...data.filter((object) => !earlier.has(identities.of(object)))];
  const ours = [...bystanders].filter((object) => engine.kindOf(object, inventory)).length;
  if (ours > 0) {
    console.error(
      `note: ${count(ours, "object")} of --old, from a dump or also in --data, counted as unchanged, not as deleted`,
    );
  }
  return planChange({ engine, inventory, oldInventory, transitions: [...given, ...deletions], fleet });
}

/** For an outcome that more likely comes from the command line than from the change. */
function hintFor(
  { given, gone, inventory }: Change,
  changes: readonly PoolChange[],
  options: PlanOptions,
  engine: Engine,
): string | undefined {
  if (gone.length === 0 && !given.some(({ object }) => engine.kindOf(object, inventory))) {
    return "none of the given objects is of a kind and provider that can be planned";
  }
  const hasEarlierState = (options.old ?? options.base ?? options.kubeconfig ?? options.context) !== undefined;
  return hasEarlierState || changes.some(({ effect }) => effect !== "create")
    ? undefined
    : "without --old, --base or --kubeconfig, every object counts as new";
}

export async function plan(paths: readonly string[], options: PlanOptions): Promise<ExitCode> {
  const engine = loadEngine(options);
  const usesCluster = options.kubeconfig !== undefined || options.context !== undefined;
  const snapshot = usesCluster ? await (await import("./plan-cluster.js")).takeSnapshot(options) : undefined;
  const change = await loadChange(paths, options, engine, { held: snapshot?.held });
  const clusterNotices = snapshot?.noticesFor(change.given.map(({ object }) => object)) ?? [];
  const { changes, notices } = planOf(change, options, engine);

  const hint = hintFor(change, changes, options, engine);
  if (hint) console.error(`note: ${hint}`);
  const colour = process.stdout.isTTY && process.stdout.hasColors();
  const pieces = FORMATS[options.format]({ changes, notices: [...clusterNotices, ...notices] }, colour);
  for (const piece of pieces) process.stdout.write(piece);
  return options.failOn && changes.some(losesMachines) ? ExitCode.failed : ExitCode.fine;
}
