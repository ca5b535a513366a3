// Generated from schemas/source by `npm run generate`. Do not edit.

/**
 * A Kubernetes cluster, made of the objects that it refers to or from a ClusterClass.
 */
export interface Cluster {
  apiVersion?: string;
  kind?: "Cluster";
  metadata?: ObjectMeta;
  status?: unknown;
  spec?: {
    /**
     * Stops every controller for this cluster.
     */
    paused?: boolean;
    clusterNetwork?: {
      apiServerPort?: number;
      pods?: {
        cidrBlocks?: string[];
      };
      services?: {
        cidrBlocks?: string[];
      };
      serviceDomain?: string;
    };
    /**
     * The address of the API server.
     */
    controlPlaneEndpoint?: {
      host?: string;
      port?: number;
    };
    controlPlaneRef?: ObjectReference;
    infrastructureRef?: ObjectReference;
    /**
     * Further conditions that must be met.
     */
    availabilityGates?: Gate[];
    topology?: Topology;
  };
}
export interface ObjectMeta {
  name?: string;
  generateName?: string;
  namespace?: string;
  labels?: {
    [k: string]: string;
  };
  annotations?: {
    [k: string]: string;
  };
  finalizers?: string[];
  ownerReferences?: unknown;
  uid?: unknown;
  resourceVersion?: unknown;
  generation?: unknown;
  selfLink?: unknown;
  creationTimestamp?: unknown;
  deletionTimestamp?: unknown;
  deletionGracePeriodSeconds?: unknown;
  managedFields?: unknown;
}
/**
 * An object in the same namespace.
 */
export interface ObjectReference {
  apiVersion?: string;
  apiGroup?: string;
  kind?: string;
  name?: string;
  namespace?: string;
  uid?: string;
  resourceVersion?: string;
  fieldPath?: string;
}
export interface Gate {
  conditionType?: string;
  /**
   * Negative if False is the good state.
   */
  polarity?: "Positive" | "Negative";
}
/**
 * The cluster's shape, from which Cluster API makes its objects with a ClusterClass.
 */
export interface Topology {
  class?: string;
  classNamespace?: string;
  /**
   * The ClusterClass, by default in the Cluster's namespace.
   */
  classRef?: {
    name?: string;
    namespace?: string;
  };
  /**
   * The Kubernetes version in full, such as v1.34.1.
   */
  version?: string;
  /**
   * It has no effect.
   */
  rolloutAfter?: string;
  /**
   * Values for the variables of the class.
   */
  variables?: ClusterVariable[];
  controlPlane?: ControlPlaneTopology;
  workers?: {
    machineDeployments?: DeploymentTopology[];
    machinePools?: MachinePoolTopology[];
  };
}
export interface ClusterVariable {
  name?: string;
  value?: unknown;
  definitionFrom?: string;
}
export interface ControlPlaneTopology {
  metadata?: Metadata;
  /**
   * How many machines there are.
   */
  replicas?: number;
  /**
   * Further conditions that must be met.
   */
  readinessGates?: Gate[];
  rollout?: {
    /**
     * Once this time has passed, machines from before it are replaced.
     */
    after?: string;
  };
  machineHealthCheck?: MachineHealthCheck;
  /**
   * When machines are replaced as unhealthy.
   */
  healthCheck?: {
    enabled?: boolean;
    checks?: HealthChecks;
    remediation?: {
      templateRef?: TemplateReference;
      /**
       * Machines are repaired only while this many are unhealthy.
       */
      triggerIf?: {
        unhealthyLessThanOrEqualTo?: number | string;
        unhealthyInRange?: string;
      };
    };
  };
  variables?: {
    /**
     * Values for the variables of the class.
     */
    overrides?: ClusterVariable[];
  };
  /**
   * How long each step of removing a node may take.
   */
  deletion?: {
    nodeDrainTimeoutSeconds?: number;
    nodeVolumeDetachTimeoutSeconds?: number;
    nodeDeletionTimeoutSeconds?: number;
  };
  /**
   * The taints of the nodes. They need the feature gate MachineTaintPropagation.
   */
  taints?: MachineTaint[];
  nodeDrainTimeout?: string;
  nodeVolumeDetachTimeout?: string;
  nodeDeletionTimeout?: string;
}
/**
 * Labels and annotations for the objects that are made from this.
 */
