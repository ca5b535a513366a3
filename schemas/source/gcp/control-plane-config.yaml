$id: gcp-control-plane-config.json
title: ControlPlaneConfig
description: The control plane of a Shoot on GCP, at spec.provider.controlPlaneConfig.
type: object
additionalProperties: false
required: [apiVersion, kind]
properties:
  apiVersion: { $ref: "definitions.yaml#/definitions/apiVersion" }
  kind: { type: string, const: ControlPlaneConfig }
  zone: { type: string, description: A zone that one of the pools uses. It cannot change. }
  cloudControllerManager: { $ref: "../gardener/definitions.yaml#/definitions/cloudControllerManager" }
  storage:
    title: Storage
    description: The cluster's storage classes.
    type: object
    additionalProperties: false
    properties:
      managedDefaultStorageClass:
        description: Whether Gardener marks one of its classes as the default one.
        type: boolean
      managedDefaultVolumeSnapshotClass:
        description: Whether Gardener marks its snapshot class as the default one.
        type: boolean
      defaultStorageClass:
        description: default, gce-sc-hdd, gce-sc-fast, or the gce-sc-hd- class of an enabled hyperdisk.
        type: string
      csiFilestore:
        description: The CSI driver for Filestore.
        type: object
        additionalProperties: false
        properties:
          enabled: { type: boolean }
      hyperDiskBalanced:
        description: The class gce-sc-hd-balanced. It takes iops and throughput.
        $ref: "#/definitions/hyperDisk"
      hyperDiskThroughput:
        description: The class gce-sc-hd-throughput. It takes throughput alone.
        $ref: "#/definitions/hyperDisk"
      hyperDiskExtreme:
        description: The class gce-sc-hd-extreme. It takes iops alone.
        $ref: "#/definitions/hyperDisk"
definitions:
  hyperDisk:
    type: object
    additionalProperties: false
    properties:
      enabled: { type: boolean }
      provisionedIopsOnCreate: { $ref: "../common.yaml#/definitions/int64", description: Operations per second. }
      provisionedThroughputOnCreate: { type: string, description: "A quantity per second, such as 140Mi." }
