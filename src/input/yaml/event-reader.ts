import { EVENT_ID, getScalarValue, SCALAR_STYLE, type AliasEvent, type Event, type ScalarEvent } from "js-yaml";
import type { MappingEvent, SequenceEvent } from "js-yaml";
import { isObject } from "../../engine/json.js";
import { remembering } from "../../engine/memoize.js";
import {
  compacted,
  DocumentBuilder,
  scalarAt,
  type Built,
  type FileInProgress,
  type ParsedDocument,
} from "../document-builder.js";
import { LimitError } from "../limits.js";
import { offsetOf, outlinedChild } from "../outline.js";
import { TextError } from "../text-error.js";
import { partsOf, type Part } from "./parts.js";
import { numberKeyOf, resolvePlain, resolveTagged, TAG_PREFIX } from "./scalars.js";
import { TWO_KEYS } from "./syntax-errors.js";

type ValueEvent = ScalarEvent | MappingEvent | SequenceEvent;
type NodeEvent = ValueEvent | AliasEvent;

interface Anchored {
  readonly built: Built;
  /** How many values it counts as when an alias repeats it. */
  readonly weight: number;
}

/** The offset of a part that an event does not have. */
const ABSENT = -1;

/** A long string counts as several values, so that repeating one cannot bypass the limit. */
const CHARACTERS_PER_VALUE = 32;

/** A fleet repeats most of its keys and values. One copy of each takes less memory, and V8 looks it up faster. */
const plainValueOf = remembering(resolvePlain);

/** kubectl's own bound: aliases may stand for 99% of a document's first 400,000 values, and 10% of 4,000,000. */
function allowedAliasShare(values: number): number {
  const beyond = Math.min(Math.max((values - 400_000) / 3_600_000, 0), 1);
  return values <= 1000 ? 1 : 0.99 - 0.89 * beyond;
}

