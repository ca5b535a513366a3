import type { Default } from "./defaults.js";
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
}

export function joinCatalogues(...parts: readonly Partial<Catalogue>[]): Catalogue {
  return {
    kinds: parts.flatMap((part) => part.kinds ?? []),
    rules: parts.flatMap((part) => part.rules ?? []),
    defaults: parts.flatMap((part) => part.defaults ?? []),
    related: [...new Set(parts.flatMap((part) => part.related ?? []))],
  };
}
