import type { ChangeOptions } from "../../change/change.js";
import { bystandersOf } from "../../edit/bystanders.js";
import type { FieldEdit } from "../../edit/field-edit.js";
import { writeEdits } from "../../edit/write.js";
import { InputError } from "../../engine/input-error.js";
import { namespaceOf, type KubeObject } from "../../engine/kube-object.js";
import type { LabelSelector } from "../../engine/label-selector.js";
import { oneOf, show } from "../../engine/wording.js";
import { failsOnUnread } from "../../report/unread.js";
import { asJson } from "../../report/upgrade/json.js";
import { asMarkdown } from "../../report/upgrade/markdown.js";
import { asText } from "../../report/upgrade/text.js";
import { isLeft, isReady } from "../../upgrade/outcome.js";
import type { Upgrader } from "../../upgrade/upgrader.js";
import { UpgradePlanner } from "../../upgrade/upgrades.js";
import type { Context } from "../context.js";
import { ExitCode } from "../exit-code.js";
import type { ClusterOptions, PolicyOptions } from "../options.js";
import { editedInput, forEditing, namesCluster, planningSetting, readChangesAndCluster } from "../read-change.js";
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

function selectionOf({ namespace, selector = [] }: UpgradeOptions): (object: KubeObject) => boolean {
  // This happens when a CI variable is not set. Going on would choose every namespace.
  if (namespace === "") throw new InputError("--namespace is empty; pass a name, or leave the flag out");
  return (object) =>
    (namespace === undefined || namespaceOf(object) === namespace) && selector.every((matches) => matches(object));
}

function checkPurposes({ purpose: purposes }: UpgradeOptions, upgraders: readonly Upgrader[]): void {
  const known = upgraders.flatMap((each) => each.purposes);
  const unknown = purposes?.find((each) => !known.includes(each));
  if (unknown !== undefined)
    throw new InputError(`--purpose ${show(unknown)} is not known; use ${oneOf(known, unknown)}`);
}

export async function runUpgrade(
  paths: readonly string[],
  options: UpgradeOptions,
  context: Context,
): Promise<ExitCode> {
  const { terminal } = context;
  const setup = await loadSetup(options, context, { serverRules: true, findsEveryKind: !namesCluster(options) });
  const upgraders = await setup.loadUpgraders();
  checkPurposes(options, upgraders);
  const isSelected = selectionOf(options);
  const isChosen = (object: KubeObject, purpose: string): boolean =>
    isSelected(object) && (options.purpose?.includes(purpose) ?? true);
  const planning = planningSetting(setup);
  const setting = {
    ...planning,
    families: [...setup.families, ...planning.families],
    ...(options.write && forEditing(paths, "--write")),
  };
  const changes = await readChangesAndCluster(paths, options, setting, context);
  changes.clusterGaps.forEach(setup.warn);

  const goal = { until: new Date(setup.engine.now().getTime() + options.expiring), minor: options.to };
  const planner = new UpgradePlanner(changes, { ...setup, upgraders, goal, isChosen });
  const { upgrades, unplanned, unread, checked } = planner.result;
  if (planner.isEmpty && unread.length === 0)
    throw new InputError("no Shoot was found; check the paths, or pass none to read the repository");
  const input = { ...editedInput(paths, options, { ...setting, findsRelated: false }, context), isSelected };
  const bystanders = upgrades.some(isReady) ? await bystandersOf(input, changes) : [];
  const settle = (): FieldEdit[] => planner.settle(bystanders);
  if (options.write) await writeEdits(settle, { input, changes, bystanders });
  const isOnlyShown = !options.write && settle().length > 0;

  terminal.print(FORMATS[options.format]({ ...planner.result, isWritten: options.write }, terminal.hasColour));
  if (checked === 0) terminal.note("no Shoot was chosen; check --namespace, --purpose and --selector");
  else if (isOnlyShown) terminal.note("no file was changed; pass --write to edit them");
  const isHeld = upgrades.some((each) => each.blockers.length > 0 || (options.write && isLeft(each)));
  return isHeld || unplanned.length > 0 || failsOnUnread(unread) ? ExitCode.failed : ExitCode.fine;
}
