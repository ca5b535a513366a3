$id: calico-network-config.json
title: NetworkConfig
description: The network of a Shoot with Calico, at spec.networking.providerConfig.
type: object
additionalProperties: false
definitions:
  switch:
    type: object
    additionalProperties: false
    properties:
      enabled: { type: boolean }
  mode:
    description: When packets between pods are encapsulated. A vxlan pool has only Always and Never.
    type: string
    examples: [Always, Never, CrossSubnet, "Off"]
  method:
    description: How a node finds its own address. The Shoot's range of nodes wins over it.
    type: string
    examples: [first-found, kubernetes-internal-ip, cidr=10.250.0.0/16, can-reach=example.com, interface=en.*]
  resources:
    type: object
    additionalProperties: { $ref: "../common.yaml#/definitions/quantity" }
properties:
  apiVersion: { type: string, const: calico.networking.extensions.gardener.cloud/v1alpha1 }
  kind: { type: string, const: NetworkConfig }
  backend:
    description: What distributes the routes. With an overlay setting, it follows from that.
    type: string
    examples: [bird, vxlan, none]
  ipam:
    description: How pods get their addresses.
    type: object
    additionalProperties: false
    properties:
      type: { type: string, description: calico-ipam is for IPv4 alone., examples: [host-local, calico-ipam] }
      cidr: { type: string, description: "For host-local: a range, or the node's own.", examples: [usePodCidr] }
  ipv4:
    description: The pool of IPv4 addresses.
    type: object
    additionalProperties: false
    properties:
      pool: { type: string, description: The kind of encapsulation., examples: [ipip, vxlan] }
      mode: { $ref: "#/definitions/mode" }
      autoDetectionMethod: { $ref: "#/definitions/method" }
  ipv6:
    description: The pool of IPv6 addresses.
    type: object
    additionalProperties: false
    properties:
      pool: { type: string, description: The kind of encapsulation., examples: [vxlan] }
      mode: { $ref: "#/definitions/mode" }
      autoDetectionMethod: { $ref: "#/definitions/method" }
      sourceNATEnabled: { type: boolean, description: Give packets that leave the cluster the node's address. }
  ipip: { $ref: "#/definitions/mode", description: Deprecated; use ipv4.mode. }
  ipAutodetectionMethod: { $ref: "#/definitions/method", description: Deprecated; use ipv4.autoDetectionMethod. }
  vethMTU: { type: string, description: "The MTU of the pods' interfaces, in quotes.", examples: ["1440"] }
  overlay:
    description: Whether packets between pods are encapsulated. The cloud provider sets a default.
    type: object
    additionalProperties: false
    properties:
      enabled: { type: boolean }
      createPodRoutes: { type: boolean, description: "Without an overlay, let Calico route between the nodes." }
  vxlan: { $ref: "#/definitions/switch", description: "Use VXLAN for the overlay, instead of IP-in-IP." }
  typha: { $ref: "#/definitions/switch", description: "Typha, which takes load off the API server." }
  ebpfDataplane: { $ref: "#/definitions/switch", description: "The eBPF data plane, which can replace kube-proxy." }
  snatToUpstreamDNS: { $ref: "#/definitions/switch", description: Give queries to the upstream DNS the node's address. }
  birdExporter: { $ref: "#/definitions/switch", description: Metrics about BGP. }
  multus:
    description: Multus, for pods with several interfaces.
    type: object
    additionalProperties: false
    properties:
      enabled: { type: boolean }
      installCNIPlugins: { type: boolean, description: Also install the standard CNI plugins. }
  wireguardEncryption: { type: boolean, description: Encrypt the traffic between nodes. }
  serviceLoopPrevention:
    description: What happens to packets for an unused service address.
    type: string
    examples: [Drop, Reject, Disabled]
  autoScaling:
    description: How Calico's own pods are sized.
    type: object
    additionalProperties: false
    properties:
      mode: { type: string, description: Required., examples: [cluster-proportional, vpa, static] }
      resources:
        type: object
        additionalProperties: false
        properties:
          node: { $ref: "#/definitions/resources", description: The cpu and memory of calico-node. }
          typha: { $ref: "#/definitions/resources", description: The cpu and memory of Typha. }
