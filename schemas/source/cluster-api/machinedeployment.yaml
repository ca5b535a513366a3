$id: machinedeployment-cluster-VERSION.json
title: MachineDeployment
description: A pool of worker machines, which are replaced when their template changes.
versions: [v1beta1, v1beta2]
type: object
additionalProperties: false
v1beta2: { required: [spec] }
properties:
  apiVersion: { $ref: "shared.yaml#/coreVersion" }
  kind: { type: string, const: MachineDeployment }
  metadata: { $ref: "shared.yaml#/objectMeta" }
  status: { $ref: "shared.yaml#/any" }
  spec:
    $ref: "shared.yaml#/plainObject"
    # The CRD also requires selector and rollout.strategy.type, which Cluster API's webhook fills in first.
    required: [clusterName, template]
    properties:
      clusterName: { $ref: "shared.yaml#/text63", description: The name of the Cluster. It cannot change. }
      replicas: { $ref: "shared.yaml#/replicas", minimum: 0 }
      paused: { type: boolean, description: "Stops rolling, but not scaling." }
      selector:
        $ref: "shared.yaml#/plainObject"
        title: LabelSelector
        description: The template's labels must match it.
        properties:
          matchLabels: { $ref: "shared.yaml#/stringMap" }
          matchExpressions:
            type: array
            items:
              $ref: "shared.yaml#/plainObject"
              required: [key, operator]
              properties:
                key: { type: string }
                operator: { type: string }
                values: { $ref: "../common.yaml#/definitions/strings" }
      rollout:
        $ref: "shared.yaml#/plainObject"
        only: v1beta2
        properties:
          after: { $ref: "shared.yaml#/rolloutAfter" }
          strategy:
            $ref: "shared.yaml#/plainObject"
            description: How machines are replaced.
            properties:
              type: { type: string, enum: [RollingUpdate, OnDelete, ""] }
              rollingUpdate:
                $ref: "shared.yaml#/plainObject"
                properties:
                  maxSurge: { $ref: "shared.yaml#/countOrPercent" }
                  maxUnavailable: { $ref: "shared.yaml#/countOrPercent" }
      deletion:
        $ref: "shared.yaml#/object"
        only: v1beta2
        properties: { order: { $ref: "shared.yaml#/deletionOrder" } }
      remediation: { $ref: "shared.yaml#/remediation", only: v1beta2 }
      machineNaming: { $ref: "shared.yaml#/machineNaming", only: v1beta2 }
      machineNamingStrategy: { $ref: "shared.yaml#/machineNaming", only: v1beta1 }
      strategy: { $ref: "shared.yaml#/strategy", only: v1beta1 }
      rolloutAfter: { $ref: "shared.yaml#/rolloutAfter", only: v1beta1 }
      minReadySeconds: &oldNumber { $ref: "shared.yaml#/int32", only: v1beta1 }
      progressDeadlineSeconds: *oldNumber
      revisionHistoryLimit: *oldNumber
      template:
        $ref: "shared.yaml#/plainObject"
        required: [spec]
        properties:
          # The webhook adds a label, so it may be empty.
          metadata: { $ref: "shared.yaml#/metadata", v1beta2: {} }
          spec:
            $ref: "shared.yaml#/plainObject"
            required: [clusterName, bootstrap, infrastructureRef]
            properties:
              $ref: "shared.yaml#/nodeFields"
              clusterName: { $ref: "shared.yaml#/text63", description: The same as spec.clusterName. }
              version: { $ref: "shared.yaml#/version" }
              failureDomain: { $ref: "shared.yaml#/failureDomain" }
              bootstrap:
                $ref: "shared.yaml#/plainObject"
                description: How a machine joins the cluster. It needs configRef or dataSecretName.
                properties:
                  configRef: { $ref: "shared.yaml#/reference" }
                  dataSecretName: { type: string, maxLength: 253 }
              infrastructureRef: { $ref: "shared.yaml#/reference" }
              providerID: { $ref: "shared.yaml#/text512" }
              minReadySeconds: { $ref: "shared.yaml#/seconds", only: v1beta2 }
              readinessGates: { $ref: "shared.yaml#/gates" }