export interface Metadata {
  labels?: {
    [k: string]: string;
  };
  annotations?: {
    [k: string]: string;
  };
}
export interface MachineHealthCheck {
  enable?: boolean;
  nodeStartupTimeout?: string;
  /**
   * A machine is unhealthy once its node has had one of these for that long.
   */
  unhealthyConditions?: NodeCondition[];
  /**
   * A machine is unhealthy once it has had one of these for that long.
   */
  unhealthyMachineConditions?: MachineCondition[];
  maxUnhealthy?: number | string;
  unhealthyRange?: string;
  remediationTemplate?: TemplateReference;
}
export interface NodeCondition {
  type?: string;
  status?: string;
  timeout?: string;
  timeoutSeconds?: number;
}
export interface MachineCondition {
  type?: string;
  status?: "True" | "False" | "Unknown";
  timeout?: string;
  timeoutSeconds?: number;
}
/**
 * A template in the same namespace.
 */
export interface TemplateReference {
  apiVersion?: string;
  kind?: string;
  name?: string;
  namespace?: string;
  uid?: string;
  resourceVersion?: string;
  fieldPath?: string;
}
export interface HealthChecks {
  /**
   * At least 30, or 0 for no limit.
   */
  nodeStartupTimeoutSeconds?: number;
  /**
   * A machine is unhealthy once its node has had one of these for that long.
   */
  unhealthyNodeConditions?: NodeCondition[];
  /**
   * A machine is unhealthy once it has had one of these for that long.
   */
  unhealthyMachineConditions?: MachineCondition[];
}
export interface MachineTaint {
  key?: string;
  value?: string;
  effect?: "NoSchedule" | "PreferNoSchedule" | "NoExecute";
  propagation?: "Always" | "OnInitialization";
}
export interface DeploymentTopology {
  name?: string;
  /**
   * A worker class of the class.
   */
  class?: string;
  metadata?: Metadata;
  /**
   * How many machines there are.
   */
  replicas?: number;
  rollout?: {
    /**
     * Once this time has passed, machines from before it are replaced.
     */
    after?: string;
    strategy?: DeploymentStrategy;
  };
  machineHealthCheck?: MachineHealthCheck;
  healthCheck?: HealthCheck;
  variables?: {
    /**
     * Values for the variables of the class.
     */
    overrides?: ClusterVariable[];
  };
  /**
   * How long each step of removing a node may take.
   */
  deletion?: {
    /**
     * Which machines are removed first.
     */
    order?: "Random" | "Newest" | "Oldest";
    nodeDrainTimeoutSeconds?: number;
    nodeVolumeDetachTimeoutSeconds?: number;
    nodeDeletionTimeoutSeconds?: number;
  };
  /**
   * The zone of the machines.
   */
  failureDomain?: string;
  /**
   * Further conditions that must be met.
   */
  readinessGates?: Gate[];
  strategy?: DeploymentStrategy;
  minReadySeconds?: number;
  /**
   * The taints of the nodes. They need the feature gate MachineTaintPropagation.
   */
  taints?: MachineTaint[];
  nodeDrainTimeout?: string;
  nodeVolumeDetachTimeout?: string;
  nodeDeletionTimeout?: string;
}
/**
 * How machines are replaced.
 */
export interface DeploymentStrategy {
  type?: "RollingUpdate" | "OnDelete";
  rollingUpdate?: {
    maxSurge?: number | string;
    maxUnavailable?: number | string;
    /**
     * Which machines are removed first.
     */
    deletePolicy?: "Random" | "Newest" | "Oldest";
  };
  remediation?: {
    /**
     * How many machines are repaired at once.
     */
    maxInFlight?: number | string;
  };
}
/**
 * When machines are replaced as unhealthy.
 */
export interface HealthCheck {
  enabled?: boolean;
  checks?: HealthChecks;
  remediation?: {
    maxInFlight?: number | string;
    templateRef?: TemplateReference;
    /**
     * Machines are repaired only while this many are unhealthy.
     */
    triggerIf?: {
      unhealthyLessThanOrEqualTo?: number | string;
      unhealthyInRange?: string;
    };
  };
}
export interface MachinePoolTopology {
  name?: string;
  /**
   * A worker class of the class.
   */
  class?: string;
  metadata?: Metadata;
  /**
   * How many machines there are.
   */
  replicas?: number;
  failureDomains?: string[];
  variables?: {
    /**
     * Values for the variables of the class.
     */
    overrides?: ClusterVariable[];
  };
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
   * The taints of the nodes. They need the feature gate MachineTaintPropagation.
   */
  taints?: MachineTaint[];
  nodeDrainTimeout?: string;
  nodeVolumeDetachTimeout?: string;
  nodeDeletionTimeout?: string;
}
/**
 * The templates, variables and patches from which Clusters with a topology are made.
 */
