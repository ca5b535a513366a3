import { imageAvailable } from "../gardener/images/availability.js";
import { flavorsDefault, statusImagesDefault } from "../gardener/images/defaults.js";
import { imageRules } from "../gardener/images/rules.js";
import { printableConfigs } from "../gardener/printable.js";
import { gardenerProvider } from "../gardener/provider.js";
import { nodesPath } from "../gardener/ranges.js";
import { configRequired } from "../gardener/rules/config-required.js";
import { dataVolumeConfig } from "../gardener/rules/data-volume-config.js";
import { dnsCredentials } from "../gardener/rules/dns-credentials.js";
import { featureGates } from "../gardener/rules/feature-gates.js";
import { inPlaceImmutable } from "../gardener/rules/in-place-immutable.js";
import { ipFamilies } from "../gardener/rules/ip-families.js";
import { ipv6Overlay } from "../gardener/rules/ipv6-overlay.js";
import { nodeTemplate } from "../gardener/rules/node-template.js";
import { nodesRequired } from "../gardener/rules/nodes-required.js";
import { overlayEnabled } from "../gardener/rules/overlay-enabled.js";
import { profileFound } from "../gardener/rules/profile-found.js";
import { zonesAppendOnly } from "../gardener/rules/zones-append-only.js";
import { zonesRequired } from "../gardener/rules/zones.js";
import type { Provider } from "../provider.js";
import { gcpShootDefaults, overwrites } from "./defaults.js";
import { gcpImages } from "./images.js";
import { gcp } from "./kinds.js";
import { gcpPools } from "./pool-model.js";
import { cloudNat } from "./rules/cloud-nat.js";
import { controlPlaneZoneImmutable } from "./rules/control-plane-zone-immutable.js";
import { controlPlaneZone } from "./rules/control-plane-zone.js";
import { cpuPlatform } from "./rules/cpu-platform.js";
import { diskEncryption } from "./rules/disk-encryption.js";
import { existingSubnets } from "./rules/existing-subnets.js";
import { flowLogs } from "./rules/flow-logs.js";
import { gpu } from "./rules/gpu.js";
import { internalChanged } from "./rules/internal-changed.js";
import { localSsdInterface } from "./rules/local-ssd-interface.js";
import { localSsd } from "./rules/local-ssd.js";
import { cidrRules } from "./rules/ranges.js";
import { serviceAccount } from "./rules/service-account.js";
import { storageClasses } from "./rules/storage-classes.js";
import { subnetLayout } from "./rules/subnet-layout.js";
import { subnetsImmutable } from "./rules/subnets-immutable.js";
import { volumePerformance } from "./rules/volume-performance.js";
import { poolVolumes } from "./rules/volumes.js";
import { vpcAdded } from "./rules/vpc-added.js";
import { vpcImmutable } from "./rules/vpc-immutable.js";
import { vpcSettings } from "./rules/vpc.js";
import { imagePath } from "./text-formats.js";

const rules = [
  configRequired(gcp, ["infrastructure", "controlPlane"]),
  profileFound(gcp, { validConfig: true, configFields: ["machineImages"], parents: true }),
  featureGates(gcp),
  controlPlaneZone,
  controlPlaneZoneImmutable,
  storageClasses,
  nodesRequired(gcp, nodesPath),
  ipFamilies(gcp, "ip-families", { dualStack: true }),
  ipv6Overlay(gcp),
  overlayEnabled(gcp, { needsObject: true }),
  overwrites,
  dnsCredentials(gcp, { type: "google-clouddns", kinds: ["Secret", "WorkloadIdentity"] }),
  subnetLayout,
  vpcSettings,
  existingSubnets,
  ...cidrRules,
  flowLogs,
  cloudNat,
  vpcImmutable,
  vpcAdded,
  subnetsImmutable,
  internalChanged,
  zonesRequired(gcp, "worker-zones"),
  zonesAppendOnly(gcp, "worker-zones-immutable"),
  poolVolumes,
  inPlaceImmutable(gcp),
  localSsd,
  localSsdInterface,
  diskEncryption,
  volumePerformance,
  dataVolumeConfig(gcp, "sourceImage", imagePath),
  gpu,
  serviceAccount,
  cpuPlatform,
  nodeTemplate(gcp),
  imageAvailable(gcp, gcpImages, {
    "/spec/provider/workers/0/machine/architecture": "arm64",
    "/spec/provider/workers/0/machine/image": { name: "ubuntu", version: "24.4.0" },
  }),
  ...imageRules(gcp, gcpImages, { entry: { version: "2.0.0", image: "projects/example/global/images/next" } }),
];

const printable = printableConfigs("gcp", [
  ...["workers", "worker", "internal", "flowLogs.metadata", "provisionedThroughputOnCreate", "image", "sourceImage"],
  ...["interface", "storagePool", "minCpuPlatform", "email", "scopes", "kmsKeyServiceAccount"],
]);

export const gcpProvider: Provider = gardenerProvider(gcpPools, {
  rules,
  defaults: [...gcpShootDefaults, flavorsDefault(gcp, gcpImages), statusImagesDefault(gcp, gcpImages)],
  printable: [printable],
});
