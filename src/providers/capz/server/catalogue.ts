import type { Catalogue } from "../../../engine/catalogue.js";
import type { ServerRule } from "../../../engine/rule.js";
import { capzServer, referrers } from "./kinds.js";
import { controlPlaneOwners, deployments, referenceTargets } from "./resources.js";
import { apiLbFrontend } from "./rules/api-lb-frontend.js";
import { apiLb } from "./rules/api-lb.js";
import { azureEnvironment } from "./rules/azure-environment.js";
import { bastionTunneling } from "./rules/bastion-tunneling.js";
import { clusterIdentity } from "./rules/cluster-identity.js";
import { clusterImmutable } from "./rules/cluster-immutable.js";
import { clusterName } from "./rules/cluster-name.js";
import { clusterTemplateImmutable } from "./rules/cluster-template-immutable.js";
import { edgeZone } from "./rules/edge-zone.js";
import { identityFields } from "./rules/identity-fields.js";
import { identityImmutable } from "./rules/identity-immutable.js";
import { identityNamespace } from "./rules/identity-namespace.js";
import { identitySecret } from "./rules/identity-secret.js";
import { lbIdleTimeout } from "./rules/lb-idle-timeout.js";
import { lbImmutable } from "./rules/lb-immutable.js";
import { outboundLb } from "./rules/outbound-lb.js";
import { poolLocation } from "./rules/pool-location.js";
import { privateDns } from "./rules/private-dns.js";
import { privateEndpoint } from "./rules/private-endpoint.js";
import { privateLink } from "./rules/private-link.js";
import { referenceKnown } from "./rules/reference-known.js";
import { securityRulePriority } from "./rules/security-rule-priority.js";
import { securityRule } from "./rules/security-rule.js";
import { serviceEndpoint } from "./rules/service-endpoint.js";
import { subnetAmbiguous } from "./rules/subnet-ambiguous.js";
import { subnetCidr } from "./rules/subnet-cidr.js";
import { subnetImmutable } from "./rules/subnet-immutable.js";
import { subnetInsideVnet } from "./rules/subnet-inside-vnet.js";
import { subnetKnown } from "./rules/subnet-known.js";
import { subnetName } from "./rules/subnet-name.js";
import { subnetOverlap } from "./rules/subnet-overlap.js";
import { vnetCidr } from "./rules/vnet-cidr.js";
import { vnetImmutable } from "./rules/vnet-immutable.js";
import { vnetPeeringDuplicate } from "./rules/vnet-peering-duplicate.js";
import { vnetResourceGroup } from "./rules/vnet-resource-group.js";

/** What CAPZ's own webhooks refuse. */
const admissionRules = [
  clusterName,
  clusterIdentity,
  vnetResourceGroup,
  vnetCidr,
  vnetPeeringDuplicate,
  subnetName,
  subnetCidr,
  securityRule,
  serviceEndpoint,
  privateEndpoint,
  privateLink,
  apiLb,
  apiLbFrontend,
  lbIdleTimeout,
  outboundLb,
  privateDns,
  bastionTunneling,
  edgeZone,
  clusterImmutable,
  lbImmutable,
  subnetImmutable,
  identityFields,
  identityImmutable,
  clusterTemplateImmutable,
];

/** Mistakes that the cluster accepts, and that fail later. */
const warnings = [
  subnetKnown,
  subnetAmbiguous,
  poolLocation,
  identityNamespace,
  referenceKnown,
  subnetOverlap,
  subnetInsideVnet,
  securityRulePriority,
  azureEnvironment,
  identitySecret,
  vnetImmutable,
];

export const capzServerRules: readonly ServerRule[] = [...admissionRules, ...warnings];

export const capzServerCatalogue: NonNullable<Catalogue["server"]> = {
  kinds: [capzServer.cluster, capzServer.clusterTemplate, capzServer.identity, ...referrers],
  related: [...referenceTargets, deployments, controlPlaneOwners],
};
