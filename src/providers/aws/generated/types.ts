// Generated from schemas/source by `npm run generate`. Do not edit.

/**
 * The AWS settings of a Gardener landscape, at spec.providerConfig of a profile.
 */
export interface CloudProfileConfig {
  apiVersion?: "aws.provider.extensions.gardener.cloud/v1alpha1";
  kind?: "CloudProfileConfig";
  /**
   * The AMIs of each version in spec.machineImages.
   */
  machineImages?: ImageMapping[];
}
export interface ImageMapping {
  name?: string;
  /**
   * One entry for each version.
   */
  versions?: ImageEntry[];
}
export interface ImageEntry {
  version?: string;
  /**
   * One AMI for each region and architecture.
   */
  regions?: RegionImage[];
  /**
   * The AMIs for each set of capabilities, instead of the entry's own regions.
   */
  capabilityFlavors?: ImageFlavor[];
}
export interface RegionImage {
  /**
   * The region.
   */
  name?: string;
  ami?: string;
  /**
   * amd64 (the default) or arm64. Not in a flavor.
   */
  architecture?: string;
}
export interface ImageFlavor {
  capabilities?: Capabilities;
  /**
   * One AMI for each region and architecture.
   */
  regions?: RegionImage[];
}
/**
 * The supported values, by the name of a capability in spec.machineCapabilities.
 */
export interface Capabilities {
  [k: string]: string[];
}
/**
 * The control plane of a Shoot on AWS, at spec.provider.controlPlaneConfig.
 */
export interface ControlPlaneConfig {
  apiVersion?: "aws.provider.extensions.gardener.cloud/v1alpha1";
  kind?: "ControlPlaneConfig";
  /**
   * Settings of the cloud controller manager.
   */
  cloudControllerManager?: {
    /**
     * Kubernetes feature gates, by name.
     */
    featureGates?: {
      [k: string]: boolean;
    };
    /**
     * Always overwritten, with true if the network's overlay is disabled and otherwise with false.
     */
    useCustomRouteController?: boolean;
  };
  /**
   * The AWS Load Balancer Controller.
   */
  loadBalancerController?: {
    /**
     * Overwritten with true in a Shoot with IPv6.
     */
    enabled?: boolean;
    /**
     * The name of the IngressClass that it serves.
     */
    ingressClassName?: string;
  };
  /**
   * Whether Gardener marks its own classes as the default ones.
   */
  storage?: {
    managedDefaultClass?: boolean;
  };
}
/**
 * The network of a Shoot on AWS, at spec.provider.infrastructureConfig. No change here replaces machines.
 */
export interface InfrastructureConfig {
  apiVersion?: "aws.provider.extensions.gardener.cloud/v1alpha1";
  kind?: "InfrastructureConfig";
  /**
   * Whether the nodes may pull images from the account's container registry.
   */
  enableECRAccess?: boolean;
  /**
   * Whether the VPC's machines run on dedicated hardware. It cannot be added or changed later.
   */
  enableDedicatedTenancyForVPC?: boolean;
  /**
   * Whether a service on each node sets the MTU of its interfaces. False in a new Shoot.
   */
  enableMTUCustomizer?: boolean;
  /**
   * IPv6 for load balancers alone. For an IPv6 cluster, use spec.networking.ipFamilies.
   */
  dualStack?: {
    /**
     * It cannot be turned off again.
     */
    enabled?: boolean;
  };
  /**
   * An EFS file system for volumes. Once this block is written, it cannot change.
   */
  elasticFileSystem?: {
    enabled?: boolean;
    /**
     * An existing file system. Without it, one is created.
     */
    id?: string;
  };
  /**
   * Tags of other tools, which Gardener leaves on its resources.
   */
  ignoreTags?: {
    /**
     * Whole tag keys.
     */
    keys?: string[];
    /**
     * The beginnings of tag keys.
     */
    keyPrefixes?: string[];
  };
  networks?: Networks;
}
export interface Networks {
  vpc?: Vpc;
  /**
   * An existing security group for the nodes, in an existing VPC. It cannot change.
   */
  nodesSecurityGroupID?: string;
  /**
   * The subnets of each zone, as ranges or as ids. Zones can only be appended.
   */
  zones?: Zone[];
}
/**
 * Set either id or cidr. Neither can change.
 */
