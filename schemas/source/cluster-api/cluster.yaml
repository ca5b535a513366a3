$id: cluster-cluster-VERSION.json
title: Cluster
description: A Kubernetes cluster, made of the objects that it refers to or from a ClusterClass.
versions: [v1beta1, v1beta2]
type: object
additionalProperties: false
v1beta2: { required: [spec] }
properties:
  apiVersion: { $ref: "shared.yaml#/coreVersion" }
  kind: { type: string, const: Cluster }
  metadata: { $ref: "shared.yaml#/objectMeta" }
  status: { $ref: "shared.yaml#/any" }
  spec:
    $ref: "shared.yaml#/object"
    properties:
      paused: { type: boolean, description: Stops every controller for this cluster. }
      clusterNetwork:
        $ref: "shared.yaml#/object"
        properties:
          apiServerPort: { $ref: "shared.yaml#/port" }
          pods: &ranges
            $ref: "shared.yaml#/plainObject"
            required: [cidrBlocks]
            properties:
              cidrBlocks: { $ref: "shared.yaml#/list", items: { type: string, minLength: 1, maxLength: 43 } }
          services: *ranges
          serviceDomain: { $ref: "shared.yaml#/text253" }
      controlPlaneEndpoint:
        $ref: "shared.yaml#/object"
        description: The address of the API server.
        properties:
          host: { type: string, maxLength: 512, v1beta2: { minLength: 1 } }
          port: { $ref: "shared.yaml#/port" }
      controlPlaneRef: { $ref: "shared.yaml#/reference" }
      infrastructureRef: { $ref: "shared.yaml#/reference" }
      availabilityGates: { $ref: "shared.yaml#/gates" }
      topology:
        $ref: "shared.yaml#/plainObject"
        title: Topology
        description: The cluster's shape, from which Cluster API makes its objects with a ClusterClass.
        required: [class, classRef, version]
        properties:
          class: { $ref: "shared.yaml#/text253", only: v1beta1 }
          classNamespace: { $ref: "shared.yaml#/namespace", only: v1beta1 }
          classRef:
            $ref: "shared.yaml#/plainObject"
            only: v1beta2
            description: The ClusterClass, by default in the Cluster's namespace.
            required: [name]
            properties:
              name: { $ref: "shared.yaml#/dnsName" }
              namespace: { $ref: "shared.yaml#/namespace" }
          version: { $ref: "shared.yaml#/version" }
          rolloutAfter: { $ref: "shared.yaml#/time", only: v1beta1, description: It has no effect. }
          # Cluster API's webhook may fill an empty list, or a missing value, with the defaults of the class.
          variables: { $ref: "#/definitions/variables", v1beta2: {} }
          controlPlane:
            $ref: "shared.yaml#/object"
            title: ControlPlaneTopology
            properties:
              $ref: "shared.yaml#/nodeFields"
              metadata: { $ref: "shared.yaml#/metadata" }
              replicas: { $ref: "shared.yaml#/replicas" }
              readinessGates: { $ref: "shared.yaml#/gates" }
              rollout: { $ref: "shared.yaml#/rollout", properties: { after: { $ref: "shared.yaml#/rolloutAfter" } } }
              machineHealthCheck: { $ref: "health-checks.yaml#/oldInTopology" }
              healthCheck:
                $ref: "health-checks.yaml#/healthCheck"
                properties: { $ref: "health-checks.yaml#/controlPlaneFields", enabled: { type: boolean } }
              variables:
                &overrides {
                  $ref: "shared.yaml#/object",
                  properties: { overrides: { $ref: "#/definitions/variables" } },
                }
          workers:
            $ref: "shared.yaml#/object"
            properties:
              machineDeployments:
                $ref: "shared.yaml#/list"
                maxItems: 2000
                x-uniqueBy: [name]
                items:
                  $ref: "shared.yaml#/plainObject"
                  title: DeploymentTopology
                  required: [class, name]
                  properties:
                    $ref: "shared.yaml#/deploymentFields"
                    name: &poolName
                      $ref: "shared.yaml#/text63"
                      v1beta2: { $ref: "shared.yaml#/dnsName", maxLength: 63 }
                    class: &workerClass { $ref: "shared.yaml#/text256", description: A worker class of the class. }
                    metadata: { $ref: "shared.yaml#/metadata" }
                    replicas: { $ref: "shared.yaml#/replicas" }
                    rollout: { $ref: "shared.yaml#/rollout" }
                    machineHealthCheck: { $ref: "health-checks.yaml#/oldInTopology" }
                    healthCheck:
                      $ref: "health-checks.yaml#/healthCheck"
                      title: HealthCheck
                      properties: { $ref: "health-checks.yaml#/deploymentFields", enabled: { type: boolean } }
                    variables: *overrides
              machinePools:
                $ref: "shared.yaml#/list"
                maxItems: 2000
                x-uniqueBy: [name]
                items:
                  $ref: "shared.yaml#/plainObject"
                  title: MachinePoolTopology
                  required: [class, name]
                  properties:
                    $ref: "shared.yaml#/workerFields"
                    name: *poolName
                    class: *workerClass
                    metadata: { $ref: "shared.yaml#/metadata" }
                    replicas: { $ref: "shared.yaml#/replicas" }
                    failureDomains: { $ref: "shared.yaml#/texts256" }
                    variables: *overrides
definitions:
  variables:
    $ref: "shared.yaml#/list"
    description: Values for the variables of the class.
    maxItems: 1000
    x-uniqueBy: [name]
    items:
      $ref: "shared.yaml#/plainObject"
      title: ClusterVariable
      required: [name]
      properties:
        name: { $ref: "shared.yaml#/text256" }
        value: { $ref: "shared.yaml#/any" }
        definitionFrom: { type: string, maxLength: 256, only: v1beta1 }
