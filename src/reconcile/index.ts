// The public surface of `provider-admission/reconcile`.
export type { Action, Plan, ResourceType } from "./action.js";
export type { ApplyOptions, Logger, Outcome } from "./apply.js";
export type { Bounds } from "./bounds.js";
export { ReconcileError, type FailureCode } from "./errors.js";

// OpenStack

// Azure's client
export { createAzureClient, type AzureClient } from "./azure/client/azure-client.js";
export type { AzureClientOptions, AzureCredential } from "./azure/client/settings.js";

// Gardener on Azure

// Cluster API on Azure
