// Generated from schemas/source by `npm run generate`. Do not edit.

/**
 * The resource group, network and load balancers of a Cluster API cluster.
 */
export interface AzureCluster {
  apiVersion?: "infrastructure.cluster.x-k8s.io/v1beta1";
  kind?: "AzureCluster";
  metadata?: unknown;
  spec?: AzureClusterSpec;
}
export interface AzureClusterSpec {
  /**
   * Defaults to the name of the AzureCluster.
   */
  resourceGroup?: string;
  /**
   * Set it to false if the control plane runs elsewhere.
   */
  controlPlaneEnabled?: boolean;
  /**
   * The address of the API server. The controller writes it.
   */
  controlPlaneEndpoint?: {
    host?: string;
    port?: number;
  };
  bastionSpec?: {
    azureBastion?: AzureBastion;
  };
  networkSpec?: NetworkSpec;
  /**
   * The Azure region, such as westeurope.
   */
  location?: string;
  /**
   * The subscription that holds the cluster.
   */
  subscriptionID?: string;
  /**
   * The Azure cloud. Defaults to AzurePublicCloud.
   */
  azureEnvironment?: string;
  /**
   * Azure tags for every resource of the cluster.
   */
  additionalTags?: {
    [k: string]: string;
  };
  identityRef?: IdentityReference;
  extendedLocation?: ExtendedLocation;
  /**
   * Settings by zone. Use it to keep the control plane out of a zone.
   */
  failureDomains?: {
    [k: string]: {
      /**
       * Whether control plane machines may use this zone.
       */
      controlPlane?: boolean;
      attributes?: {
        [k: string]: string;
      };
    };
  };
  cloudProviderConfigOverrides?: CloudProviderConfigOverrides;
}
/**
 * An Azure Bastion host, for SSH access to the machines.
 */
