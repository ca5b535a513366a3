$id: gcp-worker-config.json
title: WorkerConfig
description: One pool of a Shoot on GCP, at spec.provider.workers[].providerConfig. Most changes replace its machines.
type: object
additionalProperties: false
required: [apiVersion, kind]
properties:
  apiVersion: { $ref: "definitions.yaml#/definitions/apiVersion" }
  kind: { type: string, const: WorkerConfig }
  nodeTemplate: { $ref: "../gardener/definitions.yaml#/definitions/nodeTemplate" }
  gpu:
    description: The GPUs of each machine.
    type: object
    additionalProperties: false
    properties:
      acceleratorType: { type: string, description: "A GPU type of the pool's zones, such as nvidia-tesla-t4." }
      count: { $ref: "../common.yaml#/definitions/int32" }
  volume:
    description: Settings of all the pool's disks.
    type: object
    additionalProperties: false
    properties:
      interface:
        description: NVME or SCSI. Required for data volumes of type SCRATCH, and only for those.
        type: string
      encryption:
        description: A customer-managed key. Not with data volumes of type SCRATCH.
        type: object
        additionalProperties: false
        properties:
          kmsKeyName: { type: string, description: projects/PROJECT/locations/REGION/keyRings/RING/cryptoKeys/KEY }
          kmsKeyServiceAccount: { type: string, description: The service account that uses the key. }
  bootVolume:
    title: DiskSettings
    description: Settings of the boot disk.
    type: object
    additionalProperties: false
    properties:
      provisionedIops:
        description: For pd-extreme, hyperdisk-extreme and hyperdisk-balanced.
        $ref: "../common.yaml#/definitions/int64"
      provisionedThroughput:
        description: In MiB per second, for hyperdisk-throughput and hyperdisk-balanced.
        $ref: "../common.yaml#/definitions/int64"
      storagePool: { type: string, description: The storage pool in which the disk is created. }
  dataVolumes:
    description: Settings of the pool's data volumes.
    type: array
    items:
      title: DataVolumeSettings
      type: object
      additionalProperties: false
      properties:
        name: { type: string, description: The name of one of the pool's dataVolumes. }
        sourceImage: { type: string, description: The image from which the disk is created. }
        provisionedIops:
          description: For pd-extreme, hyperdisk-extreme and hyperdisk-balanced.
          $ref: "../common.yaml#/definitions/int64"
        provisionedThroughput:
          description: In MiB per second, for hyperdisk-throughput and hyperdisk-balanced.
          $ref: "../common.yaml#/definitions/int64"
        storagePool: { type: string, description: The storage pool in which the disk is created. }
  minCpuPlatform: { type: string, description: "The oldest CPU platform to run on, such as Intel Ice Lake." }
  serviceAccount:
    description: An existing service account for the machines.
    type: object
    additionalProperties: false
    properties:
      email: { type: string }
      scopes:
        description: Whole URLs, such as https://www.googleapis.com/auth/cloud-platform.
        $ref: "../common.yaml#/definitions/strings"
  advancedMachineFeatures:
    type: object
    additionalProperties: false
    properties:
      enableNestedVirtualization: { type: boolean, description: Whether the machines can run virtual machines. }
