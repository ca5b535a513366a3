$id: cilium-network-config.json
title: NetworkConfig
description: The network of a Shoot with Cilium, at spec.networking.providerConfig.
type: object
additionalProperties: false
definitions:
  switch:
    type: object
    additionalProperties: false
    properties:
      enabled: { type: boolean }
  duration:
    type: string
    maxLength: 100
    pattern: '^[+-]?(0|((\d+(\.\d*)?|\.\d+)(ns|us|µs|μs|ms|s|m|h))+)$'
    patternErrorMessage: use a duration such as 15s or 1m30s
properties:
  apiVersion: { type: string, const: cilium.networking.extensions.gardener.cloud/v1alpha1 }
  kind: { type: string, const: NetworkConfig }
  overlay:
    description: Whether packets between pods are encapsulated. The cloud provider sets a default.
    type: object
    additionalProperties: false
    properties:
      enabled: { type: boolean }
      createPodRoutes: { type: boolean, description: Route directly between nodes that share a layer 2 network. }
  tunnel: { type: string, description: The kind of encapsulation., examples: [vxlan, geneve, disabled] }
  store: { type: string, description: Where Cilium keeps its state., examples: [kubernetes] }
  loadBalancingMode: { type: string, description: How a service's replies return., examples: [snat, dsr, hybrid] }
  mtu: { type: integer, description: "The network's MTU, instead of the detected one." }
  devices: { $ref: "../common.yaml#/definitions/strings", description: The nodes' outward interfaces. + ends a prefix. }
  directRoutingDevice: { type: string, description: The interface for direct routes between nodes. }
  kubeproxy:
    description: Where Cilium finds the API server when it replaces kube-proxy.
    type: object
    additionalProperties: false
    properties:
      k8sServiceHost: { type: string, description: An address or a DNS name. }
      k8sServicePort: { $ref: "../common.yaml#/definitions/int32" }
  ipv4: { $ref: "#/definitions/switch", description: Overruled by the Shoot's ipFamilies. }
  ipv6: { $ref: "#/definitions/switch", description: Overruled by the Shoot's ipFamilies. }
  ipv4NativeRoutingCIDREnabled: { type: boolean, description: Do not masquerade IPv4 packets to the pods' range. }
  ipv6NativeRoutingCIDREnabled: { type: boolean, description: Do not masquerade IPv6 packets to the pods' range. }
  enableIpv4Masquerade: { type: boolean, description: Give IPv4 packets that leave a node its address. }
  enableIpv6Masquerade: { type: boolean, description: Give IPv6 packets that leave a node its address. }
  enableBPFMasquerade: { type: boolean, description: "Masquerade with eBPF, instead of iptables." }
  snatToUpstreamDNS: { $ref: "#/definitions/switch", description: Give queries to the upstream DNS the node's address. }
  snatOutOfCluster:
    { $ref: "#/definitions/switch", description: Give packets that leave the cluster the node's address. }
  hubble: { $ref: "#/definitions/switch", description: "Hubble, which shows the network's flows." }
  egressGateway: { $ref: "#/definitions/switch", description: Let policies send outgoing traffic through chosen nodes. }
  bgpControlPlane: { $ref: "#/definitions/switch", description: Announce routes over BGP. }
  bpfSocketLBHostnsOnly:
    $ref: "#/definitions/switch"
    description: Balance services at the socket only in the host's namespace, as a service mesh needs.
  cni:
    description: Cilium's CNI configuration on the nodes.
    type: object
    additionalProperties: false
    properties:
      exclusive: { type: boolean, description: "With false, other plugins may change it." }
  l2Announcements:
    description: Answer ARP requests for service addresses. A lease chooses the node that does.
    type: object
    additionalProperties: false
    properties:
      enabled: { type: boolean }
      leaseDuration: { $ref: "#/definitions/duration" }
      leaseRenewDeadline: { $ref: "#/definitions/duration" }
      leaseRetryPeriod: { $ref: "#/definitions/duration" }
  encryption:
    description: Encryption of the traffic between pods.
    type: object
    additionalProperties: false
    properties:
      enabled: { type: boolean }
      mode: { type: string, examples: [wireguard] }
      nodeToNodeEnabled: { type: boolean, description: Also encrypt the nodes' own traffic. }
      strictMode: { type: boolean, description: Drop what cannot be encrypted. It needs the mode wireguard. }
  policyAuditMode: { type: boolean, description: "Log what network policies would drop, and let it pass." }
  debug: { type: boolean, description: Log more. }
