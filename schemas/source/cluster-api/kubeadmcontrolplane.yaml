$id: kubeadmcontrolplane-controlplane-VERSION.json
title: KubeadmControlPlane
description: The control plane machines of a cluster, set up by kubeadm.
versions: [v1beta1, v1beta2]
type: object
additionalProperties: false
v1beta2: { required: [spec] }
properties:
  apiVersion: { $ref: "shared.yaml#/controlPlaneVersion" }
  kind: { type: string, const: KubeadmControlPlane }
  metadata: { $ref: "shared.yaml#/objectMeta" }
  status: { $ref: "shared.yaml#/any" }
  spec:
    $ref: "shared.yaml#/plainObject"
    required: [version, machineTemplate]
    properties:
      $ref: "control-plane.yaml#/specFields"
      replicas: { $ref: "shared.yaml#/replicas", description: "An odd number, unless etcd is external." }
      version: { $ref: "shared.yaml#/version" }
      # Cluster API's webhook fills in type and maxSurge, and may drop what is empty, before the CRD checks it.
      rollout:
        $ref: "shared.yaml#/plainObject"
        only: v1beta2
        properties:
          $ref: "control-plane.yaml#/rolloutFields"
          before: { $ref: "control-plane.yaml#/rolloutFields/before", v1beta2: {} }
          strategy:
            $ref: "shared.yaml#/plainObject"
            properties:
              type: { type: string, description: It always becomes RollingUpdate. }
              rollingUpdate: { $ref: "control-plane.yaml#/strategyFields/rollingUpdate", v1beta2: {} }
      machineTemplate:
        $ref: "shared.yaml#/plainObject"
        required: [infrastructureRef, spec]
        properties:
          $ref: "control-plane.yaml#/machineFields"
          infrastructureRef: { $ref: "shared.yaml#/reference", only: v1beta1 }
          readinessGates: { $ref: "shared.yaml#/gates", only: v1beta1 }
          spec:
            $ref: "shared.yaml#/plainObject"
            only: v1beta2
            required: [infrastructureRef]
            properties:
              infrastructureRef: { $ref: "shared.yaml#/reference" }
              readinessGates: { $ref: "shared.yaml#/gates" }
              deletion: { $ref: "shared.yaml#/deletion" }
              taints: { $ref: "shared.yaml#/taints" }
