$id: gcp-cloud-profile-config.json
title: CloudProfileConfig
description: The GCP settings of a Gardener landscape, at spec.providerConfig of a profile.
type: object
additionalProperties: false
required: [apiVersion, kind]
properties:
  apiVersion: { $ref: "definitions.yaml#/definitions/apiVersion" }
  kind: { type: string, const: CloudProfileConfig }
  machineImages:
    description: The GCP image of each version in spec.machineImages.
    type: array
    items:
      title: ImageMapping
      type: object
      additionalProperties: false
      properties:
        name: { type: string }
        versions:
          description: One entry for each version and architecture, or one with flavors.
          type: array
          items:
            title: ImageEntry
            type: object
            additionalProperties: false
            properties:
              version: { type: string }
              architecture: { type: string, description: amd64 (the default) or arm64. }
              image: { type: string, description: projects/PROJECT/global/images/IMAGE }
              capabilityFlavors:
                description: One image per set of capabilities, instead of the entry's own image.
                type: array
                items:
                  title: ImageFlavor
                  type: object
                  additionalProperties: false
                  properties:
                    capabilities: { $ref: "../gardener/definitions.yaml#/definitions/capabilities" }
                    image: { type: string, description: projects/PROJECT/global/images/IMAGE }
