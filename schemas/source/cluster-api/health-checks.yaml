# The health checks of a ClusterClass and of a topology. Names that end in Fields are lists of properties.
range: { type: string, maxLength: 32, pattern: '^\[\d+-\d+\]$', patternErrorMessage: 'use a range such as "[1-3]"' }
timeoutFields:
  timeout: { $ref: "shared.yaml#/duration" }
  timeoutSeconds: { $ref: "shared.yaml#/seconds", only: v1beta2 }
nodeConditions:
  $ref: "shared.yaml#/list"
  description: A machine is unhealthy once its node has had one of these for that long.
  items:
    $ref: "shared.yaml#/plainObject"
    title: NodeCondition
    required: [type, status, timeout, timeoutSeconds]
    properties:
      $ref: "#/timeoutFields"
      type: { type: string, minLength: 1 }
      status: { type: string, minLength: 1 }
machineConditions:
  $ref: "shared.yaml#/list"
  description: A machine is unhealthy once it has had one of these for that long.
  minItems: 1
  items:
    $ref: "shared.yaml#/plainObject"
    title: MachineCondition
    required: [type, status, timeout, timeoutSeconds]
    properties:
      $ref: "#/timeoutFields"
      type:
        $ref: "shared.yaml#/qualifiedName"
        not: { enum: [Ready, Available, HealthCheckSucceeded, OwnerRemediated, ExternallyRemediated] }
        errorMessage: use a condition of up to 316 characters that the health check itself does not affect
      status: { type: string, enum: ["True", "False", Unknown] }

oldFields:
  nodeStartupTimeout: { $ref: "shared.yaml#/duration" }
  unhealthyConditions: { $ref: "#/nodeConditions" }
  unhealthyMachineConditions: { $ref: "#/machineConditions" }
  maxUnhealthy: { $ref: "shared.yaml#/countOrPercent" }
  unhealthyRange: { $ref: "#/range" }
  remediationTemplate: { $ref: "shared.yaml#/templateReference" }
oldInClass: { $ref: "shared.yaml#/object", only: v1beta1, properties: { $ref: "#/oldFields" } }
oldInTopology:
  $ref: "#/oldInClass"
  title: MachineHealthCheck
  properties: { $ref: "#/oldFields", enable: { type: boolean } }

checks:
  $ref: "shared.yaml#/object"
  title: HealthChecks
  properties:
    nodeStartupTimeoutSeconds: { $ref: "shared.yaml#/seconds", description: "At least 30, or 0 for no limit." }
    unhealthyNodeConditions: { $ref: "#/nodeConditions" }
    unhealthyMachineConditions: { $ref: "#/machineConditions" }
remediationFields:
  templateRef: { $ref: "shared.yaml#/templateReference" }
  triggerIf:
    $ref: "shared.yaml#/object"
    description: Machines are repaired only while this many are unhealthy.
    properties:
      unhealthyLessThanOrEqualTo: { $ref: "shared.yaml#/countOrPercent" }
      unhealthyInRange: { $ref: "#/range" }
controlPlaneFields:
  checks: { $ref: "#/checks" }
  remediation: { $ref: "shared.yaml#/object", properties: { $ref: "#/remediationFields" } }
deploymentFields:
  checks: { $ref: "#/checks" }
  remediation:
    $ref: "shared.yaml#/object"
    properties: { $ref: "#/remediationFields", maxInFlight: { $ref: "shared.yaml#/countOrPercent" } }
healthCheck: { $ref: "shared.yaml#/object", only: v1beta2, description: When machines are replaced as unhealthy. }
