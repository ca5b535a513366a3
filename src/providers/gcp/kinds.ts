import { configChecks } from "../gardener/configs.js";
import { gardenerKinds, type GardenerKinds } from "../gardener/kinds.js";
import type { CloudProfileConfig, ControlPlaneConfig, InfrastructureConfig, WorkerConfig } from "./generated/types.js";

export interface GcpConfigs {
  infrastructure: InfrastructureConfig;
  controlPlane: ControlPlaneConfig;
  worker: WorkerConfig;
  profile: CloudProfileConfig;
}

export const gcp: GardenerKinds<GcpConfigs> = gardenerKinds("gcp", configChecks("gcp"));
