$id: kubeadmcontrolplanetemplate-controlplane-VERSION.json
title: KubeadmControlPlaneTemplate
description: The control plane of a ClusterClass.
versions: [v1beta1, v1beta2]
type: object
additionalProperties: false
properties:
  apiVersion: { $ref: "shared.yaml#/controlPlaneVersion" }
  kind: { type: string, const: KubeadmControlPlaneTemplate }
  metadata: { $ref: "shared.yaml#/objectMeta" }
  spec:
    $ref: "shared.yaml#/plainObject"
    required: [template]
    properties:
      template:
        $ref: "shared.yaml#/object"
        v1beta1: { required: [spec] }
        properties:
          metadata: { $ref: "shared.yaml#/metadata" }
          spec:
            $ref: "shared.yaml#/object"
            title: ControlPlaneTemplateSpec
            description: It cannot change. Make a new template instead.
            v1beta1: { required: [kubeadmConfigSpec] }
            properties:
              $ref: "control-plane.yaml#/specFields"
              rollout:
                $ref: "shared.yaml#/object"
                only: v1beta2
                properties:
                  $ref: "control-plane.yaml#/rolloutFields"
                  strategy:
                    $ref: "shared.yaml#/plainObject"
                    required: [type]
                    properties: { $ref: "control-plane.yaml#/strategyFields" }
              machineTemplate:
                $ref: "shared.yaml#/object"
                properties:
                  $ref: "control-plane.yaml#/machineFields"
                  spec:
                    $ref: "shared.yaml#/object"
                    only: v1beta2
                    properties:
                      deletion: { $ref: "shared.yaml#/deletion" }
                      taints: { $ref: "shared.yaml#/taints" }
