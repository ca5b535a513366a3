import type { Change, ChangeOptions, Changes } from "../../change/change.js";
import { InputError } from "../../engine/input-error.js";
import { showAll } from "../../engine/wording.js";
import { withApprovals } from "../../plan/approval.js";
import { unacceptedLosses, type Plan } from "../../plan/outcome.js";
import { planChanges } from "../../plan/plan-changes.js";
import { openKindsOf } from "../../plan/planner.js";
import { asJson } from "../../report/plan/json.js";
import { asMarkdown } from "../../report/plan/markdown.js";
import { asText } from "../../report/plan/text.js";
import { failsOnUnread } from "../../report/unread.js";
import type { Context } from "../context.js";
import { ExitCode } from "../exit-code.js";
import type { ClusterOptions, PolicyOptions } from "../options.js";
import { hasEarlierState, namesCluster, planningSetting, readChangesAndCluster } from "../read-change.js";
import { loadSetup, type Setup } from "../setup.js";

const FORMATS = { text: asText, json: asJson, markdown: asMarkdown };

export interface PlanOptions extends ChangeOptions, ClusterOptions, PolicyOptions {
  format: keyof typeof FORMATS;
  failOn?: "replace";
  /** In milliseconds. */
  expiring?: number;
}

/** For a result that more likely comes from the command line than from the change. */
function hintFor(
  landscapes: readonly Change[],
  { changes, unplanned }: Plan,
  options: PlanOptions,
  { engine, planners }: Setup,
): string | undefined {
  const { isOpenKind } = openKindsOf(planners);
  if (unplanned.length > 0 || options.expiring !== undefined) return undefined;
  const hasOurs = ({ given, gone, inventory }: Change): boolean =>
    gone.length > 0 || given.some(({ object }) => isOpenKind(object) || engine.kindOf(object, inventory));
  if (changes.length === 0 && !landscapes.some(hasOurs)) {
    return "none of the given objects holds machines that this tool can plan";
  }
  return hasEarlierState(options) || changes.some(({ effect }) => effect !== "create")
    ? undefined
    : "without --old, --base or --kubeconfig, every object counts as new";
}

async function upgradeSummary(changes: Changes, until: Date, setup: Setup, colour: boolean): Promise<string[]> {
  const { UpgradePlanner } = await import("../../upgrade/upgrades.js");
  const { asText: upgradesAsText } = await import("../../report/upgrade/text.js");
  const upgraders = await setup.loadUpgraders();
  const planner = new UpgradePlanner(changes, { ...setup, upgraders, goal: { until }, withFleet: true });
  planner.settle();
  // The plan has named the unread files, and the objects that could not be checked at all.
  const unplanned = planner.result.unplanned.filter(({ path }) => path);
  return ["\n", ...upgradesAsText({ ...planner.result, unplanned, unread: [] }, colour)];
}

function passGate(plan: Plan, { terminal }: Context): ExitCode {
  const rules = [...new Set(unacceptedLosses(plan).map(({ rule }) => rule))];
  if (rules.length === 0) return failsOnUnread(plan.unread) ? ExitCode.failed : ExitCode.fine;
  terminal.note(
    `to accept an intended change, run "check --approve REASON", or add an exemption for ${showAll(rules)} to the config file`,
  );
  return ExitCode.failed;
}

export async function runPlan(paths: readonly string[], options: PlanOptions, context: Context): Promise<ExitCode> {
  const { terminal } = context;
  if (options.failOn && !hasEarlierState(options)) {
    throw new InputError(
      "--fail-on replace needs an earlier state, or every object is new; pass --base, --old or --kubeconfig",
    );
  }
  const setup = await loadSetup(options, context, { serverRules: true });
  const { engine, planners } = setup;
  const until = options.expiring === undefined ? undefined : new Date(engine.now().getTime() + options.expiring);
  const always = planners.flatMap(({ resources, listsExpiring }) => (until && listsExpiring ? resources : []));
  const allowsNoInput = until !== undefined && (options.data !== undefined || namesCluster(options));
  const changes = await readChangesAndCluster(
    paths,
    options,
    { ...planningSetting(setup), always, allowsNoInput },
    context,
  );

  // `--expiring` needs no change.
  const hasInput = paths.length > 0 || !allowsNoInput || Boolean(setup.layout.sources?.length);
  const comparesNothing = until !== undefined && !(hasInput && hasEarlierState(options));
  const planned = planChanges(changes, setup, { until, comparesNothing });
  const plan = withApprovals(planned, setup.layout.approvals ?? [], changes.earlierApprovals);
  const hint = changes.unread.length > 0 ? undefined : hintFor(changes.landscapes, plan, options, setup);
  if (hint) terminal.note(hint);
  terminal.print(FORMATS[options.format](plan, terminal.hasColour));
  if (until && options.format === "text" && plan.expiring?.versions.length)
    terminal.print(await upgradeSummary(changes, until, setup, terminal.hasColour));
  return options.failOn ? passGate(plan, context) : ExitCode.fine;
}
