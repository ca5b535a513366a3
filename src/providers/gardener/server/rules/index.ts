import type { ServerRule } from "../../../../engine/rule.js";
import { withConstraints } from "../schema-check.js";
import { accessRestrictions } from "./access-restrictions.js";
import { admissionPlugins } from "./admission-plugins.js";
import { apiServer } from "./api-server.js";
import { autoscaling } from "./autoscaling.js";
import { caBundle } from "./ca-bundle.js";
import { cidrFormat } from "./cidr-format.js";
import { cidrOverlap } from "./cidr-overlap.js";
import { controlPlaneZones } from "./control-plane-zones.js";
import { credentials } from "./credentials.js";
import { cri } from "./cri.js";
import { dataVolumes } from "./data-volumes.js";
import { dnsProviders } from "./dns-providers.js";
import { encryption } from "./encryption.js";
import { deprecated } from "./deprecated.js";
import { featureGates } from "./feature-gates.js";
import { hibernation } from "./hibernation.js";
import { image } from "./image.js";
import { imageKubelet } from "./image-kubelet.js";
import { immutable } from "./immutable.js";
import { inPlace } from "./in-place.js";
import { internalVersion } from "./internal-version.js";
import { kubelet } from "./kubelet.js";
import { kubernetesVersion } from "./kubernetes-version.js";
import { labels } from "./labels.js";
import { machineType } from "./machine-type.js";
import { maintenanceWindow } from "./maintenance-window.js";
import { name } from "./name.js";
import { networkType } from "./network-type.js";
import { nginxIngress } from "./nginx-ingress.js";
import { nodeCapacity } from "./node-capacity.js";
import { nodeLimit } from "./node-limit.js";
import { nodeMask } from "./node-mask.js";
import { operation } from "./operation.js";
import { poolName } from "./pool-name.js";
import { poolSize } from "./pool-size.js";
import { profileReference } from "./profile-reference.js";
import { reference } from "./reference.js";
import { region } from "./region.js";
import { removedFields } from "./removed-fields.js";
import { rollout } from "./rollout.js";
import { runtimeConfig } from "./runtime-config.js";
import { scheduling } from "./scheduling.js";
import { schema } from "./schema.js";
import { selfHosted } from "./self-hosted.js";
import { systemPool } from "./system-pool.js";
import { taints } from "./taints.js";
import { values } from "./values.js";
import { versionExpiring } from "./version-expiring.js";
import { versionSkew } from "./version-skew.js";
import { versionUpgrade } from "./version-upgrade.js";
import { volumeSize } from "./volume-size.js";
import { volumeType } from "./volume-type.js";
import { workerless } from "./workerless.js";
import { zones } from "./zones.js";

export const serverRules: readonly ServerRule[] = [
  schema,
  name,
  profileReference,
  reference,
  region,
  zones,
  accessRestrictions,
  controlPlaneZones,
  kubernetesVersion,
  versionSkew,
  versionUpgrade,
  versionExpiring,
  machineType,
  image,
  imageKubelet,
  cri,
  volumeType,
  volumeSize,
  dataVolumes,
  nodeLimit,
  poolName,
  poolSize,
  systemPool,
  rollout,
  inPlace,
  taints,
  labels,
  kubelet,
  networkType,
  cidrFormat,
  cidrOverlap,
  nodeMask,
  nodeCapacity,
  credentials,
  workerless,
  maintenanceWindow,
  hibernation,
  admissionPlugins,
  apiServer,
  autoscaling,
  caBundle,
  dnsProviders,
  encryption,
  internalVersion,
  operation,
  runtimeConfig,
  scheduling,
  selfHosted,
  values,
  removedFields,
  nginxIngress,
  deprecated,
  featureGates,
  immutable,
].map(withConstraints);
