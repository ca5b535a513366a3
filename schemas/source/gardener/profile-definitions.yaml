# What a CloudProfile and a NamespacedCloudProfile have in common.
definitions:
  plainName:
    type: string
    pattern: '^[A-Za-z0-9]([\w.-]{0,61}[A-Za-z0-9])?$'
    patternErrorMessage: use up to 63 letters, digits, "_", "." and "-", with a letter or digit at both ends
  imageVersion:
    type: string
    maxLength: 256
    pattern: '^v?\d{1,19}(\.\d{1,19}){0,2}(-(0|[1-9]\d*|\d*[A-Za-z-][\dA-Za-z-]*)(\.(0|[1-9]\d*|\d*[A-Za-z-][\dA-Za-z-]*))*)?(\+[\dA-Za-z-]+(\.[\dA-Za-z-]+)*)?$'
    patternErrorMessage: use a semantic version, such as 1877.4.0 or 24.04
  classification:
    description: >-
      Maintenance prefers a supported version, and never picks a preview. Without a classification, a version counts as
      supported.
    type: string
    enum: [preview, supported, deprecated]
  expirationDate:
    description: From this time on, no new Shoot can use the version, and maintenance moves the others off it.
    $ref: "formats.yaml#/definitions/time"
  lifecycle:
    description: >-
      The classifications of the version over time, in place of classification and expirationDate. It needs Gardener's
      feature gate VersionClassificationLifecycle.
    type: array
    items:
      title: LifecycleStage
      type: object
      additionalProperties: false
      required: [classification]
      properties:
        classification:
          description: The stages come in the order of these values.
          type: string
          enum: [preview, supported, deprecated, expired]
        startTime:
          description: When the stage begins. Only the first stage may leave it out.
          $ref: "formats.yaml#/definitions/time"
  kubernetes:
    title: OfferedKubernetes
    description: The Kubernetes versions that Shoots may use. A NamespacedCloudProfile can only move their dates.
    x-rule: gardener/profile-versions
    type: object
    additionalProperties: false
    properties:
      versions:
        description: The highest version must not expire.
        type: array
        items:
          title: ExpirableVersion
          type: object
          additionalProperties: false
          required: [version]
          properties:
            version:
              description: A version with all three parts.
              type: string
              pattern: '^\d{1,19}\.\d{1,19}\.\d{1,19}$'
              patternErrorMessage: use three numbers, such as 1.34.2
            classification: { $ref: "#/definitions/classification" }
            expirationDate: { $ref: "#/definitions/expirationDate" }
            lifecycle: { $ref: "#/definitions/lifecycle" }
  machineImages:
    description: The operating system images that Shoots may use. The first is the default.
    type: array
    items:
      title: OfferedImage
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name:
          description: The type of the operating system's extension, such as gardenlinux.
          $ref: "#/definitions/plainName"
        updateStrategy:
          description: The highest part of the version that an automatic update may raise. The default is major.
          type: string
          enum: [patch, minor, major]
        versions:
          description: The versions of this image.
          x-rule: gardener/profile-versions
          type: array
          items:
            title: OfferedVersion
            type: object
            additionalProperties: false
            required: [version]
            properties:
              version:
                description: The provider config maps it to an image in the cloud.
                $ref: "#/definitions/imageVersion"
              classification: { $ref: "#/definitions/classification" }
              expirationDate: { $ref: "#/definitions/expirationDate" }
              lifecycle: { $ref: "#/definitions/lifecycle" }
              architectures:
                description: The CPU architectures that it is built for. In a CloudProfile, the default is amd64.
                x-rule: gardener/profile-capabilities
                type: array
                items: { type: string, enum: [amd64, arm64] }
              capabilityFlavors:
                description: One map of capabilities per build of this version. Filled in from the provider config.
                type: array
                items: { $ref: "definitions.yaml#/definitions/capabilities" }
              cri:
                description: The container runtimes in the image. In a CloudProfile, the default is containerd.
                type: array
                items:
                  title: OfferedCri
                  type: object
                  additionalProperties: false
                  required: [name]
                  properties:
                    name: { description: The runtime that the kubelet talks to., type: string, enum: [containerd] }
                    containerRuntimes:
                      description: Further runtimes that a pool may ask for.
                      type: array
                      items:
                        type: object
                        additionalProperties: false
                        required: [type]
                        properties:
                          type:
                            description: The type of the runtime's extension, such as gvisor.
                            $ref: "#/definitions/plainName"
                          providerConfig: { description: Settings for that extension., tsType: unknown }
              kubeletVersionConstraint:
                description: The Kubernetes versions that a pool with this image version may have.
                type: string
                maxLength: 512
                # Terms such as ">= 1.33" or "1.30 - 1.33", joined by spaces, commas or "||".
                pattern: '^\s*(([!<>]?=|=?[<>]|~>?|\^)\s*)?v?(\d+|[xX*])(\.(\d+|[xX*])){0,2}([-+][\dA-Za-z.+-]+)?(\s+-\s+v?[\dxX*][\dA-Za-z*.+-]*)?((\s*(,|\|\|)\s*|\s+)(([!<>]?=|=?[<>]|~>?|\^)\s*)?v?(\d+|[xX*])(\.(\d+|[xX*])){0,2}([-+][\dA-Za-z.+-]+)?(\s+-\s+v?[\dxX*][\dA-Za-z*.+-]*)?)*\s*$'
                patternErrorMessage: use a range of versions, such as "< 1.34" or ">= 1.32, < 1.35"
              inPlaceUpdates:
                description: Whether a running machine can be updated to this version.
                type: object
                additionalProperties: false
                properties:
                  supported: { description: Pools with an in-place update strategy may use it., type: boolean }
                  minVersionForUpdate:
                    description: The lowest version from which a machine can be updated to this one.
                    $ref: "#/definitions/imageVersion"
  machineTypes:
    description: The machine types that Shoots may use.
    type: array
    items:
      title: OfferedMachineType
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: { description: The provider's name for the type., $ref: "#/definitions/plainName" }
        cpu: { description: The number of CPUs., $ref: "formats.yaml#/definitions/nonNegativeQuantity" }
        gpu: { description: The number of GPUs., $ref: "formats.yaml#/definitions/nonNegativeQuantity" }
        memory: { description: "The memory, such as 16Gi.", $ref: "formats.yaml#/definitions/nonNegativeQuantity" }
        usable: { description: "With false, no further pool can take this type. The default is true.", type: boolean }
        architecture:
          description: amd64 or arm64. Without machineCapabilities, the default is amd64.
          type: string
          examples: [amd64, arm64]
        capabilities: { $ref: "definitions.yaml#/definitions/capabilities" }
        storage:
          description: The root disk that comes with the type. It has either a size or a minSize.
          type: object
          additionalProperties: false
          properties:
            class: { description: "The class of the disk, such as standard.", type: string }
            type: { description: The volume type of the disk., type: string }
            size: { description: The fixed size of the disk., $ref: "formats.yaml#/definitions/nonNegativeQuantity" }
            minSize:
              description: The smallest size that a pool may ask for.
              $ref: "formats.yaml#/definitions/nonNegativeQuantity"
        machineControllerManager:
          description: Defaults for the pools of this type.
          type: object
          additionalProperties: false
          properties:
            machineCreationTimeout:
              description: How long a new machine may take to join the cluster.
              $ref: "formats.yaml#/definitions/duration"
  volumeTypes:
    description: The volume types that Shoots may use.
    type: array
    items:
      title: OfferedVolumeType
      type: object
      additionalProperties: false
      required: [name, class]
      properties:
        name:
          description: The provider's name for the type.
          type: string
          pattern: '^[\w.-]{1,63}$'
          patternErrorMessage: use up to 63 letters, digits, "_", "." and "-"
        class: { description: "Quotas count storage by class: standard or premium.", $ref: "#/definitions/plainName" }
        usable: { description: "With false, no further pool can take this type. The default is true.", type: boolean }
        minSize:
          description: The smallest root volume of this type.
          $ref: "formats.yaml#/definitions/nonNegativeQuantity"
  limits:
    title: ProfileLimits
    description: Limits for each Shoot that uses the profile.
    type: object
    additionalProperties: false
    properties:
      maxNodesTotal:
        description: The most nodes of one Shoot. A CloudProfile cannot lower it.
        $ref: "../common.yaml#/definitions/int32"
        minimum: 1
  caBundle:
    description: Certificates in PEM that every node trusts.
    type: string
