// A template's text to tokens, with comments and trimmed space removed.
import { errorAt, TemplateError, unsupported } from "./error.js";
import { Integer, textOfBytes } from "./values.js";

export interface Token {
  readonly type: "text" | "sign" | "word" | "field" | "variable" | "literal";
  readonly text: string;
  readonly value?: unknown;
  readonly isAfterSpace?: boolean;
  readonly line: number;
}

export function refuse(reason: string): never {
  throw new TemplateError("syntax", reason);
}

const SPACE = " \t\r\n";
const LETTER = String.raw`[\p{L}\p{Nd}_]`;
const NAME_END = String.raw`(?=[${SPACE}.,|:()]|\}\})`;
const OPEN = new RegExp(String.raw`\{\{(-[${SPACE}])?`, "g");
const CLOSE = new RegExp(String.raw`[${SPACE}]-\}\}[${SPACE}]*|\}\}`, "y");
const PATTERNS = [
  ["sign", /:=|[=|(),]/y],
  [
    "literal",
    /"(?:[^"\\\n]|\\[^\n])*"|'(?:[^'\\\n]|\\[^\n])*'|`[^`]*`|(?:[+-]|\.?\d)(?:[eEpP][+-]|[\w.])*(?:[+-][\w.+-]*i)?/y,
  ],
  ["field", new RegExp(String.raw`\.${LETTER}*${NAME_END}`, "uy")],
  ["variable", new RegExp(String.raw`\$${LETTER}*${NAME_END}`, "uy")],
  ["word", new RegExp(`${LETTER}+${NAME_END}`, "uy")],
] as const;

const ESCAPE = /(\\(?:x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}|[0-3][0-7]{2}|[^]))/;

function escapedBytes(escape: string, quote: string): Buffer {
  const letter = escape.charAt(1);
  if (escape.length === 2) {
    const index = `abfnrtv\\${quote}`.indexOf(letter);
    return Buffer.from(`\x07\b\f\n\r\t\v\\${quote}`[index] ?? refuse("a string has an unknown escape"));
  }
  if (letter === "x") return Buffer.of(parseInt(escape.slice(2), 16));
  if (/\d/.test(letter)) return Buffer.of(parseInt(escape.slice(1), 8));
  const code = parseInt(escape.slice(2), 16);
  if (code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff)) refuse("a string has an invalid code point");
  return Buffer.from(String.fromCodePoint(code));
}

function numberOf(text: string): Integer | number {
  const [, sign, digits] = /^([+-]?)(0x[\da-f]{1,16}|0o?[0-7]{1,22}|0b[01]{1,64}|0|[1-9]\d{0,18})$/i.exec(text) ?? [];
  if (digits !== undefined) {
    const value = BigInt(digits.replace(/^0(?=\d)/, "0o")) * (sign === "-" ? -1n : 1n);
    if (value === BigInt.asIntN(64, value)) return new Integer(value);
  }
  if (!/\d/.test(text)) refuse("a sign has no number");
  return /^[^xX]*[.eE]/.test(text) && Number.isFinite(Number(text)) ? Number(text) : unsupported("this form of number");
}

function literalOf(text: string): unknown {
  const [quote, inner] = [text.charAt(0), text.slice(1, -1)];
  if (quote === "`") return inner.replaceAll("\r", "");
  if (quote !== '"' && quote !== "'") return numberOf(text);
  const parts = inner.split(ESCAPE).map((part, index) => (index % 2 ? escapedBytes(part, quote) : Buffer.from(part)));
  const value = textOfBytes(Buffer.concat(parts));
  if (quote === '"') return value;
  return /^.$/su.test(value) ? new Integer(value.codePointAt(0) ?? 0) : refuse("a string needs double quotes");
}

class Lexer {
  readonly tokens: Token[] = [];
  line = 1;
  #position = 0;

  constructor(private readonly source: string) {}

  run(): void {
    while (this.#position < this.source.length) {
      OPEN.lastIndex = this.#position;
      const open = OPEN.exec(this.source);
      const text = this.#advanceTo(open?.index ?? this.source.length);
      let end = text.length;
      while (open?.[1] && end > 0 && SPACE.includes(text.charAt(end - 1))) end--;
      if (end > 0) this.tokens.push({ type: "text", text: text.slice(0, end), line: this.line });
      if (!open) return;
      this.#advanceTo(open.index + open[0].length);
      if (!this.source.startsWith("/*", this.#position)) this.#action();
      else if (!this.#take(/\/\*[^]*?\*\//y) || !this.#take(CLOSE)) refuse("a comment does not end with its action");
    }
  }

  #action(): void {
    this.tokens.push({ type: "sign", text: "{{", line: this.line });
    let isAfterSpace = false;
    while (!this.#take(CLOSE)) {
      const isSpace = this.#take(/[ \t\r\n]/y) !== undefined;
      if (!isSpace) this.tokens.push(this.#token(isAfterSpace));
      isAfterSpace = isSpace;
    }
    this.tokens.push({ type: "sign", text: "}}", line: this.line });
  }

  #token(isAfterSpace: boolean): Token {
    const { line } = this;
    for (const [type, pattern] of PATTERNS) {
      const text = this.#take(pattern);
      if (text) return { type, text, value: type === "literal" ? literalOf(text) : undefined, isAfterSpace, line };
    }
    return refuse("an action or a string is not closed, or has an unexpected character");
  }

  #take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#position;
    return pattern.test(this.source) ? this.#advanceTo(pattern.lastIndex) : undefined;
  }

  #advanceTo(end: number): string {
    const text = this.source.slice(this.#position, end);
    this.#position = end;
    for (const character of text) if (character === "\n") this.line++;
    return text;
  }
}

export function tokensOf(source: string): Token[] {
  const lexer = new Lexer(source);
  try {
    lexer.run();
    return lexer.tokens;
  } catch (error) {
    throw errorAt(`line ${lexer.line}`, error);
  }
}
