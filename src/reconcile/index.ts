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

// Cluster API on Azure
