$id: namespacedcloudprofile-core-v1beta1.json
title: NamespacedCloudProfile
description: One project's additions to a CloudProfile.
x-rule: gardener/profile-entries
type: object
additionalProperties: false
properties:
  apiVersion: { type: string, const: core.gardener.cloud/v1beta1 }
  kind: { type: string, const: NamespacedCloudProfile }
  metadata: { $ref: "formats.yaml#/definitions/objectMeta" }
  spec:
    title: NamespacedCloudProfileSpec
    type: object
    additionalProperties: false
    properties:
      parent:
        description: The CloudProfile that this one extends. It cannot change.
        type: object
        additionalProperties: false
        properties:
          kind: { description: Always CloudProfile., type: string, examples: [CloudProfile] }
          name: { description: The name of the CloudProfile., type: string }
      kubernetes: { $ref: "profile-definitions.yaml#/definitions/kubernetes" }
      machineImages: { $ref: "profile-definitions.yaml#/definitions/machineImages" }
      machineTypes: { $ref: "profile-definitions.yaml#/definitions/machineTypes" }
      volumeTypes: { $ref: "profile-definitions.yaml#/definitions/volumeTypes" }
      limits: { $ref: "profile-definitions.yaml#/definitions/limits" }
      caBundle: { $ref: "profile-definitions.yaml#/definitions/caBundle" }
      providerConfig: { description: Additions to the parent's CloudProfileConfig., tsType: unknown }
  status:
    description: Written by Gardener.
    type: object
    properties:
      observedGeneration: { type: integer }
      cloudProfileSpec: { description: "The parent merged with this profile, as Gardener wrote it.", tsType: unknown }
