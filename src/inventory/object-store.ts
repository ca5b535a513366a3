import type { Index, Inventory, RelatedResource } from "../engine/inventory.js";
import { stringAt } from "../engine/json.js";
import { everyKind, groupOf, isOfResource, nameOf, namespaceOf, type KubeObject } from "../engine/kube-object.js";

type IndexEntries = Map<string, Set<KubeObject>>;

/** The objects of one kind. An index is built when it is first used, and kept up to date from then on. */
class KindStore {
  readonly objects = new Map<string, KubeObject>();
  private readonly indexes = new Map<Index, IndexEntries>();

  put(key: string, object: KubeObject): void {
    this.remove(key);
    this.objects.set(key, object);
    for (const [index, entries] of this.indexes) addToIndex(entries, index, object);
  }

  remove(key: string): void {
    const object = this.objects.get(key);
    if (!object) return;
    this.objects.delete(key);
    for (const [index, entries] of this.indexes) {
      for (const indexKey of index.keysOf(object)) {
        const objects = entries.get(indexKey);
        objects?.delete(object);
        if (objects?.size === 0) entries.delete(indexKey);
      }
    }
  }

  find(index: Index, key: string): KubeObject[] {
    let entries = this.indexes.get(index);
    if (!entries) {
      entries = new Map();
      for (const object of this.objects.values()) addToIndex(entries, index, object);
      this.indexes.set(index, entries);
    }
    return [...(entries.get(key) ?? [])];
  }
}

function addToIndex(entries: IndexEntries, index: Index, object: KubeObject): void {
  for (const key of index.keysOf(object)) entries.set(key, (entries.get(key) ?? new Set()).add(object));
}

export function keyOf(resource: RelatedResource, namespace: string, name: string): string {
  return resource.namespaced ? `${namespace}/${name}` : name;
}

function keyAmongAllKinds(group: string, kind: string, namespace: string, name: string): string {
  return JSON.stringify([group, kind, namespace, name]);
}

function keyOfObject(resource: RelatedResource, object: KubeObject): string {
  if (resource !== everyKind) return keyOf(resource, namespaceOf(object), nameOf(object));
  const namespace = stringAt(object, ["metadata", "namespace"]) ?? "";
  return keyAmongAllKinds(groupOf(object.apiVersion), object.kind, namespace, nameOf(object));
}

/** An inventory in memory, which files or watches fill. */
export class ObjectStore implements Inventory {
  revision = 0;
  private readonly kinds: ReadonlyMap<RelatedResource, KindStore>;
  private readonly resourcesNamed: (kind: string) => readonly RelatedResource[];

  constructor(resources: readonly RelatedResource[], objects: Iterable<KubeObject> = []) {
    this.kinds = new Map(resources.map((resource) => [resource, new KindStore()]));
    const distinct = [...this.kinds.keys()];
    const forAll = distinct.filter((resource) => resource === everyKind);
    const byName = new Map(
      distinct.map(({ kind }) => [kind, distinct.filter((each) => each.kind === kind || each === everyKind)]),
    );
    this.resourcesNamed = (kind) => byName.get(kind) ?? forAll;
    for (const object of objects) this.put(object);
  }

  /** Replaces the object of the same kind and name. Ignores kinds that no rule looks up, and all but `only`. */
  put(object: KubeObject, only?: RelatedResource): void {
    this.revision++;
    for (const resource of this.resourcesNamed(object.kind)) {
      if ((only && only !== resource) || !isOfResource(object, resource)) continue;
      this.kinds.get(resource)?.put(keyOfObject(resource, object), resource.trim?.(object) ?? object);
    }
  }

  remove(resource: RelatedResource, namespace: string, name: string): void {
    this.revision++;
    this.kinds.get(resource)?.remove(keyOf(resource, namespace, name));
  }

  all(resource: RelatedResource): KubeObject[] {
    return [...(this.kinds.get(resource)?.objects.values() ?? [])];
  }

  get(resource: RelatedResource, namespace: string, name: string): KubeObject | undefined {
    const store = this.kinds.get(resource);
    if (store) return store.objects.get(keyOf(resource, namespace, name));
    const objects = this.kinds.get(everyKind)?.objects;
    const getIn = (each: string): KubeObject | undefined =>
      objects?.get(keyAmongAllKinds(resource.group, resource.kind, each, name));
    // An object without a namespace is cluster-wide, or gets its namespace when it is applied.
    return getIn(namespace) ?? getIn("");
  }

  find(index: Index, key: string): readonly KubeObject[] {
    return this.kinds.get(index.resource)?.find(index, key) ?? [];
  }
}
