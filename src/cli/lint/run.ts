import type { ChangeOptions } from "../../change/change.js";
import { count } from "../../engine/wording.js";
import { warnOfFirstFew } from "../../input/read-objects.js";
import { lintChanges, rulesOfLint, unjudgedDataWarnings } from "../../lint/lint.js";
import type { Context } from "../context.js";
import { ExitCode } from "../exit-code.js";
import { printReport, startReport } from "../findings.js";
import type { ClusterOptions, FindingsOptions, PolicyOptions } from "../options.js";
import { editedInput, forEditing, namesCluster, readChangesAndCluster } from "../read-change.js";
import { loadSetup } from "../setup.js";

export type LintOptions = ChangeOptions & ClusterOptions & FindingsOptions & PolicyOptions & { fix?: boolean };

export async function runLint(paths: readonly string[], options: LintOptions, context: Context): Promise<ExitCode> {
  const setup = await loadSetup(options, context, { serverRules: true, findsEveryKind: !namesCluster(options) });
  const { engine } = setup;
  const report = startReport(options);
  const setting = {
    ...setup,
    ...{ keepGoing: true, toleratesGaps: true, findsRelated: true, reportsUnread: true },
    ...(options.fix && forEditing(paths, "--fix")),
  };
  let changes = await readChangesAndCluster(paths, options, setting, context);
  if (options.fix) {
    const { fixChanges } = await import("../../lint/fix.js");
    const { appendixOf } = await import("../../report/findings/fixed.js");
    const input = editedInput(paths, options, setting, context);
    const result = await fixChanges(changes, { ...setup, onlyNew: options.onlyNew }, input);
    result.left.forEach(setup.warn);
    if (result.fixed.length > 0 && !["text", "json"].includes(options.format))
      setup.note(`fixed ${count(result.fixed.length, "finding")}`);
    [changes, report.appendix] = [result.changes, appendixOf(result.fixed)];
  }
  changes.clusterGaps.forEach(setup.warn);
  warnOfFirstFew(setup, unjudgedDataWarnings(changes.landscapes[0], engine));
  lintChanges(changes, engine, report, context.terminal.showProgress);
  const exitCode = await printReport(report, rulesOfLint(engine), options, context);
  const failsOnVersion = options.failOn === "warn" && changes.unknownVersions.length > 0;
  return exitCode === ExitCode.fine && failsOnVersion ? ExitCode.failed : exitCode;
}
