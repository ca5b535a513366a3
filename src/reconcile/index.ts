// The public surface of `provider-admission/reconcile`.
export type { Action, Plan, ResourceType } from "./action.js";
export type { ApplyOptions, Logger, Outcome } from "./apply.js";
export type { Bounds } from "./bounds.js";
export { ReconcileError, type FailureCode } from "./errors.js";

// OpenStack

// Gardener on Azure

// Cluster API on Azure
