import { ClusterError } from "../kubernetes/cluster-error.js";
import { describeFailure, type ClusterReader } from "../kubernetes/reader.js";
import { RuleError, type Engine } from "../engine/engine.js";
import type { Finding } from "../engine/finding.js";
import type { Index, Inventory, RelatedResource } from "../engine/inventory.js";
import type { KubeObject, Resource } from "../engine/kube-object.js";
import { ObjectStore } from "../inventory/object-store.js";
import type { Report } from "../report/report.js";

export interface AuditScope {
  /** Checks only this namespace's objects, and no cluster-wide ones. */
  readonly namespace?: string | undefined;
  /** Related objects that win over the cluster's. */
  readonly data: readonly KubeObject[];
}

/** Records lookups in kinds that could not be listed, because a verdict that depends on one would be a guess. */
class PartialInventory implements Inventory {
  readonly unread = new Set<Resource>();
  missed: Resource | undefined;

  constructor(readonly store: ObjectStore) {}

  /** A cached result would hide a lookup in an unread kind. */
  get revision(): number | undefined {
    return this.unread.size === 0 ? this.store.revision : undefined;
  }

  get(resource: RelatedResource, namespace: string, name: string): KubeObject | undefined {
    const object = this.store.get(resource, namespace, name);
    if (!object && this.unread.has(resource)) this.missed = resource;
    return object;
  }

  find(index: Index, key: string): readonly KubeObject[] {
    if (this.unread.has(index.resource)) this.missed = index.resource;
    return this.store.find(index, key);
  }
}

/** Validates a cluster's objects as creates. It only lists, and keeps only the related objects in memory. */
export class Audit {
  /** Notes for the user that are not failures. */
  readonly notes: string[] = [];
  private readonly inventory: PartialInventory;
  private readonly failures = new Map<Resource, ClusterError>();
  /** The unlisted kinds because of which an object was not checked. */
  private readonly needed = new Set<Resource>();
  private readonly notEnabled = new Set<string>();

  constructor(
    private readonly engine: Engine,
    private readonly reader: ClusterReader,
    private readonly report: Report,
  ) {
    this.inventory = new PartialInventory(new ObjectStore(engine.catalogue.related));
  }

  async run({ namespace, data }: AuditScope): Promise<void> {
    await this.fillInventory(namespace);
    for (const object of data) this.inventory.store.put(object);
    const resources = new Set(this.engine.catalogue.kinds.map(({ resource }) => resource));
    await this.judgeAll(
      [...resources].filter(({ namespaced }) => namespaced || namespace === undefined),
      namespace,
    );
    if (this.notEnabled.size > 0) {
      const names = [...this.notEnabled].sort().join(",");
      this.notes.push(
        `some objects have providers that are not enabled; to judge them, add --enable-providers ${names}`,
      );
    }
    for (const [resource, error] of this.failures) {
      const message = describeFailure(resource, error);
      if (this.needed.has(resource)) this.report.problems.push({ file: this.reader.server, message });
    }
  }

  private async fillInventory(namespace: string | undefined): Promise<void> {
    const { store, unread } = this.inventory;
    for (const resource of this.engine.catalogue.related) {
      const reading = await this.reader.readWidest(
        resource,
        (object) => {
          store.put(object, resource);
        },
        namespace,
      );
      if (reading === "namespace only") this.notes.push(`${resource.kind} objects of other namespaces are not visible`);
      if (!(reading instanceof ClusterError)) continue;
      unread.add(resource);
      this.failures.set(resource, reading);
    }
  }

  private async judgeAll(resources: readonly Resource[], namespace: string | undefined): Promise<void> {
    const absent: string[] = [];
    for (const resource of resources) {
      const reading = await this.reader.read(resource, this.judge.bind(this), namespace);
      if (reading === "absent") absent.push(resource.kind);
      if (!(reading instanceof ClusterError)) continue;
      this.needed.add(resource);
      this.failures.set(resource, reading);
    }
    if (absent.length > 0) this.notes.push(`the cluster does not serve ${absent.join(", ")}`);
  }

  private judge(object: KubeObject): void {
    const { engine, inventory, report } = this;
    const kind = engine.kindOf(object, inventory);
    let findings: Finding[] | undefined;
    try {
      findings = kind && engine.validate({ object, inventory });
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      report.addFailure(object, error, { file: this.reader.server });
    }
    const unchecked = engine.uncheckedConfigsOf(object, inventory.store);
    const { missed } = inventory;
    for (const provider of engine.notEnabledFor(object, inventory)) this.notEnabled.add(provider);
    inventory.missed = undefined;
    if (missed) this.needed.add(missed);
    if (findings && !missed) report.add(object, findings, { unchecked });
    else report.skip(missed ? `${object.kind} because ${missed.kind}s could not be listed` : object.kind);
  }
}
