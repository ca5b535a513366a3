import type { Disclosure } from "./disclosure.js";
import type { Fault } from "./faults.js";
import type { FieldPath } from "./field-path.js";
import type { Kind, View, ViewOf } from "./kind.js";
import type { Levels } from "./levels.js";
import type { Remedy } from "./remedy.js";

export interface Violation {
  readonly path: FieldPath;
  /** The value found, the allowed values and how to fix it. Refer to pools and entries by name, not by index. */
  readonly message: string;
  /**
   * The engine hides each value at or under `path` that the message quotes with `show`, unless it is printable. A message
   * that has other values is worded by this instead.
   */
  readonly describe?: (disclosure: Disclosure) => string;
  /**
   * The values that make this a violation. An update is tolerated if the old object has a violation with the
   * same values. By default these are the message and, unless it is a list or an object, the value at `path`.
   */
  readonly restsOn?: unknown;
  /** Values other than the one at `path` that the check read. If the schema rejects one, the violation is dropped. */
  readonly needs?: readonly FieldPath[];
  /** For a server rule: other fields at which a provider's rule reports the same mistake. It is then not repeated. */
  readonly sameAs?: readonly FieldPath[];
  /** The absent field that it is about, if that is not the one at `path`. */
  readonly misses?: FieldPath;
  /** The key is wrong, whatever its value is. */
  readonly isUnknownKey?: boolean;
  /** For a server rule: the same change does this to the object through another one, so it need not be written itself. */
  readonly refusesUnchanged?: boolean;
  /** Never refuses, whatever the rule's level. */
  readonly warnOnly?: boolean;
  /** Only if it is certain. A nearest value is a suggestion, and belongs in the message. */
  readonly remedy?: Remedy | undefined;
}

/** Values by JSON pointer; null removes one, and `-` appends. */
export type ExampleEdits = Readonly<Record<string, unknown>>;

/** An object that the rule refuses or warns about, as edits to a valid one. */
export interface Example {
  /** A file under manifests/examples, without `.yaml`. */
  readonly base: string;
  /** Makes it an update, from the base with these edits. */
  readonly before?: ExampleEdits;
  readonly change: ExampleEdits;
  /** Related objects, as edits to further files. */
  readonly beside?: Readonly<Record<string, ExampleEdits>>;
  /** The clock, if it matters. */
  readonly now?: string;
}

interface RuleBase<K extends Kind> {
  readonly id: string;
  readonly kinds: readonly K[];
  readonly levels: Levels;
  /** One line: what the rule requires. */
  readonly summary: string;
  /** What goes wrong otherwise. */
  readonly why: string;
  /** How to fix a violation. */
  readonly fix: string;
  readonly example?: Example;
  /** The plugin that a user's own rule comes from. */
  readonly file?: string | undefined;
  /** The rule reports the schema's faults. For every other rule, a fault hides the violations at its place. */
  readonly reportsFaults?: boolean;
  /** Judges a change. A value that is faulty on either side looks unchanged here. */
  checkUpdate?(view: ViewOf<K>, old: ViewOf<K>): Iterable<Violation>;
}

/** A rule that every command runs. */
export interface OrdinaryRule<K extends Kind = Kind> extends RuleBase<K> {
  readonly isServerRule?: false;
  /** A user wrote it. No upstream stands behind it, so an unknown field never excuses a missing one. */
  readonly isOwnRule?: boolean;
  /** For these kinds `check` refuses only a create; on an update it warns, whether or not the value changed. */
  readonly createOnly?: readonly Kind[];
  /** It warns about values that defaults replace. A validating webhook never sees those, so `/mutate` runs it too. */
  readonly readsReceived?: boolean;
  /**
   * `checkUpdate` also runs when an update moves the object to or from another provider. Without this, a frozen field
   * could be changed on the way out and back. Both objects are then read as this provider's.
   */
  readonly acrossProviders?: boolean;
  /** Judges one object. On an update, a violation that the old object had too is only a warning. */
  check?(view: ViewOf<K>): Iterable<Violation>;
}

/**
 * A check that the cluster makes by itself. We repeat it only so that CI can foretell it: in the webhook it could only
 * add wrong refusals.
 */
export interface ServerRule<K extends Kind = Kind> extends RuleBase<K> {
  readonly isServerRule: true;
  /**
   * It refuses what the `schema` rule of the object's provider only warns about. Its finding replaces that warning, and
   * that rule's level and exemptions cover it too.
   */
  readonly extendsSchemaRule?: boolean;
  /** No old violation is tolerated. `old` is for what the server checks only at creation, or when a value changes. */
  check?(view: ViewOf<K>, old?: ViewOf<K>): Iterable<Violation>;
}

export type Rule = OrdinaryRule | ServerRule;

export function defineRule<K extends Kind>(rule: OrdinaryRule<K> & { example: Example }): OrdinaryRule {
  return rule;
}

export function defineServerRule<K extends Kind>(
  rule: Omit<ServerRule<K>, "isServerRule"> & { example: Example },
): ServerRule {
  return { ...rule, isServerRule: true };
}

export function schemaRuleOf(provider: string): string {
  return `${provider}/schema`;
}

function withRelease(fault: Fault): Fault {
  const { message, newerThan } = fault;
  return newerThan
    ? { ...fault, message: `${message} (allowed because a release after ${newerThan} may have it)` }
    : fault;
}

/** The `schema` rule of one provider. */
export function defineSchemaRule(provider: string, kinds: readonly Kind[], example: Example): Rule {
  return {
    id: schemaRuleOf(provider),
    kinds,
    levels: { strict: "deny", upstream: "deny" },
    summary:
      "Every field has the right type, and none is misspelt. A field that may be newer than we are gets a warning.",
    why: "A misspelt field or a value of the wrong type is ignored, or it stops the controller that reads it later.",
    fix: "Correct the field's name or value. In YAML, quote a string that looks like a number or a boolean.",
    example,
    reportsFaults: true,
    check: ({ faults }: View) => faults.all.map(withRelease),
  };
}
