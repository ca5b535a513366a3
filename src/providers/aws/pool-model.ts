import { differences } from "../../engine/difference.js";
import { show } from "../../engine/wording.js";
import { DEFAULT_ARCHITECTURE } from "../gardener/capabilities.js";
import type { Volume } from "../gardener/generated/types.js";
import { poolFields } from "../gardener/hash/common-inputs.js";
import { settingInput, type PoolSource } from "../gardener/hash/input.js";
import { inOrder, workerConfigInput } from "../gardener/hash/worker-config-input.js";
import { describeVersion, mappedImagesPath } from "../gardener/images/image-index.js";
import { mappedEntries } from "../gardener/images/mapping.js";
import type { PoolModel } from "../gardener/plan/pool-model.js";
import type { CloudProfileConfig, WorkerConfig } from "./generated/types.js";
import { awsImages } from "./images.js";
import { aws, type AwsConfigs } from "./kinds.js";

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

function amiKey(image = "", version = "", region = "", architecture = DEFAULT_ARCHITECTURE): string {
  return `the ${show(architecture)} AMI of ${describeVersion({ image, version })} in region ${show(region)}`;
}

function amisIn(config: CloudProfileConfig | undefined): Set<string> {
  return new Set(
    [...mappedEntries(config)].flatMap(({ image, version, entry }) =>
      Array.from(awsImages.buildsOf(entry), ({ region, architecture }) => amiKey(image, version, region, architecture)),
    ),
  );
}

export const awsPools: PoolModel<AwsConfigs> = {
  kinds: aws,
  hashInputs: [encryption, dataVolumes, workerConfig],
  offer: {
    path: mappedImagesPath,
    withdrawn(config, old) {
      const kept = amisIn(config);
      return [...amisIn(old)].filter((ami) => !kept.has(ami));
    },
    usedBy: ({ worker: { machine } }, { spec }) =>
      amiKey(machine?.image?.name, machine?.image?.version, spec.region, machine?.architecture),
    onlyIfUsed: true,
    describeLoss: (ami) => `${ami} is dropped: the provider then refuses every update of a Shoot that still uses it`,
  },
};
