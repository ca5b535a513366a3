// The phrases that messages are made of. Each is bounded, however large the user's value is.
import { distance } from "fastest-levenshtein";
import { isList, isObject } from "./json.js";

const LONGEST_TEXT = 200;
const MOST_ITEMS = 10;
const MOST_CANDIDATES_RANKED = 1000;

/** A value as a message shows it: `"text"`, `3`, `["a", "b"]`, `an object`, `unset`. */
export function show(value: unknown): string {
  if (value === undefined) return "unset";
  if (typeof value === "string") {
    return JSON.stringify(value.length > LONGEST_TEXT ? `${value.slice(0, LONGEST_TEXT)}...` : value);
  }
  if (isList(value)) return value.some(isList) ? "a list of lists" : `[${showAll(value)}]`;
  if (isObject(value)) return Object.keys(value).length === 0 ? "{}" : "an object";
  return typeof value === "number" ? String(value) : JSON.stringify(value);
}

/** `"a", "b" and 12 more`, or nothing for no values. */
export function showAll(values: readonly unknown[], total: number = values.length): string {
  const shown = values.slice(0, MOST_ITEMS).map(show).join(", ");
  return total > MOST_ITEMS ? `${shown} and ${total - MOST_ITEMS} more` : shown;
}

function typoDistance(found: string, candidate: string): number {
  return distance(found.slice(0, LONGEST_TEXT).toLowerCase(), candidate.slice(0, LONGEST_TEXT).toLowerCase());
}

/** The candidate that `found` is probably a misspelling of. */
export function nearest(found: string, candidates: readonly string[]): string | undefined {
  let best: string | undefined;
  let least = Math.max(2, Math.min(found.length, LONGEST_TEXT) / 3) + 0.1;
  for (const candidate of candidates.slice(0, MOST_CANDIDATES_RANKED)) {
    const edits = typoDistance(found, candidate);
    if (edits < least && edits < candidate.length) [best, least] = [candidate, edits];
  }
  return best;
}

/** `one of "a", "b"`, with the likeliest meaning of a typo first; just `"a"` if that is all. */
export function oneOf(allowed: readonly string[], found = ""): string {
  const first = nearest(found, allowed);
  const listed = allowed.slice(0, MOST_ITEMS);
  const ordered = first === undefined ? listed : [first, ...listed.filter((value) => value !== first)];
  return `${allowed.length > 1 ? "one of " : ""}${showAll(ordered, allowed.length)}`;
}

/** `1 pool`, `2 pools`. */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

// Control characters, line separators, and the marks that reverse the direction of text.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu;

/** Text on one line that no terminal or log viewer takes for a command. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
