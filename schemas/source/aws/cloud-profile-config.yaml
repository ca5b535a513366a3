$id: aws-cloud-profile-config.json
title: CloudProfileConfig
description: The AWS settings of a Gardener landscape, at spec.providerConfig of a profile.
type: object
additionalProperties: false
required: [apiVersion, kind]
properties:
  apiVersion: { $ref: "definitions.yaml#/definitions/apiVersion" }
  kind: { type: string, const: CloudProfileConfig }
  machineImages:
    description: The AMIs of each version in spec.machineImages.
    type: array
    items:
      title: ImageMapping
      type: object
      additionalProperties: false
      properties:
        name: { type: string }
        versions:
          description: One entry for each version.
          type: array
          items:
            title: ImageEntry
            type: object
            additionalProperties: false
            properties:
              version: { type: string }
              regions: { $ref: "#/definitions/regions" }
              capabilityFlavors:
                description: The AMIs for each set of capabilities, instead of the entry's own regions.
                type: array
                items:
                  title: ImageFlavor
                  type: object
                  additionalProperties: false
                  properties:
                    capabilities: { $ref: "../gardener/definitions.yaml#/definitions/capabilities" }
                    regions: { $ref: "#/definitions/regions" }
definitions:
  regions:
    description: One AMI for each region and architecture.
    type: array
    items:
      title: RegionImage
      type: object
      additionalProperties: false
      properties:
        name: { type: string, description: The region. }
        ami: { type: string }
        architecture: { type: string, description: amd64 (the default) or arm64. Not in a flavor. }
