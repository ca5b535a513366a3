// Reads a Shoot's VNet, subnets and NAT gateways for the rules.
import type { FieldPath } from "../../engine/field-path.js";
import type { ZoneSubnets } from "../gardener/rules/zones.js";
import type { ShootView } from "../gardener/shoot-view.js";
import type { NatGateway, Networks, VNet, ZoneSubnet } from "./generated/types.js";
import type { AzureConfigs } from "./kinds.js";
import { natGatewayPath, subnetsPath, vnetPath, vnetRangePath } from "./paths.js";

/** `existing` is the user's own, `managed` is created with its `cidr`, and `implicit` with the worker range. */
export type VNetKind = "existing" | "managed" | "implicit" | "incomplete";

/** The fields that decide a VNet's kind. */
export const vnetKindPaths: FieldPath[] = [vnetPath.child("name"), vnetPath.child("resourceGroup"), vnetRangePath];

export function vnetKindOf({ name, resourceGroup, cidr }: VNet = {}): VNetKind {
  if (name !== undefined && resourceGroup !== undefined) return "existing";
  if ((name ?? resourceGroup) !== undefined) return "incomplete";
  return cidr === undefined ? "implicit" : "managed";
}

/** Undefined only without an infrastructure config, which `config-required` reports. */
export function networksOf({ infrastructure }: ShootView<AzureConfigs>): Networks | undefined {
  return infrastructure && (infrastructure.networks ?? {});
}

export const zoneSubnets: ZoneSubnets<AzureConfigs> = {
  path: subnetsPath,
  namesOf: (shoot) => networksOf(shoot)?.zones?.map(({ name = 0 }) => name) ?? [],
};

export interface Gateway {
  readonly settings: NatGateway;
  readonly path: FieldPath;
  readonly sku: string;
  /** The zone whose subnet it serves; undefined for the gateway of a single subnet. */
  readonly subnet: number | undefined;
}

function gatewayOf(settings: NatGateway, path: FieldPath, subnet?: number): Gateway {
  return { settings, path, sku: settings.sku ?? "Standard", subnet };
}

/** Includes gateways that are not enabled. */
export function gatewaysOf({ infrastructure }: ShootView<AzureConfigs>): Gateway[] {
  const { natGateway, zones = [] } = infrastructure?.networks ?? {};
  const gateways = natGateway ? [gatewayOf(natGateway, natGatewayPath)] : [];
  zones.forEach((zone, index) => {
    if (zone.natGateway)
      gateways.push(gatewayOf(zone.natGateway, subnetsPath.child(index, "natGateway"), zone.name ?? 0));
  });
  return gateways;
}

/** The zones that had a subnet and have none now. */
export function lostZones(former: readonly ZoneSubnet[], zones: readonly ZoneSubnet[]): number[] {
  const lost = new Set(former.map(({ name = 0 }) => name));
  for (const { name = 0 } of zones) lost.delete(name);
  return [...lost];
}
