# What Cluster API's kinds share. Each source describes v1beta1 and v1beta2: see scripts/generate/schema-sources.ts.

# v1beta2 refuses most empty objects and lists.
object: { type: object, additionalProperties: false, v1beta2: { minProperties: 1 } }
list: { type: array, maxItems: 100, v1beta2: { minItems: 1 } }
# This one may be empty, unless it has a required field.
plainObject: { type: object, additionalProperties: false }

text63: { type: string, minLength: 1, maxLength: 63 }
text253: { type: string, minLength: 1, maxLength: 253 }
text256: { type: string, minLength: 1, maxLength: 256 }
text512: { type: string, minLength: 1, maxLength: 512 }
text1024: { type: string, minLength: 1, maxLength: 1024 }
texts256: { $ref: "#/list", items: { $ref: "#/text256" } }
any: { tsType: unknown }
int32: { $ref: "../common.yaml#/definitions/int32" }
int64: { $ref: "../common.yaml#/definitions/int64" }
seconds: { $ref: "../common.yaml#/definitions/int32", minimum: 0 }
port: { $ref: "../common.yaml#/definitions/int32", v1beta2: { minimum: 1, maximum: 65535 } }
countOrPercent: { type: [integer, string] }
stringMap: { $ref: "../common.yaml#/definitions/stringMap" }
time: { $ref: "../gardener/formats.yaml#/definitions/time" }
duration: { $ref: "../gardener/formats.yaml#/definitions/duration", only: v1beta1 }
dnsName: { $ref: "../gardener/formats.yaml#/definitions/dnsName", minLength: 1 }
namespace: { $ref: "../gardener/formats.yaml#/definitions/dnsLabel" }
kindName:
  type: string
  pattern: "^[a-zA-Z]([-a-zA-Z0-9]{0,61}[a-zA-Z0-9])?$"
  patternErrorMessage: use the name of a kind, such as KubeadmConfigTemplate
groupVersion:
  type: string
  maxLength: 317
  pattern: '^[a-z0-9]([a-z0-9-]*[a-z0-9])?(\.[a-z0-9]([a-z0-9-]*[a-z0-9])?)*/[a-z]([a-z0-9-]*[a-z0-9])?$'
  patternErrorMessage: use a group and a version, such as bootstrap.cluster.x-k8s.io/v1beta2
qualifiedName:
  type: string
  maxLength: 316
  pattern: '^([a-z0-9]([a-z0-9-]*[a-z0-9])?(\.[a-z0-9]([a-z0-9-]*[a-z0-9])?)*/)?([A-Za-z0-9][\w.-]*)?[A-Za-z0-9]$'
  patternErrorMessage: >-
    use letters, digits, "_", "." and "-", with a letter or digit at both ends, after an optional prefix such as
    "example.com/"
version: { $ref: "#/text256", description: "The Kubernetes version in full, such as v1.34.1." }
failureDomain: { $ref: "#/text256", description: The zone of the machines. }
replicas: { $ref: "#/int32", description: How many machines there are. }
rolloutAfter: { $ref: "#/time", description: "Once this time has passed, machines from before it are replaced." }

coreVersion:
  type: string
  v1beta1: { const: cluster.x-k8s.io/v1beta1 }
  v1beta2: { const: cluster.x-k8s.io/v1beta2 }
controlPlaneVersion:
  type: string
  v1beta1: { const: controlplane.cluster.x-k8s.io/v1beta1 }
  v1beta2: { const: controlplane.cluster.x-k8s.io/v1beta2 }
bootstrapVersion:
  type: string
  v1beta1: { const: bootstrap.cluster.x-k8s.io/v1beta1 }
  v1beta2: { const: bootstrap.cluster.x-k8s.io/v1beta2 }

objectMeta:
  $ref: "#/plainObject"
  title: ObjectMeta
  properties:
    name: { type: string }
    generateName: { type: string }
    namespace: { type: string }
    labels: { $ref: "#/stringMap" }
    annotations: { $ref: "#/stringMap" }
    finalizers: { $ref: "../common.yaml#/definitions/strings" }
    ownerReferences: { $ref: "#/any" }
    uid: { $ref: "#/any" }
    resourceVersion: { $ref: "#/any" }
    generation: { $ref: "#/any" }
    selfLink: { $ref: "#/any" }
    creationTimestamp: { $ref: "#/any" }
    deletionTimestamp: { $ref: "#/any" }
    deletionGracePeriodSeconds: { $ref: "#/any" }
    managedFields: { $ref: "#/any" }
metadata:
  $ref: "#/object"
  title: Metadata
  description: Labels and annotations for the objects that are made from this.
  properties:
    labels: { $ref: "#/stringMap" }
    annotations: { $ref: "#/stringMap" }

