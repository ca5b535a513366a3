// Generated from schemas/source by `npm run generate`. Do not edit.

/**
 * The GCP settings of a Gardener landscape, at spec.providerConfig of a profile.
 */
export interface CloudProfileConfig {
  apiVersion?: "gcp.provider.extensions.gardener.cloud/v1alpha1";
  kind?: "CloudProfileConfig";
  /**
   * The GCP image of each version in spec.machineImages.
   */
  machineImages?: ImageMapping[];
}
export interface ImageMapping {
  name?: string;
  /**
   * One entry for each version and architecture, or one with flavors.
   */
  versions?: ImageEntry[];
}
export interface ImageEntry {
  version?: string;
  /**
   * amd64 (the default) or arm64.
   */
  architecture?: string;
  /**
   * projects/PROJECT/global/images/IMAGE
   */
  image?: string;
  /**
   * One image per set of capabilities, instead of the entry's own image.
   */
  capabilityFlavors?: ImageFlavor[];
}
export interface ImageFlavor {
  capabilities?: Capabilities;
  /**
   * projects/PROJECT/global/images/IMAGE
   */
  image?: string;
}
/**
 * The supported values, by the name of a capability in spec.machineCapabilities.
 */
export interface Capabilities {
  [k: string]: string[];
}
/**
 * The control plane of a Shoot on GCP, at spec.provider.controlPlaneConfig.
 */
export interface ControlPlaneConfig {
  apiVersion?: "gcp.provider.extensions.gardener.cloud/v1alpha1";
  kind?: "ControlPlaneConfig";
  /**
   * A zone that one of the pools uses. It cannot change.
   */
  zone?: string;
  cloudControllerManager?: CloudControllerManager;
  storage?: Storage;
}
/**
 * Settings of the cloud controller manager.
 */
export interface CloudControllerManager {
  /**
   * Kubernetes feature gates, by name.
   */
  featureGates?: {
    [k: string]: boolean;
  };
}
/**
 * The cluster's storage classes.
 */
export interface Storage {
  /**
   * Whether Gardener marks one of its classes as the default one.
   */
  managedDefaultStorageClass?: boolean;
  /**
   * Whether Gardener marks its snapshot class as the default one.
   */
  managedDefaultVolumeSnapshotClass?: boolean;
  /**
   * default, gce-sc-hdd, gce-sc-fast, or the gce-sc-hd- class of an enabled hyperdisk.
   */
  defaultStorageClass?: string;
  /**
   * The CSI driver for Filestore.
   */
  csiFilestore?: {
    enabled?: boolean;
  };
  /**
   * The class gce-sc-hd-balanced. It takes iops and throughput.
   */
  hyperDiskBalanced?: {
    enabled?: boolean;
    /**
     * Operations per second.
     */
    provisionedIopsOnCreate?: number;
    /**
     * A quantity per second, such as 140Mi.
     */
    provisionedThroughputOnCreate?: string;
  };
  /**
   * The class gce-sc-hd-throughput. It takes throughput alone.
   */
  hyperDiskThroughput?: {
    enabled?: boolean;
    /**
     * Operations per second.
     */
    provisionedIopsOnCreate?: number;
    /**
     * A quantity per second, such as 140Mi.
     */
    provisionedThroughputOnCreate?: string;
  };
  /**
   * The class gce-sc-hd-extreme. It takes iops alone.
   */
  hyperDiskExtreme?: {
    enabled?: boolean;
    /**
     * Operations per second.
     */
    provisionedIopsOnCreate?: number;
    /**
     * A quantity per second, such as 140Mi.
     */
    provisionedThroughputOnCreate?: string;
  };
}
/**
 * The network of a Shoot on GCP, at spec.provider.infrastructureConfig. No change here replaces machines.
 */
export interface InfrastructureConfig {
  apiVersion?: "gcp.provider.extensions.gardener.cloud/v1alpha1";
  kind?: "InfrastructureConfig";
  networks?: Networks;
}
export interface Networks {
  /**
   * An existing VPC. Without it, one is created.
   */
  vpc?: {
    name?: string;
    /**
     * An existing router of that VPC. Required, unless subnetWorkers is set.
     */
    cloudRouter?: {
      name?: string;
    };
  };
  /**
   * The range of the nodes' subnet, inside spec.networking.nodes. It can only be widened.
   */
  workers?: string;
  /**
   * The deprecated name of workers.
   */
  worker?: string;
  /**
   * The range of a subnet for internal load balancers, outside spec.networking.nodes.
   */
  internal?: string;
  /**
   * The MTU of a VPC that Gardener creates, from 1300 to 8896. It cannot change.
   */
  mtu?: number;
  /**
   * An existing subnet for the nodes, instead of workers.
   */
  subnetWorkers?: {
    name?: string;
    /**
     * The secondary range for pods. Only in subnetWorkers of a dual-stack Shoot.
     */
    podSecondaryRangeName?: string;
  };
  /**
   * An existing subnet for the IPv6 addresses of Services. Needs subnetWorkers.
   */
  subnetServices?: {
    name?: string;
    /**
     * The secondary range for pods. Only in subnetWorkers of a dual-stack Shoot.
     */
    podSecondaryRangeName?: string;
  };
  /**
   * VPC flow logs of the nodes' subnet. Set at least one field.
   */
  flowLogs?: {
    /**
     * INTERVAL_ and one of 5_SEC, 30_SEC, 1_MIN, 5_MIN, 10_MIN and 15_MIN.
     */
    aggregationInterval?: string;
    /**
     * The share of flows to log, from 0 to 1.
     */
    flowSampling?: number;
    /**
     * INCLUDE_ALL_METADATA, EXCLUDE_ALL_METADATA or CUSTOM_METADATA.
     */
    metadata?: string;
  };
  cloudNAT?: CloudNat;
}
/**
 * The NAT through which the nodes reach the internet.
 */