export interface ClusterClass {
  apiVersion?: string;
  kind?: "ClusterClass";
  metadata?: ObjectMeta;
  status?: unknown;
  spec?: {
    /**
     * Further conditions that must be met.
     */
    availabilityGates?: Gate[];
    infrastructure?: {
      ref?: TemplateReference;
      templateRef?: TemplateReference;
      naming?: {
        /**
         * A Go template for the object's name.
         */
        template?: string;
      };
    };
    infrastructureNamingStrategy?: {
      /**
       * A Go template for the object's name.
       */
      template?: string;
    };
    controlPlane?: ControlPlaneClass;
    workers?: {
      machineDeployments?: DeploymentClass[];
      machinePools?: MachinePoolClass[];
    };
    /**
     * The versions that Clusters may have, oldest first, with at least one of each minor.
     */
    kubernetesVersions?: string[];
    upgrade?: {
      external?: {
        generateUpgradePlanExtension?: string;
      };
    };
    /**
     * The values that a Cluster can give to the patches.
     */
    variables?: ClassVariable[];
    /**
     * Edits to the templates, which are applied in this order for each Cluster.
     */
    patches?: ClassPatch[];
  };
}
export interface ControlPlaneClass {
  ref?: TemplateReference;
  templateRef?: TemplateReference;
  machineInfrastructure?: ClassTemplate;
  metadata?: Metadata;
  naming?: {
    /**
     * A Go template for the object's name.
     */
    template?: string;
  };
  namingStrategy?: {
    /**
     * A Go template for the object's name.
     */
    template?: string;
  };
  /**
   * Further conditions that must be met.
   */
  readinessGates?: Gate[];
  machineHealthCheck?: {
    nodeStartupTimeout?: string;
    /**
     * A machine is unhealthy once its node has had one of these for that long.
     */
    unhealthyConditions?: NodeCondition[];
    /**
     * A machine is unhealthy once it has had one of these for that long.
     */
    unhealthyMachineConditions?: MachineCondition[];
    maxUnhealthy?: number | string;
    unhealthyRange?: string;
    remediationTemplate?: TemplateReference;
  };
  /**
   * When machines are replaced as unhealthy.
   */
  healthCheck?: {
    checks?: HealthChecks;
    remediation?: {
      templateRef?: TemplateReference;
      /**
       * Machines are repaired only while this many are unhealthy.
       */
      triggerIf?: {
        unhealthyLessThanOrEqualTo?: number | string;
        unhealthyInRange?: string;
      };
    };
  };
  /**
   * How long each step of removing a node may take.
   */
  deletion?: {
    nodeDrainTimeoutSeconds?: number;
    nodeVolumeDetachTimeoutSeconds?: number;
    nodeDeletionTimeoutSeconds?: number;
  };
  /**
   * The taints of the nodes. They need the feature gate MachineTaintPropagation.
   */
  taints?: MachineTaint[];
  nodeDrainTimeout?: string;
  nodeVolumeDetachTimeout?: string;
  nodeDeletionTimeout?: string;
}
export interface ClassTemplate {
  ref?: TemplateReference;
  templateRef?: TemplateReference;
}
export interface DeploymentClass {
  /**
   * The name by which pools choose it.
   */
  class?: string;
  template?: {
    metadata?: Metadata;
    bootstrap?: ClassTemplate;
    infrastructure?: ClassTemplate;
  };
  metadata?: Metadata;
  bootstrap?: ClassTemplate;
  infrastructure?: ClassTemplate;
  naming?: {
    /**
     * A Go template for the object's name.
     */
    template?: string;
  };
  namingStrategy?: {
    /**
     * A Go template for the object's name.
     */
    template?: string;
  };
  rollout?: {
    strategy?: DeploymentStrategy;
  };
  machineHealthCheck?: {
    nodeStartupTimeout?: string;
    /**
     * A machine is unhealthy once its node has had one of these for that long.
     */
    unhealthyConditions?: NodeCondition[];
    /**
     * A machine is unhealthy once it has had one of these for that long.
     */
    unhealthyMachineConditions?: MachineCondition[];
    maxUnhealthy?: number | string;
    unhealthyRange?: string;
    remediationTemplate?: TemplateReference;
  };
  /**
   * When machines are replaced as unhealthy.
   */
  healthCheck?: {
    checks?: HealthChecks;
    remediation?: {
      maxInFlight?: number | string;
      templateRef?: TemplateReference;
      /**
       * Machines are repaired only while this many are unhealthy.
       */
      triggerIf?: {
        unhealthyLessThanOrEqualTo?: number | string;
        unhealthyInRange?: string;
      };
    };
  };
  /**
   * How long each step of removing a node may take.
   */
  deletion?: {
    /**
     * Which machines are removed first.
     */
    order?: "Random" | "Newest" | "Oldest";
    nodeDrainTimeoutSeconds?: number;
    nodeVolumeDetachTimeoutSeconds?: number;
    nodeDeletionTimeoutSeconds?: number;
  };
  /**
   * The zone of the machines.
   */
  failureDomain?: string;
  /**
   * Further conditions that must be met.
   */
  readinessGates?: Gate[];
  strategy?: DeploymentStrategy;
  minReadySeconds?: number;
  /**
   * The taints of the nodes. They need the feature gate MachineTaintPropagation.
   */
  taints?: MachineTaint[];
  nodeDrainTimeout?: string;
  nodeVolumeDetachTimeout?: string;
  nodeDeletionTimeout?: string;
}
export interface MachinePoolClass {
  /**
   * The name by which pools choose it.
   */
  class?: string;
  template?: {
    metadata?: Metadata;
    bootstrap?: ClassTemplate;
    infrastructure?: ClassTemplate;
  };
  metadata?: Metadata;
  bootstrap?: ClassTemplate;
  infrastructure?: ClassTemplate;
  naming?: {
    /**
     * A Go template for the object's name.
     */
    template?: string;
  };
  namingStrategy?: {
    /**
     * A Go template for the object's name.
     */
    template?: string;
  };
  failureDomains?: string[];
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
   * The taints of the nodes. They need the feature gate MachineTaintPropagation.
   */
  taints?: MachineTaint[];
  nodeDrainTimeout?: string;
  nodeVolumeDetachTimeout?: string;
  nodeDeletionTimeout?: string;
}
export interface ClassVariable {
  name?: string;
  required?: boolean;
  metadata?: Metadata;
  deprecatedV1Beta1Metadata?: Metadata;
  schema?: {
    openAPIV3Schema?: VariableSchema;
  };
}
export interface VariableSchema {
  type?: "object" | "array" | "string" | "integer" | "number" | "boolean";
  description?: string;
  format?: string;
  pattern?: string;
  required?: string[];
  enum?: unknown[];
  default?: unknown;
  example?: unknown;
  properties?: unknown;
  additionalProperties?: unknown;
  items?: unknown;
  allOf?: unknown;
  anyOf?: unknown;
  oneOf?: unknown;
  not?: unknown;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
  minProperties?: number;
  maxProperties?: number;
  exclusiveMinimum?: boolean;
  exclusiveMaximum?: boolean;
  uniqueItems?: boolean;
  "x-kubernetes-int-or-string"?: boolean;
  "x-kubernetes-preserve-unknown-fields"?: boolean;
  "x-metadata"?: Metadata;
  "x-kubernetes-validations"?: {
    rule?: string;
    message?: string;
    messageExpression?: string;
    fieldPath?: string;
    reason?: "FieldValueInvalid" | "FieldValueForbidden" | "FieldValueRequired" | "FieldValueDuplicate";
  }[];
}
export interface ClassPatch {
  name?: string;
  description?: string;
  /**
   * A Go template that gives true to apply the patch.
   */
  enabledIf?: string;
  /**
   * The runtime extensions that compute the patch.
   */
  external?: {
    generateExtension?: string;
    validateExtension?: string;
    generatePatchesExtension?: string;
    validateTopologyExtension?: string;
    discoverVariablesExtension?: string;
    settings?: {
      [k: string]: string;
    };
  };
  definitions?: PatchDefinition[];
}
export interface PatchDefinition {
  selector?: PatchSelector;
  jsonPatches?: JsonPatch[];
}
export interface PatchSelector {
  apiVersion?: string;
  kind?: string;
  matchResources?: {
    controlPlane?: boolean;
    infrastructureCluster?: boolean;
    machineDeploymentClass?: {
      names?: string[];
    };
    machinePoolClass?: {
      names?: string[];
    };
  };
}
export interface JsonPatch {
  op?: "add" | "replace" | "remove";
  path?: string;
  value?: unknown;
  valueFrom?: {
    variable?: string;
    template?: string;
  };
}
/**
 * How the machines of a MachineDeployment join their cluster.
 */
