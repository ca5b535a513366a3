// Generated from schemas/source by `npm run generate`. Do not edit.

/**
 * What a Gardener landscape offers on one provider.
 */
export interface CloudProfile {
  apiVersion?: "core.gardener.cloud/v1beta1";
  kind?: "CloudProfile";
  metadata?: ObjectMeta;
  spec?: CloudProfileSpec;
  /**
   * Written by Gardener.
   */
  status?: unknown;
}
/**
 * The name, namespace, labels and annotations.
 */
export interface ObjectMeta {
  /**
   * It cannot change.
   */
  name?: string;
  /**
   * Without a name, the server adds five random characters to this.
   */
  generateName?: string;
  /**
   * The project's namespace, which is usually garden-PROJECT.
   */
  namespace?: string;
  /**
   * Short values by which objects are selected.
   */
  labels?: {
    [k: string]: string;
  };
  /**
   * Free texts, and requests to Gardener such as gardener.cloud/operation.
   */
  annotations?: {
    [k: string]: string;
  };
  /**
   * The object is not removed until these are gone.
   */
  finalizers?: string[];
  /**
   * The objects with which this one is deleted.
   */
  ownerReferences?: {
    apiVersion?: string;
    kind?: string;
    name?: string;
    uid?: string;
    controller?: boolean;
    blockOwnerDeletion?: boolean;
  }[];
  uid?: string;
  resourceVersion?: string;
  generation?: number;
  selfLink?: string;
  creationTimestamp?: string;
  deletionTimestamp?: string;
  deletionGracePeriodSeconds?: number;
  managedFields?: {
    apiVersion?: string;
    fieldsType?: string;
    fieldsV1?: unknown;
    manager?: string;
    operation?: string;
    subresource?: string;
    time?: string;
  }[];
}
export interface CloudProfileSpec {
  /**
   * The infrastructure provider. It decides which config applies.
   */
  type?: string;
  kubernetes?: OfferedKubernetes;
  /**
   * The regions that Shoots may use.
   */
  regions?: Region[];
  /**
   * The capabilities by which images and machine types are matched, with all their values.
   */
  machineCapabilities?: CapabilityDefinition[];
  /**
   * The operating system images that Shoots may use. The first is the default.
   */
  machineImages?: OfferedImage[];
  /**
   * The machine types that Shoots may use.
   */
  machineTypes?: OfferedMachineType[];
  /**
   * The volume types that Shoots may use.
   */
  volumeTypes?: OfferedVolumeType[];
  limits?: ProfileLimits;
  /**
   * Certificates in PEM that every node trusts.
   */
  caBundle?: string;
  /**
   * Limits the seeds that the scheduler may choose.
   */
  seedSelector?: {
    /**
     * A seed must have all of these labels.
     */
    matchLabels?: {
      [k: string]: string;
    };
    /**
     * A seed's labels must meet all of these conditions.
     */
    matchExpressions?: {
      /**
       * The label.
       */
      key?: string;
      /**
       * How the label is tested.
       */
      operator?: string;
      /**
       * Only for In and NotIn.
       */
      values?: string[];
    }[];
    /**
     * The providers on which the seed may run, or "*" for any. By default, only the Shoot's own.
     */
    providerTypes?: string[];
  };
  /**
   * The machine through which users reach nodes by SSH.
   */
  bastion?: {
    /**
     * One of this profile's images, with a version that is classified as supported.
     */
    machineImage?: {
      /**
       * A name in spec.machineImages.
       */
      name?: string;
      /**
       * The default is the highest supported version.
       */
      version?: string;
    };
    /**
     * One of this profile's machine types.
     */
    machineType?: {
      /**
       * A name in spec.machineTypes.
       */
      name?: string;
    };
  };
  /**
   * What Shoots may choose for their control plane.
   */
  controlPlane?: {
    /**
     * A Shoot may set spec.controlPlane.zones.
     */
    allowZonePinning?: boolean;
  };
  /**
   * The provider's CloudProfileConfig.
   */
  providerConfig?: unknown;
}
/**
 * The Kubernetes versions that Shoots may use. A NamespacedCloudProfile can only move their dates.
 */
export interface OfferedKubernetes {
  /**
   * The highest version must not expire.
   */
  versions?: ExpirableVersion[];
}
export interface ExpirableVersion {
  /**
   * A version with all three parts.
   */
  version?: string;
  /**
   * Maintenance prefers a supported version, and never picks a preview. Without a classification, a version counts as supported.
   */
  classification?: string;
  /**
   * From this time on, no new Shoot can use the version, and maintenance moves the others off it.
   */
  expirationDate?: string;
  /**
   * The classifications of the version over time, in place of classification and expirationDate. It needs Gardener's feature gate VersionClassificationLifecycle.
   */
  lifecycle?: LifecycleStage[];
}
export interface LifecycleStage {
  /**
   * The stages come in the order of these values.
   */
  classification?: string;
  /**
   * When the stage begins. Only the first stage may leave it out.
   */
  startTime?: string;
}
export interface Region {
  /**
   * The provider's name for the region.
   */
  name?: string;
  /**
   * Facts about the region, for extensions and dashboards.
   */
  labels?: {
    [k: string]: string;
  };
  /**
   * The access restrictions that a Shoot in this region may ask for.
   */
  accessRestrictions?: {
    /**
     * The name of the restriction, such as eu-access-only.
     */
    name?: string;
  }[];
  /**
   * The availability zones that pools may use.
   */
  zones?: AvailabilityZone[];
}
export interface AvailabilityZone {
  /**
   * The provider's name for the zone.
   */
  name?: string;
  /**
   * The machine types that this zone lacks.
   */
  unavailableMachineTypes?: string[];
  /**
   * The volume types that this zone lacks.
   */
  unavailableVolumeTypes?: string[];
}
export interface CapabilityDefinition {
  /**
   * One capability must be architecture.
   */
  name?: string;
  /**
   * All its values, the preferred one first.
   */
  values?: string[];
}
export interface OfferedImage {
  /**
   * The type of the operating system's extension, such as gardenlinux.
   */
  name?: string;
  /**
   * The highest part of the version that an automatic update may raise. The default is major.
   */
  updateStrategy?: string;
  /**
   * The versions of this image.
   */
  versions?: OfferedVersion[];
}
export interface OfferedVersion {
  /**
   * The provider config maps it to an image in the cloud.
   */
  version?: string;
  /**
   * Maintenance prefers a supported version, and never picks a preview. Without a classification, a version counts as supported.
   */
  classification?: string;
  /**
   * From this time on, no new Shoot can use the version, and maintenance moves the others off it.
   */
  expirationDate?: string;
  /**
   * The classifications of the version over time, in place of classification and expirationDate. It needs Gardener's feature gate VersionClassificationLifecycle.
   */
  lifecycle?: LifecycleStage[];
  /**
   * The CPU architectures that it is built for. In a CloudProfile, the default is amd64.
   */
  architectures?: string[];
  /**
   * One map of capabilities per build of this version. Filled in from the provider config.
   */
  capabilityFlavors?: Capabilities[];
  /**
   * The container runtimes in the image. In a CloudProfile, the default is containerd.
   */
  cri?: OfferedCri[];
  /**
   * The Kubernetes versions that a pool with this image version may have.
   */
  kubeletVersionConstraint?: string;
  /**
   * Whether a running machine can be updated to this version.
   */
  inPlaceUpdates?: {
    /**
     * Pools with an in-place update strategy may use it.
     */
    supported?: boolean;
    /**
     * The lowest version from which a machine can be updated to this one.
     */
    minVersionForUpdate?: string;
  };
}
/**
 * The supported values, by the name of a capability in spec.machineCapabilities.
 */
