$id: aws-worker-config.json
title: WorkerConfig
description: One pool of a Shoot on AWS, at spec.provider.workers[].providerConfig. Most changes replace its machines.
type: object
additionalProperties: false
required: [apiVersion, kind]
properties:
  apiVersion: { $ref: "definitions.yaml#/definitions/apiVersion" }
  kind: { type: string, const: WorkerConfig }
  nodeTemplate: { $ref: "../gardener/definitions.yaml#/definitions/nodeTemplate" }
  volume:
    title: VolumePerformance
    description: The performance of the root volume.
    type: object
    additionalProperties: false
    properties:
      iops:
        description: Operations per second. Required for an io1 volume.
        $ref: "../common.yaml#/definitions/int32"
      throughput: { $ref: "../common.yaml#/definitions/int32", description: In MiB per second. }
  dataVolumes:
    description: Settings of the pool's data volumes.
    type: array
    items:
      title: DataVolumeSettings
      type: object
      additionalProperties: false
      properties:
        name: { type: string, description: The name of one of the pool's dataVolumes. }
        iops:
          description: Operations per second. Required for an io1 volume.
          $ref: "../common.yaml#/definitions/int32"
        throughput: { $ref: "../common.yaml#/definitions/int32", description: In MiB per second. }
        snapshotID: { type: string, description: The snapshot from which the volume is created. }
  iamInstanceProfile:
    description: An existing instance profile for the machines. Set either name or arn.
    type: object
    additionalProperties: false
    properties:
      name: { type: string }
      arn: { type: string }
  instanceMetadataOptions:
    description: Access to the instance metadata service.
    type: object
    additionalProperties: false
    properties:
      httpTokens: { type: string, description: required (IMDSv2 alone) or optional. }
      httpPutResponseHopLimit: { $ref: "../common.yaml#/definitions/int32", description: From 1 to 64. }
  cpuOptions:
    description: Set both coreCount and threadsPerCore, or neither.
    type: object
    additionalProperties: false
    properties:
      coreCount: { $ref: "../common.yaml#/definitions/int32" }
      threadsPerCore: { $ref: "../common.yaml#/definitions/int32", description: 1 or 2. }
      amdSevSnp: { type: string, description: enabled or disabled. }
  capacityReservation:
    description: Reserved capacity to run the machines on.
    type: object
    additionalProperties: false
    properties:
      capacityReservationPreference: { type: string, description: "open, none or capacity-reservations-only." }
      capacityReservationId: { type: string, description: One reservation. }
      capacityReservationResourceGroupArn: { type: string, description: "A group of reservations, instead of the id." }
  networkInterfaces:
    description: The interfaces of each machine. Each has its own pair of card and device index.
    type: array
    items:
      title: NetworkInterface
      type: object
      additionalProperties: false
      properties:
        type: { type: string, description: "interface (the default), efa or efa-only." }
        networkCardIndex: { $ref: "../common.yaml#/definitions/int64", description: From 0 (the default) to 255. }
        networkCardIndexRange:
          description: One interface on each of these cards, both ends included.
          type: object
          additionalProperties: false
          properties:
            from: { $ref: "../common.yaml#/definitions/int64" }
            to: { $ref: "../common.yaml#/definitions/int64" }
        deviceIndex: { $ref: "../common.yaml#/definitions/int64", description: 0 by default. }
        subnetID: { type: string, description: A subnet to use instead of the zone's. }
        description: { type: string }
  placement:
    description: Where AWS puts the machines.
    type: object
    additionalProperties: false
    properties:
      groupId: { type: string, description: A placement group. }
      tenancy: { type: string, description: "default, dedicated or host." }
      hostId: { type: string, description: A dedicated host. Needs the tenancy host. }
      partitionNumber:
        description: A partition of the placement group, from 1.
        $ref: "../common.yaml#/definitions/int64"
      affinity: { type: string, description: default or host. }
  instanceMarketOptions:
    description: How the machines are bought.
    type: object
    additionalProperties: false
    properties:
      marketType:
        description: spot, capacity-block, interruptible-capacity-reservation or on-demand.
        type: string
