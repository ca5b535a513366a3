import type { FieldPath } from "../../engine/field-path.js";
import { infrastructurePath } from "../gardener/paths.js";
import type { ShootView } from "../gardener/shoot-view.js";
import type { Networks } from "./generated/types.js";
import type { GcpConfigs } from "./kinds.js";

export const networksPath: FieldPath = infrastructurePath.child("networks");
export const vpcPath: FieldPath = networksPath.child("vpc");
export const internalPath: FieldPath = networksPath.child("internal");
const existingSubnetPath = networksPath.child("subnetWorkers");

/** For examples. */
export const NETWORKS = "/spec/provider/infrastructureConfig/networks";

/** The settings of a network whose subnets Gardener creates. Undefined with an existing subnet. */
export function managedNetworks({ infrastructure, faults }: ShootView<GcpConfigs>): Networks | undefined {
  if (!infrastructure || infrastructure.networks?.subnetWorkers || faults.hide(existingSubnetPath)) return undefined;
  return infrastructure.networks ?? {};
}

/** `worker` is the old name of `workers`. */
export function workerRangeOf({ worker, workers }: Networks): { text: string | undefined; path: FieldPath } {
  return { text: workers || worker || undefined, path: networksPath.child(worker && !workers ? "worker" : "workers") };
}
