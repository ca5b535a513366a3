import { faultBudget } from "./budget.js";
import { applyEdits } from "./edit.js";
import type { FieldPath } from "./field-path.js";
import type { Segment } from "./json.js";
import type { Remedy } from "./remedy.js";

/** A place where an object does not fit its schema. */
export interface Fault {
  readonly path: FieldPath;
  /** It quotes the value, so it is printed only through a `Disclosure`. */
  readonly message: string;
  /** The value that was found. Empty if the field is missing. */
  readonly restsOn: readonly unknown[];
  /** An unknown field that is probably not a mistake. It stays in the object, and hides no check. */
  readonly warnOnly?: boolean;
  readonly isUnknownKey?: boolean;
  readonly isWrongType?: boolean;
  readonly remedy?: Remedy | undefined;
  /** For a value of the right type that breaks a constraint: the rule that reports it. It too stays in the object. */
  readonly rule?: string;
  /** It hides checks as any other does, but gets no finding, because another one says what is wrong. */
  readonly isSilent?: boolean;
  /** For such a field in a provider config: the release of upstream that we follow. A later one may have added it. */
  readonly newerThan?: string | undefined;
  /** Stands for all faults under `path` that were past the budget. `placeholder` is the value without them. */
  readonly isOverflow?: boolean;
  /** For a list item, which cannot be removed without moving the others: an empty value of the right type to put there. */
  readonly placeholder?: unknown;
}

export type NewerField = Fault & { readonly newerThan: string };

interface Branch {
  faulty: boolean;
  children?: Map<Segment, Branch>;
}

/** The faults of one object, and which of its values they make unreadable. */
export class Faults {
  static readonly none: Faults = new Faults([]);

  readonly all: readonly Fault[];
  readonly unreadable: readonly Fault[];
  readonly newer: readonly NewerField[];
  /** No update rule or plan can tell what a change to one of these means. */
  readonly uncomparable: readonly Fault[];
  private readonly overflows: readonly Fault[];
  private readonly tree: Branch = { faulty: false };
  private newerByMap: ReadonlyMap<string, NewerField> | undefined;

  constructor(faults: readonly Fault[]) {
    this.overflows = faults.filter((fault) => fault.isOverflow);
    this.all = faults.filter((fault) => !fault.isOverflow && !fault.isSilent);
    this.unreadable = faults.filter((fault) => !fault.isOverflow && !fault.warnOnly && fault.rule === undefined);
    this.newer = this.all.filter((fault): fault is NewerField => fault.newerThan !== undefined);
    this.uncomparable = [...this.unreadable, ...this.newer];
    for (const { path } of this.unreadable) this.addBranch(path).faulty = true;
  }

  static of(faults: readonly Fault[]): Faults {
    return faults.length === 0 ? Faults.none : new Faults(faults);
  }

  /** Runs the schema checks of one object, which share one budget. */
  static find(check: () => readonly Fault[]): Faults {
    return Faults.of(faultBudget.during(check));
  }

  /**
   * The object has more faults than `all` lists. Such a new object is refused. In an old object the unlisted ones are
   * removed too, but they excuse nothing and hide no check.
   */
  get isIncomplete(): boolean {
    return this.overflows.length > 0;
  }

  /** Whether the value at this path, or one of its parents, is faulty. */
  hide(path: FieldPath): boolean {
    return this.branchAt(path)?.faulty ?? false;
  }

  /** Whether the value at this path, one of its parents or anything inside it is faulty. */
  touch(path: FieldPath): boolean {
    return this.branchAt(path) !== undefined;
  }

  /** A newer field of the map at this path. */
  newerIn(map: FieldPath): NewerField | undefined {
    this.newerByMap ??= new Map(this.newer.map((field) => [String(field.path.parent), field]));
    return this.newerByMap.get(map.toString());
  }

  /** The object without its faulty values. */
  removeFrom<T extends object>(object: T): T {
    if (this === Faults.none) return object;
    const outermost = this.unreadable.filter(({ path }) => path.parent && !this.hide(path.parent));
    const root = this.overflows.find(({ path }) => !path.parent);
    return applyEdits(
      (root?.placeholder as T | undefined) ?? object,
      [...this.overflows, ...outermost].map(({ path, placeholder }) => ({ path, value: placeholder })),
    );
  }

  private addBranch({ parent, last }: FieldPath): Branch {
    if (!parent) return this.tree;
    const siblings = (this.addBranch(parent).children ??= new Map<Segment, Branch>());
    let branch = siblings.get(last);
    if (!branch) siblings.set(last, (branch = { faulty: false }));
    return branch;
  }

  /** Stops at the first faulty value on the path. */
  private branchAt({ parent, last }: FieldPath): Branch | undefined {
    if (this.unreadable.length === 0) return undefined;
    if (!parent) return this.tree;
    const outer = this.branchAt(parent);
    return outer?.faulty ? outer : outer?.children?.get(last);
  }
}
