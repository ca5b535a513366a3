import type { FieldPath } from "../../engine/field-path.js";
import { itemsOf } from "../../engine/lists.js";
import { infrastructurePath } from "../gardener/paths.js";
import type { ShootView } from "../gardener/shoot-view.js";
import type { Zone } from "./generated/types.js";
import type { AwsConfigs } from "./kinds.js";

export type AwsShoot = ShootView<AwsConfigs>;

export const networksPath: FieldPath = infrastructurePath.child("networks");
export const vpcPath: FieldPath = networksPath.child("vpc");
export const zonesPath: FieldPath = networksPath.child("zones");

/** For examples. */
export const NETWORKS = "/spec/provider/infrastructureConfig/networks";

export function zonesOf({ infrastructure }: AwsShoot): [Zone, FieldPath][] {
  return itemsOf(infrastructure?.networks?.zones, zonesPath);
}

export function hasExistingSubnets({ workersSubnetID }: Zone): boolean {
  return workersSubnetID !== undefined;
}