export interface AzureBastion {
  name?: string;
  /**
   * Defaults to Basic.
   */
  sku?: "Basic" | "Standard";
  /**
   * Needs the Standard SKU.
   */
  enableTunneling?: boolean;
  subnet?: Subnet;
  publicIP?: PublicIP;
}
export interface Subnet {
  /**
   * The Azure resource ID. The controller writes it.
   */
  id?: string;
  securityGroup?: {
    /**
     * The Azure resource ID. The controller writes it.
     */
    id?: string;
    name?: string;
    /**
     * Azure tags.
     */
    tags?: {
      [k: string]: string;
    };
    securityRules?: SecurityRule[];
  };
  routeTable?: {
    /**
     * The Azure resource ID. The controller writes it.
     */
    id?: string;
    name?: string;
  };
  natGateway?: {
    /**
     * The Azure resource ID. The controller writes it.
     */
    id?: string;
    name?: string;
    ip?: PublicIP;
    zones?: string[];
  };
  name?: string;
  /**
   * Which machines use the subnet. A cluster subnet serves both nodes and the control plane.
   */
  role?: "node" | "control-plane" | "bastion" | "cluster";
  /**
   * The address ranges. Defaults to 10.0.0.0/16, or to 10.1.0.0/16, 10.2.0.0/16 and so on for nodes.
   */
  cidrBlocks?: string[];
  serviceEndpoints?: ServiceEndpoint[];
  privateEndpoints?: PrivateEndpoint[];
}
export interface SecurityRule {
  name?: string;
  description?: string;
  protocol?: "Tcp" | "Udp" | "Icmp" | "*";
  /**
   * Defaults to Inbound.
   */
  direction?: "Inbound" | "Outbound";
  /**
   * Defaults to Allow.
   */
  action?: "Allow" | "Deny";
  /**
   * From 100 to 4096. Lower numbers apply first.
   */
  priority?: number;
  /**
   * An address range, a service tag or "*".
   */
  source?: string;
  /**
   * Several address ranges. Use it instead of source.
   */
  sources?: string[];
  /**
   * A port, a range of ports or "*".
   */
  sourcePorts?: string;
  /**
   * An address range, a service tag or "*".
   */
  destination?: string;
  /**
   * A port, a range of ports or "*".
   */
  destinationPorts?: string;
}
export interface PublicIP {
  name?: string;
  dnsName?: string;
  ipTags?: {
    type?: string;
    tag?: string;
  }[];
}
export interface ServiceEndpoint {
  /**
   * An Azure service, such as Microsoft.Storage.
   */
  service?: string;
  /**
   * Regions, or "*" for all.
   */
  locations?: string[];
}
export interface PrivateEndpoint {
  name?: string;
  location?: string;
  customNetworkInterfaceName?: string;
  manualApproval?: boolean;
  applicationSecurityGroups?: string[];
  /**
   * Addresses inside the subnet.
   */
  privateIPAddresses?: string[];
  privateLinkServiceConnections?: {
    name?: string;
    /**
     * The resource ID of the service.
     */
    privateLinkServiceID?: string;
    groupIDs?: string[];
    requestMessage?: string;
  }[];
}
export interface NetworkSpec {
  vnet?: Vnet;
  /**
   * CAPZ adds a control-plane subnet and a node subnet if they are missing.
   */
  subnets?: Subnet[];
  apiServerLB?: LoadBalancer;
  nodeOutboundLB?: LoadBalancer;
  controlPlaneOutboundLB?: LoadBalancer;
  /**
   * With None, CAPZ creates no DNS zone for a private cluster.
   */
  privateDNSZone?: "System" | "None";
  /**
   * The DNS zone of a private cluster.
   */
  privateDNSZoneName?: string;
  /**
   * The resource group of that zone.
   */
  privateDNSZoneResourceGroup?: string;
  /**
   * More ports for the API server's load balancer to forward.
   */
  additionalAPIServerLBPorts?: {
    name?: string;
    port?: number;
  }[];
}
export interface Vnet {
  /**
   * The Azure resource ID. The controller writes it.
   */
  id?: string;
  name?: string;
  /**
   * Defaults to the cluster's.
   */
  resourceGroup?: string;
  /**
   * The address ranges. Defaults to 10.0.0.0/8.
   */
  cidrBlocks?: string[];
  /**
   * Azure tags.
   */
  tags?: {
    [k: string]: string;
  };
  /**
   * Other VNets to connect to.
   */
  peerings?: VnetPeering[];
}
export interface VnetPeering {
  remoteVnetName?: string;
  /**
   * The group of the other VNet. Defaults to the cluster's.
   */
  resourceGroup?: string;
  forwardPeeringProperties?: PeeringProperties;
  reversePeeringProperties?: PeeringProperties;
}
export interface PeeringProperties {
  allowForwardedTraffic?: boolean;
  allowGatewayTransit?: boolean;
  allowVirtualNetworkAccess?: boolean;
  useRemoteGateways?: boolean;
}
export interface LoadBalancer {
  /**
   * The Azure resource ID. The controller writes it.
   */
  id?: string;
  name?: string;
  frontendIPsCount?: number;
  frontendIPs?: FrontendIP[];
  /**
   * Only for an Internal apiServerLB.
   */
  privateLinks?: PrivateLink[];
  backendPool?: {
    name?: string;
  };
  availabilityZones?: ("1" | "2" | "3")[];
  /**
   * Public or Internal. Defaults to Public.
   */
  type?: string;
  /**
   * Must be Standard.
   */
  sku?: string;
  /**
   * From 4 to 30. Defaults to 4.
   */
  idleTimeoutInMinutes?: number;
}
export interface FrontendIP {
  name?: string;
  privateIP?: string;
  publicIP?: PublicIP;
}
export interface PrivateLink {
  name?: string;
  lbFrontendIPConfigNames?: string[];
  natIPConfigurations?: {
    allocationMethod?: "Static" | "Dynamic";
    /**
     * The name of one of the cluster's subnets.
     */
    subnet?: string;
    /**
     * Needed with Static.
     */
    privateIPAddress?: string;
  }[];
  allowedSubscriptions?: string[];
  autoApprovedSubscriptions?: string[];
  enableProxyProtocol?: boolean;
}
/**
 * The AzureClusterIdentity that CAPZ signs in with.
 */
export interface IdentityReference {
  apiVersion?: string;
  /**
   * Must be AzureClusterIdentity.
   */
  kind?: string;
  name?: string;
  /**
   * Defaults to the namespace of the cluster.
   */
  namespace?: string;
  uid?: string;
  resourceVersion?: string;
  fieldPath?: string;
}
/**
 * An edge zone. Needs CAPZ's feature gate EdgeZone.
 */
