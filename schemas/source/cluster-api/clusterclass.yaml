$id: clusterclass-cluster-VERSION.json
title: ClusterClass
description: The templates, variables and patches from which Clusters with a topology are made.
versions: [v1beta1, v1beta2]
type: object
additionalProperties: false
v1beta2: { required: [spec] }
properties:
  apiVersion: { $ref: "shared.yaml#/coreVersion" }
  kind: { type: string, const: ClusterClass }
  metadata: { $ref: "shared.yaml#/objectMeta" }
  status: { $ref: "shared.yaml#/any" }
  spec:
    $ref: "shared.yaml#/plainObject"
    v1beta2: { required: [controlPlane, infrastructure] }
    properties:
      availabilityGates: { $ref: "shared.yaml#/gates" }
      infrastructure:
        $ref: "shared.yaml#/plainObject"
        required: [ref, templateRef]
        properties:
          ref: &ref { $ref: "shared.yaml#/templateReference", only: v1beta1 }
          templateRef: &templateRef { $ref: "shared.yaml#/templateReference", only: v1beta2 }
          naming: &naming
            $ref: "shared.yaml#/object"
            only: v1beta2
            properties: &namingFields
              template: { $ref: "shared.yaml#/text1024", description: A Go template for the object's name. }
      infrastructureNamingStrategy: &oldNaming { $ref: "shared.yaml#/object", only: v1beta1, properties: *namingFields }
      controlPlane:
        $ref: "shared.yaml#/plainObject"
        title: ControlPlaneClass
        required: [ref, templateRef]
        properties:
          $ref: "shared.yaml#/nodeFields"
          ref: *ref
          templateRef: *templateRef
          machineInfrastructure: &template
            $ref: "shared.yaml#/plainObject"
            title: ClassTemplate
            required: [ref, templateRef]
            properties: &templateFields { ref: *ref, templateRef: *templateRef }
          metadata: { $ref: "shared.yaml#/metadata" }
          naming: *naming
          namingStrategy: *oldNaming
          readinessGates: { $ref: "shared.yaml#/gates" }
          machineHealthCheck: { $ref: "health-checks.yaml#/oldInClass" }
          healthCheck:
            $ref: "health-checks.yaml#/healthCheck"
            properties: { $ref: "health-checks.yaml#/controlPlaneFields" }
      workers:
        $ref: "shared.yaml#/object"
        properties:
          machineDeployments:
            $ref: "shared.yaml#/list"
            x-uniqueBy: [class]
            items:
              $ref: "shared.yaml#/plainObject"
              title: DeploymentClass
              required: [class, template, bootstrap, infrastructure]
              properties:
                $ref: "shared.yaml#/deploymentFields"
                class: &className { $ref: "shared.yaml#/text256", description: The name by which pools choose it. }
                template: &oldTemplates
                  $ref: "shared.yaml#/plainObject"
                  only: v1beta1
                  required: [bootstrap, infrastructure]
                  properties:
                    metadata: { $ref: "shared.yaml#/metadata" }
                    bootstrap: *template
                    infrastructure: *template
                metadata: &workerMetadata { $ref: "shared.yaml#/metadata", only: v1beta2 }
                bootstrap: &workerTemplate
                  $ref: "shared.yaml#/plainObject"
                  title: ClassTemplate
                  only: v1beta2
                  required: [templateRef]
                  properties: *templateFields
                infrastructure: *workerTemplate
                naming: *naming
                namingStrategy: *oldNaming
                rollout:
                  $ref: "shared.yaml#/object"
                  only: v1beta2
                  properties: { strategy: { $ref: "shared.yaml#/strategy" } }
                machineHealthCheck: { $ref: "health-checks.yaml#/oldInClass" }
                healthCheck:
                  $ref: "health-checks.yaml#/healthCheck"
                  properties: { $ref: "health-checks.yaml#/deploymentFields" }
          machinePools:
            $ref: "shared.yaml#/list"
            x-uniqueBy: [class]
            items:
              $ref: "shared.yaml#/plainObject"
              title: MachinePoolClass
              required: [class, template, bootstrap, infrastructure]
              properties:
                $ref: "shared.yaml#/workerFields"
                class: *className
                template: *oldTemplates
                metadata: *workerMetadata
                bootstrap: *workerTemplate
                infrastructure: *workerTemplate
                naming: *naming
                namingStrategy: *oldNaming
                failureDomains: &names { type: array, maxItems: 100, items: { $ref: "shared.yaml#/text256" } }
      kubernetesVersions:
        $ref: "shared.yaml#/texts256"
        description: The versions that Clusters may have, oldest first, with at least one of each minor.
        minItems: 1
      upgrade:
        $ref: "shared.yaml#/plainObject"
        minProperties: 1
        properties:
          external:
            $ref: "shared.yaml#/plainObject"
            minProperties: 1
            properties: { generateUpgradePlanExtension: { $ref: "shared.yaml#/text512" } }
      variables:
        $ref: "shared.yaml#/list"
        description: The values that a Cluster can give to the patches.
        maxItems: 1000
        x-uniqueBy: [name]
        items:
          $ref: "shared.yaml#/plainObject"
          title: ClassVariable
          required: [name, required, schema]
          properties:
            name: { $ref: "shared.yaml#/text256" }
            required: { type: boolean }
            metadata: { $ref: "shared.yaml#/metadata", only: v1beta1 }
            deprecatedV1Beta1Metadata: { $ref: "shared.yaml#/metadata", only: v1beta2 }
            schema:
              $ref: "shared.yaml#/plainObject"
              required: [openAPIV3Schema]
              properties:
                openAPIV3Schema:
                  $ref: "shared.yaml#/object"
                  title: VariableSchema
                  properties:
                    type: { type: string, enum: [object, array, string, integer, number, boolean] }
                    description: { type: string, minLength: 1, maxLength: 4096 }
                    format: { type: string, minLength: 1, maxLength: 32 }
                    pattern: { $ref: "shared.yaml#/text512" }
                    required: { $ref: "shared.yaml#/texts256", maxItems: 1000 }
                    enum: { type: array, maxItems: 100, items: &any { $ref: "shared.yaml#/any" } }
                    default: *any
                    example: *any
                    properties: *any
                    additionalProperties: *any
                    items: *any
                    allOf: *any
                    anyOf: *any
                    oneOf: *any
                    not: *any
                    minimum: &limit { $ref: "shared.yaml#/int64" }
                    maximum: *limit
                    minLength: *limit
                    maxLength: *limit
                    minItems: *limit
                    maxItems: *limit
                    minProperties: *limit
                    maxProperties: *limit
                    exclusiveMinimum: { type: boolean }
                    exclusiveMaximum: { type: boolean }
                    uniqueItems: { type: boolean }
                    x-kubernetes-int-or-string: { type: boolean }
                    x-kubernetes-preserve-unknown-fields: { type: boolean }
                    x-metadata: { $ref: "shared.yaml#/metadata" }
                    x-kubernetes-validations:
                      $ref: "shared.yaml#/list"
                      x-uniqueBy: [rule]
                      items:
                        $ref: "shared.yaml#/plainObject"
                        required: [rule]
                        properties:
                          rule: { type: string, minLength: 1, maxLength: 4096 }
                          message: { $ref: "shared.yaml#/text512" }
                          messageExpression: { $ref: "shared.yaml#/text1024" }
                          fieldPath: { $ref: "shared.yaml#/text512" }
                          reason:
                            type: string
                            enum: [FieldValueInvalid, FieldValueForbidden, FieldValueRequired, FieldValueDuplicate]
      patches:
        $ref: "shared.yaml#/list"
        description: Edits to the templates, which are applied in this order for each Cluster.
        maxItems: 1000
        x-uniqueBy: [name]
        items:
          $ref: "shared.yaml#/plainObject"
          title: ClassPatch
          required: [name]
          properties:
            name: { $ref: "shared.yaml#/text256" }
            description: { $ref: "shared.yaml#/text1024" }
            enabledIf: { $ref: "shared.yaml#/text256", description: A Go template that gives true to apply the patch. }
            external:
              $ref: "shared.yaml#/plainObject"
              description: The runtime extensions that compute the patch.
              properties:
                generateExtension: { $ref: "shared.yaml#/text512", only: v1beta1 }
                validateExtension: { $ref: "shared.yaml#/text512", only: v1beta1 }
                generatePatchesExtension: { $ref: "shared.yaml#/text512", only: v1beta2 }
                validateTopologyExtension: { $ref: "shared.yaml#/text512", only: v1beta2 }
                discoverVariablesExtension: { $ref: "shared.yaml#/text512" }
                settings: { $ref: "shared.yaml#/stringMap" }
            definitions:
              type: array
              maxItems: 100
              items:
                $ref: "shared.yaml#/plainObject"
                title: PatchDefinition
                required: [selector, jsonPatches]
                properties:
                  selector:
                    $ref: "shared.yaml#/plainObject"
                    title: PatchSelector
                    required: [apiVersion, kind, matchResources]
                    properties:
                      apiVersion: { $ref: "shared.yaml#/text512", v1beta2: { $ref: "shared.yaml#/groupVersion" } }
                      kind: { $ref: "shared.yaml#/text256", v1beta2: { $ref: "shared.yaml#/kindName" } }
                      matchResources:
                        $ref: "shared.yaml#/object"
                        properties:
                          controlPlane: { type: boolean }
                          infrastructureCluster: { type: boolean }
                          machineDeploymentClass: &classes
                            $ref: "shared.yaml#/plainObject"
                            properties: { names: *names }
                          machinePoolClass: *classes
                  jsonPatches:
                    $ref: "shared.yaml#/list"
                    items:
                      $ref: "shared.yaml#/plainObject"
                      title: JsonPatch
                      required: [op, path]
                      properties:
                        op: { type: string, enum: [add, replace, remove] }
                        path: { $ref: "shared.yaml#/text512" }
                        value: *any
                        valueFrom:
                          $ref: "shared.yaml#/plainObject"
                          properties:
                            variable: { $ref: "shared.yaml#/text256" }
                            template: { type: string, minLength: 1, maxLength: 10240 }
