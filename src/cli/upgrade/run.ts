import type { ChangeOptions, Changes } from "../../change/change.js";
import { describeSurprises, writeEdits } from "../../edit/write.js";
import { InputError } from "../../engine/input-error.js";
import { namespaceOf, type KubeObject } from "../../engine/kube-object.js";
import type { LabelSelector } from "../../engine/label-selector.js";
import { oneOf, show } from "../../engine/wording.js";
import { failsOnUnread } from "../../report/unread.js";
import { asJson } from "../../report/upgrade/json.js";
import { asMarkdown } from "../../report/upgrade/markdown.js";
import { asText } from "../../report/upgrade/text.js";
import { builtOnPaths } from "../../upgrade/built-on-paths.js";
import { isLeft, isReady } from "../../upgrade/outcome.js";
import type { Upgrader } from "../../upgrade/upgrader.js";
import { UpgradePlanner } from "../../upgrade/upgrades.js";
import type { Context } from "../context.js";
import { ExitCode } from "../exit-code.js";
import type { ClusterOptions, PolicyOptions } from "../options.js";
import { forEditing, namesCluster, planningSetting, quietly, readChangesAndCluster } from "../read-change.js";
import { loadSetup } from "../setup.js";

const FORMATS = { text: asText, json: asJson, markdown: asMarkdown };

export interface UpgradeOptions extends ChangeOptions, ClusterOptions, PolicyOptions {
  format: keyof typeof FORMATS;
  /** In milliseconds. */
  expiring: number;
  to?: string;
  purpose?: string[];
  selector?: LabelSelector[];
  write?: boolean;
}

function choiceOf(
  { namespace, purpose: purposes, selector = [] }: UpgradeOptions,
  upgraders: readonly Upgrader[],
): (object: KubeObject, purpose: string) => boolean {
  const known = upgraders.flatMap((each) => each.purposes);
  const unknown = purposes?.find((each) => !known.includes(each));
  if (unknown !== undefined)
    throw new InputError(`--purpose ${show(unknown)} is not known; use ${oneOf(known, unknown)}`);
  // This happens when a CI variable is not set. Going on would choose every namespace.
  if (namespace === "") throw new InputError("--namespace is empty; pass a name, or leave the flag out");
  return (object, purpose) =>
    (namespace === undefined || namespaceOf(object) === namespace) &&
    (purposes?.includes(purpose) ?? true) &&
    selector.every((matches) => matches(object));
}

export async function runUpgrade(
  paths: readonly string[],
  options: UpgradeOptions,
  context: Context,
): Promise<ExitCode> {
  const { terminal } = context;
  const setup = await loadSetup(options, context, { serverRules: true, findsEveryKind: !namesCluster(options) });
  const upgraders = await setup.loadUpgraders();
  const isChosen = choiceOf(options, upgraders);
  const planning = planningSetting(setup);
  const setting = {
    ...planning,
    families: [...setup.families, ...planning.families],
    ...(options.write && forEditing(paths, "--write")),
  };
  const changes = await readChangesAndCluster(paths, options, setting, context);
  changes.clusterGaps.forEach(setup.warn);
  const read = (names: readonly string[], keepGoing = false): Promise<Changes> =>
    readChangesAndCluster(names, options, { ...quietly(setting), findsRelated: false, keepGoing }, context);

  const goal = { until: new Date(setup.engine.now().getTime() + options.expiring), minor: options.to };
  const planner = new UpgradePlanner(changes, { ...setup, upgraders, goal, isChosen });
  const { upgrades, unplanned, unread, checked } = planner.result;
  if (planner.isEmpty && unread.length === 0)
    throw new InputError("no Shoot was found; check the paths, or pass none to read the repository");
  const alsoFed = upgrades.some(isReady) ? await builtOnPaths(paths, changes, () => read([], true), setup.warn) : [];
  const edits = planner.settle(alsoFed);
  if (options.write && edits.length > 0) {
    const { surprises } = await writeEdits(edits, changes, () => read(paths));
    for (const edit of surprises.length > 0 ? edits : []) edit.whyLeft = describeSurprises(surprises);
  }

  terminal.print(FORMATS[options.format]({ ...planner.result, isWritten: options.write }, terminal.hasColour));
  if (checked === 0) terminal.note("no Shoot was chosen; check --namespace, --purpose and --selector");
  else if (edits.length > 0 && !options.write) terminal.note("no file was changed; pass --write to edit them");
  const isHeld = upgrades.some((each) => each.blockers.length > 0 || (options.write && isLeft(each)));
  return isHeld || unplanned.length > 0 || failsOnUnread(unread) ? ExitCode.failed : ExitCode.fine;
}
