// What a change causes: the findings that it adds, and what it does to machines.
import type { Changes, GivenObject } from "../change/change.js";
import { duplicateKey } from "../engine/command-rules.js";
import type { EmbeddedConfig } from "../engine/embedded-config.js";
import type { Engine } from "../engine/engine.js";
import { isRefusal } from "../engine/finding.js";
import { canonicalJson, sameJson } from "../engine/json.js";
import { groupBy } from "../engine/lists.js";
import { lintChanges, type Focus } from "../lint/lint.js";
import { planChanges, type PlanSetting } from "../plan/plan-changes.js";
import type { CheckResult } from "../report/check/result.js";
import { Report } from "../report/report.js";

function isTouched({ object, oldObject, written, oldWritten }: GivenObject): boolean {
  return !sameJson(object, oldObject) && !(oldWritten && sameJson(written, oldWritten));
}

/** Those that were added, edited or removed. They are matched by role and type, since their lists may be reordered. */
function changedConfigs(configs: EmbeddedConfig[], oldConfigs: EmbeddedConfig[]): EmbeddedConfig[] {
  const nameOf = ({ role, type }: EmbeddedConfig): string => `${role}/${type}`;
  const [now, before] = [groupBy(configs, nameOf), groupBy(oldConfigs, nameOf)];
  const valuesOf = (group: EmbeddedConfig[] = []): string[] => group.map(({ value }) => canonicalJson(value)).sort();
  return [...new Map([...before, ...now])].flatMap(([name, group]) =>
    sameJson(valuesOf(now.get(name)), valuesOf(before.get(name))) ? [] : group,
  );
}

/** Leaves out the warnings that the earlier state had too, and counts those in the sources that the change reaches. */
function lintChange(changes: Changes, engine: Engine, showProgress: (text: string) => void): Report {
  const report = new Report();
  const touched = new Set(changes.landscapes.flatMap(({ given }) => given.filter(isTouched)));
  const reached = new Set(Array.from(touched, ({ source }) => source));
  let oldFindings = 0;
  const focus: Focus = {
    unchecked(given, configsOf) {
      const { object, oldObject } = given;
      return touched.has(given) ? changedConfigs(configsOf(object), oldObject ? configsOf(oldObject) : []) : [];
    },
    keeps(given, finding) {
      const isOld =
        !isRefusal(finding) && (finding.tolerated ?? (finding.rule === duplicateKey.id && !touched.has(given)));
      if (isOld && reached.has(given.source)) oldFindings++;
      return !isOld;
    },
  };
  lintChanges(changes, engine, report, showProgress, focus);
  if (oldFindings > 0) report.summary.oldFindings = oldFindings;
  return report;
}

export function checkChanges(changes: Changes, setting: PlanSetting): CheckResult {
  const { engine, planners, showProgress = () => undefined } = setting;
  // The objects of an unreadable file would look deleted.
  const isWhole = changes.problems.length === 0;
  return {
    report: lintChange(changes, engine, showProgress),
    plan: isWhole ? planChanges(changes, setting) : { changes: [], unplanned: [], deletedClusters: [], notices: [] },
    planRules: new Set(planners.flatMap(({ ruleIds }) => Object.values(ruleIds))),
  };
}
