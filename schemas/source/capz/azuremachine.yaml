$id: azuremachine-infrastructure-v1beta1.json
title: AzureMachine
description: One Azure VM of a Cluster API cluster.
type: object
required: [spec]
properties:
  apiVersion: { type: string, const: infrastructure.cluster.x-k8s.io/v1beta1 }
  kind: { type: string, const: AzureMachine }
  metadata: { $ref: "definitions.yaml#/definitions/unchecked" }
  spec: { $ref: "definitions.yaml#/definitions/machineSpec" }
