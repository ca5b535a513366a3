import type { Segment } from "./json.js";

const PLAIN_KEY = /^[A-Za-z_$][\w$-]*$/;
const LONGEST_KEY_SHOWN = 320;

/** A place in an object. Paths share their parents, so creating one per list item is cheap. */
export class FieldPath {
  static readonly root: FieldPath = new FieldPath(undefined, "", false);

  #text: string | undefined;
  #segments: readonly Segment[] | undefined;

  private constructor(
    readonly parent: FieldPath | undefined,
    readonly last: Segment,
    private readonly isMapEntry: boolean,
  ) {}

  static of(...segments: Segment[]): FieldPath {
    return FieldPath.root.child(...segments);
  }

  /** Steps into fields and list items: `.name` and `[0]`. */
  child(...segments: Segment[]): FieldPath {
    if (segments.length === 1) return new FieldPath(this, segments[0] as Segment, false);
    return segments.reduce<FieldPath>((parent, segment) => new FieldPath(parent, segment, false), this);
  }

  /** Steps into a map, whose keys the user chooses: `annotations[some/key]`. */
  entry(key: string): FieldPath {
    return new FieldPath(this, key, true);
  }

  /** Undefined for a list item or a map entry. */
  get fieldName(): string | undefined {
    return typeof this.last === "string" && !this.isMapEntry ? this.last : undefined;
  }

  get segments(): readonly Segment[] {
    return (this.#segments ??= this.parent ? [...this.parent.segments, this.last] : []);
  }

  /** As Kubernetes writes it: `spec.provider.workers[0].zones`. */
  toString(): string {
    return (this.#text ??= this.#format());
  }

  #format(): string {
    if (!this.parent) return "";
    const before = this.parent.toString();
    const key = String(this.last).slice(0, LONGEST_KEY_SHOWN);
    if (this.isMapEntry || !PLAIN_KEY.test(key)) return `${before}[${key}]`;
    return before === "" ? key : `${before}.${key}`;
  }
}
