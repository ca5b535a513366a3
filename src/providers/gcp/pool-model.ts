import { sortedDataVolumes } from "../gardener/hash/data-volumes-input.js";
import { inOrder, workerConfigInput } from "../gardener/hash/worker-config-input.js";
import type { PoolModel } from "../gardener/plan/pool-model.js";
import type { WorkerConfig } from "./generated/types.js";
import { gcp, type GcpConfigs } from "./kinds.js";

const workerConfig = workerConfigInput<WorkerConfig>({
  fromMinor: 35,
  labelled: "enableNestedVirtualization",
  chosen: ({ gpu, volume, bootVolume, dataVolumes = [], minCpuPlatform, advancedMachineFeatures, serviceAccount }) => ({
    gpu: inOrder(gpu, "acceleratorType", "count"),
    volume: volume && {
      interface: volume.interface ?? "",
      encryption: volume.encryption && { kmsKeyName: "", kmsKeyServiceAccount: "", ...volume.encryption },
    },
    bootVolume: bootVolume && {
      ...inOrder(bootVolume, "provisionedIops", "provisionedThroughput"),
      storagePool: bootVolume.storagePool ?? "",
    },
    dataVolumes: dataVolumes.map((disk) =>
      inOrder(disk, "name", "provisionedIops", "provisionedThroughput", "sourceImage"),
    ),
    minCpuPlatform,
    advancedMachineFeatures: inOrder(advancedMachineFeatures, "enableNestedVirtualization"),
    serviceAccount: inOrder(serviceAccount, "email", "scopes"),
  }),
});

export const gcpPools: PoolModel<GcpConfigs> = {
  kinds: gcp,
  hashInputs: [sortedDataVolumes(({ name = "", size = "", type }) => [name, size, type]), workerConfig],
};
