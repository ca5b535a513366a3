// How many machines a pool has, and how a change of replicas or of the autoscaler's bounds moves that number.
import { FieldPath } from "../../../engine/field-path.js";
import { sameJson } from "../../../engine/json.js";
import { show } from "../../../engine/wording.js";
import type { Cause, Machines, Outcome } from "../../../plan/outcome.js";
import { poolStays } from "../../../plan/scaling.js";
import { MAX_SIZE_ANNOTATION, MIN_SIZE_ANNOTATION } from "../annotations.js";
import { annotationAt, changesOf, fieldAt, type Field } from "./fields.js";

export const UNKNOWN: Machines = { min: 0, max: null };

export interface Size {
  readonly replicas: Field;
  /** Set if the cluster autoscaler manages the pool. */
  readonly autoscaler?: { readonly bounds: Machines; readonly min: Field; readonly max: Field } | undefined;
  /** Something other than Cluster API sets the size of this MachinePool. */
  readonly isScaledExternally?: boolean;
}

export function exactly(amount: number): Machines {
  return { min: amount, max: amount };
}

function isCount(value: unknown): value is number {
  return typeof value === "number" && Number.isSafeInteger(value) && value >= 0;
}

/** Read from the unchecked object, since a placeholder does not mean 1. */
export function sizeOf(object: object): Size {
  const autoscaler = autoscalerOf((key) => annotationAt(object, key));
  return { replicas: fieldAt(object, FieldPath.of("spec", "replicas")), autoscaler };
}

export function autoscalerOf(annotation: (key: string) => Field): Size["autoscaler"] {
  const [min, max] = [annotation(MIN_SIZE_ANNOTATION), annotation(MAX_SIZE_ANNOTATION)];
  if (min.value === undefined || max.value === undefined) return undefined;
  const [least, most] = [Number(min.value), Number(max.value)];
  // Cluster API cuts replicas down to the maximum even if the minimum is above it.
  return { min, max, bounds: isCount(least) && isCount(most) ? { min: Math.min(least, most), max: most } : UNKNOWN };
}

/** A value such as `${WORKER_COUNT}` only makes the number unknown, as long as it stays the same. */
export function sizeProblem(old: Size, size: Size): string | undefined {
  const { replicas, autoscaler } = size;
  const isReadable = [old.replicas, replicas].every(({ value }) => value === undefined || isCount(value));
  if (!isReadable && !sameJson(old.replicas.value, replicas.value)) {
    return `${show(replicas.path.toString())} is not a number before and after the change`;
  }
  const mayShrink = autoscaler?.bounds === UNKNOWN && replicas.value === undefined && causesOf(old, size).length > 0;
  return mayShrink ? "its size changes, and the autoscaler's bounds are not numbers" : undefined;
}

/** The values that `replicas` can have once the object is stored. */
export function storedSize({ replicas: { value }, autoscaler, isScaledExternally }: Size): Machines {
  if (value !== undefined) return isCount(value) ? exactly(value) : UNKNOWN;
  return autoscaler?.bounds ?? (isScaledExternally ? UNKNOWN : exactly(1));
}

export function runningSize(size: Size): Machines {
  return size.autoscaler?.bounds ?? (size.isScaledExternally ? UNKNOWN : storedSize(size));
}

export function initialSize(size: Size): Machines {
  return size.replicas.value === undefined ? exactly(size.autoscaler?.bounds.min ?? 1) : storedSize(size);
}

/** The existing machines that scaling leaves in place, and that a roll therefore replaces. */
export function keptSize(old: Size, size: Size): Machines {
  if (size.autoscaler) return size.autoscaler.bounds;
  const [before, after] = [runningSize(old), storedSize(size)];
  const max = Math.min(before.max ?? Infinity, after.max ?? Infinity);
  return { min: Math.min(before.min, after.min), max: max === Infinity ? null : max };
}

function causesOf(old: Size, size: Size): Cause[] {
  if (old.replicas.value !== undefined || size.replicas.value !== undefined)
    return changesOf(old.replicas, size.replicas);
  // The number stays when the annotations go.
  if (!size.autoscaler) return [];
  return (["min", "max"] as const).flatMap((bound) => {
    const [from, to] = [old.autoscaler?.[bound], size.autoscaler?.[bound]];
    const path = (to ?? from)?.path;
    return path && from?.value !== to?.value ? { path, from: from?.value, to: to?.value } : [];
  });
}

function doubtsOf(old: Size, size: Size): string[] {
  if (old.autoscaler ?? size.autoscaler) return ["the cluster autoscaler sets the number of machines"];
  if (old.isScaledExternally || size.isScaledExternally) {
    return ["an autoscaler manages the pool's size, and may disregard replicas"];
  }
  return [];
}

/** How far `larger` can be above `smaller`. */
function excess(larger: Machines, smaller: Machines): Machines {
  const max = larger.max === null ? null : Math.max(larger.max - smaller.min, 0);
  return { min: Math.max(larger.min - (smaller.max ?? Infinity), 0), max };
}

/** Omitted replicas become 1. Under the autoscaler they keep their value, and are moved into its bounds. */
export function scalingOf(pool: string, old: Size, size: Size): Outcome[] {
  const causes = causesOf(old, size);
  if (causes.length === 0) return [];
  const [from, to] = [storedSize(old), storedSize({ ...size, isScaledExternally: false })];
  const common = { pool, causes, doubts: doubtsOf(old, size) };
  const outcomes: Outcome[] = [{ ...common, effect: "create", machines: excess(exactly(to.min), from) }];
  if (to.max !== null) {
    outcomes.unshift({
      ...common,
      effect: "delete",
      machines: excess(from, exactly(to.max)),
      remarks: [poolStays(to.max)],
    });
  }
  return outcomes.filter(({ machines }) => machines.max !== 0);
}
