$id: cloudprofile-core-v1beta1.json
title: CloudProfile
description: What a Gardener landscape offers on one provider. Only the fields that provider-admission reads are described.
type: object
properties:
  apiVersion: { type: string, const: core.gardener.cloud/v1beta1 }
  kind: { type: string, const: CloudProfile }
  metadata: { $ref: "definitions.yaml#/definitions/metadata" }
  spec:
    title: CloudProfileSpec
    type: object
    properties:
      type: { type: string, description: The infrastructure provider. It decides which config applies. }
      regions:
        type: array
        items:
          type: object
          properties:
            name: { type: string }
            zones:
              type: array
              items:
                type: object
                properties:
                  name: { type: string }
      machineCapabilities:
        description: The capabilities by which images and machine types are matched, with all their values.
        type: array
        items:
          title: CapabilityDefinition
          type: object
          properties:
            name: { type: string }
            values: { $ref: "../common.yaml#/definitions/strings" }
      machineImages: { $ref: "definitions.yaml#/definitions/machineImages" }
      machineTypes: { $ref: "definitions.yaml#/definitions/machineTypes" }
      providerConfig: { tsType: unknown }
