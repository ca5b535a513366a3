// Which fields of a schema may be printed. A field that the schema does not declare never is.
import { pathMatcher } from "../engine/disclosure.js";
import { childOf, isObject } from "../engine/json.js";
import { lazy } from "../engine/memoize.js";
import { publishedSchema } from "./check.js";
import type { Subschema } from "./subschema.js";

/** By Kubernetes' conventions, a field that is named after one of these holds a name, a setting or a measure. */
const LAST_WORDS = [
  ...["Name", "Namespace", "ID", "Id", "UID", "Kind", "Group", "Type", "Class", "Version", "Architecture"],
  ...["Region", "Location", "Zone", "Domain", "CIDR", "IP", "Size", "Policy", "Policies", "Mode", "Strategy"],
  ...["Time", "Timestamp", "Date", "Timeout", "Duration", "Period", "Interval"],
];
const CONVENTIONAL = [
  ...LAST_WORDS.map((word) => `(${word.toLowerCase()}|*${word})s?`),
  ...["labels.*", "matchLabels.*", "matchExpressions.*", "taints.*"],
];

function branchesOf(schema: Subschema): Subschema[] {
  if (schema.items) return branchesOf(schema.items);
  return [schema, ...[...(schema.allOf ?? []), schema.then].flatMap((each) => (each ? branchesOf(each) : []))];
}

function isNotFreeText(schema: Subschema): boolean {
  const isTyped = [schema.type].flat().some((type) => type === "integer" || type === "number" || type === "boolean");
  return isTyped || schema.enum !== undefined || schema.const !== undefined;
}

/** One field of a schema. Each is worked out once, however many values are asked about. */
class DeclaredField {
  readonly isPrintable: boolean;
  private readonly children = new Map<string, DeclaredField>();

  constructor(
    private readonly schemas: readonly Subschema[],
    private readonly names: readonly string[],
    private readonly isListed: (names: readonly string[]) => boolean,
  ) {
    const isText = schemas.some(({ type }) => [type].flat().includes("string"));
    this.isPrintable = schemas.some(isNotFreeText) || (isText && isListed(names));
  }

  child(key: string): DeclaredField {
    const { schemas, names, isListed } = this;
    if (schemas.length === 0) return this;
    // A map's keys are the user's, so they all count as `*`.
    const name = schemas.some(({ properties }) => childOf(properties, key)) ? key : "*";
    let child = this.children.get(name);
    if (child) return child;
    const branches = schemas
      .map((each) => (name === "*" ? each.additionalProperties : childOf(each.properties, key)))
      .flatMap((each) => (isObject(each) ? branchesOf(each) : []));
    this.children.set(name, (child = new DeclaredField(branches, [...names, name], isListed)));
    return child;
  }
}

/**
 * Whether a field of `schemas/<name>.json` is printable. Numbers, switches and choices
 * are, and so are texts with a conventional name. `texts` lists the other texts, by the end of their path.
 */
export function printableIn(name: string, texts: readonly string[]): (keys: readonly string[]) => boolean {
  const top = lazy(() => {
    const root: Subschema = { ...publishedSchema(name) };
    // A Gardener kind's own `allOf` selects a provider's configs, which have their own list of texts.
    delete (root as { allOf?: unknown }).allOf;
    const isListed = pathMatcher([`**.(${[...CONVENTIONAL, ...texts].join("|")})`]);
    return new DeclaredField(branchesOf(root), [], isListed);
  });
  return (keys) => keys.reduce((field, key) => field.child(key), top()).isPrintable;
}