export interface ExtendedLocation {
  name?: string;
  type?: "EdgeZone";
}
/**
 * Rate limits and retries for the Azure cloud provider.
 */
export interface CloudProviderConfigOverrides {
  rateLimits?: {
    name?:
      | "defaultRateLimit"
      | "routeRateLimit"
      | "subnetsRateLimit"
      | "interfaceRateLimit"
      | "routeTableRateLimit"
      | "loadBalancerRateLimit"
      | "publicIPAddressRateLimit"
      | "securityGroupRateLimit"
      | "virtualMachineRateLimit"
      | "storageAccountRateLimit"
      | "diskRateLimit"
      | "snapshotRateLimit"
      | "virtualMachineScaleSetRateLimit"
      | "virtualMachineSizesRateLimit"
      | "availabilitySetRateLimit";
    config?: {
      cloudProviderRateLimit?: boolean;
      /**
       * A Kubernetes quantity, such as 2, 500m or 50Gi.
       */
      cloudProviderRateLimitQPS?: string | number;
      /**
       * A Kubernetes quantity, such as 2, 500m or 50Gi.
       */
      cloudProviderRateLimitQPSWrite?: string | number;
      cloudProviderRateLimitBucket?: number;
      cloudProviderRateLimitBucketWrite?: number;
    };
  }[];
  backOffs?: {
    cloudProviderBackoff?: boolean;
    cloudProviderBackoffRetries?: number;
    cloudProviderBackoffDuration?: number;
    /**
     * A Kubernetes quantity, such as 2, 500m or 50Gi.
     */
    cloudProviderBackoffExponent?: string | number;
    /**
     * A Kubernetes quantity, such as 2, 500m or 50Gi.
     */
    cloudProviderBackoffJitter?: string | number;
  };
}
/**
 * The credential that CAPZ uses to manage a cluster's Azure resources.
 */
export interface AzureClusterIdentity {
  apiVersion?: "infrastructure.cluster.x-k8s.io/v1beta1";
  kind?: "AzureClusterIdentity";
  metadata?: unknown;
  spec?: AzureClusterIdentitySpec;
}
export interface AzureClusterIdentitySpec {
  /**
   * How CAPZ signs in. It cannot change.
   */
  type?:
    | "ServicePrincipal"
    | "ManualServicePrincipal"
    | "ServicePrincipalCertificate"
    | "UserAssignedMSI"
    | "WorkloadIdentity"
    | "UserAssignedIdentityCredential";
  /**
   * The ID of the Microsoft Entra tenant.
   */
  tenantID?: string;
  /**
   * The client ID of the application or managed identity.
   */
  clientID?: string;
  /**
   * The Secret that holds a service principal's password or certificate.
   */
  clientSecret?: {
    name?: string;
    namespace?: string;
  };
  /**
   * The path of a certificate file in CAPZ's pod.
   */
  certPath?: string;
  /**
   * Deprecated. Only with UserAssignedMSI.
   */
  resourceID?: string;
  /**
   * Only with UserAssignedIdentityCredential.
   */
  userAssignedIdentityCredentialsPath?: string;
  /**
   * Only with UserAssignedIdentityCredential.
   */
  userAssignedIdentityCredentialsCloudType?: string;
  /**
   * The namespaces whose clusters may use the identity. {} allows all. If it is absent, none may.
   */
  allowedNamespaces?: {
    /**
     * Namespaces by name.
     */
    list?: string[];
    /**
     * Namespaces by label.
     */
    selector?: {
      matchLabels?: {
        [k: string]: string;
      };
      matchExpressions?: {
        key?: string;
        operator?: string;
        values?: string[];
      }[];
    };
  };
}
/**
 * The template for the AzureClusters of a ClusterClass.
 */
export interface AzureClusterTemplate {
  apiVersion?: "infrastructure.cluster.x-k8s.io/v1beta1";
  kind?: "AzureClusterTemplate";
  metadata?: unknown;
  spec?: {
    template?: {
      spec?: AzureClusterTemplateSpec;
    };
  };
}
/**
 * It cannot change. Names that depend on the cluster are not set here.
 */
