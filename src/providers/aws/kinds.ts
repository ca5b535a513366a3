import { configChecks } from "../gardener/configs.js";
import { gardenerKinds, type GardenerKinds } from "../gardener/kinds.js";
import type { CloudProfileConfig, ControlPlaneConfig, InfrastructureConfig, WorkerConfig } from "./generated/types.js";

export interface AwsConfigs {
  infrastructure: InfrastructureConfig;
  controlPlane: ControlPlaneConfig;
  worker: WorkerConfig;
  profile: CloudProfileConfig;
}

export const aws: GardenerKinds<AwsConfigs> = gardenerKinds("aws", configChecks("aws"));
