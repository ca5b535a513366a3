# The kubeadm config that control planes and bootstrap templates hold.
spec:
  $ref: "shared.yaml#/object"
  title: KubeadmConfigSpec
  description: The settings of kubeadm, and what else is done to a machine when it first boots.
  properties:
    clusterConfiguration: { $ref: "#/clusterConfiguration" }
    initConfiguration: { $ref: "#/initConfiguration" }
    joinConfiguration: { $ref: "#/joinConfiguration" }
    bootCommands: &commands
      $ref: "shared.yaml#/list"
      maxItems: 1000
      items: &script { type: string, minLength: 1, maxLength: 10240 }
    preKubeadmCommands: *commands
    postKubeadmCommands: *commands
    files:
      $ref: "shared.yaml#/list"
      description: Files to write. Each has content or contentFrom.
      maxItems: 200
      items:
        $ref: "shared.yaml#/plainObject"
        required: [path]
        properties:
          path: &text512 { $ref: "shared.yaml#/text512" }
          owner: &text256 { $ref: "shared.yaml#/text256" }
          permissions: { type: string, minLength: 1, maxLength: 16, description: 'In quotes, such as "0644".' }
          encoding: { type: string, enum: [base64, gzip, gzip+base64] }
          append: { type: boolean }
          content: *script
          contentFormat: { type: string, enum: [Raw, Template] }
          contentFrom: &fromSecret
            $ref: "shared.yaml#/plainObject"
            title: SecretSource
            required: [secret]
            properties:
              secret:
                $ref: "shared.yaml#/plainObject"
                required: [name, key]
                properties: { name: &text253 { $ref: "shared.yaml#/text253" }, key: *text256 }
    users:
      $ref: "shared.yaml#/list"
      items:
        $ref: "shared.yaml#/plainObject"
        required: [name]
        properties:
          name: *text256
          gecos: *text256
          groups: *text256
          primaryGroup: *text256
          homeDir: *text256
          shell: *text256
          sudo: *text256
          passwd: *text256
          passwdFrom: *fromSecret
          inactive: { type: boolean }
          lockPassword: { type: boolean }
          sshAuthorizedKeys: { type: array, maxItems: 100, items: { type: string, minLength: 1, maxLength: 2048 } }
    diskSetup: { $ref: "#/diskSetup" }
    mounts:
      $ref: "shared.yaml#/list"
      description: Each entry has the fields of a line of /etc/fstab.
      items: { type: array, items: *text512, v1beta2: { minItems: 1, maxItems: 100 } }
    ntp:
      $ref: "shared.yaml#/object"
      properties:
        enabled: { type: boolean }
        servers: { type: array, maxItems: 100, items: *text512 }
    format: { type: string, enum: [cloud-config, ignition] }
    ignition:
      $ref: "shared.yaml#/object"
      description: Only with the format ignition.
      properties:
        containerLinuxConfig:
          $ref: "shared.yaml#/object"
          properties:
            additionalConfig: { type: string, minLength: 1, maxLength: 32768 }
            strict: { type: boolean }
    verbosity: { $ref: "shared.yaml#/int32" }
    useExperimentalRetryJoin: { type: boolean, only: v1beta1 }

diskSetup:
  $ref: "shared.yaml#/object"
  properties:
    partitions:
      type: array
      maxItems: 100
      items:
        $ref: "shared.yaml#/plainObject"
        required: [device, layout]
        v1beta2:
          required: [device]
          oneOf: [{ required: [layout] }, { required: [diskLayout] }]
          errorMessage: set exactly one of layout and diskLayout in it
        properties:
          device: *text256
          overwrite: { type: boolean }
          tableType: { type: string, enum: [mbr, gpt] }
          layout: { type: boolean, description: True makes one partition of the whole disk. }
          diskLayout:
            $ref: "shared.yaml#/list"
            minItems: 1
            items:
              $ref: "shared.yaml#/plainObject"
              required: [percentage]
              properties:
                percentage: { type: integer, minimum: 1, maximum: 100 }
                partitionType:
                  type: string
                  pattern: '^(Linux(Swap|RAID|Extended)?|LVM|Fat32|NTFS|[\dA-Fa-f]{8}(-[\dA-Fa-f]{4}){3}-[\dA-Fa-f]{12})$'
                  patternErrorMessage: use Linux, LinuxSwap, LinuxRAID, LinuxExtended, LVM, Fat32, NTFS or a GUID
    filesystems:
      type: array
      maxItems: 100
      items:
        $ref: "shared.yaml#/plainObject"
        required: [device, filesystem]
        properties:
          device: *text256
          filesystem: &text128 { type: string, minLength: 1, maxLength: 128 }
          partition: *text128
          replaceFS: *text128
          label: *text512
          overwrite: { type: boolean }
          extraOpts: { type: array, maxItems: 100, items: *text256 }