# A list of properties, which the two references extend.
referenceFields:
  kind: { type: string, v1beta2: { $ref: "#/kindName" } }
  name: { type: string, v1beta2: { $ref: "#/dnsName" } }
  namespace: &oldText { type: string, only: v1beta1 }
  uid: *oldText
  resourceVersion: *oldText
  fieldPath: *oldText
reference:
  $ref: "#/plainObject"
  title: ObjectReference
  description: An object in the same namespace.
  v1beta2: { required: [apiGroup, kind, name] }
  properties:
    $ref: "#/referenceFields"
    apiVersion: *oldText
    apiGroup: { $ref: "#/dnsName", only: v1beta2 }
templateReference:
  $ref: "#/plainObject"
  title: TemplateReference
  description: A template in the same namespace.
  v1beta2: { required: [apiVersion, kind, name] }
  properties:
    $ref: "#/referenceFields"
    apiVersion: { type: string, v1beta2: { $ref: "#/groupVersion" } }

gates:
  $ref: "#/list"
  description: Further conditions that must be met.
  maxItems: 32
  x-uniqueBy: [conditionType]
  items:
    $ref: "#/plainObject"
    title: Gate
    required: [conditionType]
    properties:
      conditionType: { $ref: "#/qualifiedName" }
      polarity: { type: string, enum: [Positive, Negative], description: Negative if False is the good state. }
taints:
  description: The taints of the nodes. They need the feature gate MachineTaintPropagation.
  type: array
  minItems: 1
  maxItems: 64
  x-uniqueBy: [key, effect]
  items:
    $ref: "#/plainObject"
    title: MachineTaint
    required: [key, effect, propagation]
    properties:
      key: { $ref: "#/qualifiedName", maxLength: 317 }
      value: { $ref: "../gardener/formats.yaml#/definitions/labelValue", minLength: 1 }
      effect: { type: string, enum: [NoSchedule, PreferNoSchedule, NoExecute] }
      propagation: { type: string, enum: [Always, OnInitialization] }

deletionOrder: { type: string, enum: [Random, Newest, Oldest], description: Which machines are removed first. }
deletionFields:
  nodeDrainTimeoutSeconds: { $ref: "#/seconds" }
  nodeVolumeDetachTimeoutSeconds: { $ref: "#/seconds" }
  nodeDeletionTimeoutSeconds: { $ref: "#/seconds" }
deletion:
  $ref: "#/object"
  only: v1beta2
  description: How long each step of removing a node may take.
  properties: { $ref: "#/deletionFields" }
# Lists of properties.
oldTimeouts:
  nodeDrainTimeout: { $ref: "#/duration" }
  nodeVolumeDetachTimeout: { $ref: "#/duration" }
  nodeDeletionTimeout: { $ref: "#/duration" }
nodeFields:
  $ref: "#/oldTimeouts"
  deletion: { $ref: "#/deletion" }
  taints: { $ref: "#/taints" }
workerFields:
  $ref: "#/nodeFields"
  minReadySeconds: { $ref: "#/int32", v1beta2: { minimum: 0 } }
deploymentFields:
  $ref: "#/workerFields"
  deletion:
    $ref: "#/deletion"
    properties: { $ref: "#/deletionFields", order: { $ref: "#/deletionOrder" } }
  failureDomain: { $ref: "#/failureDomain" }
  readinessGates: { $ref: "#/gates" }
  strategy: { $ref: "#/strategy", only: v1beta1 }

machineNaming:
  $ref: "#/object"
  properties:
    template: { $ref: "#/text256", description: "A Go template for the machines' names. It needs {{ .random }}." }
remediation:
  $ref: "#/object"
  properties:
    maxInFlight: { $ref: "#/countOrPercent", description: How many machines are repaired at once. }
strategy:
  $ref: "#/plainObject"
  title: DeploymentStrategy
  description: How machines are replaced.
  v1beta2: { required: [type] }
  properties:
    type: { type: string, enum: [RollingUpdate, OnDelete] }
    rollingUpdate:
      $ref: "#/object"
      properties:
        maxSurge: { $ref: "#/countOrPercent" }
        maxUnavailable: { $ref: "#/countOrPercent" }
        deletePolicy: { $ref: "#/deletionOrder", only: v1beta1 }
    remediation: { $ref: "#/remediation", only: v1beta1 }
rollout:
  $ref: "#/plainObject"
  minProperties: 1
  properties:
    after: { $ref: "#/rolloutAfter" }
    strategy: { $ref: "#/strategy", only: v1beta2 }
