$id: azurecluster-infrastructure-v1beta1.json
title: AzureCluster
description: The resource group, network and load balancers of a Cluster API cluster.
type: object
properties:
  apiVersion: { type: string, const: infrastructure.cluster.x-k8s.io/v1beta1 }
  kind: { type: string, const: AzureCluster }
  metadata: { $ref: "definitions.yaml#/definitions/unchecked" }
  spec:
    title: AzureClusterSpec
    type: object
    additionalProperties: false
    properties:
      $ref: "azurecluster-definitions.yaml#/definitions/clusterFields"
      resourceGroup: { type: string, description: Defaults to the name of the AzureCluster. }
      controlPlaneEnabled: { type: boolean, description: Set it to false if the control plane runs elsewhere. }
      controlPlaneEndpoint:
        description: The address of the API server. The controller writes it.
        type: object
        additionalProperties: false
        properties:
          host: { type: string, maxLength: 512 }
          port: { $ref: "azurecluster-definitions.yaml#/definitions/int32" }
      bastionSpec:
        type: object
        additionalProperties: false
        properties:
          azureBastion:
            title: AzureBastion
            description: An Azure Bastion host, for SSH access to the machines.
            type: object
            additionalProperties: false
            properties:
              name: { type: string }
              sku: { type: string, enum: [Basic, Standard], description: Defaults to Basic. }
              enableTunneling: { type: boolean, description: Needs the Standard SKU. }
              subnet: { $ref: "azurecluster.yaml#/definitions/subnet" }
              publicIP: { $ref: "azurecluster.yaml#/definitions/publicIP" }
      networkSpec:
        title: NetworkSpec
        type: object
        additionalProperties: false
        properties:
          $ref: "azurecluster-definitions.yaml#/definitions/networkFields"
          vnet:
            title: Vnet
            type: object
            additionalProperties: false
            properties:
              $ref: "azurecluster-definitions.yaml#/definitions/vnetFields"
              id: { $ref: "azurecluster-definitions.yaml#/definitions/id" }
              name: { type: string }
              resourceGroup: { type: string, description: Defaults to the cluster's. }
          subnets:
            description: CAPZ adds a control-plane subnet and a node subnet if they are missing.
            type: array
            items: { $ref: "azurecluster.yaml#/definitions/subnet", required: [role] }
          apiServerLB: { $ref: "azurecluster.yaml#/definitions/loadBalancer" }
          nodeOutboundLB: { $ref: "azurecluster.yaml#/definitions/loadBalancer" }
          controlPlaneOutboundLB: { $ref: "azurecluster.yaml#/definitions/loadBalancer" }
          privateDNSZone:
            description: With None, CAPZ creates no DNS zone for a private cluster.
            type: string
            enum: [System, None]
definitions:
  publicIP:
    title: PublicIP
    type: object
    additionalProperties: false
    properties:
      name: { type: string }
      dnsName: { type: string }
      ipTags:
        type: array
        items:
          type: object
          additionalProperties: false
          properties:
            type: { type: string }
            tag: { type: string }
  subnet:
    title: Subnet
    type: object
    additionalProperties: false
    properties:
      $ref: "azurecluster-definitions.yaml#/definitions/subnetFields"
      id: { $ref: "azurecluster-definitions.yaml#/definitions/id" }
      securityGroup:
        type: object
        additionalProperties: false
        properties:
          $ref: "azurecluster-definitions.yaml#/definitions/securityGroupFields"
          id: { $ref: "azurecluster-definitions.yaml#/definitions/id" }
          name: { type: string }
      routeTable:
        type: object
        additionalProperties: false
        properties:
          id: { $ref: "azurecluster-definitions.yaml#/definitions/id" }
          name: { type: string }
      natGateway:
        type: object
        additionalProperties: false
        properties:
          id: { $ref: "azurecluster-definitions.yaml#/definitions/id" }
          name: { type: string }
          ip: { $ref: "azurecluster.yaml#/definitions/publicIP" }
          zones: { $ref: "azurecluster-definitions.yaml#/definitions/strings" }
  loadBalancer:
    title: LoadBalancer
    type: object
    additionalProperties: false
    properties:
      $ref: "azurecluster-definitions.yaml#/definitions/loadBalancerFields"
      id: { $ref: "azurecluster-definitions.yaml#/definitions/id" }
      name: { type: string }
      frontendIPsCount: { $ref: "azurecluster-definitions.yaml#/definitions/int32" }
      frontendIPs:
        type: array
        items:
          title: FrontendIP
          type: object
          additionalProperties: false
          required: [name]
          properties:
            name: { $ref: "definitions.yaml#/definitions/name" }
            privateIP: { type: string }
            publicIP: { $ref: "azurecluster.yaml#/definitions/publicIP" }
      privateLinks:
        description: Only for an Internal apiServerLB.
        type: array
        items: { $ref: "azurecluster.yaml#/definitions/privateLink" }
      backendPool:
        type: object
        additionalProperties: false
        properties:
          name: { type: string }
      availabilityZones:
        type: array
        uniqueItems: true
        items: { type: string, enum: ["1", "2", "3"] }
  privateLink:
    title: PrivateLink
    type: object
    additionalProperties: false
    properties:
      name: { type: string }
      lbFrontendIPConfigNames: { $ref: "azurecluster-definitions.yaml#/definitions/strings" }
      natIPConfigurations:
        type: array
        items:
          type: object
          additionalProperties: false
          required: [allocationMethod]
          properties:
            allocationMethod: { type: string, enum: [Static, Dynamic] }
            subnet: { type: string, description: The name of one of the cluster's subnets. }
            privateIPAddress: { type: string, description: Needed with Static. }
      allowedSubscriptions: { $ref: "azurecluster-definitions.yaml#/definitions/strings" }
      autoApprovedSubscriptions: { $ref: "azurecluster-definitions.yaml#/definitions/strings" }
      enableProxyProtocol: { type: boolean }
