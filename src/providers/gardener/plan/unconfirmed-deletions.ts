import { annotationOf, isBeingDeleted, isOfResource, referenceTo } from "../../../engine/kube-object.js";
import type { Notice } from "../../../plan/outcome.js";
import type { PlanRequest } from "../../../plan/planner.js";
import { isTrueInGo } from "../../formats/go-boolean.js";
import { shoots } from "../resources.js";

const CONFIRMATION = "confirmation.gardener.cloud/deletion";

export function* unconfirmedDeletions({ transitions }: PlanRequest): Generator<Notice> {
  for (const { object, oldObject: shoot } of transitions) {
    if (object || !shoot || !isOfResource(shoot, shoots) || isBeingDeleted(shoot)) continue;
    if (isTrueInGo(annotationOf(shoot, CONFIRMATION))) continue;
    yield {
      object: referenceTo(shoot),
      message: `Gardener refuses to delete a Shoot without the annotation ${CONFIRMATION}: "true"; apply that first, in a change of its own`,
    };
  }
}
