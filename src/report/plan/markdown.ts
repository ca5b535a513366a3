// A pull request comment: totals, their causes, and then as many pools as fit.
import { count } from "../../engine/wording.js";
import {
  EFFECTS,
  isAccepted,
  isCertain,
  type Expiring,
  type Notice,
  type Plan,
  type PoolChange,
  type Unplanned,
} from "../../plan/outcome.js";
import {
  describeAcceptance,
  describeCauses,
  describeRange,
  describeUnplanned,
  describeWhyUnplanned,
  DONE,
  labelOfPlanned,
  noteOf,
} from "../../plan/wording.js";
import { code, fitting, folded, header, prose, rest, row, unreadList } from "../markdown.js";
import { countNotRead } from "../unread.js";
import { deletionList } from "./deletions.js";
import { dayOf, describeExpiring } from "./expiring.js";
import { totalOf, totalsOf } from "./totals.js";

// GitHub takes 65,536 characters. Each part has its own share, in bytes, so that none can crowd out another.
const MAX_BYTES = { causes: 8000, notices: 10_000, pools: 19_000, notes: 4000, unplanned: 5000, expiring: 9000 };
const MOST_UNFOLDED_ROWS = 25;
/** Room for a field and two long values, so that the cut does not fall before their difference. */
const LONGEST_CAUSE = 1000;
const MOST_CAUSE_ROWS = 10;
const MOST_AFFECTED = 50;
const MOST_POOLS_NAMED = 5;

function totalsTable(changes: readonly PoolChange[]): string {
  const rows = totalsOf(changes).map(({ effect, machines, pools, objects, uncertain, accepted }) =>
    row([
      `**${DONE[effect]}**${accepted > 0 ? ` (${count(accepted, "pool")} accepted)` : ""}`,
      describeRange(machines),
      pools,
      objects,
      uncertain,
    ]),
  );
  return header("Effect", "Machines:", "Pools:", "Objects:", "Uncertain pools:") + rows.join("");
}

export function causesCell({ causes }: PoolChange): string {
  return describeCauses(causes)
    .map((cause) => code(cause, LONGEST_CAUSE))
    .join("<br>");
}

function causesTable(changes: readonly PoolChange[]): string {
  const groups = new Map<string, { first: PoolChange; members: PoolChange[] }>();
  for (const change of changes) {
    const key = `${change.effect} ${describeCauses(change.causes).join()}`;
    if (!groups.get(key)?.members.push(change)) groups.set(key, { first: change, members: [change] });
  }
  const largest = [...groups.values()].sort((a, b) => b.members.length - a.members.length).slice(0, MOST_CAUSE_ROWS);
  const rows = fitting(
    largest,
    ({ first, members }) => {
      const { effect, machines, pools, objects } = totalOf(first.effect, members);
      return row([causesCell(first), DONE[effect], describeRange(machines), pools, objects]);
    },
    MAX_BYTES.causes,
  );
  const table = header("Cause", "Effect", "Machines:", "Pools:", "Objects:") + rows.join("");
  return `\n#### By cause\n\n${table}${rest(groups.size - rows.length, "cause")}`;
}

function mostSevereFirst(a: PoolChange, b: PoolChange): number {
  const size = ({ machines }: PoolChange): number => machines.max ?? Number.MAX_SAFE_INTEGER;
  return (
    Number(isAccepted(a)) - Number(isAccepted(b)) ||
    EFFECTS.indexOf(a.effect) - EFFECTS.indexOf(b.effect) ||
    Number(isCertain(b)) - Number(isCertain(a)) ||
    size(b) - size(a)
  );
}

