import type { Transition } from "../change/transitions.js";
import type { Engine } from "../engine/engine.js";
import { counterpartOf } from "../engine/entry-identity.js";
import type { Faults } from "../engine/faults.js";
import type { FieldPath } from "../engine/field-path.js";
import type { Inventory } from "../engine/inventory.js";
import { sameJson, valueAt } from "../engine/json.js";
import type { Kind, View } from "../engine/kind.js";
import { isBeingDeleted, referenceTo, type ObjectReference } from "../engine/kube-object.js";
import { comparableTo } from "../engine/ratchet.js";
import { show } from "../engine/wording.js";
import type { Notice, Plan } from "./outcome.js";

/** What is needed to read both sides of a change. */
export interface Setting {
  readonly engine: Engine;
  readonly inventory: Inventory;
  readonly oldInventory: Inventory;
}

export interface Sides<V> {
  readonly object: ObjectReference;
  readonly view: V | undefined;
  readonly old: V | undefined;
  readonly transition: Transition;
}

/**
 * Each side against its own inventory; undefined if neither is of this kind. An object that is being deleted counts as
 * gone, and a value that does not fit its schema as unchanged.
 */
function sidesOf<V extends View>(kind: Kind<V>, transition: Transition, setting: Setting): Sides<V> | undefined {
  const { engine, inventory, oldInventory } = setting;
  const { object, oldObject } = transition;
  const subject = object ?? oldObject;
  if (subject?.kind !== kind.resource.kind || (oldObject && isBeingDeleted(oldObject))) return undefined;
  const stays = object && !isBeingDeleted(object);
  const both = stays ? engine.views(kind, { ...transition, object, inventory }, oldInventory) : undefined;
  const view = both?.view;
  const old = both?.old ?? (oldObject && engine.views(kind, { object: oldObject, inventory: oldInventory })?.view);
  if (!view && !old) return undefined;
  return { object: referenceTo(subject), view, old: view && old ? comparableTo(kind, view, old) : old, transition };
}

export function faultNotices({ object, view }: Sides<View>): Notice[] {
  const path = view?.faults.uncomparable[0]?.path;
  if (!path) return [];
  const message = `${show(path.toString())} does not fit the schema, so it is left out of this plan; lint shows every such field`;
  return [{ object, path, message }];
}

export function* allSides<V extends View>(
  kind: Kind<V>,
  transitions: readonly Transition[],
  setting: Setting,
): Generator<Sides<V>> {
  for (const transition of transitions) {
    const sides = sidesOf(kind, transition, setting);
    if (sides) yield sides;
  }
}

export function addNotices(plan: Plan, { object }: Sides<View>, notices: readonly Notice[]): void {
  for (const notice of notices) plan.notices.push({ ...notice, object });
}

/** A value that does not fit the schema, and that the other side does not have too. */
function changedFaultIn(faults: Faults | undefined, own: object = {}, other: object = {}): FieldPath | undefined {
  return faults?.uncomparable.find(({ path }) => {
    const counterpart = counterpartOf(path, own, other);
    return !sameJson(valueAt(own, path.segments), counterpart && valueAt(other, counterpart.segments));
  })?.path;
}

/** A faulty value that changes may replace or delete machines. */
export function whyFaulty({ object, oldObject }: Transition, faults?: Faults, oldFaults?: Faults): string | undefined {
  const fault = changedFaultIn(faults, object, oldObject) ?? changedFaultIn(oldFaults, oldObject, object);
  return fault && `${show(fault.toString())} changes, but does not fit the schema; run lint to see why`;
}

/** For an object that holds machines. */
export function addFaults(plan: Plan, sides: Sides<View>): void {
  const reason = whyFaulty(sides.transition, sides.view?.faults, sides.old?.faults);
  if (reason) plan.unplanned.push({ object: sides.object, reason });
  else addNotices(plan, sides, faultNotices(sides));
}
