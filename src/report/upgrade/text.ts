import { styleText } from "node:util";
import { count, printable } from "../../engine/wording.js";
import type { Upgrades } from "../../upgrade/outcome.js";
import { describeUnread } from "../unread.js";
import { hindrancesOf, stepGroupsOf, totalLineOf, type SupplyingLine } from "./summary.js";

/** For a step. Whatever is blocked or left is named in full. */
const MOST_LISTED = 5;

function describeLine({ line, objects }: SupplyingLine, most: number): string {
  const more = objects.length > most ? ` and ${objects.length - most} more` : "";
  return `  ${printable(`${line === undefined ? "" : `${line}: `}${objects.slice(0, most).join(", ")}${more}`)}\n`;
}

export function* asText(result: Upgrades, colour: boolean): Generator<string> {
  const paint = (style: "bold" | "red", text: string): string => (colour ? styleText(style, text) : text);
  for (const { heading, details, lines } of stepGroupsOf(result)) {
    yield `${paint("bold", printable(heading))}\n  ${printable(details)}\n`;
    for (const line of lines.slice(0, MOST_LISTED)) yield describeLine(line, MOST_LISTED);
    yield lines.length > MOST_LISTED ? `  and ${count(lines.length - MOST_LISTED, "more line")}\n\n` : "\n";
  }
  for (const { type, heading, lines } of hindrancesOf(result)) {
    yield `${paint("red", type)}: ${printable(heading)}\n${lines.map((line) => describeLine(line, Infinity)).join("")}\n`;
  }
  for (const each of result.unread)
    yield `${paint("red", "unread")}: ${printable(`${each.file}: ${describeUnread(each)}`)}\n\n`;
  yield `${totalLineOf(result)}\n`;
}
