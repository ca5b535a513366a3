import { oneOf } from "../../../engine/wording.js";
import type { NetworkInterface } from "../../../providers/capz/generated/types.js";
import type { NetworkModel } from "../client/machine-model.js";
import { MOST_ADDRESSES, type IpConfigurationSpec } from "../client/network-interfaces.js";
import { ClusterNetwork } from "../cluster-network.js";
import { modeOf, poolFailure, type AzurePool } from "./pool.js";

function subnetOf(pool: AzurePool, { subnetName }: NetworkInterface, network: ClusterNetwork): string {
  const subnets = subnetName ? [subnetName] : network.subnetsFor("node");
  if (subnets.length > 1)
    throw poolFailure(pool, `the cluster has several subnets; set subnetName to ${oneOf(subnets)}`);
  return subnets[0] ?? "";
}

function addressesOf(pool: AzurePool, entry: NetworkInterface, isPrimary: boolean): IpConfigurationSpec[] {
  const network = new ClusterNetwork(pool.cluster, pool.subscriptionId);
  const subnet = subnetOf(pool, entry, network);
  const addresses = entry.privateIPConfigs || 1;
  if (addresses < 1 || addresses > MOST_ADDRESSES) {
    throw poolFailure(pool, `privateIPConfigs is ${addresses}, but must be from 1 to ${MOST_ADDRESSES}`);
  }
  const backends = isPrimary ? network.nodeBackendPoolIds(subnet).map((id) => ({ id })) : [];
  const base = { primary: false, subnet: { id: network.subnetId(subnet) }, privateIPAddressVersion: "IPv4" as const };
  return [
    { ...base, name: "ipConfig0", primary: true, loadBalancerBackendAddressPools: backends },
    ...Array.from({ length: addresses - 1 }, (_, extra) => ({ ...base, name: `ipConfig${extra + 1}` })),
    ...(network.isDualStack ? [{ ...base, name: "ipConfigv6", privateIPAddressVersion: "IPv6" as const }] : []),
  ];
}

/** `accelerated` is the setting of each entry that leaves it open. */
export function networkModelOf(pool: AzurePool, accelerated: boolean): NetworkModel {
  const flexible = modeOf(pool) === "Flexible";
  return {
    networkApiVersion: flexible ? "2020-11-01" : undefined,
    networkInterfaceConfigurations: (pool.spec.template?.networkInterfaces ?? []).map((entry, index) => ({
      name: `${pool.scaleSet.name}-nic-${index}`,
      primary: index === 0,
      // Pods' packets carry other addresses than the node's.
      enableIPForwarding: true,
      enableAcceleratedNetworking: entry.acceleratedNetworking ?? accelerated,
      deleteOption: flexible ? "Delete" : undefined,
      ipConfigurations: addressesOf(pool, entry, index === 0),
    })),
  };
}