export interface KubeadmConfigTemplate {
  apiVersion?: string;
  kind?: "KubeadmConfigTemplate";
  metadata?: ObjectMeta;
  spec?: {
    template?: {
      metadata?: Metadata;
      spec?: KubeadmConfigSpec;
    };
  };
}
/**
 * The settings of kubeadm, and what else is done to a machine when it first boots.
 */
export interface KubeadmConfigSpec {
  clusterConfiguration?: ClusterConfiguration;
  /**
   * The settings of the cluster's first machine.
   */
  initConfiguration?: {
    localAPIEndpoint?: {
      advertiseAddress?: string;
      bindPort?: number;
    };
    bootstrapTokens?: {
      token?: string;
      description?: string;
      ttl?: string;
      ttlSeconds?: number;
      expires?: string;
      usages?: string[];
      groups?: string[];
    }[];
    apiVersion?: string;
    kind?: string;
    nodeRegistration?: NodeRegistration;
    patches?: {
      directory?: string;
    };
    skipPhases?: string[];
    timeouts?: Timeouts;
  };
  /**
   * The settings of every other machine.
   */
  joinConfiguration?: {
    caCertPath?: string;
    controlPlane?: {
      localAPIEndpoint?: {
        advertiseAddress?: string;
        bindPort?: number;
      };
    };
    /**
     * How a machine finds the cluster. Cluster API fills it in by default.
     */
    discovery?: {
      timeout?: string;
      tlsBootstrapToken?: string;
      bootstrapToken?: {
        token?: string;
        apiServerEndpoint?: string;
        caCertHashes?: string[];
        unsafeSkipCAVerification?: boolean;
      };
      file?: {
        kubeConfigPath?: string;
        kubeConfig?: {
          cluster?: {
            server?: string;
            tlsServerName?: string;
            proxyURL?: string;
            insecureSkipTLSVerify?: boolean;
            certificateAuthorityData?: string;
          };
          user?: {
            authProvider?: {
              name?: string;
              config?: {
                [k: string]: string;
              };
            };
            exec?: {
              apiVersion?: string;
              command?: string;
              args?: string[];
              provideClusterInfo?: boolean;
              env?: {
                name?: string;
                value?: string;
              }[];
            };
          };
        };
      };
    };
    apiVersion?: string;
    kind?: string;
    nodeRegistration?: NodeRegistration;
    patches?: {
      directory?: string;
    };
    skipPhases?: string[];
    timeouts?: Timeouts;
  };
  bootCommands?: string[];
  preKubeadmCommands?: string[];
  postKubeadmCommands?: string[];
  /**
   * Files to write. Each has content or contentFrom.
   */
  files?: {
    path?: string;
    owner?: string;
    /**
     * In quotes, such as "0644".
     */
    permissions?: string;
    encoding?: "base64" | "gzip" | "gzip+base64";
    append?: boolean;
    content?: string;
    contentFormat?: "Raw" | "Template";
    contentFrom?: SecretSource;
  }[];
  users?: {
    name?: string;
    gecos?: string;
    groups?: string;
    primaryGroup?: string;
    homeDir?: string;
    shell?: string;
    sudo?: string;
    passwd?: string;
    passwdFrom?: SecretSource;
    inactive?: boolean;
    lockPassword?: boolean;
    sshAuthorizedKeys?: string[];
  }[];
  diskSetup?: {
    partitions?: {
      device?: string;
      overwrite?: boolean;
      tableType?: "mbr" | "gpt";
      /**
       * True makes one partition of the whole disk.
       */
      layout?: boolean;
      diskLayout?: {
        percentage?: number;
        partitionType?: string;
      }[];
    }[];
    filesystems?: {
      device?: string;
      filesystem?: string;
      partition?: string;
      replaceFS?: string;
      label?: string;
      overwrite?: boolean;
      extraOpts?: string[];
    }[];
  };
  /**
   * Each entry has the fields of a line of /etc/fstab.
   */
  mounts?: string[][];
  ntp?: {
    enabled?: boolean;
    servers?: string[];
  };
  format?: "cloud-config" | "ignition";
  /**
   * Only with the format ignition.
   */
  ignition?: {
    containerLinuxConfig?: {
      additionalConfig?: string;
      strict?: boolean;
    };
  };
  verbosity?: number;
  useExperimentalRetryJoin?: boolean;
}
/**
 * The settings of the control plane's components.
 */