export interface AzureClusterTemplateSpec {
  bastionSpec?: {
    azureBastion?: {
      subnet?: SubnetTemplate;
    };
  };
  networkSpec?: {
    vnet?: {
      /**
       * The address ranges. Defaults to 10.0.0.0/8.
       */
      cidrBlocks?: string[];
      /**
       * Azure tags.
       */
      tags?: {
        [k: string]: string;
      };
      /**
       * Other VNets to connect to.
       */
      peerings?: VnetPeering[];
    };
    subnets?: SubnetTemplate[];
    apiServerLB?: LoadBalancerTemplate;
    nodeOutboundLB?: LoadBalancerTemplate;
    controlPlaneOutboundLB?: LoadBalancerTemplate;
    /**
     * The DNS zone of a private cluster.
     */
    privateDNSZoneName?: string;
    /**
     * The resource group of that zone.
     */
    privateDNSZoneResourceGroup?: string;
    /**
     * More ports for the API server's load balancer to forward.
     */
    additionalAPIServerLBPorts?: {
      name?: string;
      port?: number;
    }[];
  };
  /**
   * The Azure region, such as westeurope.
   */
  location?: string;
  /**
   * The subscription that holds the cluster.
   */
  subscriptionID?: string;
  /**
   * The Azure cloud. Defaults to AzurePublicCloud.
   */
  azureEnvironment?: string;
  /**
   * Azure tags for every resource of the cluster.
   */
  additionalTags?: {
    [k: string]: string;
  };
  identityRef?: IdentityReference;
  extendedLocation?: ExtendedLocation;
  /**
   * Settings by zone. Use it to keep the control plane out of a zone.
   */
  failureDomains?: {
    [k: string]: {
      /**
       * Whether control plane machines may use this zone.
       */
      controlPlane?: boolean;
      attributes?: {
        [k: string]: string;
      };
    };
  };
  cloudProviderConfigOverrides?: CloudProviderConfigOverrides;
}
export interface SubnetTemplate {
  securityGroup?: {
    /**
     * Azure tags.
     */
    tags?: {
      [k: string]: string;
    };
    securityRules?: SecurityRule[];
  };
  natGateway?: {
    name?: string;
  };
  name?: string;
  /**
   * Which machines use the subnet. A cluster subnet serves both nodes and the control plane.
   */
  role?: "node" | "control-plane" | "bastion" | "cluster";
  /**
   * The address ranges. Defaults to 10.0.0.0/16, or to 10.1.0.0/16, 10.2.0.0/16 and so on for nodes.
   */
  cidrBlocks?: string[];
  serviceEndpoints?: ServiceEndpoint[];
  privateEndpoints?: PrivateEndpoint[];
}
export interface LoadBalancerTemplate {
  /**
   * Public or Internal. Defaults to Public.
   */
  type?: string;
  /**
   * Must be Standard.
   */
  sku?: string;
  /**
   * From 4 to 30. Defaults to 4.
   */
  idleTimeoutInMinutes?: number;
}
/**
 * One Azure VM of a Cluster API cluster.
 */
