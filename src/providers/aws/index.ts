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
import { ipv6Overlay } from "../gardener/rules/ipv6-overlay.js";
import { nodeTemplate } from "../gardener/rules/node-template.js";
import { nodesRequired } from "../gardener/rules/nodes-required.js";
import { overlayEnabled } from "../gardener/rules/overlay-enabled.js";
import { profileFound } from "../gardener/rules/profile-found.js";
import { volumes } from "../gardener/rules/volumes.js";
import { zonesAppendOnly } from "../gardener/rules/zones-append-only.js";
import { subnetZones, zonesRequired } from "../gardener/rules/zones.js";
import { patternFormat } from "../gardener/text-format.js";
import type { Provider } from "../provider.js";
import { awsShootDefaults, overwrites, withConfigTypes } from "./defaults.js";
import { awsImages } from "./images.js";
import { aws } from "./kinds.js";
import { NETWORKS, zonesOf, zonesPath, type AwsShoot } from "./networks.js";
import { awsPools } from "./pool-model.js";
import { capacityReservation } from "./rules/capacity-reservation.js";
import { cpuOptions } from "./rules/cpu-options.js";
import { elasticIps } from "./rules/elastic-ips.js";
import { existingSubnets } from "./rules/existing-subnets.js";
import { ignoreTags } from "./rules/ignore-tags.js";
import { imageInRegion } from "./rules/image-in-region.js";
import { infrastructureImmutable } from "./rules/infrastructure-immutable.js";
import { ingressClass } from "./rules/ingress-class.js";
import { instanceMetadata } from "./rules/instance-metadata.js";
import { instanceProfile } from "./rules/instance-profile.js";
import { ipamPool } from "./rules/ipam-pool.js";
import { marketType } from "./rules/market-type.js";
import { networkInterfaces } from "./rules/network-interfaces.js";
import { placement } from "./rules/placement.js";
import { cidrRules } from "./rules/ranges.js";
import { subnetLayout } from "./rules/subnet-layout.js";
import { subnetRangesMissing } from "./rules/subnet-ranges-missing.js";
import { subnetsImmutable } from "./rules/subnets-immutable.js";
import { volumePerformance } from "./rules/volume-performance.js";
import { vpcImmutable } from "./rules/vpc-immutable.js";
import { vpcSettings } from "./rules/vpc.js";
import { idFormat, orEmpty } from "./text-formats.js";

const subnets = {
  path: zonesPath,
  namesOf: (shoot: AwsShoot): string[] => zonesOf(shoot).map(([{ name = "" }]) => name),
  format: patternFormat(/^[a-z0-9-]*$/, 255, 'the name of a zone, such as "eu-west-1a"'),
};

const rules = [
  configRequired(aws, ["infrastructure"]),
  profileFound(aws, { validConfig: true, configFields: ["machineImages"], parents: true }),
  featureGates(aws),
  ingressClass,
  nodesRequired(aws, nodesPath, { onlyWithIpv4: true }),
  ipv6Overlay(aws),
  overlayEnabled(aws),
  overwrites,
  dnsCredentials(aws, { type: "aws-route53", kinds: ["Secret", "WorkloadIdentity"] }),
  vpcSettings,
  subnetLayout,
  subnetRangesMissing,
  existingSubnets,
  subnetZones(aws, subnets, { change: { [`${NETWORKS}/zones/1/name`]: "us-east-2a" } }),
  ...cidrRules,
  elasticIps,
  ipamPool,
  ignoreTags,
  vpcImmutable,
  subnetsImmutable,
  infrastructureImmutable,
  volumes(aws, { maxDataVolumes: 11 }),
  volumePerformance,
  dataVolumeConfig(aws, "snapshotID", orEmpty(idFormat("snap"))),
  zonesRequired(aws, "worker-zones", subnets),
  zonesAppendOnly(aws, "worker-zones-immutable"),
  inPlaceImmutable(aws),
  imageInRegion,
  nodeTemplate(aws),
  instanceProfile,
  instanceMetadata,
  cpuOptions,
  capacityReservation,
  networkInterfaces,
  placement,
  marketType,
  ...imageRules(aws, awsImages, {
    entry: { version: "2.0.0", regions: [{ name: "eu-west-1", ami: "ami-0a1b2c3d4e5f67890" }] },
  }),
];

const printable = printableConfigs("aws", [
  ...["workers", "public", "internal", "cidrBlock", "gatewayEndpoints", "keys", "keyPrefixes", "ami"],
  ...["arn", "*Arn", "httpTokens", "amdSevSnp", "*Preference", "tenancy", "affinity"],
]);

const provider = gardenerProvider(awsPools, {
  rules,
  defaults: [...awsShootDefaults, flavorsDefault(aws, awsImages), statusImagesDefault(aws, awsImages)],
  printable: [printable],
});

export const awsProvider: Provider = { ...provider, rules: provider.rules.map(withConfigTypes) };
