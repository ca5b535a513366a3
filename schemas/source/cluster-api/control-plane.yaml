# Lists of properties that a KubeadmControlPlane shares with its template.
rolloutFields:
  after: { $ref: "shared.yaml#/rolloutAfter" }
  before:
    $ref: "shared.yaml#/object"
    properties:
      certificatesExpiryDays:
        $ref: "shared.yaml#/int32"
        description: A machine is replaced this many days before its certificates expire.
        v1beta2: { minimum: 7 }
strategyFields:
  type: { type: string, enum: [RollingUpdate] }
  rollingUpdate:
    $ref: "shared.yaml#/object"
    properties:
      maxSurge: { $ref: "shared.yaml#/countOrPercent", description: "1 adds a machine first, and 0 removes one first." }
remediation:
  $ref: "shared.yaml#/object"
  description: How often unhealthy machines are replaced.
  properties:
    maxRetry: { $ref: "shared.yaml#/int32" }
    retryPeriod: { $ref: "shared.yaml#/duration" }
    minHealthyPeriod: { $ref: "shared.yaml#/duration" }
    retryPeriodSeconds: { $ref: "shared.yaml#/seconds", only: v1beta2 }
    minHealthyPeriodSeconds: { $ref: "shared.yaml#/seconds", only: v1beta2 }
specFields:
  kubeadmConfigSpec: { $ref: "kubeadm.yaml#/spec" }
  machineNaming: { $ref: "shared.yaml#/machineNaming", only: v1beta2 }
  machineNamingStrategy: { $ref: "shared.yaml#/machineNaming", only: v1beta1 }
  remediation: { $ref: "#/remediation", only: v1beta2 }
  remediationStrategy: { $ref: "#/remediation", only: v1beta1 }
  rolloutAfter: { $ref: "shared.yaml#/rolloutAfter", only: v1beta1 }
  rolloutBefore: { $ref: "#/rolloutFields/before", only: v1beta1 }
  rolloutStrategy: { $ref: "shared.yaml#/object", only: v1beta1, properties: { $ref: "#/strategyFields" } }
machineFields:
  $ref: "shared.yaml#/oldTimeouts"
  metadata: { $ref: "shared.yaml#/metadata" }
  taints: { $ref: "shared.yaml#/taints", only: v1beta1 }
