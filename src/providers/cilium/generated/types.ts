// Generated from schemas/source by `npm run generate`. Do not edit.

/**
 * The network of a Shoot with Cilium, at spec.networking.providerConfig.
 */
export interface NetworkConfig {
  apiVersion?: "cilium.networking.extensions.gardener.cloud/v1alpha1";
  kind?: "NetworkConfig";
  /**
   * Whether packets between pods are encapsulated. The cloud provider sets a default.
   */
  overlay?: {
    enabled?: boolean;
    /**
     * Route directly between nodes that share a layer 2 network.
     */
    createPodRoutes?: boolean;
  };
  /**
   * The kind of encapsulation.
   */
  tunnel?: string;
  /**
   * Where Cilium keeps its state.
   */
  store?: string;
  /**
   * How a service's replies return.
   */
  loadBalancingMode?: string;
  /**
   * The network's MTU, instead of the detected one.
   */
  mtu?: number;
  /**
   * The nodes' outward interfaces. + ends a prefix.
   */
  devices?: string[];
  /**
   * The interface for direct routes between nodes.
   */
  directRoutingDevice?: string;
  /**
   * Where Cilium finds the API server when it replaces kube-proxy.
   */
  kubeproxy?: {
    /**
     * An address or a DNS name.
     */
    k8sServiceHost?: string;
    k8sServicePort?: number;
  };
  /**
   * Overruled by the Shoot's ipFamilies.
   */
  ipv4?: {
    enabled?: boolean;
  };
  /**
   * Overruled by the Shoot's ipFamilies.
   */
  ipv6?: {
    enabled?: boolean;
  };
  /**
   * Do not masquerade IPv4 packets to the pods' range.
   */
  ipv4NativeRoutingCIDREnabled?: boolean;
  /**
   * Do not masquerade IPv6 packets to the pods' range.
   */
  ipv6NativeRoutingCIDREnabled?: boolean;
  /**
   * Give IPv4 packets that leave a node its address.
   */
  enableIpv4Masquerade?: boolean;
  /**
   * Give IPv6 packets that leave a node its address.
   */
  enableIpv6Masquerade?: boolean;
  /**
   * Masquerade with eBPF, instead of iptables.
   */
  enableBPFMasquerade?: boolean;
  /**
   * Give queries to the upstream DNS the node's address.
   */
  snatToUpstreamDNS?: {
    enabled?: boolean;
  };
  /**
   * Give packets that leave the cluster the node's address.
   */
  snatOutOfCluster?: {
    enabled?: boolean;
  };
  /**
   * Hubble, which shows the network's flows.
   */
  hubble?: {
    enabled?: boolean;
  };
  /**
   * Let policies send outgoing traffic through chosen nodes.
   */
  egressGateway?: {
    enabled?: boolean;
  };
  /**
   * Announce routes over BGP.
   */
  bgpControlPlane?: {
    enabled?: boolean;
  };
  /**
   * Balance services at the socket only in the host's namespace, as a service mesh needs.
   */
  bpfSocketLBHostnsOnly?: {
    enabled?: boolean;
  };
  /**
   * Cilium's CNI configuration on the nodes.
   */
  cni?: {
    /**
     * With false, other plugins may change it.
     */
    exclusive?: boolean;
  };
  /**
   * Answer ARP requests for service addresses. A lease chooses the node that does.
   */
  l2Announcements?: {
    enabled?: boolean;
    leaseDuration?: string;
    leaseRenewDeadline?: string;
    leaseRetryPeriod?: string;
  };
  /**
   * Encryption of the traffic between pods.
   */
  encryption?: {
    enabled?: boolean;
    mode?: string;
    /**
     * Also encrypt the nodes' own traffic.
     */
    nodeToNodeEnabled?: boolean;
    /**
     * Drop what cannot be encrypted. It needs the mode wireguard.
     */
    strictMode?: boolean;
  };
  /**
   * Log what network policies would drop, and let it pass.
   */
  policyAuditMode?: boolean;
  /**
   * Log more.
   */
  debug?: boolean;
}
