// What a change does to a Cluster API pool. Whether CAPZ rolls a new model is never certain.
import { differences } from "../../../engine/difference.js";
import { FieldPath } from "../../../engine/field-path.js";
import { sameJson } from "../../../engine/json.js";
import { nameOf } from "../../../engine/kube-object.js";
import { isScaledExternally } from "../../cluster-api/annotations.js";
import { initialSize, runningSize, scalingOf, sizeOf, UNKNOWN, type Size } from "../../cluster-api/plan/size.js";
import { withoutUnset } from "../changes.js";
import { ownersOf, poolNameOf } from "../pool-lookup.js";
import { specPath, templateSpecPath, type MachinePoolView, type PoolView } from "../views.js";
import type { Cause, Effect, Machines, Notice, Outcome } from "../../../plan/outcome.js";

const FILLED_BY_CAPZ: readonly unknown[] = ["sshPublicKey", "subnetName"];

function poolSizeOf(machinePool: object): Size {
  return { ...sizeOf(machinePool), isScaledExternally: isScaledExternally(machinePool) };
}

/** A pool whose manifest has no replicas may have been scaled to any size. */
function machinesOf(machinePool: object = {}): Machines {
  const size = poolSizeOf(machinePool);
  return size.autoscaler || size.replicas.value !== undefined ? runningSize(size) : UNKNOWN;
}

function replicasOf(pool: PoolView): Machines {
  return machinesOf(ownersOf(pool.object, pool.circumstances.inventory)[0]);
}

function wholePool(effect: Effect, { object }: MachinePoolView | PoolView, machines: Machines): Outcome {
  const pool = nameOf(object);
  const [from, to] = effect === "create" ? [undefined, pool] : [pool, undefined];
  return { pool, effect, machines, causes: [{ path: FieldPath.of("metadata", "name"), from, to }], doubts: [] };
}

function newModel({ object }: MachinePoolView | PoolView, machines: Machines, causes: Cause[]): Outcome | undefined {
  if (causes.length === 0) return undefined;
  const doubts = ["CAPZ replaces the members that it then finds outdated, such as those with another image"];
  return { pool: nameOf(object), effect: "replace", machines, causes, doubts };
}

function templateCauses(view: PoolView, old: PoolView): Cause[] {
  const causes = [...differences(withoutUnset(old.vm), withoutUnset(view.vm), view.vmPath)];
  return causes.filter(({ path, from }) => from !== undefined || !FILLED_BY_CAPZ.includes(path.last));
}

export function rolledAzurePool(view: PoolView, old: PoolView): Outcome | undefined {
  return sameJson(old.vm, view.vm) ? undefined : newModel(view, replicasOf(old), templateCauses(view, old));
}

export function rolledMachinePool(view: MachinePoolView, old: MachinePoolView): Outcome | undefined {
  // Cluster API adds the "v" that a manifest may leave out.
  const [from, to] = [old.machine.version, view.machine.version];
  const isSameVersion = from === to || from?.replace(/^v/, "") === to?.replace(/^v/, "");
  const [formerPool, pool] = [poolNameOf(old.object), poolNameOf(view.object)];
  if (isSameVersion && formerPool === pool) return undefined;
  return newModel(view, machinesOf(old.object), [
    ...(isSameVersion ? [] : [{ path: templateSpecPath.child("version"), from, to }]),
    ...differences(formerPool, pool, templateSpecPath.child("infrastructureRef", "name")),
  ]);
}

export function machinePoolOutcomes(view: MachinePoolView | undefined, old: MachinePoolView | undefined): Outcome[] {
  if (view && old) {
    const scaling = scalingOf(nameOf(view.object), poolSizeOf(old.object), poolSizeOf(view.object));
    return [rolledMachinePool(view, old), ...scaling].filter((each) => each !== undefined);
  }
  if (view) return [wholePool("create", view, initialSize(poolSizeOf(view.object)))];
  return old ? [wholePool("delete", old, machinesOf(old.object))] : [];
}

/** A new AzureMachinePool has no machines of its own: they come with its MachinePool. */
export function azurePoolOutcomes(view: PoolView | undefined, old: PoolView | undefined): Outcome[] {
  if (!old) return [];
  const outcome = view ? rolledAzurePool(view, old) : wholePool("delete", old, replicasOf(old));
  return outcome ? [outcome] : [];
}

const stuck = (what: string): string =>
  `a scale set keeps the ${what} that it was created with, so no machine moves and the pool fails; create a new pool instead`;

export function machinePoolNotices(view: MachinePoolView, old: MachinePoolView): Notice[] {
  const [from = [], to = []] = [old, view].map(({ spec }) => [...new Set(spec.failureDomains)].sort());
  if (from.length === 0 || to.length === 0 || sameJson(from, to)) return [];
  return [{ path: specPath.child("failureDomains"), message: stuck("zones") }];
}

export function azurePoolNotices(view: PoolView, old: PoolView): Notice[] {
  if ((view.spec.orchestrationMode ?? "Uniform") === (old.spec.orchestrationMode ?? "Uniform")) return [];
  return [{ path: specPath.child("orchestrationMode"), message: stuck("orchestration mode") }];
}
