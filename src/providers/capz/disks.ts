import type { FieldPath } from "../../engine/field-path.js";
import { itemsOf } from "../../engine/lists.js";
import type { DataDisk, OsDisk } from "./generated/types.js";
import type { VmView } from "./views.js";

export const ULTRA = "UltraSSD_LRS";

export function isUltra({ managedDisk }: OsDisk | DataDisk): boolean {
  return managedDisk?.storageAccountType === ULTRA;
}

export function dataDisksOf({ vm, vmPath }: VmView): [DataDisk, FieldPath][] {
  return itemsOf(vm.dataDisks, vmPath.child("dataDisks"));
}