export interface AzureMachine {
  apiVersion?: "infrastructure.cluster.x-k8s.io/v1beta1";
  kind?: "AzureMachine";
  metadata?: unknown;
  spec?: AzureMachineSpec;
}
export interface AzureMachineSpec {
  /**
   * The kind of managed identity that the VM has. Defaults to None.
   */
  identity?: "None" | "SystemAssigned" | "UserAssigned";
  /**
   * The identities to attach. Only with UserAssigned.
   */
  userAssignedIdentities?: UserAssignedIdentity[];
  systemAssignedIdentityRole?: IdentityRole;
  /**
   * Azure tags in addition to the cluster's.
   */
  additionalTags?: {
    [k: string]: string;
  };
  /**
   * The ID of the VM or scale set. The controller writes it.
   */
  providerID?: string;
  /**
   * Deprecated. Use systemAssignedIdentityRole.name.
   */
  roleAssignmentName?: string;
  /**
   * The zone, such as "1". The failureDomain of the Machine wins over it.
   */
  failureDomain?: string;
  /**
   * The resource ID of the capacity reservation group to use.
   */
  capacityReservationGroupID?: string;
  /**
   * The resource ID of a Flexible scale set to join.
   */
  virtualMachineScaleSetID?: string;
  /**
   * Gives the VM a public address.
   */
  allocatePublicIP?: boolean;
  /**
   * Allows the VM to forward traffic for other addresses.
   */
  enableIPForwarding?: boolean;
  /**
   * Disables all VM extensions.
   */
  disableExtensionOperations?: boolean;
  /**
   * Addresses of name servers.
   */
  dnsServers?: string[];
  /**
   * Such as Standard_D4s_v5.
   */
  vmSize?: string;
  osDisk?: OsDisk;
  /**
   * Additional disks.
   */
  dataDisks?: DataDisk[];
  image?: Image;
  /**
   * A line of an authorized_keys file, in base64. If it is empty, CAPZ generates a key.
   */
  sshPublicKey?: string;
  diagnostics?: Diagnostics;
  securityProfile?: SecurityProfile;
  spotVMOptions?: SpotVmOptions;
  /**
   * The first is the primary one. Defaults to one interface.
   */
  networkInterfaces?: NetworkInterface[];
  /**
   * Extensions to install on the VM.
   */
  vmExtensions?: VmExtension[];
  additionalCapabilities?: {
    /**
     * Allows ultra disks to be attached.
     */
    ultraSSDEnabled?: boolean;
  };
  /**
   * Disables the extension that tells CAPZ whether bootstrapping succeeded.
   */
  disableVMBootstrapExtension?: boolean;
  /**
   * Deprecated. Set it in networkInterfaces.
   */
  subnetName?: string;
  /**
   * Deprecated. Set it in networkInterfaces.
   */
  acceleratedNetworking?: boolean;
}
export interface UserAssignedIdentity {
  /**
   * The identity's resource ID, with or without azure:// before it.
   */
  providerID?: string;
}
/**
 * The role that the identity gets. Only with SystemAssigned.
 */
export interface IdentityRole {
  /**
   * A GUID that names the role assignment. CAPZ generates one.
   */
  name?: string;
  /**
   * The resource ID of the role's definition.
   */
  definitionID?: string;
  /**
   * The resource ID of what the role applies to.
   */
  scope?: string;
}
/**
 * The disk that holds the operating system.
 */
export interface OsDisk {
  /**
   * Linux or Windows. Defaults to Linux.
   */
  osType?: string;
  /**
   * From 1 to 2048.
   */
  diskSizeGB?: number;
  /**
   * How the host caches this disk. Empty is the same as leaving it out.
   */
  cachingType?: "None" | "ReadOnly" | "ReadWrite" | "";
  managedDisk?: ManagedDisk;
  /**
   * Makes the disk ephemeral, so that it is stored on the host and deleted with the VM.
   */
  diffDiskSettings?: {
    option?: "Local";
    /**
     * Which of the host's disks holds it.
     */
    placement?: "CacheDisk" | "NvmeDisk" | "ResourceDisk";
  };
}
/**
 * The disk's storage tier and encryption.
 */
export interface ManagedDisk {
  /**
   * The tier, such as StandardSSD_LRS or Premium_LRS.
   */
  storageAccountType?: string;
  diskEncryptionSet?: DiskEncryptionSet;
  /**
   * Disk encryption for a confidential VM.
   */
  securityProfile?: {
    diskEncryptionSet?: DiskEncryptionSet;
    /**
     * Whether only the guest state is encrypted, or the disk too.
     */
    securityEncryptionType?: "VMGuestStateOnly" | "DiskWithVMGuestState";
  };
}
/**
 * Encrypts the disk with a customer-managed key.
 */
export interface DiskEncryptionSet {
  /**
   * The resource ID of a disk encryption set.
   */
  id?: string;
}
export interface DataDisk {
  /**
   * Appended to the machine's name to form the disk's name.
   */
  nameSuffix?: string;
  /**
   * From 4 to 32767.
   */
  diskSizeGB?: number;
  /**
   * The disk's slot on the VM, from 0 to 63.
   */
  lun?: number;
  /**
   * How the host caches this disk. Empty is the same as leaving it out.
   */
  cachingType?: "None" | "ReadOnly" | "ReadWrite" | "";
  managedDisk?: ManagedDisk;
}
/**
 * What the VM boots from. Set exactly one source, or leave the image out to get CAPZ's reference image.
 */