/** The offset of a scalar's quote, or of its `|` or `>`. */
function startOf({ style, valueStart }: ScalarEvent, text: string): number {
  if (style === SCALAR_STYLE.PLAIN) return valueStart;
  if (style === SCALAR_STYLE.SINGLE_QUOTED || style === SCALAR_STYLE.DOUBLE_QUOTED) return valueStart - 1;
  const lineStart = text.lastIndexOf("\n", valueStart - 2) + 1;
  return lineStart + text.slice(lineStart, valueStart).search(/[|>][-+\d]*\s*(?:#|$)/);
}

/** The parser takes `a: &b c: d` for two maps, because of the anchor or tag. */
function startsAfterKey(node: NodeEvent, text: string): boolean {
  if (node.type !== EVENT_ID.MAPPING || (text[node.start] !== "&" && text[node.start] !== "!")) return false;
  return /[^\s:-]/.test(text.slice(text.lastIndexOf("\n", node.start) + 1, node.start));
}

/** Gives one document's events to a builder as kubectl understands them. An alias shares its anchor's value. */
class EventReader {
  /** An anchor whose value is still being read maps to undefined. */
  private readonly anchors = new Map<string, Anchored | undefined>();
  private readonly builder: DocumentBuilder;
  private written = 0;
  private repeated = 0;
  private part: Part = { text: "", shift: 0, events: [] };
  private index = 0;
  /** Of the last node. An empty value has no offset of its own. */
  private offset = 0;

  constructor(
    private readonly parts: Iterator<Part, void>,
    private readonly file: FileInProgress,
  ) {
    this.builder = new DocumentBuilder(file);
  }

  readDocument(): ParsedDocument {
    const root = this.nextNode();
    if (root) this.add(root);
    // The file has been cut at every other start of a document.
    if (this.nextNode() ?? this.nextNode()) throw new TextError('remove the byte-order mark before "---"', this.offset);
    return this.builder.document;
  }

  private nextEvent(): Event | undefined {
    if (this.index === this.part.events.length) {
      const { done, value } = this.parts.next();
      if (done) return undefined;
      [this.part, this.index] = [value, 0];
    }
    return this.index < this.part.events.length ? this.part.events[this.index++] : undefined;
  }

  /** Undefined at the end of a collection or document. */
  private nextNode(): NodeEvent | undefined {
    const event = this.nextEvent();
    if (event === undefined || event.type === EVENT_ID.POP) return undefined;
    if (event.type === EVENT_ID.DOCUMENT) return this.nextNode();
    const { text, shift } = this.part;
    if (event.type === EVENT_ID.ALIAS) this.offset = shift + event.anchorStart - "*".length;
    else if (event.type !== EVENT_ID.SCALAR) this.offset = shift + event.start;
    else if (event.valueStart !== ABSENT) this.offset = shift + startOf(event, text);
    return event;
  }

  private add(node: NodeEvent): void {
    const built = this.read(node);
    if (typeof built.value === "number" && !Number.isFinite(built.value)) {
      const message = "Kubernetes does not accept this number, because JSON cannot hold it; quote it if it is text";
      throw new TextError(message, this.offset);
    }
    this.builder.add(built);
  }

  private read(node: NodeEvent): Built {
    if (node.anchorStart === ABSENT) return this.build(node as ValueEvent);
    const name = this.part.text.slice(node.anchorStart, node.anchorEnd);
    if (node.type === EVENT_ID.ALIAS) return this.resolve(name);
    const before = this.written + this.repeated;
    this.anchors.set(name, undefined);
    const built = this.build(node);
    // The same name may have been given again inside, and the later one counts.
    if (!this.anchors.get(name)) this.anchors.set(name, { built, weight: this.written + this.repeated - before });
    return built;
  }

  private build(node: ValueEvent): Built {
    const { builder, offset } = this;
    if (node.type === EVENT_ID.SCALAR) return scalarAt(offset, this.valueOf(node));
    this.written++;
    const isMap = node.type === EVENT_ID.MAPPING;
    builder.open(isMap ? {} : [], offset);
    for (let child = this.nextNode(); child; child = this.nextNode()) {
      if (isMap) this.addPair(child);
      else this.add(child);
    }
    return builder.close();
  }

  private tagOf({ tagStart, tagEnd }: ScalarEvent): string {
    return this.part.text
      .slice(tagStart, tagEnd)
      .replace(/^!!/, TAG_PREFIX)
      .replace(/^!<|>$/g, "");
  }

  private valueOf(node: ScalarEvent): unknown {
    const decoded = getScalarValue(this.part.text, node);
    const text = node.fast ? decoded : compacted(decoded);
    this.written += 1 + Math.floor(text.length / CHARACTERS_PER_VALUE);
    if (node.tagStart === ABSENT) return node.style === SCALAR_STYLE.PLAIN ? plainValueOf(text) : text;
    const value = resolveTagged(text, this.tagOf(node));
    if (value !== undefined) return value;
    throw new TextError(`this value does not match its tag ${this.tagOf(node)}`, this.offset);
  }

  private resolve(name: string): Built {
    const { offset } = this;
    const anchored = this.anchors.get(name);
    if (!anchored) {
      const cause = this.anchors.has(name) ? "is inside its own anchor" : "has no anchor before it in this document";
      throw new TextError(`this alias ${cause}; quote a text that starts with "*"`, offset);
    }
    const { built, weight } = anchored;
    this.written++;
    this.repeated += weight;
    const values = this.written + this.repeated;
    if (this.repeated > values * allowedAliasShare(values)) {
      throw new LimitError("aliases expand this document past the limit, which is also kubectl's", offset);
    }
    this.file.budget.spend(weight, offset);
    return built.height === 0 ? { ...built, outline: offset } : built;
  }

  private addPair(keyNode: NodeEvent): void {
    const key = this.keyOf(keyNode);
    const isMerge = key === "<<" && this.isMergeKey(keyNode);
    // The parser gives every key a value, if only an empty one.
    const valueNode = this.nextNode() as NodeEvent;
    if (isMerge) {
      this.merge(this.read(valueNode), valueNode);
      return;
    }
    if (startsAfterKey(valueNode, this.part.text)) throw new TextError(TWO_KEYS, this.offset);
    this.builder.key(key);
    this.add(valueNode);
  }

  private isMergeKey(node: NodeEvent): boolean {
    if (node.type !== EVENT_ID.SCALAR) return false;
    return node.tagStart === ABSENT ? node.style === SCALAR_STYLE.PLAIN : this.tagOf(node) === `${TAG_PREFIX}merge`;
  }

  private keyOf(node: NodeEvent): string {
    const { offset, part } = this;
    const isScalar = node.type === EVENT_ID.SCALAR;
    const key = this.read(node).value;
    if (typeof key === "string") return key;
    if (typeof key === "boolean") return String(key);
    if (typeof key === "number") return numberKeyOf(key, isScalar ? getScalarValue(part.text, node) : String(key));
    throw new TextError("a key must be a string", offset);
  }

  private merge(built: Built, node: NodeEvent): void {
    // kubectl takes no alias for a list here.
    const list = node.type === EVENT_ID.SEQUENCE ? (built.value as unknown[]) : undefined;
    const maps = list?.map((_map, index) => outlinedChild(built, index)) ?? [built];
    const height = list ? built.height - 1 : built.height;
    // Of several maps the first wins.
    for (const map of maps.reverse()) {
      if (!map || !isObject(map.value)) {
        throw new TextError("the value of a merge key must be a map or a list of maps", offsetOf(built.outline));
      }
      this.builder.merge({ ...map, height });
    }
  }
}

/** Parses one YAML document, which is at `offset` in its file. */
export function parseYamlDocument(text: string, offset: number, file: FileInProgress): ParsedDocument {
  return new EventReader(partsOf(text, offset), file).readDocument();
}
