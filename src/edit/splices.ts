// The characters to replace for a remedy. The text may be YAML, JSON, a patch in a string, a template or `NAME=value`
// lines, so it is never parsed and printed again. Whatever does not plainly spell the value gets no edit.
import type { Segment } from "../engine/json.js";
import type { Remedy } from "../engine/remedy.js";
import { resolvePlain } from "../input/yaml/scalars.js";

export interface Splice {
  readonly offset: number;
  readonly length: number;
  readonly text: string;
}

export interface Field {
  readonly key: Segment;
  readonly value: unknown;
}

export interface Rewrite {
  /** In the order of the text. */
  readonly splices: readonly Splice[];
  /** The field's value afterwards. */
  readonly value: unknown;
}

const QUOTED = String.raw`"(?:[^"\\]|\\[^])*"|'(?:[^']|'')*'`;
const BLOCK = String.raw`[|>][-+\d]*[ \t]*(?:#.*)?\r?\n.*`;
const PLAIN = String.raw`(?:\$\{[^}\n]*\}|\{\{.*?\}\}|[^\s,[\]{}]|[ \t]+(?=[^\s#,\]}]))+`;
const SCALAR = new RegExp(`${QUOTED}|${BLOCK}|${PLAIN}`, "y");
/** What may stand between a key or an anchor and its value: space, comments, tags and anchors. */
const GAP = String.raw`(?:\s|#.*\r?\n|[!&]\S*\s)*`;
const LAST_KEY = new RegExp(String.raw`(?<![\w./-])(["']?)([\w./-]+)(\1[ \t]*:${GAP})$`);
const LONGEST_GAP = 2000;
/** It needs no escapes in any style, and no quotes unless it reads as another type. */
const SIMPLE = /^\w[\w./+-]*$/;

function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

function scalarAt(text: string, offset: number): string {
  return matchAt(SCALAR, text, offset)?.[0] ?? "";
}

function isQuoted(scalar: string): boolean {
  return /^["']/.test(scalar);
}

function contentOf(scalar: string): string {
  return isQuoted(scalar) ? scalar.slice(1, -1) : scalar;
}

/** For an alias, the offset of the value of its anchor. Any other offset stays. */
export function behindAlias(text: string, offset: number): number {
  if (text[offset] !== "*") return offset;
  const anchor = `&${scalarAt(text, offset).slice(1)}`;
  for (let at = offset; at > 0 && (at = text.lastIndexOf(anchor, at - 1)) >= 0;) {
    const before = text.slice(text.lastIndexOf("\n", at) + 1, at).replace(new RegExp(QUOTED, "g"), '""');
    const isAnchor = /(?:^|[:,[{-]|!\S*)\s*$/.test(before) && !/(?:^|\s)#/.test(before);
    const gap = matchAt(new RegExp(GAP, "y"), text, at + anchor.length)?.[0];
    if (isAnchor && gap) return at + anchor.length + gap.length;
  }
  return offset;
}

function quote(text: string, offset: number, { value }: Field): Rewrite | undefined {
  const scalar = scalarAt(text, offset);
  if (typeof value === "string" || resolvePlain(scalar) !== value) return undefined;
  return {
    splices: [offset, offset + scalar.length].map((at) => ({ offset: at, length: 0, text: '"' })),
    value: scalar,
  };
}

/** A number that a template turns into text stays a number, unless that would lose a digit, as in `1.30`. */
function staysPlain(from: string, to: string): boolean {
  const read = resolvePlain(to);
  return read === to || (typeof read === "number" && String(read) === to && resolvePlain(from) !== from);
}

function set(text: string, offset: number, { value: from }: Field, to: string): Rewrite | undefined {
  if (typeof from !== "string" || from === "") return undefined;
  const scalar = scalarAt(text, offset);
  const replacing = (start: number, { length }: string, written: string): Rewrite => ({
    splices: [{ offset: offset + start, length, text: written }],
    value: to,
  });
  if (contentOf(scalar) === from) {
    if (SIMPLE.test(to) && isQuoted(scalar)) return replacing(1, from, to);
    return replacing(0, scalar, SIMPLE.test(to) && staysPlain(from, to) ? to : JSON.stringify(to));
  }
  // As in `${NAME:=1.33.4}`, `NAME=1.33.4` or a patch in a string.
  const [only, ...others] = [...scalar.matchAll(/\w[\w.+-]*/g)].filter(([word]) => word === from);
  return only && others.length === 0 && SIMPLE.test(to) ? replacing(only.index, from, to) : undefined;
}

function move(text: string, offset: number, { key, value }: Field, to: string, inner?: string): Rewrite | undefined {
  const [, mark = "", written = "", rest = ""] =
    LAST_KEY.exec(text.slice(Math.max(offset - LONGEST_GAP, 0), offset)) ?? [];
  if (written !== key || !SIMPLE.test(to)) return undefined;
  const renaming = { offset: offset - rest.length - written.length, length: written.length, text: to };
  if (inner === undefined) return { splices: [renaming], value };
  const scalar = scalarAt(text, offset);
  if (contentOf(scalar) !== value || /[!&]/.test(rest)) return undefined;
  const opening = { offset, length: 0, text: `{ ${mark}${inner}${mark}: ` };
  const closing = { offset: offset + scalar.length, length: 0, text: " }" };
  return { splices: [renaming, opening, closing], value: { [inner]: value } };
}

/** `offset` is that of the field's value. */
export function rewriteFor(text: string, offset: number, field: Field, remedy: Remedy): Rewrite | undefined {
  if (remedy.type === "move") return move(text, offset, field, remedy.key, remedy.inner);
  const origin = behindAlias(text, offset);
  return remedy.type === "set" ? set(text, origin, field, remedy.value) : quote(text, origin, field);
}