export interface Capabilities {
  [k: string]: string[];
}
export interface OfferedCri {
  /**
   * The runtime that the kubelet talks to.
   */
  name?: string;
  /**
   * Further runtimes that a pool may ask for.
   */
  containerRuntimes?: {
    /**
     * The type of the runtime's extension, such as gvisor.
     */
    type?: string;
    /**
     * Settings for that extension.
     */
    providerConfig?: unknown;
  }[];
}
export interface OfferedMachineType {
  /**
   * The provider's name for the type.
   */
  name?: string;
  /**
   * The number of CPUs.
   */
  cpu?: string | number;
  /**
   * The number of GPUs.
   */
  gpu?: string | number;
  /**
   * The memory, such as 16Gi.
   */
  memory?: string | number;
  /**
   * With false, no further pool can take this type. The default is true.
   */
  usable?: boolean;
  /**
   * amd64 or arm64. Without machineCapabilities, the default is amd64.
   */
  architecture?: string;
  capabilities?: Capabilities;
  /**
   * The root disk that comes with the type. It has either a size or a minSize.
   */
  storage?: {
    /**
     * The class of the disk, such as standard.
     */
    class?: string;
    /**
     * The volume type of the disk.
     */
    type?: string;
    /**
     * The fixed size of the disk.
     */
    size?: string | number;
    /**
     * The smallest size that a pool may ask for.
     */
    minSize?: string | number;
  };
  /**
   * Defaults for the pools of this type.
   */
  machineControllerManager?: {
    /**
     * How long a new machine may take to join the cluster.
     */
    machineCreationTimeout?: string;
  };
}
export interface OfferedVolumeType {
  /**
   * The provider's name for the type.
   */
  name?: string;
  /**
   * Quotas count storage by class: standard or premium.
   */
  class?: string;
  /**
   * With false, no further pool can take this type. The default is true.
   */
  usable?: boolean;
  /**
   * The smallest root volume of this type.
   */
  minSize?: string | number;
}
/**
 * Limits for each Shoot that uses the profile.
 */
export interface ProfileLimits {
  /**
   * The most nodes of one Shoot. A CloudProfile cannot lower it.
   */
  maxNodesTotal?: number;
}
/**
 * One project's additions to a CloudProfile.
 */
export interface NamespacedCloudProfile {
  apiVersion?: "core.gardener.cloud/v1beta1";
  kind?: "NamespacedCloudProfile";
  metadata?: ObjectMeta;
  spec?: NamespacedCloudProfileSpec;
  /**
   * Written by Gardener.
   */
  status?: {
    observedGeneration?: number;
    /**
     * The parent merged with this profile, as Gardener wrote it.
     */
    cloudProfileSpec?: unknown;
  };
}
export interface NamespacedCloudProfileSpec {
  /**
   * The CloudProfile that this one extends. It cannot change.
   */
  parent?: {
    /**
     * Always CloudProfile.
     */
    kind?: string;
    /**
     * The name of the CloudProfile.
     */
    name?: string;
  };
  kubernetes?: OfferedKubernetes;
  /**
   * The operating system images that Shoots may use. The first is the default.
   */
  machineImages?: OfferedImage[];
  /**
   * The machine types that Shoots may use.
   */
  machineTypes?: OfferedMachineType[];
  /**
   * The volume types that Shoots may use.
   */
  volumeTypes?: OfferedVolumeType[];
  limits?: ProfileLimits;
  /**
   * Certificates in PEM that every node trusts.
   */
  caBundle?: string;
  /**
   * Additions to the parent's CloudProfileConfig.
   */
  providerConfig?: unknown;
}
/**
 * A Gardener cluster.
 */
export interface Shoot {
  apiVersion?: "core.gardener.cloud/v1beta1";
  kind?: "Shoot";
  metadata?: ObjectMeta;
  spec?: ShootSpec;
  status?: ShootStatus;
}
/**
 * The cluster as it should be.
 */