export interface Image {
  /**
   * The resource ID of an image.
   */
  id?: string;
  /**
   * An image from the Azure Marketplace.
   */
  marketplace?: {
    publisher?: string;
    offer?: string;
    sku?: string;
    /**
     * Three numbers, such as 1.33.4, or latest.
     */
    version?: string;
    /**
     * Whether the image needs a purchase plan. Defaults to false.
     */
    thirdPartyImage?: boolean;
  };
  /**
   * An image from a shared image gallery. Prefer computeGallery.
   */
  sharedGallery?: {
    subscriptionID?: string;
    resourceGroup?: string;
    gallery?: string;
    name?: string;
    /**
     * Three numbers, such as 1.33.4, or latest.
     */
    version?: string;
    /**
     * The purchase plan's publisher, if the image has a plan.
     */
    publisher?: string;
    /**
     * The purchase plan's offer.
     */
    offer?: string;
    /**
     * The purchase plan's SKU.
     */
    sku?: string;
  };
  /**
   * An image from a compute gallery. A private one needs subscriptionID and resourceGroup, a community one neither.
   */
  computeGallery?: {
    gallery?: string;
    name?: string;
    /**
     * Three numbers, such as 1.33.4, or latest.
     */
    version?: string;
    /**
     * The subscription of a private gallery.
     */
    subscriptionID?: string;
    /**
     * The resource group of a private gallery.
     */
    resourceGroup?: string;
    /**
     * The purchase plan, for an image that was built from a paid one.
     */
    plan?: {
      publisher?: string;
      offer?: string;
      sku?: string;
    };
  };
}
export interface Diagnostics {
  /**
   * Where Azure keeps the serial log and screenshot of the boot.
   */
  boot?: {
    storageAccountType?: "Managed" | "UserManaged" | "Disabled";
    /**
     * Your own storage account. Only with UserManaged.
     */
    userManaged?: {
      /**
       * The account's blob endpoint.
       */
      storageAccountURI?: string;
    };
  };
}
/**
 * Host encryption, trusted launch and confidential computing.
 */
export interface SecurityProfile {
  /**
   * Encrypts caches and temporary disks on the host too.
   */
  encryptionAtHost?: boolean;
  securityType?: "ConfidentialVM" | "TrustedLaunch";
  uefiSettings?: {
    /**
     * Boots only signed components.
     */
    secureBootEnabled?: boolean;
    /**
     * Gives the VM a virtual TPM.
     */
    vTpmEnabled?: boolean;
  };
}
/**
 * Makes it a spot VM, even when empty.
 */
export interface SpotVmOptions {
  /**
   * What happens to the VM when Azure evicts it.
   */
  evictionPolicy?: "Deallocate" | "Delete";
  /**
   * The maximum price in US dollars per hour.
   */
  maxPrice?: string | number;
}
export interface NetworkInterface {
  /**
   * A subnet of the AzureCluster. CAPZ fills in the first interface's.
   */
  subnetName?: string;
  /**
   * How many private addresses it has. Defaults to 1.
   */
  privateIPConfigs?: number;
  /**
   * If left out, it is on where the VM size supports it.
   */
  acceleratedNetworking?: boolean;
  /**
   * Attaches the NIC of this name. Not for pools. Needs a patched CRD, and stock CAPZ ignores it.
   */
  name?: string;
  /**
   * Where the named NIC is, if not in the cluster's resource group. Needs a patched CRD.
   */
  resourceGroup?: string;
}
export interface VmExtension {
  name?: string;
  publisher?: string;
  version?: string;
  settings?: {
    [k: string]: string;
  };
  /**
   * Settings that Azure encrypts and never shows again.
   */
  protectedSettings?: {
    [k: string]: string;
  };
}
/**
 * The Azure scale set behind a MachinePool.
 */
