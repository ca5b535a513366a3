// The library's whole surface. Whatever is added here is supported for good.
export { createEngine, createInventory, type Engine, type EngineOptions } from "./library/engine.js";
export { defineRule, type CustomRule, type CustomViolation, type RuleInput } from "./library/custom-rule.js";
export { admissionPlugin, type AdmissionPluginOptions } from "./library/plugin.js";
export type { Request } from "./engine/engine.js";
export type { Finding } from "./engine/finding.js";
export type { Inventory } from "./engine/inventory.js";
export type { KubeObject } from "./engine/kube-object.js";
export type * as Azure from "./providers/azure/generated/types.js";
export type * as Capz from "./providers/capz/generated/types.js";
export type * as Gardener from "./providers/gardener/generated/types.js";
export type * as OpenStack from "./providers/openstack/generated/types.js";
