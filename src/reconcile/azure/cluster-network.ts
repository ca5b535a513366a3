// Where an AzureCluster's machines plug in. Names that a manifest leaves out are those that CAPZ would fill in.
import { isList, isObject, stringAt, valueAt } from "../../engine/json.js";
import { nameOf } from "../../engine/kube-object.js";
import type { AzureClusterFacts } from "../../providers/capz/cluster-lookup.js";
import type { Tags } from "./client/resource.js";

export type Role = "node" | "control-plane";

interface Subnet {
  readonly name: string;
  readonly role: string | undefined;
  readonly hasNatGateway: boolean;
}

/** The string values of an unchecked `additionalTags`. */
export function additionalTagsOf(object: object): Tags {
  const tags = valueAt(object, ["spec", "additionalTags"]);
  const entries = isObject(tags) ? Object.entries(tags) : [];
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => typeof entry[1] === "string"));
}

export class ClusterNetwork {
  private readonly name: string;
  private readonly spec: unknown;
  private readonly subnets: readonly Subnet[];

  constructor(
    private readonly cluster: AzureClusterFacts,
    private readonly subscriptionId: string,
  ) {
    this.name = nameOf(cluster.object);
    this.spec = valueAt(cluster.object, ["spec", "networkSpec"]);
    this.subnets = subnetsOf(this.name, valueAt(this.spec, ["subnets"]));
  }

  get isDualStack(): boolean {
    const blocks = valueAt(this.spec, ["vnet", "cidrBlocks"]);
    return isList(blocks) && blocks.some((block) => typeof block === "string" && block.includes(":"));
  }

  /** The subnets that a machine may get without naming one. It must name one unless there is exactly one. */
  subnetsFor(role: Role): string[] {
    const named = (wanted: string): string[] =>
      this.subnets.filter((subnet) => subnet.role === wanted).map(({ name }) => name);
    const listed = [named(role), named("cluster")].find((names) => names.length > 0);
    return listed ?? [defaultSubnetName(this.name, role)];
  }

  subnetId(name: string): string {
    const vnet = this.text("vnet", "name") ?? `${this.name}-vnet`;
    return this.idOf(`virtualNetworks/${vnet}/subnets/${name}`, this.text("vnet", "resourceGroup"));
  }

  publicIpId(vmName: string): string {
    return this.idOf(`publicIPAddresses/pip-${vmName}`);
  }

  /** A node leaves through the load balancer, if there is one, unless its subnet has a NAT gateway. */
  nodeBackendPoolIds(subnetName: string): string[] {
    const hasNatGateway = this.subnets.some((subnet) => subnet.name === subnetName && subnet.hasNatGateway);
    return hasNatGateway ? [] : this.outboundPoolIds("nodeOutboundLB", this.name);
  }

  controlPlaneBackendPoolIds(): string[] {
    const isPrivate = this.text("apiServerLB", "type") === "Internal";
    const apiServer = this.poolId("apiServerLB", `${this.name}-${isPrivate ? "internal" : "public"}-lb`, "backendPool");
    return [
      apiServer,
      ...(isPrivate ? this.outboundPoolIds("controlPlaneOutboundLB", `${this.name}-outbound-lb`) : []),
    ];
  }

  private outboundPoolIds(field: string, defaultName: string): string[] {
    return isObject(valueAt(this.spec, [field])) ? [this.poolId(field, defaultName, "outboundBackendPool")] : [];
  }

  private poolId(field: string, defaultName: string, poolSuffix: string): string {
    const name = this.text(field, "name") ?? defaultName;
    const pool = this.text(field, "backendPool", "name") ?? `${name}-${poolSuffix}`;
    return this.idOf(`loadBalancers/${name}/backendAddressPools/${pool}`);
  }

  private idOf(path: string, group = this.cluster.resourceGroup): string {
    return `/subscriptions/${this.subscriptionId}/resourceGroups/${group}/providers/Microsoft.Network/${path}`;
  }

  private text(...path: string[]): string | undefined {
    return stringAt(this.spec, path) || undefined;
  }
}

function defaultSubnetName(clusterName: string, role: string | undefined): string {
  if (role === "cluster") return `${clusterName}-subnet`;
  return `${clusterName}-${role === "control-plane" ? "controlplane" : "node"}-subnet`;
}

function subnetsOf(clusterName: string, listed: unknown): Subnet[] {
  let nodeSubnets = 0;
  return (isList(listed) ? listed : []).map((subnet) => {
    const role = stringAt(subnet, ["role"]);
    const number = role === "node" ? `-${++nodeSubnets}` : "";
    const name = stringAt(subnet, ["name"]) || defaultSubnetName(clusterName, role) + number;
    return { name, role, hasNatGateway: Boolean(stringAt(subnet, ["natGateway", "name"])) };
  });
}
