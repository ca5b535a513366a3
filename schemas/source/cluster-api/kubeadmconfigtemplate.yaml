$id: kubeadmconfigtemplate-bootstrap-VERSION.json
title: KubeadmConfigTemplate
description: How the machines of a MachineDeployment join their cluster.
versions: [v1beta1, v1beta2]
type: object
additionalProperties: false
properties:
  apiVersion: { $ref: "shared.yaml#/bootstrapVersion" }
  kind: { type: string, const: KubeadmConfigTemplate }
  metadata: { $ref: "shared.yaml#/objectMeta" }
  spec:
    $ref: "shared.yaml#/plainObject"
    required: [template]
    properties:
      template:
        $ref: "shared.yaml#/object"
        properties:
          metadata: { $ref: "shared.yaml#/metadata" }
          spec: { $ref: "kubeadm.yaml#/spec" }