export interface ClusterConfiguration {
  apiVersion?: string;
  kind?: string;
  clusterName?: string;
  kubernetesVersion?: string;
  networking?: {
    dnsDomain?: string;
    podSubnet?: string;
    serviceSubnet?: string;
  };
  apiServer?: {
    certSANs?: string[];
    timeoutForControlPlane?: string;
    /**
     * Command-line flags, without their dashes.
     */
    extraArgs?: Record<string, string> | { name?: string; value?: string }[];
    extraEnvs?: EnvironmentVariable[];
    extraVolumes?: HostPathMount[];
  };
  controllerManager?: {
    /**
     * Command-line flags, without their dashes.
     */
    extraArgs?: Record<string, string> | { name?: string; value?: string }[];
    extraEnvs?: EnvironmentVariable[];
    extraVolumes?: HostPathMount[];
  };
  scheduler?: {
    /**
     * Command-line flags, without their dashes.
     */
    extraArgs?: Record<string, string> | { name?: string; value?: string }[];
    extraEnvs?: EnvironmentVariable[];
    extraVolumes?: HostPathMount[];
  };
  /**
   * The image of CoreDNS.
   */
  dns?: {
    imageRepository?: string;
    imageTag?: string;
  };
  /**
   * Set local or external. A control plane cannot move between them.
   */
  etcd?: {
    local?: {
      imageRepository?: string;
      imageTag?: string;
      dataDir?: string;
      /**
       * Command-line flags, without their dashes.
       */
      extraArgs?: Record<string, string> | { name?: string; value?: string }[];
      extraEnvs?: EnvironmentVariable[];
      serverCertSANs?: string[];
      peerCertSANs?: string[];
    };
    external?: {
      endpoints?: string[];
      caFile?: string;
      certFile?: string;
      keyFile?: string;
    };
  };
  controlPlaneEndpoint?: string;
  certificatesDir?: string;
  imageRepository?: string;
  featureGates?: {
    [k: string]: boolean;
  };
  certificateValidityPeriodDays?: number;
  caCertificateValidityPeriodDays?: number;
  encryptionAlgorithm?: "ECDSA-P256" | "ECDSA-P384" | "RSA-2048" | "RSA-3072" | "RSA-4096";
}
export interface EnvironmentVariable {
  name?: string;
  value?: string;
  valueFrom?: {
    configMapKeyRef?: {
      name?: string;
      key?: string;
      optional?: boolean;
    };
    secretKeyRef?: {
      name?: string;
      key?: string;
      optional?: boolean;
    };
    fieldRef?: {
      apiVersion?: string;
      fieldPath?: string;
    };
    fileKeyRef?: {
      volumeName?: string;
      path?: string;
      key?: string;
      optional?: boolean;
    };
    resourceFieldRef?: {
      containerName?: string;
      resource?: string;
      /**
       * A Kubernetes quantity, such as 2, 500m or 50Gi.
       */
      divisor?: string | number;
    };
  };
}
export interface HostPathMount {
  name?: string;
  hostPath?: string;
  mountPath?: string;
  pathType?: string;
  readOnly?: boolean;
}
export interface NodeRegistration {
  name?: string;
  criSocket?: string;
  /**
   * Command-line flags, without their dashes.
   */
  kubeletExtraArgs?: Record<string, string> | { name?: string; value?: string }[];
  ignorePreflightErrors?: string[];
  imagePullPolicy?: "Always" | "IfNotPresent" | "Never";
  imagePullSerial?: boolean;
  /**
   * [] means none. Without the field, kubeadm taints the control plane.
   */
  taints?: {
    key?: string;
    value?: string;
    effect?: string;
    timeAdded?: string;
  }[];
}
export interface Timeouts {
  controlPlaneComponentHealthCheckSeconds?: number;
  kubeletHealthCheckSeconds?: number;
  kubernetesAPICallSeconds?: number;
  etcdAPICallSeconds?: number;
  tlsBootstrapSeconds?: number;
  discoverySeconds?: number;
}
export interface SecretSource {
  secret?: {
    name?: string;
    key?: string;
  };
}
/**
 * The control plane machines of a cluster, set up by kubeadm.
 */
