# Only the names and types are checked.
title: ShootStatus
description: What Gardener reports. An apply does not change it.
type: object
additionalProperties: false
properties:
  advertisedAddresses:
    type: array
    items:
      type: object
      additionalProperties: false
      properties:
        application: { type: string }
        name: { type: string }
        url: { type: string }
  clusterIdentity: { type: string }
  conditions: { type: array, items: { $ref: "#/definitions/condition" } }
  constraints: { type: array, items: { $ref: "#/definitions/condition" } }
  credentials:
    type: object
    additionalProperties: false
    properties:
      encryptionAtRest:
        type: object
        additionalProperties: false
        properties:
          provider:
            type: object
            additionalProperties: false
            properties:
              type: { type: string }
          resources: { $ref: "../common.yaml#/definitions/strings" }
      rotation:
        type: object
        additionalProperties: false
        properties:
          certificateAuthorities: { $ref: "#/definitions/rotation" }
          etcdEncryptionKey:
            type: object
            additionalProperties: false
            properties:
              autoCompleteAfterPrepared: { type: boolean }
              lastCompletionTime: { $ref: "formats.yaml#/definitions/time" }
              lastCompletionTriggeredTime: { $ref: "formats.yaml#/definitions/time" }
              lastInitiationFinishedTime: { $ref: "formats.yaml#/definitions/time" }
              lastInitiationTime: { $ref: "formats.yaml#/definitions/time" }
              phase: { type: string }
          observability:
            type: object
            additionalProperties: false
            properties:
              lastCompletionTime: { $ref: "formats.yaml#/definitions/time" }
              lastInitiationTime: { $ref: "formats.yaml#/definitions/time" }
          serviceAccountKey: { $ref: "#/definitions/rotation" }
          sshKeypair:
            type: object
            additionalProperties: false
            properties:
              lastCompletionTime: { $ref: "formats.yaml#/definitions/time" }
              lastInitiationTime: { $ref: "formats.yaml#/definitions/time" }
  gardener:
    type: object
    additionalProperties: false
    properties:
      id: { type: string }
      name: { type: string }
      version: { type: string }
  hibernated: { type: boolean }
  inPlaceUpdates:
    type: object
    additionalProperties: false
    properties:
      pendingWorkerUpdates:
        type: object
        additionalProperties: false
        properties:
          autoInPlaceUpdate: { $ref: "../common.yaml#/definitions/strings" }
          manualInPlaceUpdate: { $ref: "../common.yaml#/definitions/strings" }
      workerPoolToHashMap: { type: object, additionalProperties: { type: string } }
  lastErrors:
    type: array
    items:
      type: object
      additionalProperties: false
      properties:
        codes: { $ref: "../common.yaml#/definitions/strings" }
        description: { type: string }
        lastUpdateTime: { $ref: "formats.yaml#/definitions/time" }
        taskID: { type: string }
  lastHibernationTriggerTime: { $ref: "formats.yaml#/definitions/time" }
  lastMaintenance:
    type: object
    additionalProperties: false
    properties:
      description: { type: string }
      failureReason: { type: string }
      state: { type: string }
      triggeredTime: { $ref: "formats.yaml#/definitions/time" }
      lastUpdateTime: { $ref: "formats.yaml#/definitions/time" }
  lastOperation:
    type: object
    additionalProperties: false
    properties:
      description: { type: string }
      lastUpdateTime: { $ref: "formats.yaml#/definitions/time" }
      progress: { $ref: "../common.yaml#/definitions/int32" }
      state: { type: string }
      type: { type: string }
  liveMigration:
    type: object
    additionalProperties: false
    properties:
      conditions: { type: array, items: { $ref: "#/definitions/condition" } }
  manualWorkerPoolRollout:
    type: object
    additionalProperties: false
    properties:
      pendingWorkersRollouts: { type: array, items: { $ref: "#/definitions/pendingRollout" } }
  migrationStartTime: { $ref: "formats.yaml#/definitions/time" }
  networking:
    type: object
    additionalProperties: false
    properties:
      egressCIDRs: { $ref: "../common.yaml#/definitions/strings" }
      nodes: { $ref: "../common.yaml#/definitions/strings" }
      pods: { $ref: "../common.yaml#/definitions/strings" }
      services: { $ref: "../common.yaml#/definitions/strings" }
  observedGeneration: { type: integer }
  retryCycleStartTime: { $ref: "formats.yaml#/definitions/time" }
  seedName: { type: string }
  technicalID: { type: string }
  uid: { type: string }
definitions:
  condition:
    type: object
    additionalProperties: false
    properties:
      codes: { $ref: "../common.yaml#/definitions/strings" }
      lastTransitionTime: { $ref: "formats.yaml#/definitions/time" }
      lastUpdateTime: { $ref: "formats.yaml#/definitions/time" }
      message: { type: string }
      reason: { type: string }
      status: { type: string }
      type: { type: string }
  pendingRollout:
    type: object
    additionalProperties: false
    properties:
      lastInitiationTime: { $ref: "formats.yaml#/definitions/time" }
      name: { type: string }
  rotation:
    title: Rotation
    type: object
    additionalProperties: false
    properties:
      lastCompletionTime: { $ref: "formats.yaml#/definitions/time" }
      lastCompletionTriggeredTime: { $ref: "formats.yaml#/definitions/time" }
      lastInitiationFinishedTime: { $ref: "formats.yaml#/definitions/time" }
      lastInitiationTime: { $ref: "formats.yaml#/definitions/time" }
      pendingWorkersRollouts: { type: array, items: { $ref: "#/definitions/pendingRollout" } }
      phase: { type: string }
