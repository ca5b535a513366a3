$id: aws-infrastructure-config.json
title: InfrastructureConfig
description: The network of a Shoot on AWS, at spec.provider.infrastructureConfig. No change here replaces machines.
type: object
additionalProperties: false
# A default may add apiVersion and kind, so they are required only after the defaults.
properties:
  apiVersion: { $ref: "definitions.yaml#/definitions/apiVersion" }
  kind: { type: string, const: InfrastructureConfig }
  enableECRAccess:
    description: Whether the nodes may pull images from the account's container registry.
    type: boolean
  enableDedicatedTenancyForVPC:
    description: Whether the VPC's machines run on dedicated hardware. It cannot be added or changed later.
    type: boolean
  enableMTUCustomizer:
    description: Whether a service on each node sets the MTU of its interfaces. False in a new Shoot.
    type: boolean
  dualStack:
    description: IPv6 for load balancers alone. For an IPv6 cluster, use spec.networking.ipFamilies.
    type: object
    additionalProperties: false
    properties:
      enabled: { type: boolean, description: It cannot be turned off again. }
  elasticFileSystem:
    description: An EFS file system for volumes. Once this block is written, it cannot change.
    type: object
    additionalProperties: false
    properties:
      enabled: { type: boolean }
      id: { type: string, description: "An existing file system. Without it, one is created." }
  ignoreTags:
    description: Tags of other tools, which Gardener leaves on its resources.
    type: object
    additionalProperties: false
    properties:
      keys: { $ref: "../common.yaml#/definitions/strings", description: Whole tag keys. }
      keyPrefixes: { $ref: "../common.yaml#/definitions/strings", description: The beginnings of tag keys. }
  networks:
    title: Networks
    type: object
    additionalProperties: false
    properties:
      vpc:
        title: Vpc
        description: Set either id or cidr. Neither can change.
        type: object
        additionalProperties: false
        properties:
          id: { type: string, description: An existing VPC. }
          cidr: { type: string, description: The range of a VPC to create. }
          gatewayEndpoints:
            description: Services that are reached without the NAT gateway, such as s3.
            $ref: "../common.yaml#/definitions/strings"
          ipv6IpamPool:
            description: Where the VPC's IPv6 range comes from. Once set, it cannot change.
            type: object
            additionalProperties: false
            properties:
              id: { type: string, description: The id of an IPAM pool. }
              cidrBlock: { type: string, description: A /56 range of that pool. }
      nodesSecurityGroupID:
        description: An existing security group for the nodes, in an existing VPC. It cannot change.
        type: string
      zones:
        description: The subnets of each zone, as ranges or as ids. Zones can only be appended.
        type: array
        items:
          title: Zone
          type: object
          additionalProperties: false
          properties:
            name: { type: string, description: "A zone of the Shoot's region, such as eu-west-1a." }
            workers: { type: string, description: "The range of the nodes' subnet, inside spec.networking.nodes." }
            public:
              description: The range of the subnet for public load balancers and the NAT gateway.
              type: string
            internal: { type: string, description: The range of the subnet for internal load balancers. }
            workersSubnetID:
              description: An existing subnet for the nodes, instead of the three ranges.
              type: string
            publicSubnetID:
              description: An existing subnet for public load balancers. Needs workersSubnetID.
              type: string
            internalSubnetID:
              description: An existing subnet for internal load balancers. Needs workersSubnetID.
              type: string
            elasticIPAllocationID: { type: string, description: An existing elastic IP for the zone's NAT gateway. }
