import { styleText } from "node:util";
import { count, printable } from "../../engine/wording.js";
import type { Upgrades } from "../../upgrade/outcome.js";
import { describeUnread } from "../unread.js";
import { hindrancesOf, stepGroupsOf, totalLineOf, type Place } from "./summary.js";

/** For a step. Whatever is blocked or left is named in full. */
const MOST_LISTED = 5;

function placeLine({ line, objects }: Place, most: number): string {
  const more = objects.length > most ? ` and ${objects.length - most} more` : "";
  return `  ${printable(`${line === undefined ? "" : `${line}: `}${objects.slice(0, most).join(", ")}${more}`)}\n`;
}

export function* asText(result: Upgrades, colour: boolean): Generator<string> {
  const paint = (style: "bold" | "red", text: string): string => (colour ? styleText(style, text) : text);
  for (const { heading, details, places } of stepGroupsOf(result)) {
    yield `${paint("bold", printable(heading))}\n  ${printable(details)}\n`;
    for (const place of places.slice(0, MOST_LISTED)) yield placeLine(place, MOST_LISTED);
    yield places.length > MOST_LISTED ? `  and ${count(places.length - MOST_LISTED, "more line")}\n\n` : "\n";
  }
  for (const { type, heading, places } of hindrancesOf(result)) {
    yield `${paint("red", type)}: ${printable(heading)}\n${places.map((place) => placeLine(place, Infinity)).join("")}\n`;
  }
  for (const each of result.unread)
    yield `${paint("red", "unread")}: ${printable(`${each.file}: ${describeUnread(each)}`)}\n\n`;
  yield `${totalLineOf(result)}\n`;
}
