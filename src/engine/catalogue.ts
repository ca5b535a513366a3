import type { CommandRule } from "./command-rules.js";
import type { Default } from "./defaults.js";
import type { PrintableFields } from "./disclosure.js";
import type { ConfigFinder } from "./embedded-config.js";
import type { RelatedResource } from "./inventory.js";
import type { Kind } from "./kind.js";
import type { Rule } from "./rule.js";

/** All that the engine knows of a provider. Several of these can be joined into one. */
export interface Catalogue {
  readonly kinds: readonly Kind[];
  readonly rules: readonly Rule[];
  /** In the order in which they run. */
  readonly defaults: readonly Default[];
  /** What its rules look up in the inventory. */
  readonly related: readonly RelatedResource[];
  /** The ids that its planner gives to changes which none of its rules reports. */
  readonly commandRules?: readonly CommandRule[];
  /** The fields whose values a message, a cause or a quoted line may show. All others are hidden. */
  readonly printable?: readonly PrintableFields[];
  readonly configFinders?: readonly ConfigFinder[];
  /**
   * What only server rules need. Its defaults are those that the cluster applies before it calls a webhook: every rule
   * and plan sees them, and they are never written.
   */
  readonly server?: Partial<Pick<Catalogue, "kinds" | "defaults" | "related">>;
}

/** Each provider lists a rule that extends its `schema` rule for its own kinds. It becomes one rule for all of them. */
function joinRules(listed: readonly Rule[]): Rule[] {
  const rules = [...new Set(listed)];
  return rules.flatMap((rule) => {
    if (!rule.isServerRule || !rule.extendsSchemaRule) return rule;
    const parts = rules.filter(({ id }) => id === rule.id);
    return rule === parts.at(-1) ? { ...rule, kinds: [...new Set(parts.flatMap(({ kinds }) => kinds))] } : [];
  });
}

/** Providers may share an entry. It is kept once. */
function joinLists(parts: readonly Partial<Catalogue>[]): Catalogue {
  return {
    kinds: [...new Set(parts.flatMap((part) => part.kinds ?? []))],
    rules: joinRules(parts.flatMap((part) => part.rules ?? [])),
    defaults: [...new Set(parts.flatMap((part) => part.defaults ?? []))],
    related: [...new Set(parts.flatMap((part) => part.related ?? []))],
    commandRules: [...new Set(parts.flatMap((part) => part.commandRules ?? []))],
    printable: [...new Set(parts.flatMap((part) => part.printable ?? []))],
    configFinders: [...new Set(parts.flatMap((part) => part.configFinders ?? []))],
  };
}

export function joinCatalogues(...parts: readonly Partial<Catalogue>[]): Catalogue {
  return { ...joinLists(parts), server: joinLists(parts.map((part) => part.server ?? {})) };
}

/** The catalogue with its server part added at the end of each list, except for the defaults that it writes. */
export function withServerPart(catalogue: Catalogue): Catalogue {
  return { ...joinLists([catalogue, catalogue.server ?? {}]), defaults: catalogue.defaults, server: catalogue.server };
}

/** Their rules and defaults stay listed, and have no kind to run on. */
export function withoutProviders(catalogue: Catalogue, names: readonly string[]): Catalogue {
  return { ...catalogue, kinds: catalogue.kinds.filter(({ provider }) => !names.includes(provider)) };
}

export function withoutServerRules(catalogue: Catalogue): Catalogue {
  return { ...catalogue, rules: catalogue.rules.filter((rule) => !rule.isServerRule) };
}
