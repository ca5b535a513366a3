import { configChecks } from "../gardener/configs.js";
import { gardenerKinds, type GardenerKinds } from "../gardener/kinds.js";
import type { CloudProfileConfig, ControlPlaneConfig, InfrastructureConfig, WorkerConfig } from "./generated/types.js";

export interface AzureConfigs {
  infrastructure: InfrastructureConfig;
  controlPlane: ControlPlaneConfig;
  worker: WorkerConfig;
  profile: CloudProfileConfig;
}

export const azure: GardenerKinds<AzureConfigs> = gardenerKinds("azure", configChecks("azure"));