export interface AzureMachinePool {
  apiVersion?: "infrastructure.cluster.x-k8s.io/v1beta1";
  kind?: "AzureMachinePool";
  metadata?: unknown;
  spec?: AzureMachinePoolSpec;
}
export interface AzureMachinePoolSpec {
  /**
   * The Azure region, such as westeurope.
   */
  location?: string;
  template?: AzureMachinePoolTemplate;
  /**
   * Members of a Flexible scale set are ordinary VMs, and need Kubernetes 1.26. Defaults to Uniform.
   */
  orchestrationMode?: "Uniform" | "Flexible";
  /**
   * The IDs of the members. The controller writes them.
   */
  providerIDList?: string[];
  /**
   * The number of fault domains that the VMs are spread over.
   */
  platformFaultDomainCount?: number;
  /**
   * Forces an even spread of VMs over the zones. It needs two zones or more.
   */
  zoneBalance?: boolean;
  /**
   * How members are replaced when the template changes.
   */
  strategy?: {
    type?: "RollingUpdate";
    rollingUpdate?: {
      /**
       * How many members, or what percentage, may be added during the update. Defaults to 1.
       */
      maxSurge?: number | string;
      /**
       * How many members, or what percentage, may be unavailable during the update. Defaults to 0.
       */
      maxUnavailable?: number | string;
      /**
       * Which members are deleted first. Defaults to Oldest.
       */
      deletePolicy?: "Random" | "Newest" | "Oldest";
    };
  };
  /**
   * The kind of managed identity that the VM has. Defaults to None.
   */
  identity?: "None" | "SystemAssigned" | "UserAssigned";
  /**
   * The identities to attach. Only with UserAssigned.
   */
  userAssignedIdentities?: UserAssignedIdentity[];
  systemAssignedIdentityRole?: IdentityRole;
  /**
   * Azure tags in addition to the cluster's.
   */
  additionalTags?: {
    [k: string]: string;
  };
  /**
   * The ID of the VM or scale set. The controller writes it.
   */
  providerID?: string;
  /**
   * Deprecated. Use systemAssignedIdentityRole.name.
   */
  roleAssignmentName?: string;
}
/**
 * The settings of each member.
 */
export interface AzureMachinePoolTemplate {
  /**
   * How many minutes of notice a member gets before it is deleted, from 5 to 15.
   */
  terminateNotificationTimeout?: number;
  /**
   * Such as Standard_D4s_v5.
   */
  vmSize?: string;
  osDisk?: OsDisk;
  /**
   * Additional disks.
   */
  dataDisks?: DataDisk[];
  image?: Image;
  /**
   * A line of an authorized_keys file, in base64. If it is empty, CAPZ generates a key.
   */
  sshPublicKey?: string;
  diagnostics?: Diagnostics;
  securityProfile?: SecurityProfile;
  spotVMOptions?: SpotVmOptions;
  /**
   * The first is the primary one. Defaults to one interface.
   */
  networkInterfaces?: NetworkInterface[];
  /**
   * Extensions to install on the VM.
   */
  vmExtensions?: VmExtension[];
  additionalCapabilities?: {
    /**
     * Allows ultra disks to be attached.
     */
    ultraSSDEnabled?: boolean;
  };
  /**
   * Disables the extension that tells CAPZ whether bootstrapping succeeded.
   */
  disableVMBootstrapExtension?: boolean;
  /**
   * Deprecated. Set it in networkInterfaces.
   */
  subnetName?: string;
  /**
   * Deprecated. Set it in networkInterfaces.
   */
  acceleratedNetworking?: boolean;
}
/**
 * The template for the AzureMachines of a deployment or a control plane.
 */
export interface AzureMachineTemplate {
  apiVersion?: "infrastructure.cluster.x-k8s.io/v1beta1";
  kind?: "AzureMachineTemplate";
  metadata?: unknown;
  spec?: {
    template?: {
      metadata?: TemplateMetadata;
      spec?: AzureMachineSpec;
    };
  };
}
/**
 * Labels and annotations for each object that is made from this template.
 */
export interface TemplateMetadata {
  labels?: {
    [k: string]: string;
  };
  annotations?: {
    [k: string]: string;
  };
}
/**
 * A group of Cluster API machines. Only pools that refer to an AzureMachinePool are checked.
 */
