$id: cloudprofile-core-v1beta1.json
title: CloudProfile
description: What a Gardener landscape offers on one provider.
x-rule: gardener/profile-entries
type: object
additionalProperties: false
properties:
  apiVersion: { type: string, const: core.gardener.cloud/v1beta1 }
  kind: { type: string, const: CloudProfile }
  metadata: { $ref: "formats.yaml#/definitions/objectMeta" }
  spec:
    title: CloudProfileSpec
    type: object
    additionalProperties: false
    required: [type]
    properties:
      type:
        description: The infrastructure provider. It decides which config applies.
        $ref: "profile-definitions.yaml#/definitions/plainName"
      kubernetes: { $ref: "profile-definitions.yaml#/definitions/kubernetes" }
      regions:
        description: The regions that Shoots may use.
        type: array
        items:
          title: Region
          type: object
          additionalProperties: false
          required: [name]
          properties:
            name: { description: The provider's name for the region., $ref: "formats.yaml#/definitions/text" }
            labels:
              description: Facts about the region, for extensions and dashboards.
              $ref: "formats.yaml#/definitions/labels"
            accessRestrictions:
              description: The access restrictions that a Shoot in this region may ask for.
              type: array
              items:
                type: object
                additionalProperties: false
                properties:
                  name: { description: "The name of the restriction, such as eu-access-only.", type: string }
            zones:
              description: The availability zones that pools may use.
              type: array
              items:
                title: AvailabilityZone
                type: object
                additionalProperties: false
                required: [name]
                properties:
                  name: { description: The provider's name for the zone., $ref: "formats.yaml#/definitions/text" }
                  unavailableMachineTypes:
                    description: The machine types that this zone lacks.
                    $ref: "../common.yaml#/definitions/strings"
                  unavailableVolumeTypes:
                    description: The volume types that this zone lacks.
                    $ref: "../common.yaml#/definitions/strings"
      machineCapabilities:
        description: The capabilities by which images and machine types are matched, with all their values.
        x-rule: gardener/profile-capabilities
        type: array
        items:
          title: CapabilityDefinition
          type: object
          additionalProperties: false
          required: [name, values]
          properties:
            name:
              description: One capability must be architecture.
              $ref: "profile-definitions.yaml#/definitions/plainName"
            values:
              description: All its values, the preferred one first.
              type: array
              minItems: 1
              items: { $ref: "profile-definitions.yaml#/definitions/plainName" }
      machineImages: { $ref: "profile-definitions.yaml#/definitions/machineImages" }
      machineTypes: { $ref: "profile-definitions.yaml#/definitions/machineTypes" }
      volumeTypes: { $ref: "profile-definitions.yaml#/definitions/volumeTypes" }
      limits: { $ref: "profile-definitions.yaml#/definitions/limits" }
      caBundle: { $ref: "profile-definitions.yaml#/definitions/caBundle" }
      seedSelector: { $ref: "formats.yaml#/definitions/seedSelector" }
      bastion:
        description: The machine through which users reach nodes by SSH.
        type: object
        additionalProperties: false
        properties:
          machineImage:
            description: One of this profile's images, with a version that is classified as supported.
            type: object
            additionalProperties: false
            properties:
              name: { description: A name in spec.machineImages., type: string }
              version: { description: The default is the highest supported version., type: string }
          machineType:
            description: One of this profile's machine types.
            type: object
            additionalProperties: false
            properties:
              name: { description: A name in spec.machineTypes., type: string }
      controlPlane:
        description: What Shoots may choose for their control plane.
        type: object
        additionalProperties: false
        properties:
          allowZonePinning: { description: A Shoot may set spec.controlPlane.zones., type: boolean }
      providerConfig: { description: The provider's CloudProfileConfig., tsType: unknown }
  status: { description: Written by Gardener., tsType: unknown }
