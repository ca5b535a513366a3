import { differences } from "../../engine/difference.js";
import { memoize } from "../../engine/memoize.js";
import { sortedDataVolumes } from "../gardener/hash/data-volumes-input.js";
import { resourceInput, type HashInput, type PoolSource, type PoolState } from "../gardener/hash/input.js";
import { poolHash, type HashVersion } from "../gardener/hash/pool-hash.js";
import { workerConfigInput } from "../gardener/hash/worker-config-input.js";
import { infrastructurePath } from "../gardener/paths.js";
import type { Networks, WorkerConfig } from "./generated/types.js";
import { vmoInput } from "./hash/vmo-input.js";
import type { AzureConfigs } from "./kinds.js";

export interface AzureResources {
  /** The ARM id of the managed identity. */
  readonly identityId?: string | undefined;
  readonly vmoName?: string | undefined;
  /** With a subnet per zone: this zone's, unless it is the one that was kept from the single-subnet layout. */
  readonly subnetName?: string | undefined;
}

// Each pool repeats this cause, so it must not grow with the list. An Azure region has three or four zones.
const MAX_ZONES_SHOWN = 10;

type State = PoolState<AzureConfigs>;

const workerConfig = workerConfigInput<WorkerConfig>({
  fromMinor: 35,
  chosen: ({ volume, dataVolumes = [], diagnosticsProfile: diagnostics, capacityReservation }) => ({
    volume: { caching: volume?.caching, diskControllerType: volume?.diskControllerType },
    dataVolumes: dataVolumes.map(
      ({ name = "", imageRef: { urn, id, communityGalleryImageID, sharedGalleryImageID } = {} }) => ({
        name,
        imageRef: { urn, id, communityGalleryImageID, sharedGalleryImageID },
      }),
    ),
    diagnosticsProfile: diagnostics && { enabled: diagnostics.enabled ?? false, storageURI: diagnostics.storageURI },
    capacityReservation: { capacityReservationGroupID: capacityReservation?.capacityReservationGroupID },
  }),
});

function identityOf({ view }: State): { name?: string; resourceGroup?: string } | undefined {
  const identity = view.infrastructure?.identity;
  return identity && { name: identity.name ?? "", resourceGroup: identity.resourceGroup ?? "" };
}

// Once per Shoot, because every pool reads it.
const identityKeyOf = memoize(({ infrastructure }: State["view"]) => {
  const identity = infrastructure?.identity;
  return identity && `${identity.resourceGroup ?? ""}/${identity.name ?? ""}`;
});

const identity = resourceInput<AzureConfigs, AzureResources>({
  read: ({ view }) => identityKeyOf(view),
  id: ({ identityId }) => identityId,
  causes: (before, after) => differences(identityOf(before), identityOf(after), infrastructurePath.child("identity")),
});

const networksOf = ({ view }: State): Networks => view.infrastructure?.networks ?? {};

const zonesByRange = memoize(({ zones = [] }: Networks) => new Map(zones.map(({ cidr, name }) => [cidr, name])));

const subnet = resourceInput<AzureConfigs, AzureResources>({
  read: ({ view }) => (view.infrastructure?.networks?.zones?.length ? "one per zone" : undefined),
  id: ({ subnetName }) => subnetName,
  causes(before, after) {
    const [from, to] = [before, after].map((pool) =>
      networksOf(pool)
        .zones?.slice(0, MAX_ZONES_SHOWN)
        .map(({ name }) => name),
    );
    return differences(from, to, infrastructurePath.child("networks", "zones"));
  },
  zones(before, after) {
    const [from, to] = [networksOf(before), networksOf(after)];
    const [single, multi] = to.zones?.length ? [from, to] : [to, from];
    const kept = zonesByRange(multi).get(single.workers)?.toString();
    return before.worker.zones?.filter((zone) => zone !== kept) ?? [];
  },
});

export const azureHashInputs: readonly HashInput<AzureConfigs, AzureResources>[] = [
  sortedDataVolumes(({ size = "", type }) => [size, type]),
  identity,
  vmoInput,
  subnet,
  workerConfig,
];

/** With a subnet per zone, each zone of a pool has its own hash. */
export function azurePoolHash(pool: PoolSource, resources: AzureResources = {}, version: HashVersion = 2): string {
  return poolHash(azureHashInputs, pool, resources, version);
}

/** Only a zoned Shoot's classes have a zone. */
export function azureMachineClassName(technicalId: string, pool: string, hash: string, zone?: string): string {
  return `${technicalId}-${pool}-${hash}${zone === undefined ? "" : `-z${zone}`}`;
}
