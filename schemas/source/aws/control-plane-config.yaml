$id: aws-control-plane-config.json
title: ControlPlaneConfig
description: The control plane of a Shoot on AWS, at spec.provider.controlPlaneConfig.
type: object
additionalProperties: false
# A default may add apiVersion and kind, so they are required only after the defaults.
properties:
  apiVersion: { $ref: "definitions.yaml#/definitions/apiVersion" }
  kind: { type: string, const: ControlPlaneConfig }
  cloudControllerManager:
    description: Settings of the cloud controller manager.
    type: object
    additionalProperties: false
    properties:
      featureGates: { $ref: "../gardener/definitions.yaml#/definitions/cloudControllerManager/properties/featureGates" }
      useCustomRouteController:
        description: Always overwritten, with true if the network's overlay is disabled and otherwise with false.
        type: boolean
  loadBalancerController:
    description: The AWS Load Balancer Controller.
    type: object
    additionalProperties: false
    properties:
      enabled: { type: boolean, description: Overwritten with true in a Shoot with IPv6. }
      ingressClassName: { type: string, description: The name of the IngressClass that it serves. }
  storage:
    description: Whether Gardener marks its own classes as the default ones.
    type: object
    additionalProperties: false
    properties:
      managedDefaultClass: { type: boolean }