export interface ShootSpec {
  /**
   * The profile that offers this cluster's regions, images and machine types.
   */
  cloudProfile?: {
    /**
     * CloudProfile (the default) or NamespacedCloudProfile.
     */
    kind?: string;
    /**
     * The profile's name.
     */
    name?: string;
  };
  /**
   * The name of a CloudProfile. Only up to Kubernetes 1.33; use cloudProfile.
   */
  cloudProfileName?: string;
  /**
   * One of the profile's regions. It cannot change.
   */
  region?: string;
  /**
   * What the cluster is for, which decides its monitoring and its seed. By default evaluation; infrastructure is only for the namespace garden.
   */
  purpose?: string;
  /**
   * The CredentialsBinding with the cloud account. A Shoot with pools needs one.
   */
  credentialsBindingName?: string;
  /**
   * A SecretBinding with the cloud account. Only up to Kubernetes 1.33; use credentialsBindingName.
   */
  secretBindingName?: string;
  /**
   * The cloud and the machines.
   */
  provider?: {
    /**
     * The infrastructure provider. It decides which configs apply, and cannot change.
     */
    type?: string;
    /**
     * The provider's settings for the network and other shared resources.
     */
    infrastructureConfig?: unknown;
    /**
     * The provider's settings for load balancers, storage and its controllers.
     */
    controlPlaneConfig?: unknown;
    /**
     * The pools of machines. A Shoot without any is workerless.
     */
    workers?: Worker[];
    /**
     * Settings for all pools.
     */
    workersSettings?: {
      /**
       * Access to the nodes over SSH.
       */
      sshAccess?: {
        /**
         * Whether the nodes run an SSH server. Without this section, they do.
         */
        enabled?: boolean;
      };
      /**
       * Kernel parameters for all nodes. A pool's own value wins.
       */
      sysctls?: {
        [k: string]: string;
      };
    };
  };
  /**
   * The version of Kubernetes and the settings of its components.
   */
  kubernetes?: {
    /**
     * One of the profile's versions. Gardener completes a minor, such as "1.34", to its highest supported patch.
     */
    version?: string;
    /**
     * The API server.
     */
    kubeAPIServer?: {
      /**
       * Kubernetes feature gates, by name. Each must exist in the Kubernetes version.
       */
      featureGates?: {
        [k: string]: boolean;
      };
      /**
       * Turns admission plugins on or off, or configures them.
       */
      admissionPlugins?: {
        /**
         * A plugin of the Kubernetes version, such as PodSecurity.
         */
        name?: string;
        /**
         * Turns it off. Gardener needs some plugins.
         */
        disabled?: boolean;
        /**
         * The plugin's own configuration, if it takes one.
         */
        config?: unknown;
        /**
         * For a plugin that calls webhooks, a Secret from spec.resources with the key kubeconfig.
         */
        kubeconfigSecretName?: string;
      }[];
      /**
       * Turns APIs on or off, by group and version, such as resource.k8s.io/v1beta1, or by resource.
       */
      runtimeConfig?: {
        [k: string]: boolean;
      };
      /**
       * Further ways to log in, such as OpenID Connect.
       */
      structuredAuthentication?: {
        /**
         * A ConfigMap in the project with an AuthenticationConfiguration under the key config.yaml.
         */
        configMapName?: string;
      };
      /**
       * Further authorizers.
       */
      structuredAuthorization?: {
        /**
         * A ConfigMap in the project with an AuthorizationConfiguration under the key config.yaml.
         */
        configMapName?: string;
        /**
         * How each authorizer's webhook is reached.
         */
        kubeconfigs?: {
          /**
           * The authorizer's name in the configuration.
           */
          authorizerName?: string;
          /**
           * A Secret in the project with the key kubeconfig.
           */
          secretName?: string;
        }[];
      };
      /**
       * Accepts requests without credentials. Only up to Kubernetes 1.34.
       */
      enableAnonymousAuthentication?: boolean;
      /**
       * The tokens of service accounts.
       */
      serviceAccountConfig?: {
        /**
         * The https URL that new tokens name as their issuer.
         */
        issuer?: string;
        /**
         * Earlier issuers, whose tokens are still accepted.
         */
        acceptedIssuers?: string[];
        /**
         * Lets a pod's token live for up to a year, for clients that do not reload it.
         */
        extendTokenExpiration?: boolean;
        /**
         * The longest life of a token, from 720h to 2160h.
         */
        maxTokenExpiration?: string;
      };
      /**
       * The audiences for which a token is accepted.
       */
      apiAudiences?: string[];
      /**
       * The audit log.
       */
      auditConfig?: {
        /**
         * Which requests are logged.
         */
        auditPolicy?: {
          /**
           * A ConfigMap in the project with the policy under the key policy.
           */
          configMapRef?: {
            /**
             * The ConfigMap's name.
             */
            name?: string;
            namespace?: string;
            apiVersion?: string;
            kind?: string;
            uid?: string;
            resourceVersion?: string;
            fieldPath?: string;
          };
        };
      };
      /**
       * What is encrypted in etcd, and how.
       */
      encryptionConfig?: {
        /**
         * What is encrypted beside secrets, such as configmaps or deployments.apps.
         */
        resources?: string[];
        /**
         * The cipher.
         */
        provider?: {
          /**
           * By default aescbc. aesgcm needs automatic rotation of the etcd encryption key.
           */
          type?: string;
        };
      };
      /**
       * How long events are kept. By default 1h, and at most 24h.
       */
      eventTTL?: string;
      /**
       * How long a pod stays on a node that is not ready. By default 300.
       */
      defaultNotReadyTolerationSeconds?: number;
      /**
       * How long a pod stays on a node that cannot be reached. By default 300.
       */
      defaultUnreachableTolerationSeconds?: number;
      /**
       * How many requests the server works on at once.
       */
      requests?: {
        /**
         * Reads. By default 400.
         */
        maxNonMutatingInflight?: number;
        /**
         * Writes. By default 200.
         */
        maxMutatingInflight?: number;
      };
      /**
       * The caches from which watches are served.
       */
      watchCacheSizes?: {
        /**
         * The size for each resource that is not listed. Only up to Kubernetes 1.34.
         */
        default?: number;
        /**
         * Sizes for single resources.
         */
        resources?: {
          /**
           * Omit it for the core group.
           */
          apiGroup?: string;
          /**
           * The plural name.
           */
          resource?: string;
          /**
           * 0 turns the cache off.
           */
          size?: number;
        }[];
      };
      /**
       * How much the server logs.
       */
      logging?: {
        /**
         * The log level. By default 2.
         */
        verbosity?: number;
        /**
         * The log level for requests.
         */
        httpAccessVerbosity?: number;
      };
      /**
       * The oldest version of TLS that clients may use.
       */
      tlsMinVersion?: string;
      /**
       * How Gardener sizes this component.
       */
      autoscaling?: {
        /**
         * The least cpu and memory that it gets.
         */
        minAllowed?: {
          /**
           * A Kubernetes quantity, such as 2, 500m or 50Gi.
           */
          [k: string]: string | number;
        };
      };
    };
    /**
     * The controller manager.
     */
    kubeControllerManager?: {
      /**
       * Kubernetes feature gates, by name. Each must exist in the Kubernetes version.
       */
      featureGates?: {
        [k: string]: boolean;
      };
      /**
       * The prefix length of each node's pod range. By default it has room for twice maxPods. It cannot change.
       */
      nodeCIDRMaskSize?: number;
      /**
       * The same for IPv6, from 64 to 124.
       */
      nodeCIDRMaskSizeIPv6?: number;
      /**
       * How long a node may be silent before it counts as unhealthy. By default 40s.
       */
      nodeMonitorGracePeriod?: string;
      /**
       * The controller that adjusts the number of pods.
       */
      horizontalPodAutoscaler?: {
        /**
         * How often it compares the metrics with their targets. At least 1s.
         */
        syncPeriod?: string;
        /**
         * It ignores a deviation from the target that is below this share.
         */
        tolerance?: number;
        /**
         * It scales down only to the highest recommendation of this period. At least 1s.
         */
        downscaleStabilization?: string;
        /**
         * For this long after its start, a pod that is not ready counts as still starting.
         */
        initialReadinessDelay?: string;
        /**
         * For this long after a pod's start, its CPU samples may be skipped. At least 1s.
         */
        cpuInitializationPeriod?: string;
      };
    };
    /**
     * The scheduler of pods.
     */
    kubeScheduler?: {
      /**
       * Kubernetes feature gates, by name. Each must exist in the Kubernetes version.
       */
      featureGates?: {
        [k: string]: boolean;
      };
      /**
       * Whether pods are spread over the nodes, which is the default, or packed onto few.
       */
      profile?: string;
      /**
       * The most volumes on one node. Only up to Kubernetes 1.34.
       */
      kubeMaxPDVols?: string;
    };
    /**
     * The proxy that routes the traffic of Services.
     */
    kubeProxy?: {
      /**
       * Kubernetes feature gates, by name. Each must exist in the Kubernetes version.
       */
      featureGates?: {
        [k: string]: boolean;
      };
      /**
       * By default true. Turn it off only if the network plugin does its work.
       */
      enabled?: boolean;
      /**
       * The kernel feature that it uses. By default IPTables.
       */
      mode?: string;
    };
    kubelet?: Kubelet;
    /**
     * The autoscaler, which adds and removes nodes.
     */
    clusterAutoscaler?: {
      /**
       * How it chooses the pool to grow, by default least-waste. Further ones, after commas, break ties.
       */
      expander?: string;
      /**
       * How often it looks for a reason to scale. By default 10s.
       */
      scanInterval?: string;
      /**
       * A pending pod that is younger than this causes no new node. By default 0s.
       */
      newPodScaleUpDelay?: string;
      /**
       * How long it waits for a new node. By default 20m.
       */
      maxNodeProvisionTime?: string;
      /**
       * How long it may compute where pending pods fit. By default 5m.
       */
      maxBinpackingTime?: string;
      /**
       * A node whose requested share of CPU and memory is below this may be removed. By default 0.5.
       */
      scaleDownUtilizationThreshold?: number;
      /**
       * How long a node is not needed before it is removed. By default 30m.
       */
      scaleDownUnneededTime?: string;
      /**
       * No node is removed for this long after one was added. By default 1h.
       */
      scaleDownDelayAfterAdd?: string;
      /**
       * No node is removed for this long after one was removed. By default 0s.
       */
      scaleDownDelayAfterDelete?: string;
      /**
       * No node is removed for this long after a removal failed. By default 3m.
       */
      scaleDownDelayAfterFailure?: string;
      /**
       * How many nodes it removes at once. By default 10.
       */
      maxScaleDownParallelism?: number;
      /**
       * How many of those it drains at once. By default 1.
       */
      maxDrainParallelism?: number;
      /**
       * How long a pod gets to stop when its node is removed. By default 600.
       */
      maxGracefulTerminationSeconds?: number;
      /**
       * Leaves the pods of DaemonSets out of a node's utilization.
       */
      ignoreDaemonsetsUtilization?: boolean;
      /**
       * The keys of taints that a node has only while it starts.
       */
      startupTaints?: string[];
      /**
       * The keys of taints that only report a node's state, which new nodes do not have.
       */
      statusTaints?: string[];
      /**
       * Only up to Kubernetes 1.31; use startupTaints.
       */
      ignoreTaints?: string[];
      /**
       * How long it avoids a pool after the first failure to grow it. By default 5m.
       */
      initialNodeGroupBackoffDuration?: string;
      /**
       * How long it avoids a pool after many failures. By default 30m.
       */
      maxNodeGroupBackoffDuration?: string;
      /**
       * After this long it forgets a pool's failures. By default 3h.
       */
      nodeGroupBackoffResetTimeout?: string;
      /**
       * Reports metrics for each pool and zone.
       */
      emitPerNodeGroupMetrics?: boolean;
      /**
       * The log level. By default 2.
       */
      verbosity?: number;
      /**
       * How Gardener sizes this component.
       */
      autoscaling?: {
        /**
         * The least cpu and memory that it gets.
         */
        minAllowed?: {
          /**
           * A Kubernetes quantity, such as 2, 500m or 50Gi.
           */
          [k: string]: string | number;
        };
      };
    };
    /**
     * The autoscaler that adjusts the requests of pods.
     */
    verticalPodAutoscaler?: {
      /**
       * Whether Gardener runs it for this cluster.
       */
      enabled?: boolean;
      /**
       * Its own feature gates.
       */
      featureGates?: {
        [k: string]: boolean;
      };
      /**
       * The most cpu and memory that it recommends for a container.
       */
      maxAllowed?: {
        /**
         * A Kubernetes quantity, such as 2, 500m or 50Gi.
         */
        [k: string]: string | number;
      };
      /**
       * How often it reads the metrics.
       */
      recommenderInterval?: string;
      /**
       * How many recommendations it writes at once.
       */
      recommenderUpdateWorkerCount?: number;
      /**
       * The share that it adds to a recommendation for safety.
       */
      recommendationMarginFraction?: number;
      /**
       * The percentile of CPU use that it recommends, from 0 to 1.
       */
      targetCPUPercentile?: number;
      /**
       * A CPU request below this percentile is too low.
       */
      recommendationLowerBoundCPUPercentile?: number;
      /**
       * A CPU request above this percentile is too high.
       */
      recommendationUpperBoundCPUPercentile?: number;
      /**
       * A CPU sample loses half of its weight in this time.
       */
      cpuHistogramDecayHalfLife?: string;
      /**
       * The percentile of memory use that it recommends, from 0 to 1.
       */
      targetMemoryPercentile?: number;
      /**
       * A memory request below this percentile is too low.
       */
      recommendationLowerBoundMemoryPercentile?: number;
      /**
       * A memory request above this percentile is too high.
       */
      recommendationUpperBoundMemoryPercentile?: number;
      /**
       * A memory sample loses half of its weight in this time.
       */
      memoryHistogramDecayHalfLife?: string;
      /**
       * It keeps one peak of memory use for each such period.
       */
      memoryAggregationInterval?: string;
      /**
       * How many of those periods it keeps.
       */
      memoryAggregationIntervalCount?: number;
      /**
       * How often it looks for pods to update.
       */
      updaterInterval?: string;
      /**
       * A pod that runs out of memory within this time of its start is evicted.
       */
      evictAfterOOMThreshold?: string;
      /**
       * The share of a workload's pods that may be evicted at once.
       */
      evictionTolerance?: number;
      /**
       * The most evictions in a second. 0 or -1 sets no limit.
       */
      evictionRateLimit?: number;
      /**
       * How many evictions may exceed that rate for a moment.
       */
      evictionRateBurst?: number;
    };
    /**
     * The databases of the API server.
     */
    etcd?: {
      /**
       * The one for all objects but events.
       */
      main?: {
        /**
         * How Gardener sizes this component.
         */
        autoscaling?: {
          /**
           * The least cpu and memory that it gets.
           */
          minAllowed?: {
            /**
             * A Kubernetes quantity, such as 2, 500m or 50Gi.
             */
            [k: string]: string | number;
          };
        };
      };
      /**
       * The one for events.
       */
      events?: {
        /**
         * How Gardener sizes this component.
         */
        autoscaling?: {
          /**
           * The least cpu and memory that it gets.
           */
          minAllowed?: {
            /**
             * A Kubernetes quantity, such as 2, 500m or 50Gi.
             */
            [k: string]: string | number;
          };
        };
      };
    };
  };
  networking?: Networking;
  /**
   * Where the control plane runs, and which failures it survives.
   */
  controlPlane?: {
    /**
     * Runs several replicas. This cannot be undone.
     */
    highAvailability?: {
      /**
       * The failure that the control plane survives.
       */
      failureTolerance?: {
        /**
         * That of one node of the seed, or that of a whole zone.
         */
        type?: string;
      };
    };
    /**
     * The seed's zones to run in, if the profile allows the choice. Three with the failure tolerance zone, and otherwise one.
     */
    zones?: string[];
  };
  /**
   * The domain of the API server, and who manages its records.
   */
  dns?: {
    /**
     * The API server is api.DOMAIN. By default a name under the seed's domain. It cannot change.
     */
    domain?: string;
    /**
     * The DNS services that manage records.
     */
    providers?: DnsProvider[];
  };
  /**
   * When and what Gardener updates by itself.
   */
  maintenance?: {
    /**
     * The daily window, of 30 minutes to 6 hours. By default a random hour.
     */
    timeWindow?: {
      /**
       * The time as HHMMSS with an offset, such as 220000+0100.
       */
      begin?: string;
      /**
       * The time as HHMMSS with an offset, such as 230000+0100.
       */
      end?: string;
    };
    /**
     * What is updated before it expires. An expired version is always updated.
     */
    autoUpdate?: {
      /**
       * Updates to new patches of Kubernetes.
       */
      kubernetesVersion?: boolean;
      /**
       * Updates to new versions of the images, which replaces the machines.
       */
      machineImageVersion?: boolean;
    };
    /**
     * What is replaced at regular intervals.
     */
    autoRotation?: {
      /**
       * Each of these is rotated if its section is there.
       */
      credentials?: {
        /**
         * The key with which etcd's data is encrypted.
         */
        etcdEncryptionKey?: {
          /**
           * From 30m to 2160h, by default 168h. 0s turns the rotation off.
           */
          rotationPeriod?: string;
        };
        /**
         * The passwords of the monitoring dashboards.
         */
        observability?: {
          /**
           * From 30m to 2160h, by default 168h. 0s turns the rotation off.
           */
          rotationPeriod?: string;
        };
        /**
         * The SSH key of the nodes.
         */
        sshKeypair?: {
          /**
           * From 30m to 2160h, by default 168h. 0s turns the rotation off.
           */
          rotationPeriod?: string;
        };
      };
    };
    /**
     * Changes to the spec wait for the window, except those of hibernation.
     */
    confineSpecUpdateRollout?: boolean;
  };
  /**
   * Stops the machines and the control plane to save costs.
   */
  hibernation?: {
    /**
     * Whether the cluster is to sleep now. A schedule overwrites this.
     */
    enabled?: boolean;
    /**
     * When it sleeps and wakes by itself.
     */
    schedules?: {
      /**
       * When it goes to sleep, in cron syntax, such as "0 20 * * 1-5". Weekdays are 0 to 6.
       */
      start?: string;
      /**
       * When it wakes up, in cron syntax.
       */
      end?: string;
      /**
       * The time zone, such as Europe/Berlin. By default UTC.
       */
      location?: string;
    }[];
  };
  /**
   * Alerts about the cluster.
   */
  monitoring?: {
    /**
     * Where alerts go.
     */
    alerting?: {
      /**
       * Mail addresses.
       */
      emailReceivers?: string[];
    };
  };
  /**
   * The components that Gardener runs on the nodes.
   */
  systemComponents?: {
    /**
     * The cluster's DNS server.
     */
    coreDNS?: {
      /**
       * How its replicas are scaled.
       */
      autoscaling?: {
        /**
         * By its load, or by the size of the cluster. Gardener reads any other value as horizontal.
         */
        mode?: string;
      };
      /**
       * Shortens the lookups that a pod's search path causes.
       */
      rewriting?: {
        /**
         * Names that end in one of these are looked up without the search path.
         */
        commonSuffixes?: string[];
      };
    };
    /**
     * A DNS cache on each node.
     */
    nodeLocalDNS?: {
      /**
       * Whether it runs.
       */
      enabled?: boolean;
      /**
       * Asks CoreDNS over TCP.
       */
      forceTCPToClusterDNS?: boolean;
      /**
       * Asks the servers outside the cluster over TCP.
       */
      forceTCPToUpstreamDNS?: boolean;
      /**
       * Sends lookups of outside names to CoreDNS too.
       */
      disableForwardToUpstreamDNS?: boolean;
    };
  };
  /**
   * Add-ons for evaluation clusters. Only up to Kubernetes 1.34.
   */
  addons?: {
    /**
     * The Kubernetes dashboard.
     */
    kubernetesDashboard?: {
      /**
       * Whether it runs.
       */
      enabled?: boolean;
      /**
       * How users log in. Only token is possible.
       */
      authenticationMode?: string;
    };
    /**
     * An ingress controller. It can no longer be turned on.
     */
    nginxIngress?: {
      /**
       * Whether it runs.
       */
      enabled?: boolean;
      /**
       * The entries of its ConfigMap.
       */
      config?: {
        [k: string]: string;
      };
      /**
       * Cluster, which is the default, or Local to keep the clients' addresses.
       */
      externalTrafficPolicy?: string;
      /**
       * The address ranges that may connect.
       */
      loadBalancerSourceRanges?: string[];
    };
  };
  /**
   * Turns further extensions on or off, each at most once.
   */
  extensions?: {
    /**
     * The extension, such as shoot-cert-service.
     */
    type?: string;
    /**
     * Turns off an extension that the landscape turns on for every Shoot.
     */
    disabled?: boolean;
    /**
     * The extension's settings.
     */
    providerConfig?: unknown;
  }[];
  /**
   * Objects in the project's namespace that extensions and admission plugins may read.
   */
  resources?: {
    /**
     * The name by which a config refers to it.
     */
    name?: string;
    /**
     * The object.
     */
    resourceRef?: {
      /**
       * v1, or security.gardener.cloud/v1alpha1 for a WorkloadIdentity.
       */
      apiVersion?: string;
      /**
       * The kind of the object.
       */
      kind?: string;
      /**
       * Its name in the project's namespace.
       */
      name?: string;
    };
  }[];
  /**
   * The seed that runs the control plane. Usually the scheduler sets it.
   */
  seedName?: string;
  /**
   * Limits the seeds that the scheduler may choose.
   */
  seedSelector?: {
    /**
     * A seed must have all of these labels.
     */
    matchLabels?: {
      [k: string]: string;
    };
    /**
     * A seed's labels must meet all of these conditions.
     */
    matchExpressions?: {
      /**
       * The label.
       */
      key?: string;
      /**
       * How the label is tested.
       */
      operator?: string;
      /**
       * Only for In and NotIn.
       */
      values?: string[];
    }[];
    /**
     * The providers on which the seed may run, or "*" for any. By default, only the Shoot's own.
     */
    providerTypes?: string[];
  };
  /**
   * The scheduler that chooses the seed, by default default-scheduler. It cannot change.
   */
  schedulerName?: string;
  /**
   * The taints of seeds that this Shoot accepts. The project must allow them.
   */
  tolerations?: {
    /**
     * The key of the seed's taint.
     */
    key?: string;
    /**
     * Its value. Without one, any value is accepted.
     */
    value?: string;
  }[];
  /**
   * Limits on who may operate the cluster, from those that the region offers.
   */
  accessRestrictions?: {
    /**
     * A restriction that the profile lists for the region.
     */
    name?: string;
    /**
     * Its settings, which the landscape's operator defines.
     */
    options?: {
      [k: string]: string;
    };
  }[];
  /**
   * The ExposureClass through which the API server is reached.
   */
  exposureClassName?: string;
}
export interface Worker {
  /**
   * Pools are matched by name; a renamed pool is a new pool.
   */
  name?: string;
  /**
   * The type and image of the machines.
   */
  machine?: {
    /**
     * One of the profile's machine types.
     */
    type?: string;
    /**
     * The CPU architecture. It must be that of the machine type.
     */
    architecture?: string;
    image?: ShootMachineImage;
  };
  /**
   * The fewest machines, over all of the pool's zones.
   */
  minimum?: number;
  /**
   * The most machines, over all of the pool's zones.
   */
  maximum?: number;
  /**
   * The zones over which the machines are spread. Zones can be appended but not removed.
   */
  zones?: string[];
  /**
   * Whether an update replaces the machines, which is the default, or changes them in place.
   */
  updateStrategy?: string;
  /**
   * How many machines an update may add above the pool's size. By default 1 for a rolling pool.
   */
  maxSurge?: number | string;
  /**
   * How many machines may be missing during an update. By default 0 for a rolling pool.
   */
  maxUnavailable?: number | string;
  volume?: Volume;
  /**
   * Further disks. They need a root volume.
   */
  dataVolumes?: Volume[];
  /**
   * The data volume that holds the kubelet's files.
   */
  kubeletDataVolumeName?: string;
  /**
   * The provider's settings for this pool.
   */
  providerConfig?: unknown;
  /**
   * Labels for the nodes.
   */
  labels?: {
    [k: string]: string;
  };
  /**
   * Annotations for the nodes.
   */
  annotations?: {
    [k: string]: string;
  };
  /**
   * Keeps pods without a matching toleration off the nodes.
   */
  taints?: Taint[];
  /**
   * A version and kubelet settings for this pool alone.
   */
  kubernetes?: {
    /**
     * At most the Shoot's version, and at most three minors below it.
     */
    version?: string;
    kubelet?: Kubelet;
  };
  /**
   * The container runtime.
   */
  cri?: {
    /**
     * The runtime interface.
     */
    name?: string;
    /**
     * Further runtimes, from those that the image version offers.
     */
    containerRuntimes?: {
      /**
       * The runtime, such as gvisor.
       */
      type?: string;
      /**
       * Settings for the runtime's extension.
       */
      providerConfig?: unknown;
    }[];
  };
  /**
   * Whether CoreDNS and the other system components run here.
   */
  systemComponents?: {
    /**
     * At least one pool must allow them. Without this section, a pool does.
     */
    allow?: boolean;
  };
  /**
   * Kernel parameters for the nodes.
   */
  sysctls?: {
    [k: string]: string;
  };
  /**
   * Further certificate authorities that the nodes trust, in PEM format.
   */
  caBundle?: string;
  /**
   * With the expander "priority", the autoscaler grows the pool with the highest number first.
   */
  priority?: number;
  /**
   * The autoscaler's settings for this pool, in place of the Shoot's.
   */
  clusterAutoscaler?: {
    /**
     * A node whose requested share of CPU and memory is below this may be removed.
     */
    scaleDownUtilizationThreshold?: number;
    /**
     * A node whose requested share of GPUs is below this may be removed.
     */
    scaleDownGpuUtilizationThreshold?: number;
    /**
     * How long a node is not needed before it is removed.
     */
    scaleDownUnneededTime?: string;
    /**
     * The same for a node that is not ready.
     */
    scaleDownUnreadyTime?: string;
    /**
     * How long the autoscaler waits for a new node.
     */
    maxNodeProvisionTime?: string;
  };
  /**
   * How long machines may take, and when they count as failed.
   */
  machineControllerManager?: {
    /**
     * A machine that has not joined by then is replaced.
     */
    machineCreationTimeout?: string;
    /**
     * A machine that is unhealthy for this long is replaced.
     */
    machineHealthTimeout?: string;
    /**
     * A machine that is not drained by then is deleted anyway.
     */
    machineDrainTimeout?: string;
    /**
     * How often a drain tries to evict a pod before it deletes it.
     */
    maxEvictRetries?: number;
    /**
     * The conditions of a node that make its machine unhealthy.
     */
    nodeConditions?: string[];
    /**
     * An in-place update fails after this long. Only for in-place pools.
     */
    inPlaceUpdateTimeout?: string;
    /**
     * Never replaces an unhealthy machine. Only for in-place pools, where it is the default.
     */
    disableHealthTimeout?: boolean;
    /**
     * How long a failed machine is kept for inspection.
     */
    machinePreserveTimeout?: string;
    /**
     * How many failed machines are kept. At most the pool's maximum, and one less if it runs system components.
     */
    autoPreserveFailedMachineMax?: number;
  };
  /**
   * Runs the control plane on this pool, which makes the Shoot self-hosted.
   */
  controlPlane?: {
    /**
     * Where etcd's backups go.
     */
    backup?: {
      /**
       * The cloud that stores the backups. It cannot change.
       */
      provider?: string;
      /**
       * Needed if the provider is not the Shoot's. It cannot change.
       */
      region?: string;
      /**
       * The provider's settings for the bucket.
       */
      providerConfig?: unknown;
      /**
       * A Secret in the Shoot's namespace.
       */
      credentialsRef?: {
        /**
         * The API of the Secret.
         */
        apiVersion?: string;
        /**
         * Gardener takes no other kind here.
         */
        kind?: string;
        /**
         * The Secret's name.
         */
        name?: string;
        /**
         * The Shoot's namespace.
         */
        namespace?: string;
        uid?: string;
        resourceVersion?: string;
        fieldPath?: string;
      };
    };
    /**
     * How the API server is reached. Use one of dns and extension.
     */
    exposure?: {
      /**
       * Points the domain at the nodes of the control plane. Write it as {}.
       */
      dns?: {};
      /**
       * Lets an extension expose the API server.
       */
      extension?: {
        /**
         * The extension. By default the Shoot's provider.
         */
        type?: string;
        /**
         * The extension's settings.
         */
        providerConfig?: unknown;
      };
    };
    /**
     * Settings for the load balancers of the control plane.
     */
    loadBalancerServices?: {
      /**
       * Annotations for the Services.
       */
      annotations?: {
        [k: string]: string;
      };
      /**
       * The class of the load balancers.
       */
      class?: string;
      /**
       * With Local, traffic goes only to pods on the node that received it.
       */
      externalTrafficPolicy?: string;
      /**
       * The PROXY protocol, which passes on a client's address.
       */
      proxyProtocol?: {
        /**
         * Accept it. Only safe if the load balancers use it, because clients could otherwise forge their address.
         */
        allowed?: boolean;
      };
    };
  };
}
/**
 * The operating system. By default the profile's first image.
 */
