// A config that is chosen by its type and has no pools, such as a network plugin's. It is checked on any provider.
import type { Catalogue } from "../../engine/catalogue.js";
import type { PrintableFields } from "../../engine/disclosure.js";
import type { Fault } from "../../engine/faults.js";
import type { Kind, View } from "../../engine/kind.js";
import { defineSchemaRule, type Example, type Rule } from "../../engine/rule.js";
import { schemaCheck } from "../../schema/check.js";
import { printableIn } from "../../schema/printable.js";
import { describeRelease, UPSTREAM_RELEASES, type Upstream } from "../provider-releases.js";
import { configKeysOf, configsAs, type ConfigRole } from "./embedded-configs.js";
import { shoots } from "./resources.js";
import { unknownField } from "./rules/unknown-field.js";

export interface TypedConfigKind<V extends View = View> extends Kind<V> {
  readonly role: ConfigRole;
}

/** Its schema is `schemas/<type>-<role>-config.json`. */
export function typedConfigKind<V extends View>(
  role: ConfigRole,
  type: Upstream,
  reading: Pick<Kind<V>, "matchExpression" | "claims" | "isExempt" | "view">,
): TypedConfigKind<V> {
  const unknownKeys = { release: describeRelease(UPSTREAM_RELEASES[type]) };
  const check = schemaCheck(`${type}-${role}-config`, { unknownKeys, checksNullKeys: true });
  return {
    ...reading,
    provider: type,
    resource: shoots,
    role,
    onlyOneConfig: true,
    checksConfig: (config) => config.role === role && config.type === type,
    faultsIn(shoot) {
      const faults: Fault[] = [];
      for (const each of configsAs(role, shoot)) if (each.type === type) faults.push(...check(each.value, each.path));
      return faults;
    },
  };
}

interface Parts {
  /** A mistake for the `schema` rule. */
  readonly example: Example;
  readonly rules: readonly Rule[];
  /** As for `printableIn`. */
  readonly texts: readonly string[];
}

export function typedConfigCatalogue(kind: TypedConfigKind, { example, rules, texts }: Parts): Partial<Catalogue> {
  const { provider: type, role } = kind;
  const [start, has] = [configKeysOf(role), printableIn(`${type}-${role}-config`, texts)];
  const printable: PrintableFields = ({ kind: kindName, subject, keys }) =>
    kindName === shoots.kind &&
    start.every((key, at) => key === keys[at]) &&
    // The keys do not say which item of a list holds the value.
    configsAs(role, subject).every((each) => each.type === type) &&
    has(keys.slice(start.length));
  return {
    kinds: [kind],
    rules: [defineSchemaRule(type, [kind], example), unknownField([kind]), ...rules],
    printable: [printable],
  };
}