flags:
  description: Command-line flags, without their dashes.
  tsType: "Record<string, string> | { name?: string; value?: string }[]"
  v1beta1: { $ref: "shared.yaml#/stringMap" }
  v1beta2:
    type: array
    minItems: 1
    maxItems: 100
    x-uniqueBy: [name]
    items:
      $ref: "shared.yaml#/plainObject"
      required: [name, value]
      properties: { name: *text256, value: { type: string, maxLength: 1024 } }
environment:
  $ref: "shared.yaml#/list"
  items:
    $ref: "shared.yaml#/plainObject"
    title: EnvironmentVariable
    required: [name]
    properties:
      name: { type: string }
      value: { type: string }
      valueFrom:
        $ref: "shared.yaml#/plainObject"
        properties:
          configMapKeyRef: &entry
            $ref: "shared.yaml#/plainObject"
            required: [key]
            properties: { name: { type: string }, key: { type: string }, optional: { type: boolean } }
          secretKeyRef: *entry
          fieldRef:
            $ref: "shared.yaml#/plainObject"
            required: [fieldPath]
            properties: { apiVersion: { type: string }, fieldPath: { type: string } }
          fileKeyRef:
            $ref: "shared.yaml#/plainObject"
            required: [volumeName, path, key]
            properties:
              volumeName: { type: string }
              path: { type: string }
              key: { type: string }
              optional: { type: boolean }
          resourceFieldRef:
            $ref: "shared.yaml#/plainObject"
            required: [resource]
            properties:
              containerName: { type: string }
              resource: { type: string }
              divisor: { $ref: "../common.yaml#/definitions/quantity", type: [string, integer] }
componentFields:
  extraArgs: { $ref: "#/flags" }
  extraEnvs: { $ref: "#/environment" }
  extraVolumes:
    $ref: "shared.yaml#/list"
    items:
      $ref: "shared.yaml#/plainObject"
      title: HostPathMount
      required: [name, hostPath, mountPath]
      properties:
        name: *text512
        hostPath: *text512
        mountPath: *text512
        pathType: { type: string }
        readOnly: { type: boolean }

clusterConfiguration:
  $ref: "shared.yaml#/object"
  title: ClusterConfiguration
  description: The settings of the control plane's components.
  properties:
    apiVersion: &oldText { type: string, only: v1beta1 }
    kind: *oldText
    clusterName: { $ref: "shared.yaml#/text63", only: v1beta1 }
    kubernetesVersion: { $ref: "shared.yaml#/text256", only: v1beta1 }
    networking:
      $ref: "shared.yaml#/object"
      only: v1beta1
      properties:
        dnsDomain: *text253
        podSubnet: &text1024 { $ref: "shared.yaml#/text1024" }
        serviceSubnet: *text1024
    apiServer:
      $ref: "shared.yaml#/object"
      properties:
        $ref: "#/componentFields"
        certSANs: &hostNames { $ref: "shared.yaml#/list", items: *text253 }
        timeoutForControlPlane: { $ref: "shared.yaml#/duration" }
    controllerManager: &component { $ref: "shared.yaml#/object", properties: { $ref: "#/componentFields" } }
    scheduler: *component
    dns:
      $ref: "shared.yaml#/object"
      description: The image of CoreDNS.
      properties: { imageRepository: *text512, imageTag: *text256 }
    etcd:
      $ref: "shared.yaml#/object"
      description: Set local or external. A control plane cannot move between them.
      properties:
        local:
          $ref: "shared.yaml#/object"
          properties:
            imageRepository: *text512
            imageTag: *text256
            dataDir: *text512
            extraArgs: { $ref: "#/flags" }
            extraEnvs: { $ref: "#/environment" }
            serverCertSANs: *hostNames
            peerCertSANs: *hostNames
        external:
          $ref: "shared.yaml#/plainObject"
          required: [endpoints, caFile, certFile, keyFile]
          properties:
            endpoints: &fewTexts { $ref: "shared.yaml#/list", maxItems: 50, items: *text512 }
            caFile: *text512
            certFile: *text512
            keyFile: *text512
    controlPlaneEndpoint: *text512
    certificatesDir: *text512
    imageRepository: *text512
    featureGates: { type: object, additionalProperties: { type: boolean } }
    certificateValidityPeriodDays: { type: integer, minimum: 1, maximum: 1095 }
    caCertificateValidityPeriodDays: { type: integer, minimum: 1, maximum: 36500 }
    encryptionAlgorithm: { type: string, enum: [ECDSA-P256, ECDSA-P384, RSA-2048, RSA-3072, RSA-4096] }

