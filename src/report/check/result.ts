// The result of `check`, and the parts that all of its formats say in the same way.
import { isRefusal } from "../../engine/finding.js";
import type { ObjectReference } from "../../engine/kube-object.js";
import { groupBy } from "../../engine/lists.js";
import { memoize } from "../../engine/memoize.js";
import { count } from "../../engine/wording.js";
import {
  EFFECTS,
  isAccepted,
  isCertain,
  losesMachines,
  unacceptedLosses,
  type Plan,
  type PoolChange,
} from "../../plan/outcome.js";
import { describeAcceptance, describeCauses, labelOfPlanned, noteOf } from "../../plan/wording.js";
import { describePartlyChecked, type PlacedFinding, type Report } from "../report.js";
import { countNotRead, failsOnUnread } from "../unread.js";

export interface CheckResult {
  /** Without the warnings that the earlier state had too. */
  readonly report: Report;
  readonly plan: Plan;
  /** The ids of the warnings that repeat the plan. */
  readonly planRules: ReadonlySet<string>;
}

export type ObjectFinding = [finding: PlacedFinding, object: ObjectReference];

export function withoutPlanWarnings({ report, planRules }: CheckResult): Report {
  return report.without((finding) => !isRefusal(finding) && planRules.has(finding.rule));
}

export const findingsOf: (result: CheckResult) => Record<"refusals" | "warnings", ObjectFinding[]> = memoize(
  (result: CheckResult) => {
    const all = [...withoutPlanWarnings(result).findings()];
    return { refusals: all.filter(([each]) => isRefusal(each)), warnings: all.filter(([each]) => !isRefusal(each)) };
  },
);

export function fails({ report, plan }: CheckResult): boolean {
  return report.summary.denied > 0 || failsOnUnread(report.unread) || unacceptedLosses(plan).length > 0;
}

/** One line, with none of the user's text. */
export function verdictOf(result: CheckResult): string {
  const { report, plan } = result;
  const { refusals, warnings } = findingsOf(result);
  const losses = plan.changes.filter(losesMachines);
  const { deletedClusters } = plan;
  const open = {
    clusters: deletedClusters.filter((each) => !isAccepted(each)).length,
    pools: losses.filter((each) => !isAccepted(each)).length,
    objects: plan.unplanned.filter((each) => !isAccepted(each)).length,
  };
  const unread = report.unread?.filter(({ accepted }) => !accepted).length ?? 0;
  const listed = (...parts: [amount: number, noun: string, rest?: string][]): string[] =>
    parts.flatMap(([amount, noun, rest = ""]) => (amount > 0 ? count(amount, noun) + rest : []));
  const causes = listed(
    [report.problems.length, "input error"],
    [refusals.length, "refusal"],
    [unread, "changed file", " not read"],
    [open.clusters, "cluster", " to be deleted without approval"],
    [open.pools, "pool", " losing machines without approval"],
    [open.objects, "object", " not planned"],
  );
  if (causes.length > 0) return `Failed: ${causes.join(", ")}.`;
  const accepted = losses.length + plan.unplanned.length;
  const otherwise = deletedClusters.length > 0 ? "the deletion is accepted" : "no machine is replaced or deleted";
  const machines = accepted > 0 ? "the loss of machines is accepted" : otherwise;
  return `Passed: ${["nothing is refused", machines, ...listed([warnings.length, "new warning"])].join(", ")}.`;
}

/** Changes with one effect, the same causes and the same notes. */
export interface CauseGroup {
  readonly first: PoolChange;
  readonly changes: readonly PoolChange[];
  readonly objects: readonly string[];
  readonly note: string;
}

/** The most severe first. The pools of a deleted cluster are left out, since the cluster stands for them. */
export function causeGroupsOf({ plan }: CheckResult): CauseGroup[] {
  const deleted = new Set(plan.deletedClusters.map(({ object }) => labelOfPlanned(object)));
  const noteFor = (change: PoolChange): string =>
    [noteOf(change), describeAcceptance(change)].filter(Boolean).join("; ");
  const changes = plan.changes.filter(
    ({ object, effect }) => effect !== "delete" || !deleted.has(labelOfPlanned(object)),
  );
  const groups = groupBy(changes, (each) =>
    JSON.stringify([each.effect, isCertain(each), describeCauses(each.causes), noteFor(each)]),
  );
  const rank = ({ first }: CauseGroup): number =>
    EFFECTS.indexOf(first.effect) + (isAccepted(first) ? EFFECTS.length : 0);
  return [...groups.values()]
    .flatMap((members) => {
      const [first] = members;
      const objects = [...new Set(members.map(({ object }) => labelOfPlanned(object)))];
      return first ? { first, changes: members, objects, note: noteFor(first) } : [];
    })
    .sort((a, b) => rank(a) - rank(b) || b.changes.length - a.changes.length);
}

/** What was left out, in a few words each. Users' text in them is quoted. */
export function footnotesOf({ report: { summary } }: CheckResult): string[] {
  const old =
    summary.oldFindings && `${count(summary.oldFindings, "older finding")} in the changed sources, which lint lists`;
  return [describePartlyChecked(summary), countNotRead(summary.notRead), old].flatMap((text) => text || []);
}
