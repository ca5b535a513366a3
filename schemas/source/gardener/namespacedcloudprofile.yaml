$id: namespacedcloudprofile-core-v1beta1.json
title: NamespacedCloudProfile
description: One project's additions to a CloudProfile. Only the fields that provider-admission reads are described.
type: object
properties:
  apiVersion: { type: string, const: core.gardener.cloud/v1beta1 }
  kind: { type: string, const: NamespacedCloudProfile }
  metadata: { $ref: "definitions.yaml#/definitions/metadata" }
  spec:
    type: object
    properties:
      parent:
        description: The CloudProfile that this one extends.
        type: object
        properties:
          kind: { type: string }
          name: { type: string }
      machineImages: { $ref: "definitions.yaml#/definitions/machineImages" }
      machineTypes: { $ref: "definitions.yaml#/definitions/machineTypes" }
      providerConfig: { tsType: unknown }
  status:
    type: object
    properties:
      observedGeneration: { type: integer }
      cloudProfileSpec: { description: "The parent merged with this profile, as Gardener wrote it.", tsType: unknown }
