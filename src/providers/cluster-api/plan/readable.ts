// What a plan can read of an object that `lint` may refuse.
import type { Fault } from "../../../engine/faults.js";
import { isEmpty } from "../../../engine/json.js";
import type { Kind, View } from "../../../engine/kind.js";
import type { KubeObject } from "../../../engine/kube-object.js";
import { memoize } from "../../../engine/memoize.js";
import { normalize } from "../../../engine/normalize.js";
import { whyFaulty } from "../../../plan/sides.js";
import { faultsOf } from "../server/kinds.js";
import { isTemplate } from "./kinds.js";
import type { States } from "./objects.js";

/** A name with a placeholder breaks its pattern, but can still be compared. */
function isComparable({ restsOn: [found], isWrongType, isUnknownKey }: Fault): boolean {
  return !isWrongType && !isUnknownKey && (isEmpty(found) || ["string", "number"].includes(typeof found));
}

const read = memoize((sent: KubeObject) => {
  const { object } = normalize(sent);
  const faults = faultsOf(object, (fault) => !isComparable(fault));
  return { object: faults.removeFrom(object), faults };
});

/** The object without the values that its type does not allow. It must be of that kind. */
export function readable<T extends object>(_kind: Kind<View<T>>, object: KubeObject): T {
  return read(object).object as T;
}

/** Why an update cannot be planned. Templates are compared whole, whatever they hold. */
export function whyUnreadable(states: States): string | undefined {
  const { object, oldObject } = states;
  if (!object || !oldObject || object === oldObject || isTemplate(object)) return undefined;
  const [faults, oldFaults] = [read(object).faults, read(oldObject).faults];
  if (object.apiVersion === oldObject.apiVersion) return whyFaulty(states, faults, oldFaults);
  // A field that only one of the versions has is read on one side alone, even if it stays the same.
  return whyFaulty({ object }, faults) ?? whyFaulty({ object: oldObject }, oldFaults);
}
