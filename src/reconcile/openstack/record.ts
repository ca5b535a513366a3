import { childOf, isList, isObject, stringAt, valueAt, type JsonObject } from "../../engine/json.js";
import { show } from "../../engine/wording.js";
import { configGroup } from "../../providers/gardener/configs.js";
import { ReconcileError } from "../errors.js";
import type { OpenStackPool } from "./cluster.js";

export interface RecordedGroup {
  readonly poolName: string;
  readonly id: string;
  readonly name: string;
  /** A Worker's status does not have it. */
  readonly policy?: string | undefined;
}

/** What a caller keeps between runs. It is plain JSON. */
export interface ServerGroupRecord {
  /** The group of each pool. */
  readonly groups: readonly RecordedGroup[];
  /** Former groups that await the clean-up, so that they stay ours whatever becomes of their pool. */
  readonly replaced?: readonly RecordedGroup[];
}

export function entriesOf({ groups, replaced = [] }: ServerGroupRecord): RecordedGroup[] {
  return [...groups, ...replaced];
}

/** A Worker's status and a stored record may both have an entry. */
function distinct(entries: readonly RecordedGroup[]): RecordedGroup[] {
  return [...new Map(entries.map((entry) => [`${entry.id} ${entry.poolName}`, entry])).values()];
}

function recordOf(groups: readonly RecordedGroup[], replaced: readonly RecordedGroup[]): ServerGroupRecord {
  const sorted = distinct(groups).sort((a, b) => Number(a.poolName > b.poolName) - Number(a.poolName < b.poolName));
  return { groups: sorted, ...(replaced.length > 0 && { replaced: distinct(replaced) }) };
}

/** Puts each entry in the place of its pool's former one. */
export function withGroups(record: ServerGroupRecord, entries: readonly RecordedGroup[]): ServerGroupRecord {
  const pools = new Set(entries.map(({ poolName }) => poolName));
  const ids = new Set(entries.map(({ id }) => id));
  const former = record.groups.filter(({ poolName }) => pools.has(poolName));
  return recordOf(
    [...record.groups.filter(({ poolName }) => !pools.has(poolName)), ...entries],
    [...(record.replaced ?? []), ...former].filter(({ id }) => !ids.has(id)),
  );
}

export function keepingOnly(record: ServerGroupRecord, stays: (entry: RecordedGroup) => boolean): ServerGroupRecord {
  return recordOf(record.groups.filter(stays), record.replaced?.filter(stays) ?? []);
}

/** Reads an unchecked list of entries. `place` names it in the error. */
export function entriesIn(list: unknown, place: string): RecordedGroup[] {
  const malformed = (): ReconcileError =>
    new ReconcileError("must list a poolName, an id and a name for each group", { code: "invalid", resource: place });
  const items = list ?? [];
  if (!isList(items)) throw malformed();
  return items.map((item) => {
    const [poolName, id, name, policy] = ["poolName", "id", "name", "policy"].map((key) => stringAt(item, [key]));
    if (!poolName || !id || name === undefined) throw malformed();
    return { poolName, id, name, ...(policy && { policy }) };
  });
}

/** The record in a Worker's status. */
export function serverGroupRecordOf(worker: object): ServerGroupRecord {
  const path = ["status", "providerStatus", "serverGroupDependencies"];
  return { groups: entriesIn(valueAt(worker, path), path.join(".")) };
}

/** The Worker's `status.providerStatus` with this record, as Gardener's extension writes it. Other fields are kept. */
export function openstackWorkerStatus(worker: object, record: ServerGroupRecord): JsonObject {
  const found = childOf(childOf(worker, "status"), "providerStatus");
  const status: JsonObject = {
    ...(isObject(found) && found),
    apiVersion: `${configGroup("openstack")}/v1alpha1`,
    kind: "WorkerStatus",
    serverGroupDependencies: recordOf(record.groups, []).groups.map(({ poolName, id, name }) => ({
      poolName,
      id,
      name,
    })),
  };
  if (record.groups.length === 0) delete status.serverGroupDependencies;
  return status;
}

/** The `serverGroupID` of the pool's machine classes, which is an input of its hash. */
export function serverGroupIdOf({ name, policy }: OpenStackPool, record: ServerGroupRecord): string | undefined {
  if (!policy) return undefined;
  const entry = record.groups.find(({ poolName }) => poolName === name);
  if (entry) return entry.id;
  const problem = "it wants a server group, but none is recorded; apply its plan first";
  throw new ReconcileError(problem, { code: "invalid", resource: `pool ${show(name)}` });
}
