// The library's whole surface. Whatever is added here is supported for good.
export {
  createEngine,
  createInventory,
  type Engine,
  type EngineOptions,
  type EngineRequest,
} from "./library/engine.js";
export {
  defineRule,
  type CustomRule,
  type CustomViolation,
  type FoundKind,
  type KindName,
  type ObjectQuery,
  type RuleInput,
} from "./library/custom-rule.js";
export { admissionPlugin, type AdmissionPluginOptions } from "./library/plugin.js";
export { PolicyError } from "./engine/rule-settings.js";
export { RuleError } from "./engine/engine.js";
export type { Finding } from "./engine/finding.js";
export type { Index, Inventory, RelatedResource } from "./engine/inventory.js";
export type { Segment } from "./engine/json.js";
export type { KubeObject, Resource } from "./engine/kube-object.js";
export type { Level, Levels, Mode, Preset } from "./engine/levels.js";
export type { Exemption, Policy } from "./engine/policy.js";
export type { Remedy } from "./engine/remedy.js";
export type { CapzObjects } from "./providers/capz/objects.js";
export type { GardenerObjects } from "./providers/gardener/objects.js";
export type { OptInProvider } from "./providers/opt-in.js";
export type { ObjectsByKind } from "./providers/index.js";
export type * as Aws from "./providers/aws/generated/types.js";
export type * as Azure from "./providers/azure/generated/types.js";
export type * as Calico from "./providers/calico/generated/types.js";
export type * as Capz from "./providers/capz/generated/types.js";
export type * as Cilium from "./providers/cilium/generated/types.js";
export type * as Gardener from "./providers/gardener/generated/types.js";
export type * as Gcp from "./providers/gcp/generated/types.js";
export type * as OpenStack from "./providers/openstack/generated/types.js";
