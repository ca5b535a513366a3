import { sameJson } from "../../engine/json.js";
import { disabledOverlayDefault } from "../gardener/defaults/disabled-overlay.js";
import { nodeLocalDnsDefault } from "../gardener/defaults/node-local-dns.js";
import { sameSpec, shootDefaults, type IsUnchanged } from "../gardener/defaults/shoot-default.js";
import { imageAvailable } from "../gardener/images/availability.js";
import { flavorsDefault } from "../gardener/images/defaults.js";
import { imageRules } from "../gardener/images/rules.js";
import { networkingPath } from "../gardener/paths.js";
import { gardenerProvider } from "../gardener/provider.js";
import { configRequired } from "../gardener/rules/config-required.js";
import { dnsCredentials } from "../gardener/rules/dns-credentials.js";
import { featureGates } from "../gardener/rules/feature-gates.js";
import { inPlaceImmutable } from "../gardener/rules/in-place-immutable.js";
import { ipFamilies } from "../gardener/rules/ip-families.js";
import { nodeTemplate } from "../gardener/rules/node-template.js";
import { nodesRequired } from "../gardener/rules/nodes-required.js";
import { overlayEnabled } from "../gardener/rules/overlay-enabled.js";
import { profileFound } from "../gardener/rules/profile-found.js";
import { zonesAppendOnly } from "../gardener/rules/zones-append-only.js";
import { subnetZones } from "../gardener/rules/zones.js";
import type { Provider } from "../provider.js";
import { defaultStatusConfig } from "./defaults/default-status-config.js";
import { azureImages } from "./images.js";
import { inPlaceInfrastructure } from "./in-place-infrastructure.js";
import { azure } from "./kinds.js";
import { zoneSubnets } from "./networks.js";
import { azurePools } from "./pool-model.js";
import { azurePrintable } from "./printable.js";
import { availabilitySetNat } from "./rules/availability-set-nat.js";
import { calicoOverlay } from "./rules/calico-overlay.js";
import { capacityReservation } from "./rules/capacity-reservation.js";
import { dataVolumeImage } from "./rules/data-volume-image.js";
import { ddosPlan } from "./rules/ddos-plan.js";
import { diagnosticsUri } from "./rules/diagnostics-uri.js";
import { diskCaching } from "./rules/disk-caching.js";
import { diskController } from "./rules/disk-controller.js";
import { domainCounts } from "./rules/domain-counts.js";
import { faultDomainsChanged } from "./rules/fault-domains-changed.js";
import { managedIdentity } from "./rules/identity.js";
import { imageReference } from "./rules/image-reference.js";
import { namespacedFields } from "./rules/namespaced-fields.js";
import { namespacedMachineTypes } from "./rules/namespaced-machine-types.js";
import { natGatewaySettings } from "./rules/nat-gateway.js";
import { natPublicIps } from "./rules/nat-public-ips.js";
import { natSkuImmutable } from "./rules/nat-sku-immutable.js";
import { cidrRules } from "./rules/ranges.js";
import { ownResourceGroup } from "./rules/resource-group.js";
import { serviceEndpointNames } from "./rules/service-endpoints.js";
import { subnetLayout } from "./rules/subnet-layout.js";
import { subnetReplaced } from "./rules/subnet-replaced.js";
import { subnetsImmutable } from "./rules/subnets-immutable.js";
import { vmoAnnotation } from "./rules/vmo-annotation.js";
import { vmoFaultDomains } from "./rules/vmo-fault-domains.js";
import { vmoImmutable } from "./rules/vmo-immutable.js";
import { vmoInPlace } from "./rules/vmo-in-place.js";
import { vmoZoned } from "./rules/vmo-zoned.js";
import { vnetImmutable } from "./rules/vnet-immutable.js";
import { existingVnet } from "./rules/vnet.js";
import { poolVolumes } from "./rules/volumes.js";
import { workerZones } from "./rules/worker-zones.js";
import { zonedImmutable } from "./rules/zoned-immutable.js";

const sameSpecAndAnnotations: IsUnchanged = (shoot, old) =>
  sameSpec(shoot, old) && sameJson(shoot.metadata?.annotations ?? {}, old.metadata?.annotations ?? {});

const shootRules = [
  configRequired(azure, ["infrastructure"]),
  profileFound(azure, {
    validConfig: false,
    configFields: ["countFaultDomains"],
    parents: true,
  }),
  vmoZoned,
  vmoImmutable,
  vmoAnnotation,
  availabilitySetNat,
  vmoFaultDomains,
  vmoInPlace,
  zonedImmutable,
  workerZones,
  zonesAppendOnly(azure, "worker-zones-immutable"),
  featureGates(azure),
  nodesRequired(azure, networkingPath),
  ipFamilies(azure, "ipv4-only", { dualStack: false }),
  calicoOverlay,
  overlayEnabled(azure, { onlyPlugin: "calico" }),
  dnsCredentials(azure, { type: "azure-dns", kinds: ["Secret", "WorkloadIdentity"] }),
  ownResourceGroup,
  managedIdentity,
  subnetLayout,
  existingVnet,
  ddosPlan,
  ...cidrRules,
  subnetZones(azure, zoneSubnets, {
    base: "valid/azure-multi-subnet-shoot",
    change: { "/spec/provider/infrastructureConfig/networks/zones/-": { name: 4, cidr: "10.180.64.0/19" } },
  }),
  serviceEndpointNames,
  natGatewaySettings,
  natPublicIps,
  natSkuImmutable,
  subnetsImmutable,
  subnetReplaced,
  vnetImmutable,
  poolVolumes,
  diskCaching,
  diskController,
  dataVolumeImage,
  diagnosticsUri,
  nodeTemplate(azure),
  capacityReservation,
  inPlaceImmutable(azure, inPlaceInfrastructure),
];

const profileRules = [
  domainCounts,
  faultDomainsChanged,
  namespacedFields,
  imageReference,
  ...imageRules(azure, azureImages, { entry: { version: "2.0.0", urn: "acme:hardened:gen2:2.0.0" } }),
  namespacedMachineTypes,
  imageAvailable(azure, azureImages, {
    "/spec/provider/workers/0/machine/architecture": "arm64",
    "/spec/provider/workers/0/machine/image": { name: "ubuntu", version: "24.4.0" },
  }),
];

export const azureProvider: Provider = gardenerProvider(azurePools, {
  rules: [...shootRules, ...profileRules],
  defaults: [
    ...shootDefaults(azure, sameSpecAndAnnotations, [disabledOverlayDefault("cilium"), nodeLocalDnsDefault]),
    flavorsDefault(azure, azureImages),
    defaultStatusConfig,
  ],
  printable: azurePrintable,
});
