$id: azure-control-plane-config.json
title: ControlPlaneConfig
description: The control plane of a Shoot on Azure, at spec.provider.controlPlaneConfig.
type: object
additionalProperties: false
required: [apiVersion, kind]
properties:
  apiVersion: { $ref: "definitions.yaml#/definitions/apiVersion" }
  kind: { type: string, const: ControlPlaneConfig }
  cloudControllerManager: { $ref: "../gardener/definitions.yaml#/definitions/cloudControllerManager" }
  storage:
    description: Whether Gardener marks its own classes as the default ones.
    type: object
    additionalProperties: false
    properties:
      managedDefaultStorageClass: { type: boolean }
      managedDefaultVolumeSnapshotClass: { type: boolean }
