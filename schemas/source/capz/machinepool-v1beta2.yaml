$id: machinepool-cluster-v1beta2.json
title: MachinePoolV1Beta2
description: A group of Cluster API machines. Only pools that refer to an AzureMachinePool are checked.
onlyIf: { $ref: "machinepool-definitions.yaml#/definitions/azureBacked" }
type: object
required: [spec]
properties:
  apiVersion: { type: string, const: cluster.x-k8s.io/v1beta2 }
  kind: { type: string, const: MachinePool }
  metadata: { $ref: "definitions.yaml#/definitions/unchecked" }
  spec:
    type: object
    additionalProperties: false
    required: [clusterName, template]
    properties:
      $ref: "machinepool-definitions.yaml#/definitions/poolFields"
      template:
        type: object
        additionalProperties: false
        required: [spec]
        properties:
          metadata: { $ref: "definitions.yaml#/definitions/templateMetadata" }
          spec:
            type: object
            additionalProperties: false
            required: [clusterName, bootstrap, infrastructureRef]
            properties:
              $ref: "machinepool-definitions.yaml#/definitions/machineFields"
              bootstrap:
                description: How a machine joins the cluster. It needs configRef or dataSecretName.
                type: object
                additionalProperties: false
                properties:
                  configRef: { $ref: "machinepool-v1beta2.yaml#/definitions/reference" }
                  dataSecretName: { $ref: "machinepool-definitions.yaml#/definitions/dataSecretName" }
              infrastructureRef: { $ref: "machinepool-v1beta2.yaml#/definitions/reference" }
              minReadySeconds:
                $ref: "machinepool-v1beta2.yaml#/definitions/seconds"
                description: How long a machine must be ready to count as available.
              deletion:
                description: How long each step of removing a node may take.
                type: object
                additionalProperties: false
                properties:
                  nodeDrainTimeoutSeconds: { $ref: "machinepool-v1beta2.yaml#/definitions/seconds" }
                  nodeVolumeDetachTimeoutSeconds: { $ref: "machinepool-v1beta2.yaml#/definitions/seconds" }
                  nodeDeletionTimeoutSeconds: { $ref: "machinepool-v1beta2.yaml#/definitions/seconds" }
definitions:
  seconds: { $ref: "../common.yaml#/definitions/int32", minimum: 0 }
  reference:
    title: GroupReference
    description: An object in the same namespace.
    type: object
    additionalProperties: false
    required: [apiGroup, kind, name]
    properties:
      apiGroup: { $ref: "definitions.yaml#/definitions/name" }
      kind: { $ref: "definitions.yaml#/definitions/name" }
      name: { $ref: "definitions.yaml#/definitions/name" }
