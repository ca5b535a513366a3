import type { KubeObject, Resource } from "./kube-object.js";

/** A kind that rules look up. */
export interface RelatedResource extends Resource {
  /** Keeps only what rules read, for kinds that a cluster holds thousands of. */
  readonly trim?: (object: KubeObject) => KubeObject;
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
}
