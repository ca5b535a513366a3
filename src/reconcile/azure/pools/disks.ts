import type { DataDisk, OsDisk } from "../../../providers/capz/generated/types.js";
import type { DiskModel, StorageModel } from "../client/machine-model.js";
import { modeOf, type AzurePool } from "./pool.js";

function diskModelOf(pool: AzurePool, disk: OsDisk | DataDisk): Omit<DiskModel, "createOption"> {
  return {
    diskSizeGB: disk.diskSizeGB,
    caching: disk.cachingType || undefined,
    managedDisk: disk.managedDisk,
    // The disks of an ordinary VM could outlive it. Uniform has no such option.
    deleteOption: modeOf(pool) === "Flexible" ? "Delete" : undefined,
  };
}

export function storageModelOf(pool: AzurePool): StorageModel {
  const { osDisk = {}, dataDisks = [] } = pool.spec.template ?? {};
  const taken = new Set(dataDisks.map(({ lun }) => lun));
  let next = 0;
  const freeLun = (): number => {
    while (taken.has(next)) next++;
    return next++;
  };
  return {
    osDisk: {
      ...diskModelOf(pool, osDisk),
      createOption: "FromImage",
      osType: osDisk.osType === "Windows" ? "Windows" : "Linux",
      diffDiskSettings: osDisk.diffDiskSettings,
    },
    dataDisks: dataDisks.map((disk) => ({
      ...diskModelOf(pool, disk),
      createOption: "Empty",
      lun: disk.lun ?? freeLun(),
    })),
  };
}
