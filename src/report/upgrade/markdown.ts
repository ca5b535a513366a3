// The description of a pull request.
import type { Upgrades } from "../../upgrade/outcome.js";
import { code, fitting, header, prose, rest, row, unreadList } from "../markdown.js";
import { hindrancesOf, stepGroupsOf, totalLineOf, type SupplyingLine } from "./summary.js";

// GitHub takes 65,536 characters.
const MAX_BYTES = { steps: 25_000, hindrances: 30_000 };
const MOST_LISTED = 5;
const LONGEST_REASON = 1000;

function firstOf(items: readonly string[], separator: string): string {
  const more = items.length > MOST_LISTED ? [`and ${items.length - MOST_LISTED} more`] : [];
  return [...items.slice(0, MOST_LISTED), ...more].join(separator);
}

function describeLine({ line, objects }: SupplyingLine): string {
  const names = objects.map((label) => code(label));
  return (line === undefined ? "" : `${code(line)}: `) + firstOf(names, ", ");
}

function table(title: string, titles: string[], rows: readonly string[][], room: number): string {
  const lines = fitting(rows, row, room);
  return rows.length > 0
    ? `\n#### ${title}\n\n${header(...titles)}${lines.join("")}${rest(rows.length - lines.length, "row")}`
    : "";
}

export function* asMarkdown(result: Upgrades): Generator<string> {
  const steps = stepGroupsOf(result).map(({ heading, details, lines }) => [
    prose(heading),
    prose(details),
    firstOf(lines.map(describeLine), "<br>"),
  ]);
  const held = hindrancesOf(result).flatMap(({ type, heading, lines }) =>
    lines.map((line) => [describeLine(line), type, code(heading, LONGEST_REASON)]),
  );
  yield `### Upgrades\n\n${totalLineOf(result)}\n${unreadList(result.unread)}`;
  yield table("Steps", ["Step", "Effect", "Where"], steps, MAX_BYTES.steps);
  yield table("Not upgraded", ["Where", "State", "Reason"], held, MAX_BYTES.hindrances);
}