export interface CloudNat {
  /**
   * Existing external addresses. Omit the list to have addresses allocated.
   */
  natIPNames?: NatAddress[];
  /**
   * Whether a machine gets more ports when it needs them.
   */
  enableDynamicPortAllocation?: boolean;
  /**
   * Not together with dynamic port allocation.
   */
  endpointIndependentMapping?: {
    enabled?: boolean;
  };
  /**
   * With dynamic port allocation, a power of two.
   */
  minPortsPerVM?: number;
  /**
   * A power of two. Needs dynamic port allocation.
   */
  maxPortsPerVM?: number;
  icmpIdleTimeoutSec?: number;
  tcpEstablishedIdleTimeoutSec?: number;
  tcpTimeWaitTimeoutSec?: number;
  tcpTransitoryIdleTimeoutSec?: number;
  udpIdleTimeoutSec?: number;
}
export interface NatAddress {
  name?: string;
}
/**
 * One pool of a Shoot on GCP, at spec.provider.workers[].providerConfig. Most changes replace its machines.
 */
export interface WorkerConfig {
  apiVersion?: "gcp.provider.extensions.gardener.cloud/v1alpha1";
  kind?: "WorkerConfig";
  nodeTemplate?: NodeTemplate;
  /**
   * The GPUs of each machine.
   */
  gpu?: {
    /**
     * A GPU type of the pool's zones, such as nvidia-tesla-t4.
     */
    acceleratorType?: string;
    count?: number;
  };
  /**
   * Settings of all the pool's disks.
   */
  volume?: {
    /**
     * NVME or SCSI. Required for data volumes of type SCRATCH, and only for those.
     */
    interface?: string;
    /**
     * A customer-managed key. Not with data volumes of type SCRATCH.
     */
    encryption?: {
      /**
       * projects/PROJECT/locations/REGION/keyRings/RING/cryptoKeys/KEY
       */
      kmsKeyName?: string;
      /**
       * The service account that uses the key.
       */
      kmsKeyServiceAccount?: string;
    };
  };
  bootVolume?: DiskSettings;
  /**
   * Settings of the pool's data volumes.
   */
  dataVolumes?: DataVolumeSettings[];
  /**
   * The oldest CPU platform to run on, such as Intel Ice Lake.
   */
  minCpuPlatform?: string;
  /**
   * An existing service account for the machines.
   */
  serviceAccount?: {
    email?: string;
    /**
     * Whole URLs, such as https://www.googleapis.com/auth/cloud-platform.
     */
    scopes?: string[];
  };
  advancedMachineFeatures?: {
    /**
     * Whether the machines can run virtual machines.
     */
    enableNestedVirtualization?: boolean;
  };
}
/**
 * What a node of this pool offers, for the autoscaler to scale from zero.
 */
export interface NodeTemplate {
  /**
   * Resources of the machine, such as cpu, gpu and memory.
   */
  capacity?: {
    /**
     * A Kubernetes quantity, such as 2, 500m or 50Gi.
     */
    [k: string]: string | number;
  };
  /**
   * Extended resources, as whole numbers.
   */
  virtualCapacity?: {
    /**
     * A Kubernetes quantity, such as 2, 500m or 50Gi.
     */
    [k: string]: string | number;
  };
}
/**
 * Settings of the boot disk.
 */
export interface DiskSettings {
  /**
   * For pd-extreme, hyperdisk-extreme and hyperdisk-balanced.
   */
  provisionedIops?: number;
  /**
   * In MiB per second, for hyperdisk-throughput and hyperdisk-balanced.
   */
  provisionedThroughput?: number;
  /**
   * The storage pool in which the disk is created.
   */
  storagePool?: string;
}
export interface DataVolumeSettings {
  /**
   * The name of one of the pool's dataVolumes.
   */
  name?: string;
  /**
   * The image from which the disk is created.
   */
  sourceImage?: string;
  /**
   * For pd-extreme, hyperdisk-extreme and hyperdisk-balanced.
   */
  provisionedIops?: number;
  /**
   * In MiB per second, for hyperdisk-throughput and hyperdisk-balanced.
   */
  provisionedThroughput?: number;
  /**
   * The storage pool in which the disk is created.
   */
  storagePool?: string;
}