export interface Vpc {
  /**
   * An existing VPC.
   */
  id?: string;
  /**
   * The range of a VPC to create.
   */
  cidr?: string;
  /**
   * Services that are reached without the NAT gateway, such as s3.
   */
  gatewayEndpoints?: string[];
  /**
   * Where the VPC's IPv6 range comes from. Once set, it cannot change.
   */
  ipv6IpamPool?: {
    /**
     * The id of an IPAM pool.
     */
    id?: string;
    /**
     * A /56 range of that pool.
     */
    cidrBlock?: string;
  };
}
export interface Zone {
  /**
   * A zone of the Shoot's region, such as eu-west-1a.
   */
  name?: string;
  /**
   * The range of the nodes' subnet, inside spec.networking.nodes.
   */
  workers?: string;
  /**
   * The range of the subnet for public load balancers and the NAT gateway.
   */
  public?: string;
  /**
   * The range of the subnet for internal load balancers.
   */
  internal?: string;
  /**
   * An existing subnet for the nodes, instead of the three ranges.
   */
  workersSubnetID?: string;
  /**
   * An existing subnet for public load balancers. Needs workersSubnetID.
   */
  publicSubnetID?: string;
  /**
   * An existing subnet for internal load balancers. Needs workersSubnetID.
   */
  internalSubnetID?: string;
  /**
   * An existing elastic IP for the zone's NAT gateway.
   */
  elasticIPAllocationID?: string;
}
/**
 * One pool of a Shoot on AWS, at spec.provider.workers[].providerConfig. Most changes replace its machines.
 */
export interface WorkerConfig {
  apiVersion?: "aws.provider.extensions.gardener.cloud/v1alpha1";
  kind?: "WorkerConfig";
  nodeTemplate?: NodeTemplate;
  volume?: VolumePerformance;
  /**
   * Settings of the pool's data volumes.
   */
  dataVolumes?: DataVolumeSettings[];
  /**
   * An existing instance profile for the machines. Set either name or arn.
   */
  iamInstanceProfile?: {
    name?: string;
    arn?: string;
  };
  /**
   * Access to the instance metadata service.
   */
  instanceMetadataOptions?: {
    /**
     * required (IMDSv2 alone) or optional.
     */
    httpTokens?: string;
    /**
     * From 1 to 64.
     */
    httpPutResponseHopLimit?: number;
  };
  /**
   * Set both coreCount and threadsPerCore, or neither.
   */
  cpuOptions?: {
    coreCount?: number;
    /**
     * 1 or 2.
     */
    threadsPerCore?: number;
    /**
     * enabled or disabled.
     */
    amdSevSnp?: string;
  };
  /**
   * Reserved capacity to run the machines on.
   */
  capacityReservation?: {
    /**
     * open, none or capacity-reservations-only.
     */
    capacityReservationPreference?: string;
    /**
     * One reservation.
     */
    capacityReservationId?: string;
    /**
     * A group of reservations, instead of the id.
     */
    capacityReservationResourceGroupArn?: string;
  };
  /**
   * The interfaces of each machine. Each has its own pair of card and device index.
   */
  networkInterfaces?: NetworkInterface[];
  /**
   * Where AWS puts the machines.
   */
  placement?: {
    /**
     * A placement group.
     */
    groupId?: string;
    /**
     * default, dedicated or host.
     */
    tenancy?: string;
    /**
     * A dedicated host. Needs the tenancy host.
     */
    hostId?: string;
    /**
     * A partition of the placement group, from 1.
     */
    partitionNumber?: number;
    /**
     * default or host.
     */
    affinity?: string;
  };
  /**
   * How the machines are bought.
   */
  instanceMarketOptions?: {
    /**
     * spot, capacity-block, interruptible-capacity-reservation or on-demand.
     */
    marketType?: string;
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
 * The performance of the root volume.
 */
export interface VolumePerformance {
  /**
   * Operations per second. Required for an io1 volume.
   */
  iops?: number;
  /**
   * In MiB per second.
   */
  throughput?: number;
}
export interface DataVolumeSettings {
  /**
   * The name of one of the pool's dataVolumes.
   */
  name?: string;
  /**
   * Operations per second. Required for an io1 volume.
   */
  iops?: number;
  /**
   * In MiB per second.
   */
  throughput?: number;
  /**
   * The snapshot from which the volume is created.
   */
  snapshotID?: string;
}
export interface NetworkInterface {
  /**
   * interface (the default), efa or efa-only.
   */
  type?: string;
  /**
   * From 0 (the default) to 255.
   */
  networkCardIndex?: number;
  /**
   * One interface on each of these cards, both ends included.
   */
  networkCardIndexRange?: {
    from?: number;
    to?: number;
  };
  /**
   * 0 by default.
   */
  deviceIndex?: number;
  /**
   * A subnet to use instead of the zone's.
   */
  subnetID?: string;
  description?: string;
}
