import { FieldPath } from "../../engine/field-path.js";

export const specPath: FieldPath = FieldPath.of("spec");
export const regionPath: FieldPath = specPath.child("region");
export const networkingPath: FieldPath = specPath.child("networking");
export const ipFamiliesPath: FieldPath = networkingPath.child("ipFamilies");
export const infrastructurePath: FieldPath = specPath.child("provider", "infrastructureConfig");
export const controlPlanePath: FieldPath = specPath.child("provider", "controlPlaneConfig");
export const workersPath: FieldPath = specPath.child("provider", "workers");
export const profileConfigPath: FieldPath = specPath.child("providerConfig");
export const kubernetesPath: FieldPath = specPath.child("kubernetes");
export const apiServerPath: FieldPath = kubernetesPath.child("kubeAPIServer");
export const admissionPluginsPath: FieldPath = apiServerPath.child("admissionPlugins");
export const dnsProvidersPath: FieldPath = specPath.child("dns", "providers");
export const tolerationsPath: FieldPath = specPath.child("tolerations");
