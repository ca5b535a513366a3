import type { FieldPath } from "../../../engine/field-path.js";
import { denyInEveryPreset } from "../../../engine/levels.js";
import { defineRule, type Rule, type Violation } from "../../../engine/rule.js";
import { oneOf, show } from "../../../engine/wording.js";
import { dataDisksOf, ULTRA } from "../disks.js";
import type { ManagedDisk } from "../generated/types.js";
import { machineAndTemplate, vmKinds } from "../kinds.js";
import { isPool } from "../views.js";

const OS_DISK_TYPES = [
  "Standard_LRS",
  "StandardSSD_LRS",
  "StandardSSD_ZRS",
  "Premium_LRS",
  "Premium_ZRS",
  "PremiumV2_LRS",
];
const DATA_DISK_TYPES = [...OS_DISK_TYPES, ULTRA];

function* checkDisk(
  disk: ManagedDisk,
  diskPath: FieldPath,
  role: string,
  allowed: readonly string[],
): Generator<Violation> {
  const type = disk.storageAccountType ?? "";
  if (allowed.includes(type)) return;
  const problem = type ? `${show(type)} is not a storage type for ${role}` : "managedDisk needs a storageAccountType";
  yield {
    path: diskPath.child("managedDisk", "storageAccountType"),
    message: `${problem}; use ${oneOf(allowed, type)}`,
  };
}

export const storageType: Rule = defineRule({
  id: "capz/storage-type",
  kinds: vmKinds,
  createOnly: machineAndTemplate,
  levels: denyInEveryPreset,
  summary: "A managed disk has a storage type that Azure offers for it.",
  why: "Azure refuses an unknown type, and cannot boot from an ultra disk.",
  fix: "Use one of the types that the finding lists, in that letter case.",
  example: { base: "valid/azure-machine", change: { "/spec/osDisk/managedDisk/storageAccountType": "Premium_lrs" } },
  *check(view) {
    const osDisk = view.vm.osDisk?.managedDisk;
    if (osDisk) yield* checkDisk(osDisk, view.vmPath.child("osDisk"), "an OS disk", OS_DISK_TYPES);
    if (isPool(view)) return;
    for (const [{ managedDisk }, path] of dataDisksOf(view)) {
      if (managedDisk) yield* checkDisk(managedDisk, path, "a data disk", DATA_DISK_TYPES);
    }
  },
});