export interface ShootMachineImage {
  /**
   * One of the profile's images.
   */
  name?: string;
  /**
   * A whole version, or its start. Gardener completes it to the highest that fits.
   */
  version?: string;
  /**
   * Settings for the operating system's extension.
   */
  providerConfig?: unknown;
}
/**
 * The root disk.
 */
export interface Volume {
  /**
   * The disk's name.
   */
  name?: string;
  /**
   * One of the profile's volume types.
   */
  type?: string;
  /**
   * The size in whole Gi, such as 50Gi.
   */
  size?: string;
  /**
   * Whether the cloud encrypts the disk.
   */
  encrypted?: boolean;
}
export interface Taint {
  /**
   * The name that a toleration refers to.
   */
  key?: string;
  /**
   * A value that a toleration can ask for.
   */
  value?: string;
  /**
   * What happens to a pod without the toleration.
   */
  effect?: string;
  /**
   * When the taint was added. Kubernetes sets it.
   */
  timeAdded?: string;
}
/**
 * Replaces the Shoot's kubelet settings as a whole.
 */
export interface Kubelet {
  /**
   * Kubernetes feature gates, by name. Each must exist in the Kubernetes version.
   */
  featureGates?: {
    [k: string]: boolean;
  };
  /**
   * The most pods on a node, by default 110. The node's pod range must have room for them.
   */
  maxPods?: number;
  /**
   * The most processes in a pod.
   */
  podPidsLimit?: number;
  /**
   * What is kept from pods, for the kubelet and the container runtime. A change replaces the machines.
   */
  kubeReserved?: {
    /**
     * By default 80m on the Shoot.
     */
    cpu?: string | number;
    /**
     * By default 1Gi on the Shoot.
     */
    memory?: string | number;
    /**
     * Process ids. By default 20k on the Shoot.
     */
    pid?: string | number;
    /**
     * Space on the node's disk.
     */
    ephemeralStorage?: string | number;
  };
  /**
   * With static, a guaranteed pod can get whole CPUs to itself.
   */
  cpuManagerPolicy?: string;
  /**
   * Whether the CPU limits of containers are enforced.
   */
  cpuCFSQuota?: boolean;
  /**
   * Below these amounts, pods are evicted at once.
   */
  evictionHard?: {
    /**
     * Free memory.
     */
    memoryAvailable?: string;
    /**
     * Free space on the node's disk.
     */
    nodeFSAvailable?: string;
    /**
     * Free inodes on the node's disk. Gardener does not check its range.
     */
    nodeFSInodesFree?: string;
    /**
     * Free space on the disk for images.
     */
    imageFSAvailable?: string;
    /**
     * Free inodes on the disk for images.
     */
    imageFSInodesFree?: string;
  };
  /**
   * Below these amounts, pods are evicted after the grace period.
   */
  evictionSoft?: {
    /**
     * Free memory.
     */
    memoryAvailable?: string;
    /**
     * Free space on the node's disk.
     */
    nodeFSAvailable?: string;
    /**
     * Free inodes on the node's disk. Gardener does not check its range.
     */
    nodeFSInodesFree?: string;
    /**
     * Free space on the disk for images.
     */
    imageFSAvailable?: string;
    /**
     * Free inodes on the disk for images.
     */
    imageFSInodesFree?: string;
  };
  /**
   * How long an amount may stay below its soft threshold.
   */
  evictionSoftGracePeriod?: {
    /**
     * Free memory.
     */
    memoryAvailable?: string;
    /**
     * Free space on the node's disk.
     */
    nodeFSAvailable?: string;
    /**
     * Free inodes on the node's disk. Gardener does not check its range.
     */
    nodeFSInodesFree?: string;
    /**
     * Free space on the disk for images.
     */
    imageFSAvailable?: string;
    /**
     * Free inodes on the disk for images.
     */
    imageFSInodesFree?: string;
  };
  /**
   * How much an eviction frees beyond the threshold.
   */
  evictionMinimumReclaim?: {
    /**
     * Free memory.
     */
    memoryAvailable?: string | number;
    /**
     * Free space on the node's disk.
     */
    nodeFSAvailable?: string | number;
    /**
     * Free inodes on the node's disk. Gardener does not check its range.
     */
    nodeFSInodesFree?: string | number;
    /**
     * Free space on the disk for images.
     */
    imageFSAvailable?: string | number;
    /**
     * Free inodes on the disk for images.
     */
    imageFSInodesFree?: string | number;
  };
  /**
   * The most seconds that a pod gets to stop in a soft eviction.
   */
  evictionMaxPodGracePeriod?: number;
  /**
   * How long a node still reports pressure after it has ended.
   */
  evictionPressureTransitionPeriod?: string;
  /**
   * Above this use of the disk, unused images are deleted. By default 50 on the Shoot.
   */
  imageGCHighThresholdPercent?: number;
  /**
   * Images are deleted down to this use of the disk. By default 40 on the Shoot.
   */
  imageGCLowThresholdPercent?: number;
  /**
   * An unused image is kept for at least this long.
   */
  imageMinimumGCAge?: string;
  /**
   * An unused image is deleted after this long. 0s sets no limit.
   */
  imageMaximumGCAge?: string;
  /**
   * Pulls one image at a time.
   */
  serializeImagePulls?: boolean;
  /**
   * How many images are pulled at once. More than 1 needs serializeImagePulls to be false.
   */
  maxParallelImagePulls?: number;
  /**
   * The most pulls in a second. 0 sets no limit.
   */
  registryPullQPS?: number;
  /**
   * How many pulls may exceed that rate for a moment.
   */
  registryBurst?: number;
  /**
   * When a pod needs credentials for an image that the node has already. From Kubernetes 1.35.
   */
  imagePullCredentialsVerificationPolicy?: string;
  /**
   * With NeverVerifyAllowlistedImages, the preloaded images that need no credentials.
   */
  preloadedImagesVerificationAllowlist?: string[];
  /**
   * The size at which a container's log is rotated.
   */
  containerLogMaxSize?: string | number;
  /**
   * How many log files are kept for a container.
   */
  containerLogMaxFiles?: number;
  /**
   * Whether the kubelet refuses to start on a node with swap. By default true.
   */
  failSwapOn?: boolean;
  /**
   * Swap for pods. It needs failSwapOn to be false, and the feature gate NodeSwap.
   */
  memorySwap?: {
    /**
     * Whether burstable pods may swap.
     */
    swapBehavior?: string;
  };
  /**
   * Whether the kubelet fails, rather than change a kernel parameter that differs from what it expects.
   */
  protectKernelDefaults?: boolean;
  /**
   * Gives each pod the runtime's default seccomp profile.
   */
  seccompDefault?: boolean;
  /**
   * When a container runs out of memory, kills only one of its processes.
   */
  singleProcessOOMKill?: boolean;
  /**
   * Closes an idle exec or port-forward after this long, from 30s to 4h.
   */
  streamingConnectionIdleTimeout?: string;
}
/**
 * The network plugin and the address ranges.
 */
