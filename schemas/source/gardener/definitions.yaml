# Structures that Gardener's own kinds and several providers' configs share.
definitions:
  metadata:
    title: ObjectMeta
    type: object
    properties:
      name: { type: string }
      namespace: { type: string }
      uid: { type: string }
      generation: { type: integer }
      deletionTimestamp: { type: string }
      labels: { $ref: "../common.yaml#/definitions/stringMap" }
      annotations: { $ref: "../common.yaml#/definitions/stringMap" }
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
  machineImages:
    description: The operating system images that Shoots may use.
    type: array
    items:
      title: OfferedImage
      type: object
      properties:
        name: { type: string }
        versions:
          type: array
          items:
            title: OfferedVersion
            type: object
            properties:
              version: { type: string }
              architectures: { $ref: "../common.yaml#/definitions/strings" }
              capabilityFlavors:
                description: One map of capabilities per build of this version. Filled in from the provider config.
                type: array
                items: { $ref: "#/definitions/capabilities" }
  machineTypes:
    description: The machine types that Shoots may use.
    type: array
    items:
      title: OfferedMachineType
      type: object
      properties:
        name: { type: string }
        architecture: { type: string }
        capabilities: { $ref: "#/definitions/capabilities" }
