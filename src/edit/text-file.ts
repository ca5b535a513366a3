// A file to edit. Its bytes are never decoded and encoded again, which could change those that are not valid text.
import { readFileSync, realpathSync, statSync } from "node:fs";
import { valueAt, type Segment } from "../engine/json.js";
import type { Remedy } from "../engine/remedy.js";
import type { Position, Source } from "../input/source.js";
import { sourceOf } from "../input/unpack.js";
import { behindAlias, rewriteFor, type Rewrite, type Splice } from "./splices.js";

/** The characters on each side of a value that must be as they were read. All of a JSON file may be one line. */
const COMPARED = 200;

interface Encoding {
  /** Takes rising offsets in the text. */
  readonly byteAt: (offset: number) => number;
  readonly encode: (text: string) => Buffer;
}

/** Each ASCII character is one byte below 128, whatever stands around it. A splice starts and ends beside one. */
function utf8(bytes: Buffer, text: string): Encoding {
  let [at, byte] = [0, bytes.subarray(0, 3).toString() === "\ufeff" ? 3 : 0];
  const byteAt = (offset: number): number => {
    for (; at < offset; at++) {
      if (text.charCodeAt(at) < 128) byte++;
      else while ((bytes[byte] ?? 0) >= 128) byte++;
    }
    return byte;
  };
  return { byteAt, encode: (each) => Buffer.from(each) };
}

function encodingOf(bytes: Buffer, text: string): Encoding {
  const mark = bytes.toString("hex", 0, 2);
  if (mark !== "fffe" && mark !== "feff") return utf8(bytes, text);
  const inOrder = (units: Buffer): Buffer => (mark === "feff" ? units.swap16() : units);
  return { byteAt: (offset) => 2 + 2 * offset, encode: (each) => inOrder(Buffer.from(each, "utf16le")) };
}

export function wouldOverwrite(object: object, path: readonly Segment[], remedy: Remedy): boolean {
  return remedy.type === "move" && valueAt(object, [...path.slice(0, -1), remedy.key]) !== undefined;
}

export class TextFile {
  readonly source: Source;

  constructor(
    name: string,
    /** Without links. */
    readonly path: string,
    readonly bytes: Buffer,
  ) {
    this.source = sourceOf(name, bytes);
  }

  /** Where the value at a position is spelled out. Undefined if the file no longer has that line. */
  originOf(position: Position): number | undefined {
    const offset = this.offsetOf(position);
    return offset === undefined ? undefined : behindAlias(this.source.text, offset);
  }

  /** For the field of an object as it was written, whose value is at this position. */
  rewrite(position: Position, object: object, path: readonly Segment[], remedy: Remedy): Rewrite | undefined {
    const [offset, key = "", value] = [this.offsetOf(position), path.at(-1), valueAt(object, path)];
    if (offset === undefined || value === undefined || wouldOverwrite(object, path, remedy)) return undefined;
    return rewriteFor(this.source.text, offset, { key, value }, remedy);
  }

  bytesWith(splices: readonly Splice[]): Buffer {
    const { byteAt, encode } = encodingOf(this.bytes, this.source.text);
    const parts: Buffer[] = [];
    let copied = 0;
    for (const { offset, length, text } of splices.toSorted((a, b) => a.offset - b.offset)) {
      parts.push(this.bytes.subarray(copied, byteAt(offset)), encode(text));
      copied = byteAt(offset + length);
    }
    return Buffer.concat([...parts, this.bytes.subarray(copied)]);
  }

  private offsetOf({ line, column, text }: Position): number | undefined {
    const [start, from] = [this.source.offsetOfLine(line), Math.max(column - COMPARED, 0)];
    return this.source.text.startsWith(text.slice(from, column + COMPARED), start + from)
      ? start + column - 1
      : undefined;
  }
}

/** Gives one object for all names of a file, and undefined for standard input, a pipe or a folder. */
export function fileOpener(): (name: string) => TextFile | undefined {
  const known = new Map<string, TextFile | undefined>();
  return (name) => {
    if (known.has(name)) return known.get(name);
    const path = statSync(name, { throwIfNoEntry: false })?.isFile() ? realpathSync.native(name) : undefined;
    const file = path === undefined ? undefined : (known.get(path) ?? new TextFile(name, path, readFileSync(path)));
    known.set(name, file).set(path ?? name, file);
    return file;
  };
}
