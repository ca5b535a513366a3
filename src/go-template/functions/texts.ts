// Sprig's functions for text. Positions count bytes.
import { createHash } from "node:crypto";
import { posix } from "node:path";
import { fail, unsupported } from "../error.js";
import { joined, printed, quoted } from "../format.js";
import { checkLength, spend } from "../limits.js";
import { isNil, STRING_MAP, textOfBytes, typed } from "../values.js";
import { fixed, variadic, type Definition, type Functions } from "./signature.js";

const ofText = (call: (text: string) => unknown): Definition => fixed(["string"], call);
const ofTwoTexts = (call: (first: string, text: string) => unknown): Definition => fixed(["string", "string"], call);
const hash = (name: string): Definition => ofText((text) => createHash(name).update(text).digest("hex"));

/** Skips nils, and puts a space between the others. */
const ofWords = (word: (text: string) => string): Definition =>
  variadic([], "any", (...values) => values.flatMap((value) => (isNil(value) ? [] : word(printed(value)))).join(" "));

function ascii(text: string): string {
  return /\P{ASCII}/u.test(text) ? unsupported("text that is not ASCII") : text;
}

/** Go maps each letter alone, and always to one letter. */
function recased(text: string, change: (letters: string) => string): string {
  spend(Buffer.byteLength(text) - text.length);
  return text.replace(/\p{ASCII}+|./gsu, (letters) =>
    change(letters).length === letters.length ? change(letters) : unsupported("the case of this letter"),
  );
}

function trimmed(text: string, isCut: (character: string) => boolean): string {
  const characters = Array.from(text);
  const isKept = (character: string): boolean => !isCut(character);
  return characters.slice(characters.findIndex(isKept), characters.findLastIndex(isKept) + 1).join("");
}

function bytesBetween(text: string, start: number, end: number): string {
  const bytes = Buffer.from(text);
  if (start > end || end > bytes.length) fail("out of range");
  return textOfBytes(bytes.subarray(start, end));
}

function repeated(count: number, text: string): string {
  if (count < 0) fail("the count is negative");
  checkLength(count * text.length);
  spend((count * text.length) / 64);
  return text.repeat(count);
}

function split(separator: string, text: string): string[] {
  // At worst, V8 compares most of the separator at each position.
  spend((separator.length * text.length) / 1024);
  const parts = separator === "" ? Array.from(text) : text.split(separator);
  spend(parts.length);
  return parts;
}

function indented(spaces: number, text: string): string {
  const pad = repeated(spaces, " ");
  return pad + joined(split("\n", text), `\n${pad}`);
}

function fromBase64(text: string): string {
  const digits = text.replace(/[\r\n]/g, "");
  // Sprig would return the text of Go's error.
  if (digits.length % 4 !== 0 || !/^[A-Za-z\d+/]*={0,2}$/.test(digits)) unsupported("text that is not base64");
  return textOfBytes(Buffer.from(digits, "base64"));
}

const cleanPath = (path: string): string => posix.normalize(path).replace(/(?<=.)\/$/s, "");

export const texts: Functions = {
  lower: ofText((text) => recased(text, (letters) => letters.toLowerCase())),
  upper: ofText((text) => recased(text, (letters) => letters.toUpperCase())),
  title: ofText((text) => ascii(text).replace(/\b[a-z]/g, (letter) => letter.toUpperCase())),
  nospace: ofText((text) => ascii(text).replace(/\s/g, "")),
  trim: ofText((text) => trimmed(text, (character) => /\p{White_Space}/u.test(character))),
  trimAll: ofTwoTexts((characters, text) => {
    const cut = new Set(characters);
    return trimmed(text, (character) => cut.has(character));
  }),
  trimPrefix: ofTwoTexts((prefix, text) => (text.startsWith(prefix) ? text.slice(prefix.length) : text)),
  trimSuffix: ofTwoTexts((suffix, text) => (text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text)),
  contains: ofTwoTexts((part, text) => part === "" || split(part, text).length > 1),
  hasPrefix: ofTwoTexts((prefix, text) => text.startsWith(prefix)),
  hasSuffix: ofTwoTexts((suffix, text) => text.endsWith(suffix)),
  replace: fixed(["string", "string", "string"], (from, to, text) =>
    joined(from === "" ? ["", ...split(from, text), ""] : split(from, text), to),
  ),
  repeat: fixed(["int", "string"], repeated),
  trunc: fixed(["int", "string"], (count, text) =>
    textOfBytes(count < 0 ? Buffer.from(text).subarray(count) : Buffer.from(text).subarray(0, count)),
  ),
  substr: fixed(["int", "int", "string"], (start, end, text) => {
    const length = Buffer.byteLength(text);
    return start < 0 ? bytesBetween(text, 0, end) : bytesBetween(text, start, end < 0 ? length : Math.min(end, length));
  }),
  indent: fixed(["int", "string"], indented),
  nindent: fixed(["int", "string"], (spaces, text) => `\n${indented(spaces, text)}`),
  quote: ofWords(quoted),
  squote: ofWords((text) => `'${text}'`),
  cat: ofWords((text) => text),
  splitList: ofTwoTexts((separator, text) => typed("[]string", split(separator, text))),
  split: ofTwoTexts((separator, text) =>
    typed(STRING_MAP, Object.fromEntries(split(separator, text).map((part, index) => [`_${index}`, part]))),
  ),
  base: ofText((path) => posix.basename(path) || (path ? "/" : ".")),
  dir: ofText((path) => cleanPath(path.slice(0, path.lastIndexOf("/") + 1))),
  clean: ofText(cleanPath),
  ext: ofText((path) => (path.lastIndexOf(".") > path.lastIndexOf("/") ? path.slice(path.lastIndexOf(".")) : "")),
  b64enc: ofText((text) => Buffer.from(text).toString("base64")),
  b64dec: ofText(fromBase64),
  sha1sum: hash("sha1"),
  sha256sum: hash("sha256"),
  sha512sum: hash("sha512"),
};
