// Turns the objects of a request into the views that rules read.
import { runDefaults, type Default, type Defaulted } from "./defaults.js";
import { applyEdits } from "./edit.js";
import { Faults } from "./faults.js";
import { readAs, type Circumstances, type Kind, type View } from "./kind.js";
import type { KubeObject } from "./kube-object.js";

/** One side of a request. */
export interface Side {
  /** Normalized, but unchecked. */
  readonly object: KubeObject;
  readonly written?: View["written"];
  /** Only an old object can be. It is read without our defaults, which can only make an update look larger. */
  readonly isPastLimit?: boolean | undefined;
  /** A kind that has found no fault in the object, and need not look again. */
  readonly soundAs?: Kind | undefined;
  readonly circumstances: Circumstances;
}

export interface Sides {
  readonly side: Side;
  /** Absent on a create. */
  readonly oldSide: Side | undefined;
  /** The old object as an update of itself, among the related objects before the change. Only `lint` knows those. */
  readonly earlier?: (() => Sides) | undefined;
}

/** Both sides of a request as rules see them. */
export interface Views<V> {
  view: V;
  /** Absent on a create, and when the old object was another provider's or exempt. */
  old: V | undefined;
}

function read(kind: Kind, { object, written, soundAs, circumstances }: Side): View {
  if (soundAs === kind) return readAs(kind, object, circumstances, written, Faults.none);
  const faults = Faults.find(() => (soundAs && kind.furtherFaultsIn?.(object)) ?? kind.faultsIn(object));
  return readAs(kind, object, circumstances, written, faults);
}

/** Both sides as the server would store them. The defaults fill in the whole object, so every kind sees them. */
export function withServerDefaults(kind: Kind, defaults: readonly Default[], { side, oldSide }: Sides): Sides {
  const complete = ({ object, written, isPastLimit, circumstances }: Side, old?: View): [Side, View] => {
    const start = readAs(kind, object, circumstances, written);
    // An object from a cluster is stored already, so nothing in it is completed again as for a new object.
    const { view, edits } = runDefaults(kind, defaults, start, old ?? (written ? undefined : start));
    const soundAs = start.faults === Faults.none ? kind : undefined;
    return [{ object: applyEdits(object, edits), written, isPastLimit, soundAs, circumstances }, view];
  };
  const [completedOld, old] = oldSide ? complete(oldSide) : [];
  return { side: complete(side, old)[0], oldSide: completedOld };
}

/** The new side with our defaults. */
export function readDefaulted(kind: Kind, defaults: readonly Default[], { side, oldSide }: Sides): Defaulted<View> {
  return runDefaults(kind, defaults, read(kind, side), oldSide && read(kind, oldSide));
}

/** Reads both sides as this kind, whichever kind claims them. */
export function readBothAs(kind: Kind, defaults: readonly Default[], { side, oldSide }: Sides): Views<View> {
  const stored = oldSide && read(kind, oldSide);
  const { view } = runDefaults(kind, defaults, stored && side === oldSide ? stored : read(kind, side), stored);
  return { view, old: stored && runDefaults(kind, oldSide.isPastLimit ? [] : defaults, stored, stored).view };
}

export function readViews(kind: Kind, defaults: readonly Default[], sides: Sides): Views<View> {
  const { oldSide } = sides;
  const isOldJudged =
    oldSide && kind.claims(oldSide.object, oldSide.circumstances.inventory) && !kind.isExempt?.(oldSide.object);
  return isOldJudged
    ? readBothAs(kind, defaults, sides)
    : { view: readDefaulted(kind, defaults, sides).view, old: undefined };
}

export function asUpdateOfItself(created: Side): Sides {
  const side = { ...created, circumstances: { ...created.circumstances, isUpdate: true } };
  return { side, oldSide: side };
}
