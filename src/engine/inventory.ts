import type { KubeObject, Resource } from "./kube-object.js";

/** A kind that rules look up. */
export interface RelatedResource extends Resource {
  /** Keeps only the fields that rules read. For kinds that have thousands of objects in a cluster. */
  readonly trim?: (object: KubeObject) => KubeObject;
  /** Rules say nothing where it is absent, so a cluster that does not list it leaves no gap. */
  readonly isOptional?: boolean;
  /** Any application has objects of this kind. They count where they are at hand, and nothing is read to find them. */
  readonly isIncidental?: boolean;
  /** It is looked up only by the objects that it names, as a Shoot is by its profile. No source needs another's. */
  readonly isReferrer?: boolean;
}

/** A way to find objects other than by name. Define it once, as a constant: the inventory keeps it up to date. */
export interface Index {
  readonly resource: RelatedResource;
  /** Gets unchecked objects, and must not throw. */
  keysOf(object: KubeObject): Iterable<string>;
}

/** The related objects that rules read. They are unchecked, and never change: an update is a new object. */
export interface Inventory {
  /** The namespace is ignored for a cluster-wide kind. */
  get(resource: RelatedResource, namespace: string, name: string): KubeObject | undefined;
  find(index: Index, key: string): readonly KubeObject[];
  /** Changes whenever an object is added or removed. Without it, nothing that is computed from the inventory is kept. */
  readonly revision?: number | undefined;
}

/** Keeps each key's result until the inventory changes. For a lookup that many objects would repeat. */
export function cachedPerRevision<Value extends object>(
  compute: (inventory: Inventory, key: string) => Value,
): (inventory: Inventory, key: string) => Value {
  const caches = new WeakMap<Inventory, { revision: number; values: Map<string, Value> }>();
  return (inventory, key) => {
    const { revision } = inventory;
    if (revision === undefined) return compute(inventory, key);
    let cache = caches.get(inventory);
    if (cache?.revision !== revision) caches.set(inventory, (cache = { revision, values: new Map() }));
    const value = cache.values.get(key) ?? compute(inventory, key);
    cache.values.set(key, value);
    return value;
  };
}
