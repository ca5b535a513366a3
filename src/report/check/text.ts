// One screen, however large the change is. `lint` and `plan` list everything.
import { styleText } from "node:util";
import { labelOfObject } from "../../engine/kube-object.js";
import { groupBy } from "../../engine/lists.js";
import { count, printable, show } from "../../engine/wording.js";
import { placeOf } from "../../input/source.js";
import { digestToApprove } from "../../plan/approval.js";
import { isCertain } from "../../plan/outcome.js";
import { describeCauses, describeMachines, describeWhyUnplanned, DONE, labelOfPlanned } from "../../plan/wording.js";
import { findingLines } from "../findings/text.js";
import { deletionLines } from "../plan/deletions.js";
import { totalOf } from "../plan/totals.js";
import type { Presentation } from "../report.js";
import { describeUnread } from "../unread.js";
import {
  causeGroupsOf,
  fails,
  findingsOf,
  footnotesOf,
  verdictOf,
  type CauseGroup,
  type CheckResult,
  type ObjectFinding,
} from "./result.js";

const MOST_QUOTED = 3;
const MOST_LINES = 8;
const MOST_OF_ONE_RULE = 3;
const MOST_NAMED = 2;

function firstOf(lines: readonly string[], most: number, whoListsAll: string): string[] {
  return lines.length > most
    ? [...lines.slice(0, most), `  and ${lines.length - most} more; ${whoListsAll} lists all\n`]
    : [...lines];
}

function lineOf([{ position, level, message, rule }, object]: ObjectFinding): string {
  return `${printable(`${position ? `${placeOf(position)}: ` : ""}${level}: ${labelOfObject(object)}: ${message} [${rule}]`)}\n`;
}

/** A few are quoted in full. Of many, each rule shows its first ones. */
function findingsSection(findings: readonly ObjectFinding[], colour: boolean, listsAll: boolean): string[] {
  if (findings.length <= MOST_QUOTED) return findings.map(([finding, object]) => findingLines(finding, object, colour));
  if (listsAll || findings.length <= MOST_LINES) return [...findings.map(lineOf), "\n"];
  const byRule = [...groupBy(findings, ([{ rule }]) => rule).values()];
  return [...byRule.flatMap((group) => firstOf(group.map(lineOf), MOST_OF_ONE_RULE, "lint")), "\n"];
}

function groupLines({ first, changes, objects, note }: CauseGroup): string {
  const { machines, pools } = totalOf(first.effect, changes);
  const named =
    objects.slice(0, MOST_NAMED).join(", ") +
    (objects.length > MOST_NAMED ? ` and ${objects.length - MOST_NAMED} more` : "");
  const where = pools === 1 ? `pool ${show(first.pool)}` : count(pools, "pool");
  const effect = `${describeMachines(machines)} ${isCertain(first) ? "will" : "may"} be ${DONE[first.effect]}: ${where} of ${named}`;
  const details = [...describeCauses(first.causes), ...(note ? [`note: ${note}`] : [])];
  return `${printable(effect)}\n${details.map((detail) => `  ${printable(detail)}\n`).join("")}`;
}

function machinesSection(result: CheckResult): string[] {
  return [
    ...firstOf(deletionLines(result.plan), MOST_LINES, "plan"),
    ...firstOf(causeGroupsOf(result).map(groupLines), MOST_LINES, "plan"),
  ];
}

function uncheckedSection(result: CheckResult): string[] {
  const { report, plan } = result;
  const lines = (texts: readonly string[], most = MOST_LINES): string[] =>
    firstOf(
      texts.map((text) => `${printable(text)}\n`),
      most,
      "plan",
    );
  const notices = plan.notices.map(({ object, message, affected = [] }) => {
    const users = affected.length > 0 ? ` (${count(affected.length, "object")} affected)` : "";
    return `notice: ${object ? `${labelOfPlanned(object)}: ` : ""}${message}${users}`;
  });
  return [
    ...lines(report.unread?.map((each) => `${each.file}: unread: ${describeUnread(each)}`) ?? []),
    ...lines(
      plan.unplanned.map((each) => `not planned: ${labelOfPlanned(each.object)}: ${describeWhyUnplanned(each)}`),
    ),
    ...lines(notices, MOST_OF_ONE_RULE),
    ...lines(footnotesOf(result)),
  ];
}

/** `listsAll` is for a CI log, which must have every refusal. */
export function asText(result: CheckResult, { colour }: Presentation, listsAll = false): string[] {
  const { refusals, warnings } = findingsOf(result);
  const [verdict, digest] = [verdictOf(result), digestToApprove(result.plan)];
  const isRed = fails(result) || result.report.problems.length > 0;
  const sections = [
    [`${colour ? styleText(["bold", isRed ? "red" : "green"], verdict) : verdict}\n`],
    findingsSection(refusals, colour, listsAll),
    findingsSection(warnings, colour, false),
    machinesSection(result),
    uncheckedSection(result),
    digest ? [`If this is intended, approve plan ${digest}: provider-admission check --approve "REASON"\n`] : [],
  ];
  return [sections.flatMap((lines) => lines.join("").trimEnd() || []).join("\n\n"), "\n"];
}
