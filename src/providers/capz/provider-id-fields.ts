// Which form of provider ID belongs in which field.
import type { FieldPath } from "../../engine/field-path.js";
import type { ProviderId } from "./provider-id.js";
import { isPool, specPath, type MachineView, type PoolView } from "./views.js";

type Form = ProviderId["form"];

export const providerIdPath: FieldPath = specPath.child("providerID");
export const providerIdListPath: FieldPath = specPath.child("providerIDList");

const BASE = "azure:///subscriptions/<id>/resourceGroups/<group>/providers/Microsoft.Compute";

/** The shape of each form, for messages. */
export const SHAPES: Readonly<Record<Form, string>> = {
  vm: `${BASE}/virtualMachines/<name>`,
  "scale-set": `${BASE}/virtualMachineScaleSets/<name>`,
  instance: `${BASE}/virtualMachineScaleSets/<name>/virtualMachines/<number>`,
};

export function ownForm(view: MachineView | PoolView): Form {
  return isPool(view) ? "scale-set" : "vm";
}

export function memberForm({ spec }: PoolView): Form {
  return spec.orchestrationMode === "Flexible" ? "vm" : "instance";
}