export interface MachinePoolV1Beta1 {
  apiVersion?: "cluster.x-k8s.io/v1beta1";
  kind?: "MachinePool";
  metadata?: unknown;
  spec?: {
    /**
     * How long a machine must be ready to count as available.
     */
    minReadySeconds?: number;
    template?: {
      metadata?: TemplateMetadata;
      spec?: {
        /**
         * How a machine joins the cluster. It needs configRef or dataSecretName.
         */
        bootstrap?: {
          configRef?: VersionedReference;
          /**
           * A Secret that holds the bootstrap data.
           */
          dataSecretName?: string;
        };
        infrastructureRef?: VersionedReference;
        /**
         * How long to spend on draining a node, such as 10m.
         */
        nodeDrainTimeout?: string;
        /**
         * How long to wait for its volumes to detach.
         */
        nodeVolumeDetachTimeout?: string;
        /**
         * How long to keep trying to delete the Node.
         */
        nodeDeletionTimeout?: string;
        /**
         * The name of the Cluster. It cannot change.
         */
        clusterName?: string;
        /**
         * The Kubernetes version in full, such as v1.33.4.
         */
        version?: string;
        providerID?: string;
        /**
         * Scale sets ignore it. Use spec.failureDomains.
         */
        failureDomain?: string;
        /**
         * Additional conditions that a machine must meet to count as ready.
         */
        readinessGates?: ReadinessGate[];
        /**
         * Cluster API refuses taints on a MachinePool. Set them in the bootstrap config.
         */
        taints?: Taint[];
      };
    };
    /**
     * The name of the Cluster. It cannot change.
     */
    clusterName?: string;
    /**
     * How many machines the pool has.
     */
    replicas?: number;
    /**
     * The zones of the scale set, such as ["1", "2"]. They are fixed when the pool is created.
     */
    failureDomains?: string[];
    /**
     * A copy of the AzureMachinePool's list. The controller writes it.
     */
    providerIDList?: string[];
  };
}
/**
 * An object in the same namespace.
 */
export interface VersionedReference {
  apiVersion?: string;
  kind?: string;
  name?: string;
  namespace?: string;
  uid?: string;
  resourceVersion?: string;
  fieldPath?: string;
}
export interface ReadinessGate {
  conditionType?: string;
  /**
   * Negative if False is the good state.
   */
  polarity?: "Positive" | "Negative";
}
export interface Taint {
  key?: string;
  value?: string;
  effect?: "NoSchedule" | "PreferNoSchedule" | "NoExecute";
  /**
   * Whether the taint is put back when someone removes it, or set only once.
   */
  propagation?: "Always" | "OnInitialization";
}
/**
 * A group of Cluster API machines. Only pools that refer to an AzureMachinePool are checked.
 */
export interface MachinePoolV1Beta2 {
  apiVersion?: "cluster.x-k8s.io/v1beta2";
  kind?: "MachinePool";
  metadata?: unknown;
  spec?: {
    template?: {
      metadata?: TemplateMetadata;
      spec?: {
        /**
         * How a machine joins the cluster. It needs configRef or dataSecretName.
         */
        bootstrap?: {
          configRef?: GroupReference;
          /**
           * A Secret that holds the bootstrap data.
           */
          dataSecretName?: string;
        };
        infrastructureRef?: GroupReference;
        /**
         * How long a machine must be ready to count as available.
         */
        minReadySeconds?: number;
        /**
         * How long each step of removing a node may take.
         */
        deletion?: {
          nodeDrainTimeoutSeconds?: number;
          nodeVolumeDetachTimeoutSeconds?: number;
          nodeDeletionTimeoutSeconds?: number;
        };
        /**
         * The name of the Cluster. It cannot change.
         */
        clusterName?: string;
        /**
         * The Kubernetes version in full, such as v1.33.4.
         */
        version?: string;
        providerID?: string;
        /**
         * Scale sets ignore it. Use spec.failureDomains.
         */
        failureDomain?: string;
        /**
         * Additional conditions that a machine must meet to count as ready.
         */
        readinessGates?: ReadinessGate[];
        /**
         * Cluster API refuses taints on a MachinePool. Set them in the bootstrap config.
         */
        taints?: Taint[];
      };
    };
    /**
     * The name of the Cluster. It cannot change.
     */
    clusterName?: string;
    /**
     * How many machines the pool has.
     */
    replicas?: number;
    /**
     * The zones of the scale set, such as ["1", "2"]. They are fixed when the pool is created.
     */
    failureDomains?: string[];
    /**
     * A copy of the AzureMachinePool's list. The controller writes it.
     */
    providerIDList?: string[];
  };
}
/**
 * An object in the same namespace.
 */
export interface GroupReference {
  apiGroup?: string;
  kind?: string;
  name?: string;
}
