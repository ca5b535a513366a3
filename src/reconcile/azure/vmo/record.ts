import { isList, isObject, stringAt, valueAt, type JsonObject } from "../../../engine/json.js";
import { parseArmId } from "../../../providers/formats/arm-id.js";
import { configGroup } from "../../../providers/gardener/configs.js";
import { ReconcileError } from "../../errors.js";
import { sameName, type ResourceAddress } from "../client/resource.js";

export interface RecordedVmo {
  readonly poolName: string;
  readonly name: string;
  readonly id: string;
}

/** What a caller keeps between runs. It is plain JSON. */
export interface VmoRecord {
  /** The VMO of each pool. */
  readonly vmos: readonly RecordedVmo[];
  /** Former VMOs that await the clean-up. For one that Gardener made, this may be the only proof that it is ours. */
  readonly replaced?: readonly RecordedVmo[];
}

export function allVmosIn({ vmos, replaced = [] }: VmoRecord): RecordedVmo[] {
  return [...vmos, ...replaced];
}

export function keyOf({ id }: { readonly id: string }): string {
  return id.toLowerCase();
}

function recordOf(vmos: readonly RecordedVmo[], replaced: readonly RecordedVmo[]): VmoRecord {
  return { vmos, ...(replaced.length > 0 && { replaced }) };
}

/** Puts the item in the place of its pool's former one, or last. */
export function withVmo({ vmos, replaced = [] }: VmoRecord, item: RecordedVmo): VmoRecord {
  const index = vmos.findIndex(({ poolName }) => poolName === item.poolName);
  const former = [...replaced, ...vmos.filter((_, at) => at === index)].filter(({ id }) => !sameName(id, item.id));
  return recordOf(index < 0 ? [...vmos, item] : vmos.with(index, item), former);
}

export function withoutVmos({ vmos, replaced = [] }: VmoRecord, gone: ReadonlySet<string>): VmoRecord {
  const stays = (item: RecordedVmo): boolean => !gone.has(keyOf(item));
  return recordOf(vmos.filter(stays), replaced.filter(stays));
}

/** Undefined unless the id is a scale set's. */
export function locate(id: string): (ResourceAddress & { subscription: string }) | undefined {
  const { subscription, resourceGroup, type, name = "" } = parseArmId(id) ?? {};
  return subscription && resourceGroup && sameName(type, "virtualMachineScaleSets")
    ? { subscription, resourceGroup, name }
    : undefined;
}

export function malformedRecord(place: string): ReconcileError {
  const problem = "must list a poolName, a name and a scale set's id for each VMO";
  return new ReconcileError(problem, { code: "invalid", resource: place });
}

/** Reads an unchecked list of items. `place` names it in the error. */
export function itemsIn(list: unknown, place: string): RecordedVmo[] {
  const items = list ?? [];
  if (!isList(items)) throw malformedRecord(place);
  return items.map((item) => {
    const [poolName, name, id] = ["poolName", "name", "id"].map((key) => stringAt(item, [key]));
    if (!poolName || !name || !id || !locate(id)) throw malformedRecord(place);
    return { poolName, name, id };
  });
}

/** The record in a Worker's status. */
export function vmoRecordOf(worker: object): VmoRecord {
  const path = ["status", "providerStatus", "vmoDependencies"];
  return { vmos: itemsIn(valueAt(worker, path), path.join(".")) };
}

/** The Worker's `status.providerStatus` with this record, as Gardener's extension writes it. Other fields are kept. */
export function azureWorkerStatus(worker: object, { vmos }: VmoRecord): JsonObject {
  const found = valueAt(worker, ["status", "providerStatus"]);
  const status: JsonObject = {
    ...(isObject(found) && found),
    apiVersion: `${configGroup("azure")}/v1alpha1`,
    kind: "WorkerStatus",
    vmoDependencies: vmos,
  };
  if (vmos.length === 0) delete status.vmoDependencies;
  return status;
}
