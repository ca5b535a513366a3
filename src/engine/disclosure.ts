// Our output ends up in pull requests and CI logs, so it shows a value only if a provider lists its field as printable.
import type { Difference } from "./difference.js";
import type { Fault } from "./faults.js";
import type { FieldPath } from "./field-path.js";
import { FieldValues, ObjectValues, type FieldTest } from "./field-values.js";
import type { Segment } from "./json.js";
import type { KubeObject } from "./kube-object.js";
import { lazy } from "./memoize.js";
import { show } from "./wording.js";

export const HIDDEN = "(hidden)";

/** Where a text or a number stands. */
export interface ValuePlace {
  /** The kind that has the field. */
  readonly kind: string;
  /** The object that is judged or planned. In a plan, the field may be that of its profile or template. */
  readonly subject: KubeObject;
  /** The field's path, without list indexes. */
  readonly keys: readonly string[];
  readonly value: string | number;
}

/** True for the fields that are known to hold no secret. */
export type PrintableFields = (place: ValuePlace) => boolean;

/** Matches whole paths such as `spec.*.name`. `*` stands for a key or a part of one, and `**.` for any parents. */
export function pathMatcher(patterns: readonly string[]): (keys: readonly string[]) => boolean {
  const sources = patterns.map((pattern) =>
    pattern.replace(/\*\*\.|[*.]/g, (sign) => ({ "*": "[^.]*", ".": "\\." })[sign] ?? "(?:.*\\.)?"),
  );
  const anyOf = new RegExp(`^(?:${sources.join("|")})$`);
  // A user's key that has a dot must not pass for two keys.
  return (keys) => anyOf.test(keys.map((key) => key.replaceAll(".", "/")).join("."));
}

export function printableAnnotations(...names: string[]): PrintableFields {
  return ({ keys }) => keys.at(-2) === "annotations" && names.includes(keys.at(-1) ?? "");
}

const isIdentity = pathMatcher(["apiVersion", "kind", "metadata.(name|generateName|namespace|labels.*)"]);

function keysOf(path: readonly Segment[]): string[] {
  return path.filter((segment) => typeof segment === "string");
}

/** Each place where `show` may have written a value. Matches overlap, so a stray quote in a key cannot mask one. */
const SHOWN_VALUE = /(?=("(?:[^"\\]|\\.)*"|(?<=^|\b(?:is|from|to) |\[|, )-?\d(?:[\d.e+-]*\d)?(?!\w)))/g;

/** A value of the wrong type is replaced by its type, which is what the reader needs. */
function withoutValues(message: string, isHidden: (shown: string) => boolean): string {
  let [result, copied] = ["", 0];
  for (const { 1: shown = "", index } of message.matchAll(SHOWN_VALUE)) {
    if (index < copied || !isHidden(shown)) continue;
    const type = shown.startsWith('"') ? "a string" : "a number";
    result += message.slice(copied, index) + (message.endsWith("but is ", index) ? type : HIDDEN);
    copied = index + shown.length;
  }
  return result + message.slice(copied);
}

/** A text about the value at a path. It quotes values only with `show`, `showAll` or `describeChange`. */
interface Statement {
  readonly path: FieldPath;
  readonly message: string;
}

/** What may be shown of one object, and of its earlier state. Every message, cause and quoted line passes through it. */
export class Disclosure {
  constructor(
    private readonly printable: readonly PrintableFields[] | undefined,
    private readonly object: KubeObject,
    private readonly oldObject?: KubeObject,
  ) {}

  /** Whether every part of a value at this path may be shown. */
  shows(path: readonly Segment[], value: unknown, subject = this.object, kind = this.object.kind): boolean {
    const isPrintable = this.testFor(subject, kind);
    const fields = new FieldValues(keysOf(path), value).all();
    return fields.every((field) => field.scalars.every((each) => isPrintable(field, each)));
  }

  /** Every text and number of the object that may be shown. */
  printableValues(): Set<unknown> {
    return this.sides()[0]?.printableIn([]) ?? new Set();
  }

  /** `kind` is that of the object which has the field. A side that is absent stays so. */
  difference<D extends Difference>(difference: D, kind?: string): D {
    const { path, from, to } = difference;
    const isShown = (side: unknown, subject = this.object): boolean =>
      this.shows(path.segments, side, subject, kind) || [side].flat().every((name) => this.isNameAt(path, name));
    if (isShown(from, this.oldObject) && isShown(to)) return difference;
    return { ...difference, from: from === undefined ? from : HIDDEN, to: to === undefined ? to : HIDDEN };
  }

  /** The message without the values at or under its path, old or new, that may not be shown. */
  message({ path, message }: Statement): string {
    const keys = keysOf(path.segments);
    return withoutValues(message, (shown) => this.sides().some((side) => side.hides(keys, shown)));
  }

  /** For a message that repeats a fault. `kind` is that of the faulty object. */
  fault({ path, message, restsOn }: Fault, kind?: string): string {
    if (this.shows(path.segments, restsOn, this.object, kind)) return message;
    return withoutValues(message, (shown) => restsOn.map(show).includes(shown));
  }

  private testFor(subject: KubeObject, kind = this.object.kind): FieldTest {
    // A test that passes without reading the value passes for the whole field, which may hold thousands.
    let whollyPrintable: FieldValues | undefined;
    return (field, value) => {
      if (field === whollyPrintable) return true;
      const passes = (has: PrintableFields): boolean => {
        let reads = 0;
        const isPrintable = has({
          kind,
          subject,
          keys: field.keys,
          get value() {
            reads++;
            return value;
          },
        });
        if (isPrintable && reads === 0) whollyPrintable = field;
        return isPrintable;
      };
      return this.printable?.some(passes) === true || isIdentity(field.keys);
    };
  }

  /** A cause may give entries and references by their names. */
  private isNameAt(path: FieldPath, name: unknown): boolean {
    return this.sides().some((side) => side.printableIn([...keysOf(path.segments), "name"])?.has(name));
  }

  private readonly sides = lazy(() =>
    [this.object, this.oldObject].flatMap((subject) =>
      subject ? new ObjectValues(subject, this.testFor(subject)) : [],
    ),
  );
}
