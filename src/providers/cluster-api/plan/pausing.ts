import { FieldPath } from "../../../engine/field-path.js";
import type { KubeObject } from "../../../engine/kube-object.js";
import { PAUSED_ANNOTATION } from "../annotations.js";
import { fieldAt, type Field } from "./fields.js";
import { holderOf, type States } from "./objects.js";
import type { Brake } from "./pool.js";

function pausedSpecOf(object: KubeObject): Pick<Brake, "field" | "isOn"> {
  const field = fieldAt(object, FieldPath.of("spec", "paused"));
  return { field, isOn: field.value === true };
}

export function isUnpaused({ object, oldObject }: Partial<States> = {}): boolean {
  return !!object && !!oldObject && pausedSpecOf(oldObject).isOn && !pausedSpecOf(object).isOn;
}

export function deploymentPause(deployment: KubeObject): Brake {
  return { ...pausedSpecOf(deployment), doubt: "the deployment does not roll while spec.paused is true" };
}

/** The annotation counts with any value, even an empty one. */
export function annotationPause(annotation: (key: string) => Field): Brake {
  const field = annotation(PAUSED_ANNOTATION);
  const doubt = `nothing happens until the annotation ${PAUSED_ANNOTATION} is removed`;
  return { field, isOn: field.value !== undefined, doubt, stopsScaling: true };
}

export function clusterPause(cluster: KubeObject): Brake {
  return { ...pausedSpecOf(cluster), doubt: "nothing happens while the Cluster is paused", stopsScaling: true };
}

/** The same, for a pool that is an object of its own. */
export function ownerPause(cluster: KubeObject): Brake {
  return { ...clusterPause(cluster), holder: holderOf(cluster) };
}

export function onDelete(strategy: Brake["field"]): Brake {
  const doubt = "with the OnDelete strategy, old machines stay until someone deletes them";
  return { field: strategy, isOn: strategy.value === "OnDelete", doubt };
}
