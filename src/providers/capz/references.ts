import { stringAt } from "../../engine/json.js";
import { groupOf, type Resource } from "../../engine/kube-object.js";

/** Whether an unchecked reference, in the form of either API version, points at this kind. */
export function refersTo(reference: unknown, { group, kind }: Resource): boolean {
  if (stringAt(reference, ["kind"]) !== kind) return false;
  return (stringAt(reference, ["apiGroup"]) ?? groupOf(stringAt(reference, ["apiVersion"]) ?? "")) === group;
}

/** The name that the reference gives, if it points at this kind. */
export function nameReferredTo(reference: unknown, resource: Resource): string | undefined {
  return (refersTo(reference, resource) && stringAt(reference, ["name"])) || undefined;
}
