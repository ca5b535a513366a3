import { styleText } from "node:util";
import { printable, showAll } from "../../engine/wording.js";
import { isAccepted, losesMachines, type Notice, type Plan, type PoolChange } from "../../plan/outcome.js";
import {
  describeAcceptance,
  describeCause,
  describeEffect,
  describeUnplanned,
  describeWhyUnplanned,
  labelOfPlanned,
  noteOf,
} from "../../plan/wording.js";
import { countNotRead, countUnread, describeUnread } from "../unread.js";
import { deletionLines } from "./deletions.js";
import { describeExpiring } from "./expiring.js";
import { describeTotal, totalsOf } from "./totals.js";

type Paint = (style: "red" | "green" | "yellow" | "bold", text: string) => string;

function* changeLines(change: PoolChange, paint: Paint): Generator<string> {
  const style = change.effect === "create" ? "green" : losesMachines(change) && !isAccepted(change) ? "red" : "yellow";
  yield `  ${paint(style, printable(describeEffect(change)))}\n`;
  for (const cause of change.causes) yield `    ${printable(describeCause(cause))}\n`;
  const note = noteOf(change);
  if (note) yield `    note: ${printable(note)}\n`;
  const acceptance = describeAcceptance(change);
  if (acceptance) yield `    ${printable(acceptance)}\n`;
}

function* noticeLines({ object, message, affected = [] }: Notice, paint: Paint): Generator<string> {
  yield `${paint("yellow", "notice")}: ${printable(`${object ? `${labelOfPlanned(object)}: ` : ""}${message}`)}\n`;
  for (const { object: user, pools } of affected) {
    yield `  ${printable(labelOfPlanned(user) + (pools ? `: pool ${showAll(pools)}` : ""))}\n`;
  }
  yield "\n";
}

export function* asText(plan: Plan, colour: boolean): Generator<string> {
  const { changes, unplanned, notices, expiring, comparesNothing, unread = [], notRead } = plan;
  const paint: Paint = (style, text) => (colour ? styleText(style, text) : text);
  let heading: string | undefined;
  for (const change of changes) {
    const label = labelOfPlanned(change.object);
    if (label !== heading) yield `${heading === undefined ? "" : "\n"}${paint("bold", printable(label))}\n`;
    heading = label;
    yield* changeLines(change, paint);
  }
  if (changes.length > 0) yield "\n";
  const deletions = deletionLines(plan);
  if (deletions.length > 0) yield* [...deletions, "\n"];
  for (const each of unplanned) {
    yield `${paint("red", "not planned")}: ${printable(`${labelOfPlanned(each.object)}: ${describeWhyUnplanned(each)}`)}\n\n`;
  }
  for (const each of unread) {
    yield `${paint(each.accepted ? "yellow" : "red", "unread")}: ${printable(`${each.file}: ${describeUnread(each)}`)}\n\n`;
  }
  for (const notice of notices) yield* noticeLines(notice, paint);
  yield* totalsOf(changes).map((total) => `${describeTotal(total)}\n`);
  if (unplanned.length > 0) yield `${describeUnplanned(unplanned)}\n`;
  else if (changes.length + unread.length === 0 && !comparesNothing) yield "No machine changes.\n";
  yield* [countUnread(unread), countNotRead(notRead)].flatMap((line) => (line ? `${line}\n` : []));
  if (expiring && !comparesNothing) yield "\n";
  if (expiring) yield `${describeExpiring(expiring)}\n`;
}