export interface Networking {
  /**
   * The network plugin, such as calico or cilium. It cannot change.
   */
  type?: string;
  /**
   * The network plugin's own config.
   */
  providerConfig?: unknown;
  /**
   * The range of the nodes' addresses.
   */
  nodes?: string;
  /**
   * The range of the pods' addresses, by default the seed's choice. It cannot change.
   */
  pods?: string;
  /**
   * The range of the Services' addresses, by default the seed's choice. It cannot change.
   */
  services?: string;
  /**
   * By default [IPv4]. The only possible change is to append IPv6 to it, or to remove that again.
   */
  ipFamilies?: string[];
}
export interface DnsProvider {
  /**
   * The service, such as aws-route53, or unmanaged for none.
   */
  type?: string;
  /**
   * Whether it manages the Shoot's own domain. Only one provider can.
   */
  primary?: boolean;
  /**
   * The account at the service.
   */
  credentialsRef?: {
    /**
     * v1, or security.gardener.cloud/v1alpha1 for a WorkloadIdentity.
     */
    apiVersion?: string;
    /**
     * The kind of the object.
     */
    kind?: string;
    /**
     * Its name in the project's namespace.
     */
    name?: string;
  };
  /**
   * A Secret with the account. Only up to Kubernetes 1.34; use credentialsRef.
   */
  secretName?: string;
  /**
   * The domains that it manages. Deprecated; configure the DNS extension.
   */
  domains?: {
    /**
     * Only these.
     */
    include?: string[];
    /**
     * Not these.
     */
    exclude?: string[];
  };
  /**
   * The hosted zones that it manages. Deprecated; configure the DNS extension.
   */
  zones?: {
    /**
     * Only these.
     */
    include?: string[];
    /**
     * Not these.
     */
    exclude?: string[];
  };
}
/**
 * What Gardener reports. An apply does not change it.
 */