export interface KubeadmControlPlane {
  apiVersion?: string;
  kind?: "KubeadmControlPlane";
  metadata?: ObjectMeta;
  status?: unknown;
  spec?: {
    /**
     * An odd number, unless etcd is external.
     */
    replicas?: number;
    /**
     * The Kubernetes version in full, such as v1.34.1.
     */
    version?: string;
    rollout?: {
      before?: {
        /**
         * A machine is replaced this many days before its certificates expire.
         */
        certificatesExpiryDays?: number;
      };
      strategy?: {
        /**
         * It always becomes RollingUpdate.
         */
        type?: string;
        rollingUpdate?: {
          /**
           * 1 adds a machine first, and 0 removes one first.
           */
          maxSurge?: number | string;
        };
      };
      /**
       * Once this time has passed, machines from before it are replaced.
       */
      after?: string;
    };
    machineTemplate?: {
      infrastructureRef?: ObjectReference;
      /**
       * Further conditions that must be met.
       */
      readinessGates?: Gate[];
      spec?: {
        infrastructureRef?: ObjectReference;
        /**
         * Further conditions that must be met.
         */
        readinessGates?: Gate[];
        /**
         * How long each step of removing a node may take.
         */
        deletion?: {
          nodeDrainTimeoutSeconds?: number;
          nodeVolumeDetachTimeoutSeconds?: number;
          nodeDeletionTimeoutSeconds?: number;
        };
        /**
         * The taints of the nodes. They need the feature gate MachineTaintPropagation.
         */
        taints?: MachineTaint[];
      };
      metadata?: Metadata;
      /**
       * The taints of the nodes. They need the feature gate MachineTaintPropagation.
       */
      taints?: MachineTaint[];
      nodeDrainTimeout?: string;
      nodeVolumeDetachTimeout?: string;
      nodeDeletionTimeout?: string;
    };
    kubeadmConfigSpec?: KubeadmConfigSpec;
    machineNaming?: {
      /**
       * A Go template for the machines' names. It needs {{ .random }}.
       */
      template?: string;
    };
    machineNamingStrategy?: {
      /**
       * A Go template for the machines' names. It needs {{ .random }}.
       */
      template?: string;
    };
    /**
     * How often unhealthy machines are replaced.
     */
    remediation?: {
      maxRetry?: number;
      retryPeriod?: string;
      minHealthyPeriod?: string;
      retryPeriodSeconds?: number;
      minHealthyPeriodSeconds?: number;
    };
    /**
     * How often unhealthy machines are replaced.
     */
    remediationStrategy?: {
      maxRetry?: number;
      retryPeriod?: string;
      minHealthyPeriod?: string;
      retryPeriodSeconds?: number;
      minHealthyPeriodSeconds?: number;
    };
    /**
     * Once this time has passed, machines from before it are replaced.
     */
    rolloutAfter?: string;
    rolloutBefore?: {
      /**
       * A machine is replaced this many days before its certificates expire.
       */
      certificatesExpiryDays?: number;
    };
    rolloutStrategy?: {
      type?: "RollingUpdate";
      rollingUpdate?: {
        /**
         * 1 adds a machine first, and 0 removes one first.
         */
        maxSurge?: number | string;
      };
    };
  };
}
/**
 * The control plane of a ClusterClass.
 */
