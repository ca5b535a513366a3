// Generated from schemas/source by `npm run generate`. Do not edit.

/**
 * The network of a Shoot with Calico, at spec.networking.providerConfig.
 */
export interface NetworkConfig {
  apiVersion?: "calico.networking.extensions.gardener.cloud/v1alpha1";
  kind?: "NetworkConfig";
  /**
   * What distributes the routes. With an overlay setting, it follows from that.
   */
  backend?: string;
  /**
   * How pods get their addresses.
   */
  ipam?: {
    /**
     * calico-ipam is for IPv4 alone.
     */
    type?: string;
    /**
     * For host-local: a range, or the node's own.
     */
    cidr?: string;
  };
  /**
   * The pool of IPv4 addresses.
   */
  ipv4?: {
    /**
     * The kind of encapsulation.
     */
    pool?: string;
    /**
     * When packets between pods are encapsulated. A vxlan pool has only Always and Never.
     */
    mode?: string;
    /**
     * How a node finds its own address. The Shoot's range of nodes wins over it.
     */
    autoDetectionMethod?: string;
  };
  /**
   * The pool of IPv6 addresses.
   */
  ipv6?: {
    /**
     * The kind of encapsulation.
     */
    pool?: string;
    /**
     * When packets between pods are encapsulated. A vxlan pool has only Always and Never.
     */
    mode?: string;
    /**
     * How a node finds its own address. The Shoot's range of nodes wins over it.
     */
    autoDetectionMethod?: string;
    /**
     * Give packets that leave the cluster the node's address.
     */
    sourceNATEnabled?: boolean;
  };
  /**
   * Deprecated; use ipv4.mode.
   */
  ipip?: string;
  /**
   * Deprecated; use ipv4.autoDetectionMethod.
   */
  ipAutodetectionMethod?: string;
  /**
   * The MTU of the pods' interfaces, in quotes.
   */
  vethMTU?: string;
  /**
   * Whether packets between pods are encapsulated. The cloud provider sets a default.
   */
  overlay?: {
    enabled?: boolean;
    /**
     * Without an overlay, let Calico route between the nodes.
     */
    createPodRoutes?: boolean;
  };
  /**
   * Use VXLAN for the overlay, instead of IP-in-IP.
   */
  vxlan?: {
    enabled?: boolean;
  };
  /**
   * Typha, which takes load off the API server.
   */
  typha?: {
    enabled?: boolean;
  };
  /**
   * The eBPF data plane, which can replace kube-proxy.
   */
  ebpfDataplane?: {
    enabled?: boolean;
  };
  /**
   * Give queries to the upstream DNS the node's address.
   */
  snatToUpstreamDNS?: {
    enabled?: boolean;
  };
  /**
   * Metrics about BGP.
   */
  birdExporter?: {
    enabled?: boolean;
  };
  /**
   * Multus, for pods with several interfaces.
   */
  multus?: {
    enabled?: boolean;
    /**
     * Also install the standard CNI plugins.
     */
    installCNIPlugins?: boolean;
  };
  /**
   * Encrypt the traffic between nodes.
   */
  wireguardEncryption?: boolean;
  /**
   * What happens to packets for an unused service address.
   */
  serviceLoopPrevention?: string;
  /**
   * How Calico's own pods are sized.
   */
  autoScaling?: {
    /**
     * Required.
     */
    mode?: string;
    resources?: {
      /**
       * The cpu and memory of calico-node.
       */
      node?: {
        /**
         * A Kubernetes quantity, such as 2, 500m or 50Gi.
         */
        [k: string]: string | number;
      };
      /**
       * The cpu and memory of Typha.
       */
      typha?: {
        /**
         * A Kubernetes quantity, such as 2, 500m or 50Gi.
         */
        [k: string]: string | number;
      };
    };
  };
}
