import { nodeLocalDnsDefault } from "../gardener/defaults/node-local-dns.js";
import { sameSpec, shootDefaults } from "../gardener/defaults/shoot-default.js";
import { imageAvailable } from "../gardener/images/availability.js";
import { flavorsDefault, statusImagesDefault } from "../gardener/images/defaults.js";
import { gardenerProvider } from "../gardener/provider.js";
import { nodesPath } from "../gardener/ranges.js";
import { configRequired } from "../gardener/rules/config-required.js";
import { dnsCredentials } from "../gardener/rules/dns-credentials.js";
import { featureGates } from "../gardener/rules/feature-gates.js";
import { inPlaceImmutable } from "../gardener/rules/in-place-immutable.js";
import { nodeTemplate } from "../gardener/rules/node-template.js";
import { nodesRequired } from "../gardener/rules/nodes-required.js";
import { overlayEnabled } from "../gardener/rules/overlay-enabled.js";
import { profileFound } from "../gardener/rules/profile-found.js";
import { zonesAppendOnly } from "../gardener/rules/zones-append-only.js";
import { zonesRequired } from "../gardener/rules/zones.js";
import type { Provider } from "../provider.js";
import { overlayDefault } from "./defaults/overlay.js";
import { openstackImages } from "./images.js";
import { openstack } from "./kinds.js";
import { openstackPools } from "./pool-model.js";
import { openstackPrintable } from "./printable.js";
import { affinitySingleZone } from "./rules/affinity-single-zone.js";
import { floatingPoolName } from "./rules/floating-pool-name.js";
import { floatingPoolOffered } from "./rules/floating-pool-offered.js";
import { floatingSubnetRouter } from "./rules/floating-subnet-router.js";
import { infrastructureImmutable } from "./rules/infrastructure-immutable.js";
import { dualStack } from "./rules/ip-families.js";
import { ipv6Ranges } from "./rules/ipv6.js";
import { loadBalancerClassesOffered } from "./rules/load-balancer-classes-offered.js";
import { loadBalancerClasses } from "./rules/load-balancer-classes.js";
import { loadBalancerProvider } from "./rules/load-balancer-provider.js";
import { machineLabels } from "./rules/machine-labels.js";
import { manilaShareNetwork } from "./rules/manila-share-network.js";
import { namespacedImageMapping } from "./rules/namespaced-image-mapping.js";
import { namespacedImagesOnly } from "./rules/namespaced-images-only.js";
import { namespacedParent } from "./rules/namespaced-parent.js";
import { namespacedStorageType } from "./rules/namespaced-storage-type.js";
import { networkIds } from "./rules/network-ids.js";
import { profileDns } from "./rules/profile-dns.js";
import { profileFloatingPools } from "./rules/profile-floating-pools.js";
import { profileImageMapping } from "./rules/profile-image-mapping.js";
import { profileImages } from "./rules/profile-images.js";
import { profileKeystone } from "./rules/profile-keystone.js";
import { profileLoadBalancerProviders } from "./rules/profile-load-balancer-providers.js";
import { profileStorageClasses } from "./rules/profile-storage-classes.js";
import { securityGroups } from "./rules/security-groups.js";
import { serverGroupImmutable } from "./rules/server-group-immutable.js";
import { serverGroupPolicies } from "./rules/server-group-policies.js";
import { serverGroupPolicyDropped } from "./rules/server-group-policy-dropped.js";
import { serverGroupPolicy } from "./rules/server-group-policy.js";
import { volumeSize } from "./rules/volume-size.js";
import { workerNetwork } from "./rules/worker-network.js";

const shootRules = [
  configRequired(openstack, ["infrastructure", "controlPlane"]),
  profileFound(openstack, {
    validConfig: true,
    configFields: ["constraints", "serverGroupPolicies"],
    parents: false,
  }),
  serverGroupPolicy,
  affinitySingleZone,
  serverGroupImmutable,
  zonesRequired(openstack, "zones-required"),
  zonesAppendOnly(openstack, "zones-append-only"),
  volumeSize,
  inPlaceImmutable(openstack),
  machineLabels,
  securityGroups,
  nodeTemplate(openstack),
  nodesRequired(openstack, nodesPath),
  dualStack,
  overlayEnabled(openstack),
  workerNetwork,
  networkIds,
  ipv6Ranges,
  floatingPoolName,
  floatingSubnetRouter,
  floatingPoolOffered,
  infrastructureImmutable,
  loadBalancerProvider,
  loadBalancerClasses,
  loadBalancerClassesOffered,
  manilaShareNetwork,
  featureGates(openstack),
  dnsCredentials(openstack, { type: "openstack-designate", kinds: ["Secret"], apiVersion: "v1" }),
];

const profileRules = [
  serverGroupPolicies,
  profileFloatingPools,
  profileLoadBalancerProviders,
  profileKeystone,
  profileDns,
  profileStorageClasses,
  profileImages,
  profileImageMapping,
  namespacedParent,
  namespacedImagesOnly,
  namespacedImageMapping,
  namespacedStorageType,
  imageAvailable(openstack, openstackImages, {
    "/spec/provider/workers/0/machine/architecture": "arm64",
    "/spec/provider/workers/0/machine/image/version": "1592.9.0",
  }),
  serverGroupPolicyDropped,
];

export const openstackProvider: Provider = gardenerProvider(openstackPools, {
  rules: [...shootRules, ...profileRules],
  defaults: [
    ...shootDefaults(openstack, sameSpec, [overlayDefault, nodeLocalDnsDefault]),
    flavorsDefault(openstack, openstackImages),
    statusImagesDefault(openstack, openstackImages, ["object", "status"]),
  ],
  printable: openstackPrintable,
});
