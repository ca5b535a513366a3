// One pull request comment. What does not fit on a screen is folded.
import { count } from "../../engine/wording.js";
import { digestToApprove } from "../../plan/approval.js";
import { isCertain } from "../../plan/outcome.js";
import { describeRange, DONE } from "../../plan/wording.js";
import { errorList, findingsTable } from "../findings/markdown.js";
import { code, fitting, folded, header, prose, rest, row, unreadList } from "../markdown.js";
import { deletionList } from "../plan/deletions.js";
import { causesCell, noticeList, poolsTable, unplannedList } from "../plan/markdown.js";
import { totalOf } from "../plan/totals.js";
import {
  causeGroupsOf,
  findingsOf,
  footnotesOf,
  verdictOf,
  type CauseGroup,
  type CheckResult,
  type ObjectFinding,
} from "./result.js";

// With those of the shared parts, these stay under GitHub's 65,536 characters.
const MAX_BYTES = { refusals: 14_000, warnings: 3000, causes: 6000, pools: 10_000, notices: 4000 };
const MOST_UNFOLDED = 5;
const MOST_CAUSES = 10;

function refusalsSection(refusals: readonly ObjectFinding[]): string {
  const [first, others] = [
    findingsTable(refusals.slice(0, MOST_UNFOLDED), MAX_BYTES.refusals),
    refusals.slice(MOST_UNFOLDED),
  ];
  const room = MAX_BYTES.refusals - Buffer.byteLength(first);
  return `\n#### Refusals\n${first}${others.length > 0 ? folded(`${others.length} more`, findingsTable(others, room)) : ""}`;
}

function groupRow({ first, changes, objects, note }: CauseGroup): string {
  const { machines, pools } = totalOf(first.effect, changes);
  const effect = `${isCertain(first) ? "" : "may be "}**${DONE[first.effect]}**${note && `<br>${prose(note)}`}`;
  const where = `${pools === 1 ? code(first.pool) : count(pools, "pool")} of ${objects.length === 1 ? code(objects[0] ?? "") : count(objects.length, "object")}`;
  return row([causesCell(first), effect, describeRange(machines), where]);
}

function machinesSection(result: CheckResult): string {
  const groups = causeGroupsOf(result);
  const rows = fitting(groups.slice(0, MOST_CAUSES), groupRow, MAX_BYTES.causes);
  const changes = groups.flatMap((group) => group.changes);
  const parts = [
    deletionList(result.plan),
    groups.length > 0 &&
      `\n${header("Cause", "Effect", "Machines:", "Where")}${rows.join("")}${rest(groups.length - rows.length, "cause")}`,
    changes.length > rows.length && poolsTable(changes, { room: MAX_BYTES.pools, mostUnfolded: 0 }),
  ].filter(Boolean);
  return parts.length > 0 ? `\n#### Machines\n${parts.join("")}` : "";
}

export function* asMarkdown(result: CheckResult): Generator<string> {
  const { report, plan } = result;
  const { refusals, warnings } = findingsOf(result);
  const [digest, footnotes] = [digestToApprove(plan), footnotesOf(result)];
  yield `### ${verdictOf(result)}\n`;
  yield errorList(report.problems);
  if (refusals.length > 0) yield refusalsSection(refusals);
  yield machinesSection(result);
  if (digest)
    yield `\nIf this is intended, approve plan \`${digest}\`: run \`provider-admission check --approve "REASON"\`, and commit the config file.\n`;
  yield unreadList(report.unread);
  if (plan.unplanned.length > 0) yield `\n${unplannedList(plan.unplanned)}`;
  if (warnings.length > 0)
    yield folded(count(warnings.length, "new warning"), findingsTable(warnings, MAX_BYTES.warnings));
  if (plan.notices.length > 0)
    yield folded(count(plan.notices.length, "notice"), noticeList(plan.notices, MAX_BYTES.notices));
  if (footnotes.length > 0) yield `\n${footnotes.map(prose).join("; ")}.\n`;
}
