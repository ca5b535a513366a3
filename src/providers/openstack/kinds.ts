import { configChecks } from "../gardener/configs.js";
import { gardenerKinds, type GardenerKinds } from "../gardener/kinds.js";
import type { CloudProfileConfig, ControlPlaneConfig, InfrastructureConfig, WorkerConfig } from "./generated/types.js";

export interface OpenStackConfigs {
  infrastructure: InfrastructureConfig;
  controlPlane: ControlPlaneConfig;
  worker: WorkerConfig;
  profile: CloudProfileConfig;
}

export const openstack: GardenerKinds<OpenStackConfigs> = gardenerKinds("openstack", configChecks("openstack"));
