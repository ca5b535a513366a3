// Sprig's functions for regular expressions. re2js is a port of Go's engine, so one search takes linear time.
import { createRequire } from "node:module";
import type * as Re2 from "re2js";
import { lazy } from "../../engine/memoize.js";
import { unsupported } from "../error.js";
import { CHARACTERS_PER_STEP, checkLength, spend } from "../limits.js";
import { nilIfEmpty, typed } from "../values.js";
import { fixed, type Definition, type Functions } from "./signature.js";

// Few templates need it, and it would slow every start.
const re2 = lazy(() => createRequire(import.meta.url)("re2js") as typeof Re2);

const MAX_PATTERN_LENGTH = 1000;

function compiled(pattern: string): Re2.RE2JS {
  if (pattern.length > MAX_PATTERN_LENGTH) unsupported(`a pattern of more than ${MAX_PATTERN_LENGTH} characters`);
  // The engine would visit every letter of a wide range.
  if (/\(\?\w*i/.test(pattern) && /-(?:\\x\{|\\?\P{ASCII})/u.test(pattern)) unsupported("this pattern");
  const { RE2JS, RE2JSException } = re2();
  try {
    return RE2JS.compile(pattern);
  } catch (error) {
    if (error instanceof RE2JSException) unsupported("this pattern");
    throw error;
  }
}

/** At most `limit` matches, or all if it is negative. Go skips an empty match right after another match. */
function* matches(pattern: string, text: string, limit: number): Iterable<Re2.Matcher> {
  const matcher = compiled(pattern).matcher(text);
  spend(10 * (pattern.length + matcher.programSize()));
  let [position, lastEnd, count] = [0, -1, 0];
  while (count !== limit && position <= text.length) {
    // At worst, each search reads all the rest of the text.
    spend(1 + ((text.length - position) * matcher.programSize()) / CHARACTERS_PER_STEP);
    if (!matcher.find(position)) return;
    const end = matcher.end();
    const isEmpty = matcher.start() === end;
    if (!isEmpty || end !== lastEnd) {
      count++;
      yield matcher;
    }
    lastEnd = end;
    position = isEmpty ? end + ((text.codePointAt(end) ?? 0) > 0xffff ? 2 : 1) : end;
  }
}

/** `$1x` names the group "1x", and an unknown group is empty. */
function expanded(replacement: string, match: Re2.Matcher): string {
  let length = 0;
  return replacement.replace(
    /\$(?:\$|([\p{L}\p{Nd}_]+)|\{([\p{L}\p{Nd}_]+)\})/gu,
    (_whole, bare?: string, braced?: string) => {
      const name = bare ?? braced;
      if (name === undefined) return "$";
      const group = /^(?:0|[1-9]\d*)$/.test(name) ? Number(name) : name;
      const exists = typeof group === "number" ? group <= match.groupCount() : Object.hasOwn(match.namedGroups, group);
      const text = (exists && match.group(group)) || "";
      checkLength((length += text.length));
      return text;
    },
  );
}

const replacing = (expand: typeof expanded): Definition =>
  fixed(["string", "string", "string"], (pattern, text, replacement) => {
    let [result, position] = ["", 0];
    for (const match of matches(pattern, text, -1)) {
      spend(replacement.length);
      result += text.slice(position, match.start()) + expand(replacement, match);
      checkLength(result.length);
      position = match.end();
    }
    return result + text.slice(position);
  });

function findAll(pattern: string, text: string, limit: number): string[] {
  return Array.from(matches(pattern, text, limit), (match) => match.group() ?? "");
}

function split(pattern: string, text: string, limit: number): string[] {
  const found = Array.from(matches(pattern, text, limit), (match) => [match.start(), match.end()] as const);
  if (limit === 0) return nilIfEmpty([]);
  if (pattern !== "" && text === "") return [""];
  const parts: string[] = [];
  let [position, lastStart] = [0, 0];
  for (const [start, end] of found) {
    if (parts.length === limit - 1) break;
    if (end > 0) parts.push(text.slice(position, start));
    [position, lastStart] = [end, start];
  }
  return lastStart === text.length ? parts : [...parts, text.slice(position)];
}

const regexMatch = fixed(["string", "string"], (pattern, text) => findAll(pattern, text, 1).length > 0);

export const regexes: Functions = {
  regexMatch,
  mustRegexMatch: regexMatch,
  regexFind: fixed(["string", "string"], (pattern, text) => findAll(pattern, text, 1)[0] ?? ""),
  regexFindAll: fixed(["string", "string", "int"], (...values) => typed("[]string", nilIfEmpty(findAll(...values)))),
  regexReplaceAll: replacing(expanded),
  regexReplaceAllLiteral: replacing((replacement) => replacement),
  regexSplit: fixed(["string", "string", "int"], (...values) => typed("[]string", split(...values))),
  regexQuoteMeta: fixed(["string"], (text) => text.replace(/[\\.+*?()|[\]{}^$]/g, "\\$&")),
};
