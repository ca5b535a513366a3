import t from "tap";
import { capzCatalogue } from "../../../src/providers/capz/catalogue.js";
import { findingsOfExample } from "../../support/rule-examples.js";
import { STRICT_HINT } from "./objects.js";

// What each rule says about its own example.
const MESSAGES = {
  "capz/schema": 'unknown field "diskSizeGb"; did you mean "diskSizeGB"?',
  "capz/failure-domains-immutable":
    'failureDomains cannot change from ["1", "2"] to ["1", "2", "3"]; create a new pool in those zones, then remove this one',
  "capz/failure-domain-immutable": 'failureDomain cannot change from "1" to "2"; create a new machine instead',
  "capz/failure-domain-known": '"4" is not a zone of cluster "prod"; use one of "1", "2", "3"',
  "capz/failure-domain-ignored":
    'failureDomain "1" has no effect on a scale set; remove it, and use spec.failureDomains',
  "capz/nic-name":
    '"web-nic-" is not a valid NIC name; use up to 80 letters, digits, "_", "." and "-", starting with a letter or digit and not ending with "." or "-"',
  "capz/nic-resource-group":
    '"network." is not a valid resource group name; use up to 90 letters, digits, "_", "(", ")", "." and "-", not ending with "."',
  "capz/nic-resource-group-needs-name":
    'resourceGroup "network" can only be used with a NIC name; add name, or remove resourceGroup',
  "capz/nic-duplicate": 'NIC "WEB-NIC" is listed twice; remove this entry, or use another NIC',
  "capz/nic-claimed":
    'NIC "db-0-nic" in resource group "shop-prod" belongs to AzureMachine "db-0"; use another NIC, or delete that machine first',
  "capz/nic-immutable": 'a NIC\'s name cannot change from "web-nic" to "other-nic"; create a new AzureMachine instead',
  "capz/nic-template":
    'only one machine at a time can use a template that names NIC "gateway-nic"; use one replica and maxSurge: 0',
  "capz/nic-pool":
    'a scale set creates its own NICs, so name "pool-nic" cannot be used; remove it, or use an AzureMachine',
  "capz/nic-unsupported":
    'stock CAPZ ignores name "web-nic" and creates its own NIC; remove it, unless your controller supports it',
  "capz/network-conflict":
    'networkInterfaces cannot be used together with the deprecated subnetName "nodes"; move the setting into an entry of networkInterfaces',
  "capz/private-ip-configs": "an interface cannot have -1 private addresses; use 1 or more",
  "capz/flex-version":
    '"Flexible" needs Kubernetes 1.26.0 or later, but MachinePool "legacy" has version "v1.25.16"; upgrade the MachinePool, or use "Uniform"',
  "capz/flex-pool-version":
    'AzureMachinePool "batch" is Flexible and needs Kubernetes 1.26.0 or later, but this pool has version "v1.25.16"; use a later version, or refer to a Uniform pool',
  "capz/orchestration-mode-immutable":
    'orchestrationMode cannot change from "Uniform" to "Flexible"; create a new pool in that mode, then remove this one',
  "capz/flex-fault-domains":
    'Azure usually refuses 2 fault domains for a Flexible scale set in zones, and MachinePool "batch" has failureDomains; use 1',
  "capz/provider-id":
    '"web-0" is not the provider ID of a VM; use azure:///subscriptions/<id>/resourceGroups/<group>/providers/Microsoft.Compute/virtualMachines/<name>, or remove it',
  "capz/provider-id-list":
    '"azure:///subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/shop-prod/providers/Microsoft.Compute/virtualMachines/workers_1a2b3c4d" is not the ID of a member of a "Uniform" scale set; use azure:///subscriptions/<id>/resourceGroups/<group>/providers/Microsoft.Compute/virtualMachineScaleSets/<name>/virtualMachines/<number>',
  "capz/provider-id-canonical":
    '"azure:///subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/Shop-Prod/providers/Microsoft.Compute/virtualMachines/web-0" will not match any Node; write it as "azure:///subscriptions/00000000-0000-0000-0000-000000000001/resourceGroups/shop-prod/providers/Microsoft.Compute/virtualMachines/web-0"',
  "capz/terminate-timeout": "a timeout of 30 minutes is out of range; use 5 to 15",
  "capz/rolling-update":
    "maxSurge and maxUnavailable are both 0, so no machine could be replaced; increase one of them",
  "capz/machinepool-cluster-name": 'clusterName is "prod", but "staging" in the template; use the same in both',
  "capz/machinepool-bootstrap": "bootstrap has neither configRef nor dataSecretName; set one of them",
  "capz/machinepool-version": '"v1.33" is not a full version; use three numbers, as in "v1.33.4"',
  "capz/cluster-label":
    "the label cluster.x-k8s.io/cluster-name is missing; set it to the name of the machine's Cluster",
  "capz/image-source":
    'image has no source; set one of "id", "marketplace", "sharedGallery", "computeGallery", or remove image',
  "capz/image-id": "id is empty; set it to the image's resource ID, or remove it",
  "capz/image-gallery":
    'resourceGroup "images" needs subscriptionID too; add it, or remove resourceGroup for a community gallery',
  "capz/ssh-key":
    "sshPublicKey is not a complete OpenSSH public key in base64; use the output of base64 -w0 on the .pub file, or remove it",
  "capz/confidential-vm":
    'securityType is "TrustedLaunch"; set it to "ConfidentialVM", because the OS disk has securityEncryptionType "VMGuestStateOnly"',
  "capz/diagnostics":
    'storageAccountType "UserManaged" needs userManaged; add it with a storageAccountURI, or use "Managed"',
  "capz/capacity-reservation":
    '"reserved" is not a resource ID; use /subscriptions/<id>/resourceGroups/<group>/providers/Microsoft.Compute/capacityReservationGroups/<name>, or remove it',
  "capz/scale-set-id":
    '"workers" is not the ID of a scale set; use /subscriptions/<id>/resourceGroups/<group>/providers/Microsoft.Compute/virtualMachineScaleSets/<name>, or remove it',
  "capz/extensions-disabled":
    'disableExtensionOperations is true, so "CustomScript" cannot be installed; remove disableExtensionOperations or vmExtensions',
  "capz/os-type": 'osType is empty; use "Linux" or "Windows"',
  "capz/os-disk-size": "an OS disk cannot have 4096 GB; use 1 to 2048",
  "capz/storage-type":
    '"Premium_lrs" is not a storage type for an OS disk; use one of "Premium_LRS", "Standard_LRS", "StandardSSD_LRS", "StandardSSD_ZRS", "Premium_ZRS", "PremiumV2_LRS"',
  "capz/ephemeral-encryption":
    "an ephemeral OS disk cannot have a diskEncryptionSet; remove diskEncryptionSet or diffDiskSettings",
  "capz/ephemeral-caching":
    'Azure is likely to refuse an ephemeral OS disk with cachingType "None"; set it to "ReadOnly"',
  "capz/ephemeral-eviction":
    'Azure is likely to refuse evictionPolicy "Deallocate" with an ephemeral OS disk; set it to "Delete"',
  "capz/guest-state-encryption":
    'diskEncryptionSet needs securityEncryptionType "DiskWithVMGuestState", but it is "VMGuestStateOnly"; change the type, or remove diskEncryptionSet',
  "capz/data-disk-size": 'data disk "data" cannot have 2 GB; use 4 to 32767',
  "capz/data-disk-name": 'nameSuffix "data" is already used by another data disk; use a different suffix for each disk',
  "capz/data-disk-lun": 'lun 64 of data disk "data" is out of range; use a free number from 0 to 63',
  "capz/ultra-caching": 'ultra disk "data" cannot have cachingType "ReadWrite"; use "None"',
  "capz/user-identities":
    'identity "UserAssigned" needs userAssignedIdentities; list at least one, or use another identity',
  "capz/user-identity-id":
    '"cloud-provider" is not a resource ID; use /subscriptions/<id>/resourceGroups/<group>/providers/Microsoft.ManagedIdentity/userAssignedIdentities/<name>',
  "capz/role-needs-identity":
    'systemAssignedIdentityRole cannot be used with identity "None"; use "SystemAssigned", or remove the role',
  "capz/role-name-conflict":
    'name "66666666-7777-8888-9999-000000000000" cannot be used together with the deprecated roleAssignmentName "11111111-2222-3333-4444-555555555555"; remove roleAssignmentName',
  "capz/role-name": '"contributor" is not a GUID; use a GUID, or remove it so that CAPZ generates one',
  "capz/template-role-name":
    'all machines of a template would share the role assignment "11111111-2222-3333-4444-555555555555"; remove the name, so that each gets its own',
  "capz/template-role-complete":
    "the role in a template needs definitionID; set it, or remove systemAssignedIdentityRole",
  "capz/machine-immutable": "osDisk cannot change at diskSizeGB from 128 to 256; create a new machine instead",
  "capz/machine-network-immutable":
    'networkInterfaces cannot change at [0].subnetName from "nodes" to "storage"; create a new machine instead',
  "capz/bootstrap-extension-immutable":
    "disableVMBootstrapExtension cannot change from true to false; create a new machine instead",
  "capz/template-immutable":
    'vmSize cannot change from "Standard_D4s_v5" to "Standard_D8s_v5"; create a new template, and refer to that one instead',
  "capz/template-reapply":
    "CAPZ replaces an empty sshPublicKey with a generated key, so it will refuse a second apply of this template; remove the field, or set a key",
  "capz/pool-role-name-immutable":
    'the role assignment\'s name cannot change from "11111111-2222-3333-4444-555555555555" to "66666666-7777-8888-9999-000000000000"; keep it, or create a new pool',
  "capz/cluster-name":
    '"prod.eu" is not a valid AzureCluster name; use 2 to 44 lower-case letters, digits and "-", with no "-" at either end',
  "capz/cluster-identity": 'kind is unset; set it to "AzureClusterIdentity"',
  "capz/vnet-resource-group":
    '"shop prod" is not a valid resource group name; use only ASCII letters, digits, "_", ".", "-", "(" and ")"',
  "capz/vnet-cidr": '"192.168.0.0" is not a CIDR; use a range such as "10.0.0.0/8"',
  "capz/vnet-peering-duplicate": 'VNet "hub" in resource group "staging" is listed twice; remove one peering',
  "capz/subnet-name": '"my nodes" is not a valid subnet name; use only ASCII letters, digits, "_", "." and "-"',
  "capz/subnet-cidr":
    'range "10.1.0.0/16" of the default node subnet is outside the VNet ("10.0.0.0/16"); set the subnet\'s cidrBlocks to a range inside the VNet',
  "capz/security-rule": 'security rule "api-server" has no priority; use a number from 100 to 4096',
  "capz/service-endpoint": '"West Europe" is not a region\'s short name; use a name such as "westeurope", or "*"',
  "capz/private-endpoint": 'private endpoint "blob" has no connection; add one',
  "capz/private-link": 'private links need a private cluster; remove them, or use apiServerLB.type "Internal"',
  "capz/api-lb": 'type "Private" is not supported; use one of "Public", "Internal"',
  "capz/api-lb-frontend":
    'the default privateIP "10.0.0.100" is outside subnet "control-plane" ("10.5.0.0/16"); set frontendIPs[0].privateIP to an address inside that subnet',
  "capz/lb-idle-timeout": "an idle timeout of 31 minutes is out of range; use 4 to 30",
  "capz/outbound-lb":
    'a public cluster cannot have a controlPlaneOutboundLB; remove it, or use apiServerLB.type "Internal"',
  "capz/private-dns": 'zone "k8s.example.com" needs a private cluster; remove it, or use apiServerLB.type "Internal"',
  "capz/bastion-tunneling": 'sku "Basic" does not support tunneling; set sku to "Standard", or remove enableTunneling',
  "capz/edge-zone": "CAPZ refuses extendedLocation unless its feature gate EdgeZone is on",
  "capz/cluster-immutable":
    'location cannot change from "westeurope" to "northeurope"; undo the change, or create a new cluster',
  "capz/lb-immutable":
    'apiServerLB.type cannot change from "Public" to "Internal"; undo the change, or create a new cluster',
  "capz/subnet-immutable":
    'the natGateway of subnet "nodes" cannot change from "staging-node-natgw-1" to "egress"; undo the change, or add a new subnet',
  "capz/identity-fields":
    'userAssignedIdentityCredentialsPath cannot be used with type "WorkloadIdentity"; remove it, or use type "UserAssignedIdentityCredential"',
  "capz/identity-immutable":
    'type cannot change from "WorkloadIdentity" to "UserAssignedMSI"; create a new identity, and refer to that one instead',
  "capz/cluster-template-immutable":
    'a template cannot change from "westeurope" to "northeurope"; create a new template, and refer to that one instead',
  "capz/subnet-known":
    'AzureCluster "prod" has no subnet "node"; use one of "nodes", "prod-controlplane-subnet", or add the subnet there',
  "capz/subnet-ambiguous":
    'AzureCluster "segmented" has 2 node subnets, so CAPZ cannot pick one; set subnetName to one of "web", "data"',
  "capz/pool-location":
    'location is "northeurope", but AzureCluster "prod" is in "westeurope"; use the cluster\'s location',
  "capz/identity-namespace":
    'AzureClusterIdentity "shop" does not allow namespace "lab"; add it to the identity\'s allowedNamespaces.list',
  "capz/reference-known":
    'AzureMachinePool "bach" was not found in namespace "shop"; add it, or refer to one of "batch", "legacy"',
  "capz/subnet-overlap":
    'range "10.0.1.0/24" of subnet "nodes" overlaps range "10.0.0.0/16" of subnet "control-plane"; use separate ranges',
  "capz/subnet-inside-vnet":
    'range "192.168.0.0/26" of the bastion\'s subnet is not completely inside the VNet ("10.0.0.0/8"); set the subnet\'s cidrBlocks to a range inside the VNet',
  "capz/security-rule-priority":
    'Inbound rules "api-server" and "metrics" both have priority 2201; use a different priority for each',
  "capz/azure-environment":
    'CAPZ does not know the cloud "AzureCloud"; use one of "AzurePublicCloud", "AzureChinaCloud", "AzureUSGovernmentCloud", "AzureUSSecCloud", "AzureGermanCloud"',
  "capz/identity-secret":
    'type "ServicePrincipal" needs a credential; set clientSecret to the name and namespace of a Secret',
  "capz/vnet-immutable":
    'the VNet\'s name changes from "staging-vnet" to "other", but existing machines stay in the old VNet; undo the change, or create a new cluster',
};

for (const rule of capzCatalogue.rules) {
  t.equal(findingsOfExample(rule)[0].message.replace(STRICT_HINT, ""), MESSAGES[rule.id], rule.id);
}