export interface KubeadmControlPlaneTemplate {
  apiVersion?: string;
  kind?: "KubeadmControlPlaneTemplate";
  metadata?: ObjectMeta;
  spec?: {
    template?: {
      metadata?: Metadata;
      spec?: ControlPlaneTemplateSpec;
    };
  };
}
/**
 * It cannot change. Make a new template instead.
 */
export interface ControlPlaneTemplateSpec {
  rollout?: {
    strategy?: {
      type?: "RollingUpdate";
      rollingUpdate?: {
        /**
         * 1 adds a machine first, and 0 removes one first.
         */
        maxSurge?: number | string;
      };
    };
    /**
     * Once this time has passed, machines from before it are replaced.
     */
    after?: string;
    before?: {
      /**
       * A machine is replaced this many days before its certificates expire.
       */
      certificatesExpiryDays?: number;
    };
  };
  machineTemplate?: {
    spec?: {
      /**
       * How long each step of removing a node may take.
       */
      deletion?: {
        nodeDrainTimeoutSeconds?: number;
        nodeVolumeDetachTimeoutSeconds?: number;
        nodeDeletionTimeoutSeconds?: number;
      };
      /**
       * The taints of the nodes. They need the feature gate MachineTaintPropagation.
       */
      taints?: MachineTaint[];
    };
    metadata?: Metadata;
    /**
     * The taints of the nodes. They need the feature gate MachineTaintPropagation.
     */
    taints?: MachineTaint[];
    nodeDrainTimeout?: string;
    nodeVolumeDetachTimeout?: string;
    nodeDeletionTimeout?: string;
  };
  kubeadmConfigSpec?: KubeadmConfigSpec;
  machineNaming?: {
    /**
     * A Go template for the machines' names. It needs {{ .random }}.
     */
    template?: string;
  };
  machineNamingStrategy?: {
    /**
     * A Go template for the machines' names. It needs {{ .random }}.
     */
    template?: string;
  };
  /**
   * How often unhealthy machines are replaced.
   */
  remediation?: {
    maxRetry?: number;
    retryPeriod?: string;
    minHealthyPeriod?: string;
    retryPeriodSeconds?: number;
    minHealthyPeriodSeconds?: number;
  };
  /**
   * How often unhealthy machines are replaced.
   */
  remediationStrategy?: {
    maxRetry?: number;
    retryPeriod?: string;
    minHealthyPeriod?: string;
    retryPeriodSeconds?: number;
    minHealthyPeriodSeconds?: number;
  };
  /**
   * Once this time has passed, machines from before it are replaced.
   */
  rolloutAfter?: string;
  rolloutBefore?: {
    /**
     * A machine is replaced this many days before its certificates expire.
     */
    certificatesExpiryDays?: number;
  };
  rolloutStrategy?: {
    type?: "RollingUpdate";
    rollingUpdate?: {
      /**
       * 1 adds a machine first, and 0 removes one first.
       */
      maxSurge?: number | string;
    };
  };
}
/**
 * A pool of worker machines, which are replaced when their template changes.
 */
