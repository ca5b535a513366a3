import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ChangeOptions } from "../../change/change.js";
import { defaultBaseFor } from "../../change/sides.js";
import { checkChanges } from "../../check/check.js";
import { addApproval } from "../../config/add-approval.js";
import { DEFAULT_CONFIG_FILE } from "../../config/config-file.js";
import type { Approval } from "../../engine/policy.js";
import { warnOfFirstFew } from "../../input/read-objects.js";
import { describeProblem } from "../../input/source.js";
import { rulesOfLint, unjudgedDataWarnings } from "../../lint/lint.js";
import { approvalOf, digestToApprove, withApprovals } from "../../plan/approval.js";
import type { Plan } from "../../plan/outcome.js";
import { CHECK_FORMATS } from "../../report/check/formats.js";
import { fails, findingsOf } from "../../report/check/result.js";
import { rootOf } from "../../repository/git.js";
import { shownName } from "../../repository/tree.js";
import type { Context } from "../context.js";
import { ExitCode } from "../exit-code.js";
import { presentationOf } from "../findings.js";
import type { ClusterOptions, PolicyOptions } from "../options.js";
import { hasEarlierState, namesCluster, planningSetting, readChangesAndCluster } from "../read-change.js";
import { loadSetup, type Setup } from "../setup.js";

export interface Output {
  readonly format: keyof typeof CHECK_FORMATS;
  readonly file: string;
}

export interface CheckOptions extends ChangeOptions, ClusterOptions, PolicyOptions {
  format: Output["format"];
  output?: Output[];
  failOn?: string;
  approve?: string;
}

/** Writes the approval that the plan needs, if it needs one. */
function approve(plan: Plan, reason: string, atBase: readonly Approval[], { layout, note }: Setup): Approval[] {
  const digest = digestToApprove(plan);
  if (digest === undefined) {
    note("this plan needs no approval, so none was added");
    return [];
  }
  const file = layout.isAbsent ? shownName(join(rootOf(process.cwd()) ?? ".", DEFAULT_CONFIG_FILE)) : layout.file;
  const approval = approvalOf(digest, reason, atBase);
  addApproval(file, approval, atBase);
  note(`added the approval of plan ${digest} to ${file}; commit it with the change`);
  return [approval];
}

export async function runCheck(paths: readonly string[], options: CheckOptions, context: Context): Promise<ExitCode> {
  const { terminal, env } = context;
  const setup = await loadSetup(options, context, { serverRules: true, findsEveryKind: !namesCluster(options) });
  const { engine, planners, layout } = setup;
  const base = hasEarlierState(options) ? options.base : defaultBaseFor(paths, env);
  const planning = planningSetting(setup);
  const reading = {
    ...planning,
    families: [...setup.families, ...planning.families],
    independentKinds: planners.flatMap(({ independentKinds = [] }) => independentKinds),
    keepGoing: true,
  };
  const changes = await readChangesAndCluster(paths, { ...options, base }, reading, context);
  warnOfFirstFew(setup, unjudgedDataWarnings(changes.landscapes[0], engine));

  const checked = checkChanges(changes, setup);
  const { problems } = checked.report;
  const atBase = changes.earlierApprovals;
  let plan = withApprovals(checked.plan, layout.approvals ?? [], atBase);
  if (options.approve !== undefined && problems.length === 0) {
    const added = approve(plan, options.approve, atBase, setup);
    if (added.length > 0) plan = withApprovals(checked.plan, added, atBase);
  }
  const result = { ...checked, plan };

  const presentation = presentationOf(rulesOfLint(engine), options.failOn === "warn", context);
  for (const { format, file } of options.output ?? []) {
    writeFileSync(file, [...CHECK_FORMATS[format](result, { ...presentation, colour: false })].join(""));
  }
  terminal.print(CHECK_FORMATS[options.format](result, presentation));
  problems.map(describeProblem).forEach(terminal.error);
  if (problems.length > 0) return ExitCode.noVerdict;
  return fails(result) || (presentation.warningsFail && findingsOf(result).warnings.length > 0)
    ? ExitCode.failed
    : ExitCode.fine;
}