endpoint:
  $ref: "shared.yaml#/object"
  properties:
    advertiseAddress: { type: string, minLength: 1, maxLength: 39 }
    bindPort: { $ref: "shared.yaml#/int32", v1beta2: { minimum: 1 } }
nodeFields:
  apiVersion: *oldText
  kind: *oldText
  nodeRegistration:
    $ref: "shared.yaml#/object"
    title: NodeRegistration
    properties:
      name: *text253
      criSocket: *text512
      kubeletExtraArgs: { $ref: "#/flags" }
      ignorePreflightErrors: *fewTexts
      imagePullPolicy: { type: string, enum: [Always, IfNotPresent, Never] }
      imagePullSerial: { type: boolean }
      taints:
        description: "[] means none. Without the field, kubeadm taints the control plane."
        type: array
        maxItems: 100
        items:
          $ref: "shared.yaml#/plainObject"
          required: [key, effect]
          properties:
            key: { type: string }
            value: { type: string }
            effect: { type: string }
            timeAdded: { $ref: "shared.yaml#/time" }
  patches: { $ref: "shared.yaml#/object", properties: { directory: *text512 } }
  skipPhases: { $ref: "shared.yaml#/texts256", maxItems: 50 }
  timeouts:
    $ref: "shared.yaml#/object"
    title: Timeouts
    only: v1beta2
    properties:
      controlPlaneComponentHealthCheckSeconds: &seconds { $ref: "shared.yaml#/seconds" }
      kubeletHealthCheckSeconds: *seconds
      kubernetesAPICallSeconds: *seconds
      etcdAPICallSeconds: *seconds
      tlsBootstrapSeconds: *seconds
      discoverySeconds: *seconds

initConfiguration:
  $ref: "shared.yaml#/object"
  description: The settings of the cluster's first machine.
  properties:
    $ref: "#/nodeFields"
    localAPIEndpoint: { $ref: "#/endpoint" }
    bootstrapTokens:
      $ref: "shared.yaml#/list"
      items:
        $ref: "shared.yaml#/plainObject"
        required: [token]
        properties:
          token: { type: string, v1beta2: { minLength: 1, maxLength: 23 } }
          description: *text512
          ttl: { $ref: "shared.yaml#/duration" }
          ttlSeconds: { $ref: "shared.yaml#/seconds", only: v1beta2 }
          expires: { $ref: "shared.yaml#/time" }
          usages: { $ref: "shared.yaml#/texts256" }
          groups: { $ref: "shared.yaml#/texts256" }

joinConfiguration:
  $ref: "shared.yaml#/object"
  description: The settings of every other machine.
  properties:
    $ref: "#/nodeFields"
    caCertPath: *text512
    controlPlane: { $ref: "shared.yaml#/plainObject", properties: { localAPIEndpoint: { $ref: "#/endpoint" } } }
    discovery:
      $ref: "shared.yaml#/object"
      description: How a machine finds the cluster. Cluster API fills it in by default.
      properties:
        timeout: { $ref: "shared.yaml#/duration" }
        tlsBootstrapToken: *text512
        bootstrapToken:
          $ref: "shared.yaml#/object"
          properties:
            token: *text512
            apiServerEndpoint: *text512
            caCertHashes: &texts512 { $ref: "shared.yaml#/list", items: *text512 }
            unsafeSkipCAVerification: { type: boolean }
        file:
          $ref: "shared.yaml#/plainObject"
          required: [kubeConfigPath]
          properties: { kubeConfigPath: *text512, kubeConfig: { $ref: "#/kubeConfig" } }

kubeConfig:
  $ref: "shared.yaml#/plainObject"
  required: [user]
  properties:
    cluster:
      $ref: "shared.yaml#/object"
      properties:
        server: *text512
        tlsServerName: *text512
        proxyURL: *text512
        insecureSkipTLSVerify: { type: boolean }
        certificateAuthorityData:
          type: string
          minLength: 1
          maxLength: 51200
          pattern: '^[A-Za-z\d+/=\r\n]*$'
          patternErrorMessage: encode it in base64
    user:
      $ref: "shared.yaml#/object"
      properties:
        authProvider:
          $ref: "shared.yaml#/plainObject"
          required: [name]
          properties: { name: *text256, config: { $ref: "shared.yaml#/stringMap" } }
        exec:
          $ref: "shared.yaml#/plainObject"
          required: [command]
          properties:
            apiVersion: *text512
            command: *text1024
            args: *texts512
            provideClusterInfo: { type: boolean }
            env:
              $ref: "shared.yaml#/list"
              items:
                $ref: "shared.yaml#/plainObject"
                required: [name, value]
                properties: { name: *text512, value: *text512 }
