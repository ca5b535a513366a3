# Every field of a Shoot, with the ranges, formats and lists that Gardener checks. Our own keywords: see src/schema/subschema.ts.
$id: shoot-core-v1beta1.json
title: Shoot
description: A Gardener cluster.
type: object
additionalProperties: false
properties:
  apiVersion: { type: string, const: core.gardener.cloud/v1beta1 }
  kind: { type: string, const: Shoot }
  metadata: { $ref: "formats.yaml#/definitions/objectMeta", x-rule: gardener/labels }
  spec: { description: The cluster as it should be., $ref: "#/definitions/spec" }
  status: { $ref: "shoot-status.yaml" }
definitions:
  spec:
    title: ShootSpec
    type: object
    additionalProperties: false
    x-rule: gardener/values
    properties:
      cloudProfile:
        description: The profile that offers this cluster's regions, images and machine types.
        $ref: "#/definitions/cloudProfile"
      cloudProfileName:
        description: The name of a CloudProfile. Only up to Kubernetes 1.33; use cloudProfile.
        type: string
      region: { description: One of the profile's regions. It cannot change., type: string }
      purpose:
        description: What the cluster is for, which decides its monitoring and its seed. By default evaluation; infrastructure is only for the namespace garden.
        type: string
        enum: [evaluation, testing, development, production, infrastructure]
      credentialsBindingName:
        description: The CredentialsBinding with the cloud account. A Shoot with pools needs one.
        type: string
        maxLength: 253
      secretBindingName:
        description: A SecretBinding with the cloud account. Only up to Kubernetes 1.33; use credentialsBindingName.
        type: string
      provider: { description: The cloud and the machines., $ref: "#/definitions/provider" }
      kubernetes:
        description: The version of Kubernetes and the settings of its components.
        $ref: "#/definitions/kubernetes"
      networking:
        description: The network plugin and the address ranges.
        $ref: "#/definitions/networking"
      controlPlane:
        description: Where the control plane runs, and which failures it survives.
        $ref: "#/definitions/controlPlane"
      dns:
        description: The domain of the API server, and who manages its records.
        $ref: "#/definitions/dns"
      maintenance:
        description: When and what Gardener updates by itself.
        $ref: "#/definitions/maintenance"
      hibernation:
        description: Stops the machines and the control plane to save costs.
        $ref: "#/definitions/hibernation"
      monitoring: { description: Alerts about the cluster., $ref: "#/definitions/monitoring" }
      systemComponents:
        description: The components that Gardener runs on the nodes.
        $ref: "#/definitions/systemComponents"
      addons:
        description: Add-ons for evaluation clusters. Only up to Kubernetes 1.34.
        $ref: "#/definitions/addons"
      extensions:
        description: Turns further extensions on or off, each at most once.
        type: array
        items: { $ref: "#/definitions/extension" }
      resources:
        description: Objects in the project's namespace that extensions and admission plugins may read.
        type: array
        items: { $ref: "#/definitions/resource" }
      seedName:
        description: The seed that runs the control plane. Usually the scheduler sets it.
        $ref: "formats.yaml#/definitions/dnsName"
      seedSelector: { $ref: "formats.yaml#/definitions/seedSelector" }
      schedulerName:
        description: The scheduler that chooses the seed, by default default-scheduler. It cannot change.
        $ref: "formats.yaml#/definitions/dnsLabel"
      tolerations:
        description: The taints of seeds that this Shoot accepts. The project must allow them.
        type: array
        items: { $ref: "#/definitions/toleration" }
      accessRestrictions:
        description: Limits on who may operate the cluster, from those that the region offers.
        type: array
        items: { $ref: "#/definitions/accessRestriction" }
      exposureClassName:
        description: The ExposureClass through which the API server is reached.
        $ref: "formats.yaml#/definitions/dnsName"
  cloudProfile:
    type: object
    additionalProperties: false
    properties:
      kind:
        description: CloudProfile (the default) or NamespacedCloudProfile.
        type: string
        examples: [CloudProfile, NamespacedCloudProfile]
      name: { description: The profile's name., type: string }
  provider:
    type: object
    additionalProperties: false
    properties:
      type:
        description: The infrastructure provider. It decides which configs apply, and cannot change.
        $ref: "formats.yaml#/definitions/dnsLabel"
      infrastructureConfig:
        description: The provider's settings for the network and other shared resources.
        tsType: unknown
      controlPlaneConfig:
        description: The provider's settings for load balancers, storage and its controllers.
        tsType: unknown
      workers:
        description: The pools of machines. A Shoot without any is workerless.
        type: array
        items: { $ref: "#/definitions/worker" }
      workersSettings: { description: Settings for all pools., $ref: "#/definitions/workersSettings" }
  workersSettings:
    type: object
    additionalProperties: false
    properties:
      sshAccess: { description: Access to the nodes over SSH., $ref: "#/definitions/sshAccess" }
      sysctls:
        description: Kernel parameters for all nodes. A pool's own value wins.
        $ref: "#/definitions/sysctls"
  sshAccess:
    type: object
    additionalProperties: false
    properties:
      enabled:
        description: Whether the nodes run an SSH server. Without this section, they do.
        type: boolean
  sysctls:
    type: object
    propertyNames:
      pattern: '^(([A-Za-z0-9-][\w/-]{0,254}|\*)\.)*[\w/-]{0,254}[A-Za-z0-9]$'
      maxLength: 4086
      patternErrorMessage: use the name of a kernel parameter, such as "net.core.somaxconn"
    additionalProperties: { $ref: "formats.yaml#/definitions/text" }
  shortName:
    type: string
    pattern: ^[a-z0-9]([a-z0-9-]*[a-z0-9])?$
    maxLength: 15
    patternErrorMessage: use up to 15 lower-case letters, digits and "-", with a letter or digit at both ends
  worker:
    title: Worker
    type: object
    additionalProperties: false
    required: [name]
    properties:
      name:
        description: Pools are matched by name; a renamed pool is a new pool.
        $ref: "#/definitions/shortName"
        x-rule: gardener/pool-name
      machine: { description: The type and image of the machines., $ref: "#/definitions/machine" }
      minimum:
        description: The fewest machines, over all of the pool's zones.
        $ref: "formats.yaml#/definitions/count"
        x-rule: gardener/pool-size
      maximum:
        description: The most machines, over all of the pool's zones.
        $ref: "formats.yaml#/definitions/count"
        x-rule: gardener/pool-size
      zones:
        description: The zones over which the machines are spread. Zones can be appended but not removed.
        $ref: "../common.yaml#/definitions/strings"
      updateStrategy:
        description: Whether an update replaces the machines, which is the default, or changes them in place.
        type: string
        enum: [AutoRollingUpdate, AutoInPlaceUpdate, ManualInPlaceUpdate]
        x-rule: gardener/rollout
      maxSurge:
        description: How many machines an update may add above the pool's size. By default 1 for a rolling pool.
        $ref: "#/definitions/machineCount"
        pattern: ^\d+%$
        patternErrorMessage: use a whole number without quotes, or a percentage such as "25%"
      maxUnavailable:
        description: How many machines may be missing during an update. By default 0 for a rolling pool.
        $ref: "#/definitions/machineCount"
        pattern: ^0*(100|\d?\d)%$
        patternErrorMessage: use a whole number without quotes, or a percentage up to "100%"
      volume: { description: The root disk., $ref: "#/definitions/volume" }
      dataVolumes:
        description: Further disks. They need a root volume.
        type: array
        items: { $ref: "#/definitions/dataVolume" }
      kubeletDataVolumeName: { description: The data volume that holds the kubelet's files., type: string }
      providerConfig: { description: The provider's settings for this pool., tsType: unknown }
      labels:
        description: Labels for the nodes.
        $ref: "formats.yaml#/definitions/labels"
        x-rule: gardener/labels
      annotations:
        description: Annotations for the nodes.
        $ref: "formats.yaml#/definitions/annotations"
        x-rule: gardener/labels
      taints:
        description: Keeps pods without a matching toleration off the nodes.
        type: array
        items: { $ref: "#/definitions/taint" }
      kubernetes:
        description: A version and kubelet settings for this pool alone.
        $ref: "#/definitions/workerKubernetes"
      cri: { description: The container runtime., $ref: "#/definitions/cri" }
      systemComponents:
        description: Whether CoreDNS and the other system components run here.
        $ref: "#/definitions/workerSystemComponents"
      sysctls: { description: Kernel parameters for the nodes., $ref: "#/definitions/sysctls" }
      caBundle:
        description: Further certificate authorities that the nodes trust, in PEM format.
        type: string
      priority:
        description: With the expander "priority", the autoscaler grows the pool with the highest number first.
        $ref: "../common.yaml#/definitions/int32"
        minimum: -1
      clusterAutoscaler:
        description: The autoscaler's settings for this pool, in place of the Shoot's.
        $ref: "#/definitions/workerAutoscaler"
      machineControllerManager:
        description: How long machines may take, and when they count as failed.
        $ref: "#/definitions/machineControllerManager"
      controlPlane:
        description: Runs the control plane on this pool, which makes the Shoot self-hosted.
        $ref: "#/definitions/workerControlPlane"
  machineCount: { type: [integer, string], minimum: 0, maximum: 2147483647, x-rule: gardener/rollout }
  machine:
    type: object
    additionalProperties: false
    properties:
      type: { description: One of the profile's machine types., type: string }
      architecture:
        description: The CPU architecture. It must be that of the machine type.
        type: string
        enum: [amd64, arm64]
        x-rule: gardener/machine-type
      image:
        description: The operating system. By default the profile's first image.
        $ref: "#/definitions/machineImage"
  machineImage:
    title: ShootMachineImage
    type: object
    additionalProperties: false
    properties:
      name: { description: One of the profile's images., type: string }
      version:
        description: A whole version, or its start. Gardener completes it to the highest that fits.
        type: string
      providerConfig: { description: Settings for the operating system's extension., tsType: unknown }
  volumeSize:
    description: The size in whole Gi, such as 50Gi.
    type: string
    pattern: ^\d+Gi$
    patternErrorMessage: use a whole number of Gi, such as "50Gi"
    x-rule: gardener/volume-size
  volume:
    title: Volume
    type: object
    additionalProperties: false
    properties:
      name:
        description: The disk's name.
        $ref: "#/definitions/shortName"
        x-rule: gardener/data-volumes
      type: { description: One of the profile's volume types., type: string }
      size: { $ref: "#/definitions/volumeSize" }
      encrypted: { description: Whether the cloud encrypts the disk., type: boolean }
  dataVolume: { $ref: "#/definitions/volume", required: [name] }
  taintKey:
    $ref: "formats.yaml#/definitions/labelKey"
    allOf:
      - not: { const: node.gardener.cloud/critical-components-not-ready }
        errorMessage: Gardener reserves this key, so remove it
  taint:
    title: Taint
    type: object
    additionalProperties: false
    required: [key, effect]
    x-rule: gardener/taints
    properties:
      key: { description: The name that a toleration refers to., $ref: "#/definitions/taintKey" }
      value:
        description: A value that a toleration can ask for.
        $ref: "formats.yaml#/definitions/labelValue"
      effect:
        description: What happens to a pod without the toleration.
        type: string
        enum: [NoSchedule, PreferNoSchedule, NoExecute]
      timeAdded:
        description: When the taint was added. Kubernetes sets it.
        $ref: "formats.yaml#/definitions/time"
  workerKubernetes:
    type: object
    additionalProperties: false
    properties:
      version:
        description: At most the Shoot's version, and at most three minors below it.
        type: string
      kubelet:
        description: Replaces the Shoot's kubelet settings as a whole.
        $ref: "#/definitions/kubelet"
  cri:
    type: object
    additionalProperties: false
    required: [name]
    x-rule: gardener/cri
    properties:
      name: { description: The runtime interface., type: string, enum: [containerd] }
      containerRuntimes:
        description: Further runtimes, from those that the image version offers.
        type: array
        items: { $ref: "#/definitions/containerRuntime" }
  containerRuntime:
    type: object
    additionalProperties: false
    required: [type]
    properties:
      type: { description: "The runtime, such as gvisor.", $ref: "formats.yaml#/definitions/text" }
      providerConfig: { description: Settings for the runtime's extension., tsType: unknown }
  workerSystemComponents:
    type: object
    additionalProperties: false
    properties:
      allow:
        description: At least one pool must allow them. Without this section, a pool does.
        type: boolean
  share: { type: number, minimum: 0, maximum: 1 }
  fraction: { type: number, minimum: 0, exclusiveMaximum: 1 }
  workerAutoscaler:
    type: object
    additionalProperties: false
    properties:
      scaleDownUtilizationThreshold:
        description: A node whose requested share of CPU and memory is below this may be removed.
        $ref: "#/definitions/share"
      scaleDownGpuUtilizationThreshold:
        description: A node whose requested share of GPUs is below this may be removed.
        $ref: "#/definitions/share"
      scaleDownUnneededTime:
        description: How long a node is not needed before it is removed.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      scaleDownUnreadyTime:
        description: The same for a node that is not ready.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      maxNodeProvisionTime:
        description: How long the autoscaler waits for a new node.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
  machineControllerManager:
    type: object
    additionalProperties: false
    properties:
      machineCreationTimeout:
        description: A machine that has not joined by then is replaced.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      machineHealthTimeout:
        description: A machine that is unhealthy for this long is replaced.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      machineDrainTimeout:
        description: A machine that is not drained by then is deleted anyway.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      maxEvictRetries:
        description: How often a drain tries to evict a pod before it deletes it.
        $ref: "formats.yaml#/definitions/count"
      nodeConditions:
        description: The conditions of a node that make its machine unhealthy.
        $ref: "../common.yaml#/definitions/strings"
      inPlaceUpdateTimeout:
        description: An in-place update fails after this long. Only for in-place pools.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      disableHealthTimeout:
        description: Never replaces an unhealthy machine. Only for in-place pools, where it is the default.
        type: boolean
      machinePreserveTimeout:
        description: How long a failed machine is kept for inspection.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      autoPreserveFailedMachineMax:
        description: How many failed machines are kept. At most the pool's maximum, and one less if it runs system components.
        $ref: "formats.yaml#/definitions/count"
  workerControlPlane:
    type: object
    additionalProperties: false
    x-rule: gardener/self-hosted
    properties:
      backup: { description: Where etcd's backups go., $ref: "#/definitions/backup" }
      exposure:
        description: How the API server is reached. Use one of dns and extension.
        $ref: "#/definitions/exposure"
      loadBalancerServices:
        description: Settings for the load balancers of the control plane.
        $ref: "#/definitions/loadBalancerServices"
  backup:
    type: object
    additionalProperties: false
    required: [provider, credentialsRef]
    properties:
      provider:
        description: The cloud that stores the backups. It cannot change.
        $ref: "formats.yaml#/definitions/text"
      region: { description: Needed if the provider is not the Shoot's. It cannot change., type: string }
      providerConfig: { description: The provider's settings for the bucket., tsType: unknown }
      credentialsRef:
        description: A Secret in the Shoot's namespace.
        $ref: "#/definitions/backupCredentials"
  backupCredentials:
    type: object
    additionalProperties: false
    required: [apiVersion, kind, name, namespace]
    properties:
      apiVersion: { description: The API of the Secret., type: string, enum: [v1] }
      kind: { description: Gardener takes no other kind here., type: string, enum: [Secret] }
      name: { description: The Secret's name., $ref: "formats.yaml#/definitions/dnsName" }
      namespace: { description: The Shoot's namespace., $ref: "formats.yaml#/definitions/dnsName" }
      uid: { type: string }
      resourceVersion: { type: string }
      fieldPath: { type: string }
  exposure:
    type: object
    additionalProperties: false
    properties:
      dns:
        description: Points the domain at the nodes of the control plane. Write it as {}.
        $ref: "#/definitions/nothing"
      extension:
        description: Lets an extension expose the API server.
        $ref: "#/definitions/exposureExtension"
  nothing:
    type: object
    additionalProperties: false
    properties: {}
  exposureExtension:
    type: object
    additionalProperties: false
    properties:
      type:
        description: The extension. By default the Shoot's provider.
        $ref: "formats.yaml#/definitions/dnsLabel"
      providerConfig: { description: The extension's settings., tsType: unknown }
  loadBalancerServices:
    type: object
    additionalProperties: false
    properties:
      annotations:
        description: Annotations for the Services.
        $ref: "formats.yaml#/definitions/annotations"
      class: { description: The class of the load balancers., $ref: "formats.yaml#/definitions/labelKey" }
      externalTrafficPolicy:
        description: With Local, traffic goes only to pods on the node that received it.
        type: string
        enum: [Cluster, Local]
      proxyProtocol:
        description: The PROXY protocol, which passes on a client's address.
        $ref: "#/definitions/proxyProtocol"
  proxyProtocol:
    type: object
    additionalProperties: false
    properties:
      allowed:
        description: Accept it. Only safe if the load balancers use it, because clients could otherwise forge their address.
        type: boolean
  kubernetes:
    type: object
    additionalProperties: false
    properties:
      version:
        description: One of the profile's versions. Gardener completes a minor, such as "1.34", to its highest supported patch.
        type: string
      kubeAPIServer: { description: The API server., $ref: "#/definitions/kubeAPIServer" }
      kubeControllerManager:
        description: The controller manager.
        $ref: "#/definitions/kubeControllerManager"
      kubeScheduler: { description: The scheduler of pods., $ref: "#/definitions/kubeScheduler" }
      kubeProxy:
        description: The proxy that routes the traffic of Services.
        $ref: "#/definitions/kubeProxy"
      kubelet:
        description: The kubelet of each pool that has no settings of its own.
        $ref: "#/definitions/kubelet"
      clusterAutoscaler:
        description: The autoscaler, which adds and removes nodes.
        $ref: "#/definitions/clusterAutoscaler"
      verticalPodAutoscaler:
        description: The autoscaler that adjusts the requests of pods.
        $ref: "#/definitions/verticalPodAutoscaler"
      etcd: { description: The databases of the API server., $ref: "#/definitions/etcd" }
    x-removed:
      allowPrivilegedContainers: configure the admission plugin PodSecurity
      enableStaticTokenKubeconfig: request a kubeconfig from the subresource shoots/adminkubeconfig
  featureGates:
    description: Kubernetes feature gates, by name. Each must exist in the Kubernetes version.
    type: object
    additionalProperties: { type: boolean }
  cpuAndMemory:
    type: object
    propertyNames: { enum: [cpu, memory] }
    additionalProperties: { $ref: "formats.yaml#/definitions/nonNegativeQuantity" }
    x-rule: gardener/autoscaling
  autoscaling:
    description: How Gardener sizes this component.
    type: object
    additionalProperties: false
    required: [minAllowed]
    x-rule: gardener/autoscaling
    properties:
      minAllowed:
        description: The least cpu and memory that it gets.
        $ref: "#/definitions/cpuAndMemory"
        minProperties: 1
  etcd:
    type: object
    additionalProperties: false
    properties:
      main: { description: The one for all objects but events., $ref: "#/definitions/etcdCluster" }
      events: { description: The one for events., $ref: "#/definitions/etcdCluster" }
  etcdCluster:
    type: object
    additionalProperties: false
    properties:
      autoscaling: { $ref: "#/definitions/autoscaling" }
  kubeAPIServer:
    type: object
    additionalProperties: false
    x-rule: gardener/api-server
    properties:
      featureGates: { $ref: "#/definitions/featureGates" }
      admissionPlugins:
        description: Turns admission plugins on or off, or configures them.
        type: array
        items: { $ref: "#/definitions/admissionPlugin" }
      runtimeConfig:
        description: Turns APIs on or off, by group and version, such as resource.k8s.io/v1beta1, or by resource.
        type: object
        additionalProperties: { type: boolean }
      structuredAuthentication:
        description: Further ways to log in, such as OpenID Connect.
        $ref: "#/definitions/structuredAuthentication"
      structuredAuthorization:
        description: Further authorizers.
        $ref: "#/definitions/structuredAuthorization"
      enableAnonymousAuthentication:
        description: Accepts requests without credentials. Only up to Kubernetes 1.34.
        type: boolean
      serviceAccountConfig:
        description: The tokens of service accounts.
        $ref: "#/definitions/serviceAccountConfig"
      apiAudiences:
        description: The audiences for which a token is accepted.
        type: array
        items:
          type: string
          pattern: ^[^,]*$
          patternErrorMessage: write each audience as an item of its own
        uniqueItems: true
      auditConfig: { description: The audit log., $ref: "#/definitions/auditConfig" }
      encryptionConfig:
        description: What is encrypted in etcd, and how.
        $ref: "#/definitions/encryptionConfig"
      eventTTL:
        description: How long events are kept. By default 1h, and at most 24h.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
        maxDuration: 24h
      defaultNotReadyTolerationSeconds:
        description: How long a pod stays on a node that is not ready. By default 300.
        type: integer
        minimum: 0
      defaultUnreachableTolerationSeconds:
        description: How long a pod stays on a node that cannot be reached. By default 300.
        type: integer
        minimum: 0
      requests:
        description: How many requests the server works on at once.
        $ref: "#/definitions/requests"
      watchCacheSizes:
        description: The caches from which watches are served.
        $ref: "#/definitions/watchCacheSizes"
      logging: { description: How much the server logs., $ref: "#/definitions/logging" }
      tlsMinVersion:
        description: The oldest version of TLS that clients may use.
        type: string
        enum: [VersionTLS12, VersionTLS13]
      autoscaling: { $ref: "#/definitions/autoscaling" }
    x-removed:
      oidcConfig: use structuredAuthentication
      enableBasicAuthentication: use structuredAuthentication
  admissionPlugin:
    type: object
    additionalProperties: false
    required: [name]
    x-rule: gardener/admission-plugins
    properties:
      name:
        description: A plugin of the Kubernetes version, such as PodSecurity.
        $ref: "formats.yaml#/definitions/text"
      disabled: { description: Turns it off. Gardener needs some plugins., type: boolean }
      config: { description: "The plugin's own configuration, if it takes one.", tsType: unknown }
      kubeconfigSecretName:
        description: For a plugin that calls webhooks, a Secret from spec.resources with the key kubeconfig.
        type: string
    if: { required: [name], properties: { name: { const: PodSecurity } } }
    then: { properties: { config: { $ref: "#/definitions/podSecurityConfig" } } }
  podSecurityConfig:
    type: object
    required: [apiVersion, kind]
    properties:
      apiVersion:
        type: string
        enum:
          - pod-security.admission.config.k8s.io/v1
          - pod-security.admission.config.k8s.io/v1beta1
          - pod-security.admission.config.k8s.io/v1alpha1
      kind: { type: string, enum: [PodSecurityConfiguration] }
      defaults:
        description: The levels and versions to enforce, audit and warn about, for a namespace without such labels.
        $ref: "../common.yaml#/definitions/stringMap"
      exemptions:
        description: The usernames, namespaces and runtimeClasses that are not checked.
        type: object
        additionalProperties: { $ref: "../common.yaml#/definitions/strings" }
  structuredAuthentication:
    type: object
    additionalProperties: false
    required: [configMapName]
    properties:
      configMapName:
        description: A ConfigMap in the project with an AuthenticationConfiguration under the key config.yaml.
        $ref: "formats.yaml#/definitions/dnsName"
  structuredAuthorization:
    type: object
    additionalProperties: false
    required: [configMapName, kubeconfigs]
    properties:
      configMapName:
        description: A ConfigMap in the project with an AuthorizationConfiguration under the key config.yaml.
        $ref: "formats.yaml#/definitions/dnsName"
      kubeconfigs:
        description: How each authorizer's webhook is reached.
        type: array
        items: { $ref: "#/definitions/authorizerKubeconfig" }
        minItems: 1
  authorizerKubeconfig:
    type: object
    additionalProperties: false
    required: [secretName]
    properties:
      authorizerName: { description: The authorizer's name in the configuration., type: string }
      secretName:
        { description: A Secret in the project with the key kubeconfig., $ref: "formats.yaml#/definitions/dnsName" }
  serviceAccountConfig:
    type: object
    additionalProperties: false
    properties:
      issuer: { description: The https URL that new tokens name as their issuer., type: string }
      acceptedIssuers:
        description: Earlier issuers, whose tokens are still accepted.
        $ref: "../common.yaml#/definitions/strings"
      extendTokenExpiration:
        description: Lets a pod's token live for up to a year, for clients that do not reload it.
        type: boolean
      maxTokenExpiration:
        description: The longest life of a token, from 720h to 2160h.
        $ref: "formats.yaml#/definitions/duration"
        if: { pattern: "[1-9]" }
        then: { minDuration: 720h, maxDuration: 2160h }
    x-removed:
      signingKeySecretName: Gardener manages the key, so remove it
  auditConfig:
    type: object
    additionalProperties: false
    properties:
      auditPolicy: { description: Which requests are logged., $ref: "#/definitions/auditPolicy" }
  auditPolicy:
    type: object
    additionalProperties: false
    properties:
      configMapRef:
        description: A ConfigMap in the project with the policy under the key policy.
        $ref: "#/definitions/auditPolicyRef"
  auditPolicyRef:
    type: object
    additionalProperties: false
    required: [name]
    properties:
      name: { description: The ConfigMap's name., $ref: "formats.yaml#/definitions/dnsName" }
      namespace: { type: string, if: { minLength: 1 }, then: { $ref: "formats.yaml#/definitions/dnsLabel" } }
      apiVersion: { type: string }
      kind: { type: string }
      uid: { type: string }
      resourceVersion: { type: string }
      fieldPath: { type: string }
  encryptionConfig:
    type: object
    additionalProperties: false
    x-rule: gardener/encryption
    properties:
      resources:
        description: What is encrypted beside secrets, such as configmaps or deployments.apps.
        type: array
        items: { $ref: "#/definitions/encryptedResource" }
        uniqueItems: true
      provider: { description: The cipher., $ref: "#/definitions/encryptionProvider" }
  encryptedResource:
    type: string
    pattern: "^([^A-Z*]*[^A-Z*.])?$"
    patternErrorMessage: name one resource in lower case, such as "configmaps" or "deployments.apps"
    allOf:
      - { not: { const: secrets }, errorMessage: "secrets are always encrypted, so remove it" }
      - not: { enum: [apiserveripinfo, serviceipallocations, servicenodeportallocations] }
        errorMessage: it has no API and cannot be encrypted, so remove it
      - { not: { type: string, pattern: "^[^.]*\\.events\\.k8s\\.io$" }, errorMessage: use "events" }
      - not: { type: string, pattern: "^[^.]*\\.extensions$" }
        errorMessage: the group "extensions" no longer exists, so name the resource's current group
  encryptionProvider:
    type: object
    additionalProperties: false
    properties:
      type:
        description: By default aescbc. aesgcm needs automatic rotation of the etcd encryption key.
        type: string
        enum: [aescbc, aesgcm, secretbox]
  requests:
    type: object
    additionalProperties: false
    properties:
      maxNonMutatingInflight:
        description: Reads. By default 400.
        $ref: "formats.yaml#/definitions/count"
        maximum: 5000
      maxMutatingInflight:
        description: Writes. By default 200.
        $ref: "formats.yaml#/definitions/count"
        maximum: 2500
  watchCacheSizes:
    type: object
    additionalProperties: false
    properties:
      default:
        description: The size for each resource that is not listed. Only up to Kubernetes 1.34.
        $ref: "formats.yaml#/definitions/count"
      resources:
        description: Sizes for single resources.
        type: array
        items: { $ref: "#/definitions/watchCacheSize" }
  watchCacheSize:
    type: object
    additionalProperties: false
    required: [resource]
    properties:
      apiGroup:
        description: Omit it for the core group.
        type: string
        pattern: "^[^A-Z, #]*$"
        patternErrorMessage: name one group in lower case, such as "apps"
      resource:
        description: The plural name.
        type: string
        pattern: "^[^A-Z,. #]+$"
        patternErrorMessage: name one resource in lower case and without its group, such as "secrets"
      size: { description: 0 turns the cache off., $ref: "formats.yaml#/definitions/count" }
  logging:
    type: object
    additionalProperties: false
    properties:
      verbosity: { description: The log level. By default 2., $ref: "formats.yaml#/definitions/count" }
      httpAccessVerbosity:
        description: The log level for requests.
        $ref: "formats.yaml#/definitions/count"
  positiveDuration:
    $ref: "formats.yaml#/definitions/duration"
    minDuration: 1ns
    errorMessage: use more than 0s
  kubeControllerManager:
    type: object
    additionalProperties: false
    properties:
      featureGates: { $ref: "#/definitions/featureGates" }
      nodeCIDRMaskSize:
        description: The prefix length of each node's pod range. By default it has room for twice maxPods. It cannot change.
        $ref: "../common.yaml#/definitions/int32"
      nodeCIDRMaskSizeIPv6:
        description: The same for IPv6, from 64 to 124.
        $ref: "../common.yaml#/definitions/int32"
      nodeMonitorGracePeriod:
        description: How long a node may be silent before it counts as unhealthy. By default 40s.
        $ref: "#/definitions/positiveDuration"
      horizontalPodAutoscaler:
        description: The controller that adjusts the number of pods.
        $ref: "#/definitions/horizontalPodAutoscaler"
    x-removed:
      podEvictionTimeout: use kubeAPIServer.defaultNotReadyTolerationSeconds and defaultUnreachableTolerationSeconds
  horizontalPodAutoscaler:
    type: object
    additionalProperties: false
    properties:
      syncPeriod:
        description: How often it compares the metrics with their targets. At least 1s.
        $ref: "formats.yaml#/definitions/duration"
        minDuration: 1s
      tolerance:
        description: It ignores a deviation from the target that is below this share.
        type: number
        exclusiveMinimum: 0
      downscaleStabilization:
        description: It scales down only to the highest recommendation of this period. At least 1s.
        $ref: "formats.yaml#/definitions/duration"
        minDuration: 1s
      initialReadinessDelay:
        description: For this long after its start, a pod that is not ready counts as still starting.
        $ref: "#/definitions/positiveDuration"
      cpuInitializationPeriod:
        description: For this long after a pod's start, its CPU samples may be skipped. At least 1s.
        $ref: "formats.yaml#/definitions/duration"
        minDuration: 1s
  kubeScheduler:
    type: object
    additionalProperties: false
    properties:
      featureGates: { $ref: "#/definitions/featureGates" }
      profile:
        description: Whether pods are spread over the nodes, which is the default, or packed onto few.
        type: string
        enum: [balanced, bin-packing]
      kubeMaxPDVols:
        description: The most volumes on one node. Only up to Kubernetes 1.34.
        type: string
        pattern: ^\+?0*[1-9]\d{0,17}$
        patternErrorMessage: use a whole number from 1 up, in quotes
  kubeProxy:
    type: object
    additionalProperties: false
    properties:
      featureGates: { $ref: "#/definitions/featureGates" }
      enabled:
        description: By default true. Turn it off only if the network plugin does its work.
        type: boolean
      mode:
        description: The kernel feature that it uses. By default IPTables.
        type: string
        enum: [IPTables, IPVS, NFTables]
  percent: { type: integer, minimum: 0, maximum: 100 }
  kubelet:
    title: Kubelet
    type: object
    additionalProperties: false
    x-rule: gardener/kubelet
    properties:
      featureGates: { $ref: "#/definitions/featureGates" }
      maxPods:
        description: The most pods on a node, by default 110. The node's pod range must have room for them.
        $ref: "formats.yaml#/definitions/count"
      podPidsLimit: { description: The most processes in a pod., type: integer, minimum: 100 }
      kubeReserved:
        description: What is kept from pods, for the kubelet and the container runtime. A change replaces the machines.
        $ref: "#/definitions/kubeReserved"
      cpuManagerPolicy:
        description: With static, a guaranteed pod can get whole CPUs to itself.
        type: string
        enum: [none, static]
      cpuCFSQuota: { description: Whether the CPU limits of containers are enforced., type: boolean }
      evictionHard:
        description: Below these amounts, pods are evicted at once.
        $ref: "#/definitions/evictionThresholds"
      evictionSoft:
        description: Below these amounts, pods are evicted after the grace period.
        $ref: "#/definitions/evictionThresholds"
      evictionSoftGracePeriod:
        description: How long an amount may stay below its soft threshold.
        $ref: "#/definitions/evictionGracePeriods"
      evictionMinimumReclaim:
        description: How much an eviction frees beyond the threshold.
        $ref: "#/definitions/evictionReclaims"
      evictionMaxPodGracePeriod:
        description: The most seconds that a pod gets to stop in a soft eviction.
        $ref: "formats.yaml#/definitions/count"
      evictionPressureTransitionPeriod:
        description: How long a node still reports pressure after it has ended.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      imageGCHighThresholdPercent:
        description: Above this use of the disk, unused images are deleted. By default 50 on the Shoot.
        $ref: "#/definitions/percent"
      imageGCLowThresholdPercent:
        description: Images are deleted down to this use of the disk. By default 40 on the Shoot.
        $ref: "#/definitions/percent"
      imageMinimumGCAge:
        description: An unused image is kept for at least this long.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      imageMaximumGCAge:
        description: An unused image is deleted after this long. 0s sets no limit.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      serializeImagePulls: { description: Pulls one image at a time., type: boolean }
      maxParallelImagePulls:
        description: How many images are pulled at once. More than 1 needs serializeImagePulls to be false.
        $ref: "formats.yaml#/definitions/count"
        minimum: 1
      registryPullQPS:
        description: The most pulls in a second. 0 sets no limit.
        $ref: "formats.yaml#/definitions/count"
      registryBurst:
        description: How many pulls may exceed that rate for a moment.
        $ref: "formats.yaml#/definitions/count"
      imagePullCredentialsVerificationPolicy:
        description: When a pod needs credentials for an image that the node has already. From Kubernetes 1.35.
        type: string
        enum: [NeverVerify, NeverVerifyPreloadedImages, NeverVerifyAllowlistedImages, AlwaysVerify]
      preloadedImagesVerificationAllowlist:
        description: With NeverVerifyAllowlistedImages, the preloaded images that need no credentials.
        type: array
        items: { $ref: "#/definitions/imagePattern" }
      containerLogMaxSize:
        description: The size at which a container's log is rotated.
        $ref: "formats.yaml#/definitions/nonNegativeQuantity"
      containerLogMaxFiles:
        description: How many log files are kept for a container.
        $ref: "formats.yaml#/definitions/count"
        minimum: 2
      failSwapOn:
        description: Whether the kubelet refuses to start on a node with swap. By default true.
        type: boolean
      memorySwap:
        description: Swap for pods. It needs failSwapOn to be false, and the feature gate NodeSwap.
        $ref: "#/definitions/memorySwap"
      protectKernelDefaults:
        description: Whether the kubelet fails, rather than change a kernel parameter that differs from what it expects.
        type: boolean
      seccompDefault: { description: Gives each pod the runtime's default seccomp profile., type: boolean }
      singleProcessOOMKill:
        description: When a container runs out of memory, kills only one of its processes.
        type: boolean
      streamingConnectionIdleTimeout:
        description: Closes an idle exec or port-forward after this long, from 30s to 4h.
        $ref: "formats.yaml#/definitions/duration"
        minDuration: 30s
        maxDuration: 4h
    x-removed:
      systemReserved: add its amounts to kubeReserved
      imagePullProgressDeadline: containerd has no such setting, so remove it
  imagePattern:
    type: string
    pattern: '^([^\s*][^*]*/\*|(([A-Za-z0-9]([A-Za-z0-9-]*[A-Za-z0-9])?(\.[A-Za-z0-9]([A-Za-z0-9-]*[A-Za-z0-9])?)*|\[[a-fA-F0-9:]+\])(:\d+)?/)?[a-z0-9]+(([._/]|__|-+)[a-z0-9]+)*)$'
    maxLength: 512
    patternErrorMessage: name an image without a tag or digest, or all below a path, as in "registry.example.com/team/*"
  kubeReserved:
    type: object
    additionalProperties: false
    properties:
      cpu:
        description: By default 80m on the Shoot.
        $ref: "formats.yaml#/definitions/nonNegativeQuantity"
      memory:
        description: By default 1Gi on the Shoot.
        $ref: "formats.yaml#/definitions/nonNegativeQuantity"
      pid:
        description: Process ids. By default 20k on the Shoot.
        $ref: "formats.yaml#/definitions/nonNegativeQuantity"
      ephemeralStorage:
        description: Space on the node's disk.
        $ref: "formats.yaml#/definitions/nonNegativeQuantity"
  evictionThreshold:
    type: string
    pattern: '^(0*(100|\d?\d)%|\+?(\d+(\.\d*)?|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?)$'
    patternErrorMessage: use a quantity such as "200Mi", or a whole percentage from "0%" to "100%"
  evictionThresholds:
    type: object
    additionalProperties: false
    properties:
      memoryAvailable: { description: Free memory., $ref: "#/definitions/evictionThreshold" }
      nodeFSAvailable:
        description: Free space on the node's disk.
        $ref: "#/definitions/evictionThreshold"
      nodeFSInodesFree:
        description: Free inodes on the node's disk. Gardener does not check its range.
        $ref: "#/definitions/evictionThreshold"
        x-level: warn
      imageFSAvailable:
        description: Free space on the disk for images.
        $ref: "#/definitions/evictionThreshold"
      imageFSInodesFree:
        description: Free inodes on the disk for images.
        $ref: "#/definitions/evictionThreshold"
  evictionGracePeriods:
    type: object
    additionalProperties: false
    properties:
      memoryAvailable: { description: Free memory., $ref: "formats.yaml#/definitions/nonNegativeDuration" }
      nodeFSAvailable:
        description: Free space on the node's disk.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      nodeFSInodesFree:
        description: Free inodes on the node's disk. Gardener does not check its range.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
        x-level: warn
      imageFSAvailable:
        description: Free space on the disk for images.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      imageFSInodesFree:
        description: Free inodes on the disk for images.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
  evictionReclaims:
    type: object
    additionalProperties: false
    properties:
      memoryAvailable: { description: Free memory., $ref: "formats.yaml#/definitions/nonNegativeQuantity" }
      nodeFSAvailable:
        description: Free space on the node's disk.
        $ref: "formats.yaml#/definitions/nonNegativeQuantity"
      nodeFSInodesFree:
        description: Free inodes on the node's disk. Gardener does not check its range.
        $ref: "formats.yaml#/definitions/nonNegativeQuantity"
        x-level: warn
      imageFSAvailable:
        description: Free space on the disk for images.
        $ref: "formats.yaml#/definitions/nonNegativeQuantity"
      imageFSInodesFree:
        description: Free inodes on the disk for images.
        $ref: "formats.yaml#/definitions/nonNegativeQuantity"
  memorySwap:
    type: object
    additionalProperties: false
    properties:
      swapBehavior:
        description: Whether burstable pods may swap.
        type: string
        enum: [NoSwap, LimitedSwap]
  taintKeys: { type: array, items: { $ref: "#/definitions/taintKey" }, uniqueItems: true }
  clusterAutoscaler:
    type: object
    additionalProperties: false
    properties:
      expander:
        description: How it chooses the pool to grow, by default least-waste. Further ones, after commas, break ties.
        type: string
        examples: [least-waste, least-nodes, most-pods, priority, random]
        pattern: "^(least-waste|least-nodes|most-pods|priority|random)(,(least-waste|least-nodes|most-pods|priority|random))*$"
        patternErrorMessage: use "least-waste", "least-nodes", "most-pods", "priority" or "random", or several joined by commas
      scanInterval:
        description: How often it looks for a reason to scale. By default 10s.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      newPodScaleUpDelay:
        description: A pending pod that is younger than this causes no new node. By default 0s.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      maxNodeProvisionTime:
        description: How long it waits for a new node. By default 20m.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      maxBinpackingTime:
        description: How long it may compute where pending pods fit. By default 5m.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      scaleDownUtilizationThreshold:
        description: A node whose requested share of CPU and memory is below this may be removed. By default 0.5.
        $ref: "#/definitions/share"
      scaleDownUnneededTime:
        description: How long a node is not needed before it is removed. By default 30m.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      scaleDownDelayAfterAdd:
        description: No node is removed for this long after one was added. By default 1h.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      scaleDownDelayAfterDelete:
        description: No node is removed for this long after one was removed. By default 0s.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      scaleDownDelayAfterFailure:
        description: No node is removed for this long after a removal failed. By default 3m.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      maxScaleDownParallelism:
        description: How many nodes it removes at once. By default 10.
        $ref: "formats.yaml#/definitions/count"
      maxDrainParallelism:
        description: How many of those it drains at once. By default 1.
        $ref: "formats.yaml#/definitions/count"
      maxGracefulTerminationSeconds:
        description: How long a pod gets to stop when its node is removed. By default 600.
        $ref: "formats.yaml#/definitions/count"
      ignoreDaemonsetsUtilization:
        description: Leaves the pods of DaemonSets out of a node's utilization.
        type: boolean
      startupTaints:
        description: The keys of taints that a node has only while it starts.
        $ref: "#/definitions/taintKeys"
      statusTaints:
        description: The keys of taints that only report a node's state, which new nodes do not have.
        $ref: "#/definitions/taintKeys"
      ignoreTaints:
        description: Only up to Kubernetes 1.31; use startupTaints.
        $ref: "#/definitions/taintKeys"
      initialNodeGroupBackoffDuration:
        description: How long it avoids a pool after the first failure to grow it. By default 5m.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      maxNodeGroupBackoffDuration:
        description: How long it avoids a pool after many failures. By default 30m.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      nodeGroupBackoffResetTimeout:
        description: After this long it forgets a pool's failures. By default 3h.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      emitPerNodeGroupMetrics: { description: Reports metrics for each pool and zone., type: boolean }
      verbosity: { description: The log level. By default 2., $ref: "formats.yaml#/definitions/count" }
      autoscaling: { $ref: "#/definitions/autoscaling" }
    x-removed:
      maxEmptyBulkDelete: use maxScaleDownParallelism
  verticalPodAutoscaler:
    type: object
    additionalProperties: false
    properties:
      enabled: { description: Whether Gardener runs it for this cluster., type: boolean }
      featureGates:
        description: Its own feature gates.
        type: object
        additionalProperties: { type: boolean }
        propertyNames: { enum: [CPUStartupBoost, InPlace, PerVPAConfig] }
        x-rule: gardener/feature-gates
      maxAllowed:
        description: The most cpu and memory that it recommends for a container.
        $ref: "#/definitions/cpuAndMemory"
      recommenderInterval:
        description: How often it reads the metrics.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      recommenderUpdateWorkerCount:
        description: How many recommendations it writes at once.
        type: integer
        minimum: 1
      recommendationMarginFraction:
        description: The share that it adds to a recommendation for safety.
        $ref: "#/definitions/fraction"
      targetCPUPercentile:
        description: The percentile of CPU use that it recommends, from 0 to 1.
        $ref: "#/definitions/share"
      recommendationLowerBoundCPUPercentile:
        description: A CPU request below this percentile is too low.
        $ref: "#/definitions/share"
      recommendationUpperBoundCPUPercentile:
        description: A CPU request above this percentile is too high.
        $ref: "#/definitions/share"
      cpuHistogramDecayHalfLife:
        description: A CPU sample loses half of its weight in this time.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      targetMemoryPercentile:
        description: The percentile of memory use that it recommends, from 0 to 1.
        $ref: "#/definitions/share"
      recommendationLowerBoundMemoryPercentile:
        description: A memory request below this percentile is too low.
        $ref: "#/definitions/share"
      recommendationUpperBoundMemoryPercentile:
        description: A memory request above this percentile is too high.
        $ref: "#/definitions/share"
      memoryHistogramDecayHalfLife:
        description: A memory sample loses half of its weight in this time.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      memoryAggregationInterval:
        description: It keeps one peak of memory use for each such period.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      memoryAggregationIntervalCount:
        description: How many of those periods it keeps.
        type: integer
        minimum: 0
      updaterInterval:
        description: How often it looks for pods to update.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      evictAfterOOMThreshold:
        description: A pod that runs out of memory within this time of its start is evicted.
        $ref: "formats.yaml#/definitions/nonNegativeDuration"
      evictionTolerance:
        description: The share of a workload's pods that may be evicted at once.
        $ref: "#/definitions/fraction"
      evictionRateLimit:
        description: The most evictions in a second. 0 or -1 sets no limit.
        type: number
      evictionRateBurst:
        description: How many evictions may exceed that rate for a moment.
        $ref: "formats.yaml#/definitions/count"
  networking:
    title: Networking
    type: object
    additionalProperties: false
    properties:
      type:
        description: The network plugin, such as calico or cilium. It cannot change.
        type: string
        pattern: ^([A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?)?$
        patternErrorMessage: name a network plugin, such as "calico" or "cilium"
        x-rule: gardener/network-type
      providerConfig: { description: The network plugin's own config., tsType: unknown }
      nodes: { description: The range of the nodes' addresses., type: string }
      pods:
        description: The range of the pods' addresses, by default the seed's choice. It cannot change.
        type: string
      services:
        description: The range of the Services' addresses, by default the seed's choice. It cannot change.
        type: string
      ipFamilies:
        description: By default [IPv4]. The only possible change is to append IPv6 to it, or to remove that again.
        type: array
        items: { type: string, enum: [IPv4, IPv6] }
        uniqueItems: true
        x-rule: gardener/cidr-format
  controlPlane:
    type: object
    additionalProperties: false
    properties:
      highAvailability:
        description: Runs several replicas. This cannot be undone.
        $ref: "#/definitions/highAvailability"
      zones:
        description: The seed's zones to run in, if the profile allows the choice. Three with the failure tolerance zone, and otherwise one.
        $ref: "../common.yaml#/definitions/strings"
        uniqueItems: true
  highAvailability:
    type: object
    additionalProperties: false
    required: [failureTolerance]
    properties:
      failureTolerance:
        description: The failure that the control plane survives.
        $ref: "#/definitions/failureTolerance"
  failureTolerance:
    type: object
    additionalProperties: false
    required: [type]
    properties:
      type:
        description: That of one node of the seed, or that of a whole zone.
        type: string
        enum: [node, zone]
  dns:
    type: object
    additionalProperties: false
    properties:
      domain:
        description: The API server is api.DOMAIN. By default a name under the seed's domain. It cannot change.
        $ref: "formats.yaml#/definitions/dnsName"
      providers:
        description: The DNS services that manage records.
        type: array
        items: { $ref: "#/definitions/dnsProvider" }
  dnsProvider:
    title: DnsProvider
    type: object
    additionalProperties: false
    x-rule: gardener/dns-providers
    properties:
      type: { description: "The service, such as aws-route53, or unmanaged for none.", type: string }
      primary:
        description: Whether it manages the Shoot's own domain. Only one provider can.
        type: boolean
      credentialsRef: { description: The account at the service., $ref: "#/definitions/dnsCredentials" }
      secretName:
        description: A Secret with the account. Only up to Kubernetes 1.34; use credentialsRef.
        type: string
      domains:
        description: The domains that it manages. Deprecated; configure the DNS extension.
        $ref: "#/definitions/includeExclude"
      zones:
        description: The hosted zones that it manages. Deprecated; configure the DNS extension.
        $ref: "#/definitions/includeExclude"
  includeExclude:
    type: object
    additionalProperties: false
    properties:
      include: { description: Only these., $ref: "../common.yaml#/definitions/strings" }
      exclude: { description: Not these., $ref: "../common.yaml#/definitions/strings" }
  apiOfKind:
    - if:
        required: [kind]
        properties:
          kind: { enum: [Secret, ConfigMap] }
      then:
        properties:
          apiVersion: { const: v1 }
    - if:
        required: [kind]
        properties:
          kind: { const: WorkloadIdentity }
      then:
        properties:
          apiVersion: { const: security.gardener.cloud/v1alpha1 }
  dnsCredentials:
    type: object
    additionalProperties: false
    required: [apiVersion, kind, name]
    allOf: { $ref: "#/definitions/apiOfKind" }
    properties:
      apiVersion:
        description: v1, or security.gardener.cloud/v1alpha1 for a WorkloadIdentity.
        type: string
      kind: { description: The kind of the object., type: string, enum: [Secret, WorkloadIdentity] }
      name: { description: Its name in the project's namespace., $ref: "formats.yaml#/definitions/dnsName" }
  maintenance:
    type: object
    additionalProperties: false
    properties:
      timeWindow:
        description: The daily window, of 30 minutes to 6 hours. By default a random hour.
        $ref: "#/definitions/timeWindow"
      autoUpdate:
        description: What is updated before it expires. An expired version is always updated.
        $ref: "#/definitions/autoUpdate"
      autoRotation:
        description: What is replaced at regular intervals.
        $ref: "#/definitions/autoRotation"
      confineSpecUpdateRollout:
        description: Changes to the spec wait for the window, except those of hibernation.
        type: boolean
  timeWindow:
    type: object
    additionalProperties: false
    properties:
      begin: { description: "The time as HHMMSS with an offset, such as 220000+0100.", type: string }
      end: { description: "The time as HHMMSS with an offset, such as 230000+0100.", type: string }
  autoUpdate:
    type: object
    additionalProperties: false
    properties:
      kubernetesVersion: { description: Updates to new patches of Kubernetes., type: boolean }
      machineImageVersion:
        description: Updates to new versions of the images, which replaces the machines.
        type: boolean
  autoRotation:
    type: object
    additionalProperties: false
    properties:
      credentials:
        description: Each of these is rotated if its section is there.
        $ref: "#/definitions/rotatedCredentials"
  rotatedCredentials:
    type: object
    additionalProperties: false
    properties:
      etcdEncryptionKey:
        description: The key with which etcd's data is encrypted.
        $ref: "#/definitions/rotationSchedule"
      observability:
        description: The passwords of the monitoring dashboards.
        $ref: "#/definitions/rotationSchedule"
      sshKeypair: { description: The SSH key of the nodes., $ref: "#/definitions/rotationSchedule" }
  rotationSchedule:
    type: object
    additionalProperties: false
    properties:
      rotationPeriod:
        description: From 30m to 2160h, by default 168h. 0s turns the rotation off.
        $ref: "formats.yaml#/definitions/duration"
        if: { pattern: "[1-9]" }
        then:
          minDuration: 30m
          maxDuration: 2160h
          errorMessage: use 30m to 2160h, or 0s for no rotation
  hibernation:
    type: object
    additionalProperties: false
    properties:
      enabled:
        description: Whether the cluster is to sleep now. A schedule overwrites this.
        type: boolean
      schedules:
        description: When it sleeps and wakes by itself.
        type: array
        items: { $ref: "#/definitions/schedule" }
  schedule:
    type: object
    additionalProperties: false
    properties:
      start:
        description: When it goes to sleep, in cron syntax, such as "0 20 * * 1-5". Weekdays are 0 to 6.
        type: string
      end: { description: "When it wakes up, in cron syntax.", type: string }
      location: { description: "The time zone, such as Europe/Berlin. By default UTC.", type: string }
  monitoring:
    type: object
    additionalProperties: false
    properties:
      alerting: { description: Where alerts go., $ref: "#/definitions/alerting" }
  alerting:
    type: object
    additionalProperties: false
    properties:
      emailReceivers:
        description: Mail addresses.
        type: array
        items:
          type: string
          pattern: ^[^@]+@([a-zA-Z0-9-]+\.)+[a-zA-Z]{2,}$
          patternErrorMessage: use a mail address, such as "ops@example.com"
        uniqueItems: true
  systemComponents:
    type: object
    additionalProperties: false
    properties:
      coreDNS: { description: The cluster's DNS server., $ref: "#/definitions/coreDNS" }
      nodeLocalDNS: { description: A DNS cache on each node., $ref: "#/definitions/nodeLocalDNS" }
  coreDNS:
    type: object
    additionalProperties: false
    properties:
      autoscaling: { description: How its replicas are scaled., $ref: "#/definitions/coreDNSAutoscaling" }
      rewriting:
        description: Shortens the lookups that a pod's search path causes.
        $ref: "#/definitions/coreDNSRewriting"
  coreDNSAutoscaling:
    type: object
    additionalProperties: false
    properties:
      mode:
        description: By its load, or by the size of the cluster. Gardener reads any other value as horizontal.
        type: string
        enum: [horizontal, cluster-proportional]
        x-level: warn
  coreDNSRewriting:
    type: object
    additionalProperties: false
    properties:
      commonSuffixes:
        description: Names that end in one of these are looked up without the search path.
        type: array
        items:
          type: string
          pattern: '^\.?[a-z0-9]([a-z0-9-]*[a-z0-9])?((\.[a-z0-9]([a-z0-9-]*[a-z0-9])?)+\.?|\.)$'
          maxLength: 254
          patternErrorMessage: use a domain in lower case with a dot in it, such as "example.com"
  nodeLocalDNS:
    type: object
    additionalProperties: false
    properties:
      enabled: { description: Whether it runs., type: boolean }
      forceTCPToClusterDNS: { description: Asks CoreDNS over TCP., type: boolean }
      forceTCPToUpstreamDNS: { description: Asks the servers outside the cluster over TCP., type: boolean }
      disableForwardToUpstreamDNS:
        description: Sends lookups of outside names to CoreDNS too.
        type: boolean
  addons:
    type: object
    additionalProperties: false
    properties:
      kubernetesDashboard:
        description: The Kubernetes dashboard.
        $ref: "#/definitions/kubernetesDashboard"
      nginxIngress:
        description: An ingress controller. It can no longer be turned on.
        $ref: "#/definitions/nginxIngress"
  isEnabled:
    required: [enabled]
    properties:
      enabled: { const: true }
  kubernetesDashboard:
    type: object
    additionalProperties: false
    if: { $ref: "#/definitions/isEnabled" }
    then:
      properties:
        authenticationMode: { enum: [token, null] }
    properties:
      enabled: { description: Whether it runs., type: boolean }
      authenticationMode: { description: How users log in. Only token is possible., type: string }
  nginxIngress:
    type: object
    additionalProperties: false
    properties:
      enabled: { description: Whether it runs., type: boolean }
      config: { description: The entries of its ConfigMap., $ref: "../common.yaml#/definitions/stringMap" }
      externalTrafficPolicy:
        description: Cluster, which is the default, or Local to keep the clients' addresses.
        type: string
      loadBalancerSourceRanges:
        description: The address ranges that may connect.
        $ref: "../common.yaml#/definitions/strings"
    if: { $ref: "#/definitions/isEnabled" }
    then:
      properties:
        externalTrafficPolicy: { enum: [Cluster, Local, null] }
        config:
          propertyNames:
            pattern: '^[\w.-]{1,253}$'
            not: { pattern: '^\.($|\.)' }
            errorMessage: start the key with a letter or digit
            patternErrorMessage: use letters, digits, "_", "." and "-"
  extension:
    type: object
    additionalProperties: false
    required: [type]
    properties:
      type:
        description: The extension, such as shoot-cert-service.
        $ref: "formats.yaml#/definitions/dnsLabel"
      disabled:
        description: Turns off an extension that the landscape turns on for every Shoot.
        type: boolean
      providerConfig: { description: The extension's settings., tsType: unknown }
  resource:
    type: object
    additionalProperties: false
    required: [name, resourceRef]
    properties:
      name: { description: The name by which a config refers to it., $ref: "formats.yaml#/definitions/text" }
      resourceRef: { description: The object., $ref: "#/definitions/resourceRef" }
  resourceRef:
    type: object
    additionalProperties: false
    required: [apiVersion, kind, name]
    allOf: { $ref: "#/definitions/apiOfKind" }
    properties:
      apiVersion:
        description: v1, or security.gardener.cloud/v1alpha1 for a WorkloadIdentity.
        type: string
      kind:
        description: The kind of the object.
        type: string
        enum: [Secret, ConfigMap, WorkloadIdentity]
      name: { description: Its name in the project's namespace., $ref: "formats.yaml#/definitions/dnsName" }
  toleration:
    type: object
    additionalProperties: false
    required: [key]
    properties:
      key: { description: The key of the seed's taint., $ref: "formats.yaml#/definitions/labelKey" }
      value:
        description: Its value. Without one, any value is accepted.
        $ref: "formats.yaml#/definitions/labelValue"
  accessRestriction:
    type: object
    additionalProperties: false
    properties:
      name: { description: A restriction that the profile lists for the region., type: string }
      options:
        description: Its settings, which the landscape's operator defines.
        $ref: "../common.yaml#/definitions/stringMap"
