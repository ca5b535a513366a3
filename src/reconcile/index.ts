// The public surface of `provider-admission/reconcile`.
export type { Action, Plan, ResourceType } from "./action.js";
export type { ApplyOptions, Logger, Outcome } from "./apply.js";
export type { Bounds } from "./bounds.js";
export { ReconcileError, type FailureCode } from "./errors.js";

export { workerPoolSource } from "../providers/gardener/hash/pool-hash.js";

// OpenStack
export { openstackMachineClassName, openstackPoolHash } from "../providers/openstack/pool-hash.js";
export { applyServerGroups } from "./openstack/apply.js";
export { openstackClusterOf, type OpenStackCluster, type OpenStackPool } from "./openstack/cluster.js";
export { loadOpenStackCloud, type OpenStackCloud } from "./openstack/credentials.js";
export type { ServerGroup } from "./openstack/nova-answers.js";
export { Nova } from "./openstack/nova.js";
export { observeServerGroups } from "./openstack/observe.js";
export { planServerGroups, type ServerGroupPlan } from "./openstack/plan.js";
export {
  openstackWorkerStatus,
  serverGroupIdOf,
  serverGroupRecordOf,
  type ServerGroupRecord,
} from "./openstack/record.js";

// Azure's client
export { createAzureClient, type AzureClient } from "./azure/client/azure-client.js";
export type { AzureClientOptions, AzureCredential } from "./azure/client/settings.js";

// Gardener on Azure
export { applyVmos } from "./azure/vmo/apply.js";
export { vmoClusterOf, type VmoCluster } from "./azure/vmo/cluster.js";
export { observeVmos } from "./azure/vmo/observe.js";
export { planVmos, type VmoPlan } from "./azure/vmo/plan.js";
export { azureWorkerStatus, vmoRecordOf, type VmoRecord } from "./azure/vmo/record.js";
export { azureMachineClassesOf, cloudProviderSettingsOf } from "./azure/vmo/settings.js";

// Cluster API on Azure
export { applyNicAdoption, planNicAdoption, type NicAdoptionPlan } from "./azure/nics/adopt.js";
export { applyNics, type NetworkProfile } from "./azure/nics/apply.js";
export { machineNicsOf, type MachineNics } from "./azure/nics/machine.js";
export { observeNics } from "./azure/nics/observe.js";
export { planNics, type NicPlan } from "./azure/nics/plan.js";
export { applyPool } from "./azure/pools/apply.js";
export { observePool } from "./azure/pools/observe.js";
export { planPool, type PoolPlan } from "./azure/pools/plan.js";
export { azurePoolOf, type AzurePool } from "./azure/pools/pool.js";
export { poolStatusOf, type PoolRecord } from "./azure/pools/status.js";
export { applyMembers } from "./azure/members/apply.js";
export { observeMembers } from "./azure/members/observe.js";
export { planMembers, type MemberAction, type MemberPlan } from "./azure/members/plan.js";
export {
  canonicalProviderId,
  formatProviderId,
  parseProviderId,
  sameProviderId,
  type ProviderId,
} from "../providers/capz/provider-id.js";

// Cluster API, whatever the provider
export { createKubernetesClient, type KubernetesClient } from "./kubernetes-client.js";
export { requestNodeRemoval, type NodeRemoval } from "./scale-in/request.js";
