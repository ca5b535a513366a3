# Structures that Gardener's own kinds and several providers' configs share.
definitions:
  capabilities:
    title: Capabilities
    description: The supported values, by the name of a capability in spec.machineCapabilities.
    type: object
    additionalProperties: { $ref: "../common.yaml#/definitions/strings" }
  nodeTemplate:
    title: NodeTemplate
    description: What a node of this pool offers, for the autoscaler to scale from zero.
    type: object
    additionalProperties: false
    properties:
      capacity:
        description: Resources of the machine, such as cpu, gpu and memory.
        type: object
        additionalProperties: { $ref: "../common.yaml#/definitions/quantity" }
      virtualCapacity:
        description: Extended resources, as whole numbers.
        type: object
        additionalProperties: { $ref: "../common.yaml#/definitions/quantity" }
  cloudControllerManager:
    title: CloudControllerManager
    description: Settings of the cloud controller manager.
    type: object
    additionalProperties: false
    properties:
      featureGates:
        description: Kubernetes feature gates, by name.
        type: object
        additionalProperties: { type: boolean }
