$id: gcp-infrastructure-config.json
title: InfrastructureConfig
description: The network of a Shoot on GCP, at spec.provider.infrastructureConfig. No change here replaces machines.
type: object
additionalProperties: false
required: [apiVersion, kind]
properties:
  apiVersion: { $ref: "definitions.yaml#/definitions/apiVersion" }
  kind: { type: string, const: InfrastructureConfig }
  networks:
    title: Networks
    type: object
    additionalProperties: false
    properties:
      vpc:
        description: An existing VPC. Without it, one is created.
        type: object
        additionalProperties: false
        properties:
          name: { type: string }
          cloudRouter:
            description: An existing router of that VPC. Required, unless subnetWorkers is set.
            type: object
            additionalProperties: false
            properties:
              name: { type: string }
      workers:
        description: The range of the nodes' subnet, inside spec.networking.nodes. It can only be widened.
        type: string
      worker: { type: string, description: The deprecated name of workers. }
      internal:
        description: The range of a subnet for internal load balancers, outside spec.networking.nodes.
        type: string
      mtu:
        description: The MTU of a VPC that Gardener creates, from 1300 to 8896. It cannot change.
        $ref: "../common.yaml#/definitions/int32"
      subnetWorkers:
        description: An existing subnet for the nodes, instead of workers.
        $ref: "#/definitions/subnet"
      subnetServices:
        description: An existing subnet for the IPv6 addresses of Services. Needs subnetWorkers.
        $ref: "#/definitions/subnet"
      flowLogs:
        description: VPC flow logs of the nodes' subnet. Set at least one field.
        type: object
        additionalProperties: false
        properties:
          aggregationInterval:
            description: INTERVAL_ and one of 5_SEC, 30_SEC, 1_MIN, 5_MIN, 10_MIN and 15_MIN.
            type: string
          flowSampling: { type: number, description: "The share of flows to log, from 0 to 1." }
          metadata: { type: string, description: "INCLUDE_ALL_METADATA, EXCLUDE_ALL_METADATA or CUSTOM_METADATA." }
      cloudNAT:
        title: CloudNat
        description: The NAT through which the nodes reach the internet.
        type: object
        additionalProperties: false
        properties:
          natIPNames:
            description: Existing external addresses. Omit the list to have addresses allocated.
            type: array
            items:
              title: NatAddress
              type: object
              additionalProperties: false
              properties:
                name: { type: string }
          enableDynamicPortAllocation:
            description: Whether a machine gets more ports when it needs them.
            type: boolean
          endpointIndependentMapping:
            description: Not together with dynamic port allocation.
            type: object
            additionalProperties: false
            properties:
              enabled: { type: boolean }
          minPortsPerVM:
            description: With dynamic port allocation, a power of two.
            $ref: "../common.yaml#/definitions/int32"
          maxPortsPerVM:
            description: A power of two. Needs dynamic port allocation.
            $ref: "../common.yaml#/definitions/int32"
          icmpIdleTimeoutSec: { $ref: "../common.yaml#/definitions/int32" }
          tcpEstablishedIdleTimeoutSec: { $ref: "../common.yaml#/definitions/int32" }
          tcpTimeWaitTimeoutSec: { $ref: "../common.yaml#/definitions/int32" }
          tcpTransitoryIdleTimeoutSec: { $ref: "../common.yaml#/definitions/int32" }
          udpIdleTimeoutSec: { $ref: "../common.yaml#/definitions/int32" }
definitions:
  subnet:
    type: object
    additionalProperties: false
    properties:
      name: { type: string }
      podSecondaryRangeName:
        description: The secondary range for pods. Only in subnetWorkers of a dual-stack Shoot.
        type: string