export interface ShootStatus {
  advertisedAddresses?: {
    application?: string;
    name?: string;
    url?: string;
  }[];
  clusterIdentity?: string;
  conditions?: {
    codes?: string[];
    lastTransitionTime?: string;
    lastUpdateTime?: string;
    message?: string;
    reason?: string;
    status?: string;
    type?: string;
  }[];
  constraints?: {
    codes?: string[];
    lastTransitionTime?: string;
    lastUpdateTime?: string;
    message?: string;
    reason?: string;
    status?: string;
    type?: string;
  }[];
  credentials?: {
    encryptionAtRest?: {
      provider?: {
        type?: string;
      };
      resources?: string[];
    };
    rotation?: {
      certificateAuthorities?: Rotation;
      etcdEncryptionKey?: {
        autoCompleteAfterPrepared?: boolean;
        lastCompletionTime?: string;
        lastCompletionTriggeredTime?: string;
        lastInitiationFinishedTime?: string;
        lastInitiationTime?: string;
        phase?: string;
      };
      observability?: {
        lastCompletionTime?: string;
        lastInitiationTime?: string;
      };
      serviceAccountKey?: Rotation;
      sshKeypair?: {
        lastCompletionTime?: string;
        lastInitiationTime?: string;
      };
    };
  };
  gardener?: {
    id?: string;
    name?: string;
    version?: string;
  };
  hibernated?: boolean;
  inPlaceUpdates?: {
    pendingWorkerUpdates?: {
      autoInPlaceUpdate?: string[];
      manualInPlaceUpdate?: string[];
    };
    workerPoolToHashMap?: {
      [k: string]: string;
    };
  };
  lastErrors?: {
    codes?: string[];
    description?: string;
    lastUpdateTime?: string;
    taskID?: string;
  }[];
  lastHibernationTriggerTime?: string;
  lastMaintenance?: {
    description?: string;
    failureReason?: string;
    state?: string;
    triggeredTime?: string;
    lastUpdateTime?: string;
  };
  lastOperation?: {
    description?: string;
    lastUpdateTime?: string;
    progress?: number;
    state?: string;
    type?: string;
  };
  liveMigration?: {
    conditions?: {
      codes?: string[];
      lastTransitionTime?: string;
      lastUpdateTime?: string;
      message?: string;
      reason?: string;
      status?: string;
      type?: string;
    }[];
  };
  manualWorkerPoolRollout?: {
    pendingWorkersRollouts?: {
      lastInitiationTime?: string;
      name?: string;
    }[];
  };
  migrationStartTime?: string;
  networking?: {
    egressCIDRs?: string[];
    nodes?: string[];
    pods?: string[];
    services?: string[];
  };
  observedGeneration?: number;
  retryCycleStartTime?: string;
  seedName?: string;
  technicalID?: string;
  uid?: string;
}
export interface Rotation {
  lastCompletionTime?: string;
  lastCompletionTriggeredTime?: string;
  lastInitiationFinishedTime?: string;
  lastInitiationTime?: string;
  pendingWorkersRollouts?: {
    lastInitiationTime?: string;
    name?: string;
  }[];
  phase?: string;
}
