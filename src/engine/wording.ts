// Phrases for messages. Each has a maximum length, however large the user's value is.
import { distance } from "fastest-levenshtein";
import { suggestionBudget } from "./budget.js";
import { isList, isObject, sameJson } from "./json.js";

const LONGEST_TEXT = 200;
const MAX_ITEMS_SHOWN = 10;
const MAX_CANDIDATES = 1000;
const STEPS_PER_CALL = 10;
/** In characters. The fixed lists of allowed values are shorter than this. */
const SHORT_LIST = 120;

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
  const shown = values.slice(0, MAX_ITEMS_SHOWN).map(show).join(", ");
  return total > MAX_ITEMS_SHOWN ? `${shown} and ${total - MAX_ITEMS_SHOWN} more` : shown;
}

function showFrom(text: string, start: number): string {
  const end = start + LONGEST_TEXT;
  return JSON.stringify(`...${text.slice(start, end)}${text.length > end ? "..." : ""}`);
}

function firstDifference(from: ArrayLike<unknown>, to: ArrayLike<unknown>): number {
  let index = 0;
  while (index < Math.min(from.length, to.length) && sameJson(from[index], to[index])) index++;
  return index;
}

function isLongList(list: readonly unknown[]): boolean {
  return list.length > MAX_ITEMS_SHOWN || list.some(isList) || show(list).length > LONGEST_TEXT;
}

/** Two values as `show` writes them, but long ones are cut around their first difference. */
export function showBoth(from: unknown, to: unknown): [from: string, to: string] {
  if (typeof from === "string" && typeof to === "string" && Math.max(from.length, to.length) > LONGEST_TEXT) {
    const start = firstDifference(from, to) - LONGEST_TEXT / 2;
    if (start > 0) return [showFrom(from, start), showFrom(to, start)];
  }
  if (!isList(from) || !isList(to) || !(isLongList(from) || isLongList(to))) return [show(from), show(to)];
  const index = firstDifference(from, to);
  const around = ({ length }: unknown[], item: string): string =>
    `[${[index > 0 && "...", index < length && item, index + 1 < length && "..."].filter(Boolean).join(", ")}]`;
  const items = showBoth(from[index], to[index]);
  return [around(from, items[0]), around(to, items[1])];
}

/** Whether `show` or `showBoth` may write only a part of this text. */
export function mayBeCut(text: string): boolean {
  return text.length > LONGEST_TEXT / 2;
}

export function isCut(shown: string): boolean {
  return shown.startsWith('"...') || shown.endsWith('..."');
}

function closest(found: string, candidates: readonly string[], spend: (steps: number) => boolean): string | undefined {
  const text = found.slice(0, LONGEST_TEXT).toLowerCase();
  let best: string | undefined;
  let least = Math.max(2, text.length / 3) + 0.1;
  for (const [index, candidate] of candidates.entries()) {
    const length = Math.min(candidate.length, LONGEST_TEXT);
    const mayBeCloser = Math.abs(length - text.length) < least;
    // The distance takes one step per character of one text and per 32 characters of the other.
    const steps = mayBeCloser ? STEPS_PER_CALL + length * Math.ceil(text.length / 32) : 1;
    if (index === MAX_CANDIDATES || !spend(steps)) break;
    if (!mayBeCloser) continue;
    const edits = distance(text, candidate.slice(0, LONGEST_TEXT).toLowerCase());
    if (edits < least && edits < candidate.length) [best, least] = [candidate, edits];
  }
  return best;
}

/** The candidate that `found` is probably a misspelling of. Undefined also when the suggestion budget is spent. */
export function nearest(found: string, candidates: readonly string[]): string | undefined {
  return closest(found, candidates, (steps) => suggestionBudget.spend(steps));
}

/**
 * `one of "a", "b"`, with the value closest to `found` first; just `"a"` if there is only one. The order of a long list
 * depends on the suggestion budget, so a violation that prints one needs its own `restsOn`.
 */
export function oneOf(allowed: readonly string[], found = ""): string {
  const isShort =
    allowed.length <= MAX_ITEMS_SHOWN && allowed.reduce((sum, { length }) => sum + length, 0) <= SHORT_LIST;
  const first = isShort ? closest(found, allowed, () => true) : nearest(found, allowed);
  const listed = allowed.slice(0, MAX_ITEMS_SHOWN);
  const ordered = first === undefined ? listed : [first, ...listed.filter((value) => value !== first)];
  return `${allowed.length > 1 ? "one of " : ""}${showAll(ordered, allowed.length)}`;
}

const ADVISED = /[;,] (?:did you mean|use(?: one of)?) ("(?:[^"\\]|\\.)*")/;

/** The first value that a message advises, as `oneOf` or "did you mean" word it, if `found` is a misspelling of that. */
export function suggestionIn(message: string, found: string): string | undefined {
  const shown = ADVISED.exec(message)?.[1];
  // Only a text without escapes is sure to stand for itself.
  if (shown === undefined || isCut(shown) || shown.includes("\\") || shown === show(found)) return undefined;
  return closest(found, [shown.slice(1, -1)], () => true);
}

/** `1 pool`, `2 pools`. */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

/** `rule acme/size of plugins/acme.mjs`. */
export function labelOfRule(id: string, file: string | undefined): string {
  return file === undefined ? `rule ${id}` : `rule ${id} of ${file}`;
}

/** Users' code can throw any value. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : show(thrown);
}

// Control characters, line separators, and the marks that change the direction of text.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ufffe\uffff]/gu;
// CI runners obey `##[error]` anywhere in a line, and `::error` at its start.
const CI_COMMAND = /##(?:vso|teamcity)?\[|^\s*:(?=:[a-z])/gi;
// These are much faster, and rule out nearly every text.
const MAY_NEED_ESCAPES = /[^ -~]|##|::/;
const LINES_MAY_NEED_ESCAPES = /[^\n -~]|##|::/;

function escapeLastCharacter(text: string): string {
  const code = text.charCodeAt(text.length - 1);
  return `${text.slice(0, -1)}\\u${code.toString(16).padStart(4, "0")}`;
}

/** Text on one line that no terminal, log viewer or CI runner takes for a command. Escapes are written as in JSON. */
export function printable(text: string): string {
  if (!MAY_NEED_ESCAPES.test(text)) return text;
  return text.replace(UNPRINTABLE, escapeLastCharacter).replace(CI_COMMAND, escapeLastCharacter);
}

/** Keeps the line breaks. Applied to JSON, it changes no value. */
export function printableLines(text: string): string {
  return LINES_MAY_NEED_ESCAPES.test(text) ? text.split("\n").map(printable).join("\n") : text;
}

/** JSON that is safe to print, and that parses to the same value. */
export function printableJson(value: unknown, indent?: number): string {
  return printableLines(JSON.stringify(value, null, indent));
}
