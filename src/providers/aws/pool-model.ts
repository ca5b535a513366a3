import { differences } from "../../engine/difference.js";
import { sameJson } from "../../engine/json.js";
import { show } from "../../engine/wording.js";
import type { Volume } from "../gardener/generated/types.js";
import { poolFields } from "../gardener/hash/common-inputs.js";
import { settingInput, type PoolSource } from "../gardener/hash/input.js";
import { inOrder, workerConfigInput } from "../gardener/hash/worker-config-input.js";
import { describeVersion, mappedImagesPath } from "../gardener/images/image-index.js";
import type { PoolModel } from "../gardener/plan/pool-model.js";
import type { Loss } from "../gardener/plan/profile-losses.js";
import type { Pool, ShootView } from "../gardener/shoot-view.js";
import type { WorkerConfig } from "./generated/types.js";
import { aws, type AwsConfigs } from "./kinds.js";
import { imageInRegion } from "./rules/image-in-region.js";

// An in-place pool hashes this too, but Gardener refuses every change to the volume of such a pool.
const encryption = settingInput({
  read: ({ worker }) => worker.volume?.encrypted,
  items: (encrypted) => [encrypted?.toString()],
  causes: poolFields(["volume", "encrypted"]),
});

function disksOf({ worker }: PoolSource): Volume[] {
  return (worker.dataVolumes ?? []).map(({ size, type, encrypted }) => ({ size, type, encrypted }));
}

const dataVolumes = settingInput({
  read: ({ worker }) => worker.dataVolumes,
  items: (volumes = []) => volumes.flatMap(({ size = "", type, encrypted }) => [size, type, encrypted?.toString()]),
  causes: (before, after) => differences(disksOf(before), disksOf(after), after.path.child("dataVolumes")),
});

const workerConfig = workerConfigInput<WorkerConfig>({
  fromMinor: 34,
  labelled: "amdSevSnp",
  chosen: (config) => ({
    volume: inOrder(config.volume, "iops", "throughput"),
    dataVolumes: (config.dataVolumes ?? []).map((disk) => inOrder(disk, "name", "iops", "throughput", "snapshotID")),
    iamInstanceProfile: inOrder(config.iamInstanceProfile, "name", "arn"),
    instanceMetadataOptions: inOrder(config.instanceMetadataOptions, "httpTokens", "httpPutResponseHopLimit"),
    cpuOptions: inOrder(config.cpuOptions, "coreCount", "threadsPerCore", "amdSevSnp"),
    capacityReservation: inOrder(
      config.capacityReservation,
      "capacityReservationPreference",
      "capacityReservationId",
      "capacityReservationResourceGroupArn",
    ),
    instanceMarketOptions: inOrder(config.instanceMarketOptions, "marketType"),
    networkInterfaces: (config.networkInterfaces ?? []).map(({ networkCardIndexRange: cards, ...each }) => ({
      type: each.type || "interface",
      deviceIndex: each.deviceIndex ?? 0,
      networkCardIndex: each.networkCardIndex,
      networkCardIndexRange: cards && { from: cards.from ?? 0, to: cards.to ?? 0 },
      subnetID: each.subnetID,
    })),
    placement: inOrder(config.placement, "groupId", "tenancy", "hostId", "partitionNumber", "affinity"),
  }),
});

function poolsWithoutAmi(shoot: ShootView<AwsConfigs>): Pool[] {
  const paths = new Set(Array.from(imageInRegion.check?.(shoot) ?? [], ({ path }) => path.toString()));
  return shoot.pools.filter(({ path }) => paths.has(path.child("machine", "image", "version").toString()));
}

function lostAmis(shoot: ShootView<AwsConfigs>, old: ShootView<AwsConfigs>): Loss[] {
  const lacked = new Set(poolsWithoutAmi(old).map(({ name }) => name));
  return poolsWithoutAmi(shoot).flatMap(({ name: pool, worker: { machine } }) => {
    // A pool that moves to such an image is refused instead.
    if (lacked.has(pool) || !sameJson(old.poolsByName.get(pool)?.[0]?.worker.machine, machine)) return [];
    const { name: image = "", version = "" } = machine?.image ?? {};
    const message =
      `${describeVersion({ image, version })} no longer has an AMI for ${show(machine?.type)} in region ${show(shoot.spec.region)}: ` +
      "the provider then refuses every update of a Shoot that still uses it";
    return { path: mappedImagesPath, message, pool };
  });
}

export const awsPools: PoolModel<AwsConfigs> = {
  kinds: aws,
  hashInputs: [encryption, dataVolumes, workerConfig],
  lossesOf: lostAmis,
};