export interface MachineDeployment {
  apiVersion?: string;
  kind?: "MachineDeployment";
  metadata?: ObjectMeta;
  status?: unknown;
  spec?: {
    /**
     * The name of the Cluster. It cannot change.
     */
    clusterName?: string;
    /**
     * How many machines there are.
     */
    replicas?: number;
    /**
     * Stops rolling, but not scaling.
     */
    paused?: boolean;
    selector?: LabelSelector;
    rollout?: {
      /**
       * Once this time has passed, machines from before it are replaced.
       */
      after?: string;
      /**
       * How machines are replaced.
       */
      strategy?: {
        type?: "RollingUpdate" | "OnDelete" | "";
        rollingUpdate?: {
          maxSurge?: number | string;
          maxUnavailable?: number | string;
        };
      };
    };
    deletion?: {
      /**
       * Which machines are removed first.
       */
      order?: "Random" | "Newest" | "Oldest";
    };
    remediation?: {
      /**
       * How many machines are repaired at once.
       */
      maxInFlight?: number | string;
    };
    machineNaming?: {
      /**
       * A Go template for the machines' names. It needs {{ .random }}.
       */
      template?: string;
    };
    machineNamingStrategy?: {
      /**
       * A Go template for the machines' names. It needs {{ .random }}.
       */
      template?: string;
    };
    strategy?: DeploymentStrategy;
    /**
     * Once this time has passed, machines from before it are replaced.
     */
    rolloutAfter?: string;
    minReadySeconds?: number;
    progressDeadlineSeconds?: number;
    revisionHistoryLimit?: number;
    template?: {
      metadata?: Metadata;
      spec?: {
        /**
         * The same as spec.clusterName.
         */
        clusterName?: string;
        /**
         * The Kubernetes version in full, such as v1.34.1.
         */
        version?: string;
        /**
         * The zone of the machines.
         */
        failureDomain?: string;
        /**
         * How a machine joins the cluster. It needs configRef or dataSecretName.
         */
        bootstrap?: {
          configRef?: ObjectReference;
          dataSecretName?: string;
        };
        infrastructureRef?: ObjectReference;
        providerID?: string;
        minReadySeconds?: number;
        /**
         * Further conditions that must be met.
         */
        readinessGates?: Gate[];
        /**
         * How long each step of removing a node may take.
         */
        deletion?: {
          nodeDrainTimeoutSeconds?: number;
          nodeVolumeDetachTimeoutSeconds?: number;
          nodeDeletionTimeoutSeconds?: number;
        };
        /**
         * The taints of the nodes. They need the feature gate MachineTaintPropagation.
         */
        taints?: MachineTaint[];
        nodeDrainTimeout?: string;
        nodeVolumeDetachTimeout?: string;
        nodeDeletionTimeout?: string;
      };
    };
  };
}
/**
 * The template's labels must match it.
 */
export interface LabelSelector {
  matchLabels?: {
    [k: string]: string;
  };
  matchExpressions?: {
    key?: string;
    operator?: string;
    values?: string[];
  }[];
}