export function poolsTable(
  changes: readonly PoolChange[],
  { room = MAX_BYTES.pools, mostUnfolded = MOST_UNFOLDED_ROWS } = {},
): string {
  // A fleet has few different notes, so each is written once, under the table.
  const notes = new Map<string, number>();
  const rowOf = (change: PoolChange): string => {
    const note = [noteOf(change), describeAcceptance(change)].filter(Boolean).join("; ");
    if (note && !notes.has(note)) notes.set(note, notes.size + 1);
    const effect = `${isCertain(change) ? "" : "may be "}${DONE[change.effect]}${isAccepted(change) ? ", accepted" : ""}${note ? ` (note ${notes.get(note) ?? ""})` : ""}`;
    return row([
      code(labelOfPlanned(change.object)),
      code(change.pool),
      effect,
      describeRange(change.machines),
      causesCell(change),
    ]);
  };
  const rows = fitting(changes.toSorted(mostSevereFirst), rowOf, room);
  const noteLines = fitting([...notes], ([note, number]) => `${number}. ${prose(note)}\n`, MAX_BYTES.notes);
  const table =
    header("Object", "Pool", "Effect", "Machines:", "Cause") +
    rows.join("") +
    rest(changes.length - rows.length, "pool");
  const footer =
    notes.size > 0 ? `\nNotes:\n\n${noteLines.join("")}${rest(notes.size - noteLines.length, "note")}` : "";
  if (changes.length <= mostUnfolded) return `\n${table}${footer}`;
  return folded(`${count(changes.length, "pool")}, the most severe first`, `\n${table}${footer}`);
}

function noticeItem({ object, message, affected = [] }: Notice): string {
  const users = fitting(
    affected.slice(0, MOST_AFFECTED),
    ({ object: user, pools = [] }) => {
      const named =
        pools
          .slice(0, MOST_POOLS_NAMED)
          .map((pool) => code(pool))
          .join(", ") + (pools.length > MOST_POOLS_NAMED ? ", ..." : "");
      return `  - ${code(labelOfPlanned(user))}${named && `: ${named}`}\n`;
    },
    MAX_BYTES.notices / 4,
  );
  const more = affected.length > users.length ? `  - and ${affected.length - users.length} more\n` : "";
  return `- ${object ? `${code(labelOfPlanned(object))}: ` : ""}${prose(message)}\n${users.join("")}${more}`;
}

export function noticeList(notices: readonly Notice[], room: number): string {
  const items = fitting(notices, noticeItem, room);
  return `\n${items.join("")}${rest(notices.length - items.length, "notice")}`;
}

export function unplannedList(unplanned: readonly Unplanned[]): string {
  const itemOf = (each: Unplanned): string =>
    `- ${code(labelOfPlanned(each.object))}: ${prose(describeWhyUnplanned(each))}\n`;
  const items = fitting(unplanned, itemOf, MAX_BYTES.unplanned);
  return `**${describeUnplanned(unplanned)}:**\n\n${items.join("")}${rest(unplanned.length - items.length, "object")}`;
}

function expiringTable(expiring: Expiring): string {
  const { versions } = expiring;
  const rows = fitting(
    versions,
    ({ object, pool, description, expires }) =>
      row([dayOf(expires), code(labelOfPlanned(object)), pool === undefined ? "" : code(pool), prose(description)]),
    MAX_BYTES.expiring,
  );
  const table = `\n${header("Expires", "Object", "Pool", "Version")}${rows.join("")}${rest(versions.length - rows.length, "version")}`;
  return `### Expiring versions\n\n${describeExpiring(expiring)}\n${versions.length > 0 ? table : ""}`;
}

function* changeSection(plan: Plan): Generator<string> {
  const { changes, unplanned, unread = [], notRead } = plan;
  yield "### What this change does to machines\n\n";
  if (changes.length > 0) yield totalsTable(changes);
  if (unplanned.length > 0) yield `${changes.length > 0 ? "\n" : ""}${unplannedList(unplanned)}`;
  else if (changes.length + unread.length === 0) yield "No machine changes.\n";
  yield deletionList(plan);
  yield unreadList(unread);
  const others = countNotRead(notRead);
  if (others) yield `\n${others}.\n`;
  if (changes.length > MOST_UNFOLDED_ROWS) yield causesTable(changes);
  if (changes.length > 0) yield poolsTable(changes);
}

export function* asMarkdown(plan: Plan): Generator<string> {
  const { notices, expiring, comparesNothing } = plan;
  if (!comparesNothing) yield* changeSection(plan);
  else if (expiring) yield expiringTable(expiring);
  if (notices.length > 0) yield `\n#### Notices\n${noticeList(notices, MAX_BYTES.notices)}`;
  if (expiring && !comparesNothing) yield `\n${expiringTable(expiring)}`;
}
