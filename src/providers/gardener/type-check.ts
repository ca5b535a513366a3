// The types of the fields of Gardener's own kinds, for the providers' rules and users' own.
import type { Fault } from "../../engine/faults.js";
import { lazy } from "../../engine/memoize.js";
import { schemaCheck, type SchemaCheck } from "../../schema/check.js";

/**
 * Removes each value of the wrong type, and allows unknown fields. A provider's `schema` rule reports only the `reported`
 * fields and their parents, where a `*` stands for any key. The others are left to Gardener, and in `lint` to
 * `gardener/schema`.
 */
export function typeCheck(schema: string, reported: readonly string[]): SchemaCheck {
  const check = schemaCheck(schema, { onlyTypes: true });
  const fields = lazy(() => reported.map((field) => field.split(".")));
  const isReported = ({ path }: Fault): boolean => {
    const keys = path.segments.filter((segment) => typeof segment === "string");
    return fields().some((field) => keys.every((key, depth) => field[depth] === key || field[depth] === "*"));
  };
  return (value, path) => check(value, path).map((fault) => (isReported(fault) ? fault : { ...fault, isSilent: true }));
}

const under = (parent: string, ...fields: string[]): string[] => fields.map((field) => `${parent}.${field}`);

const METADATA = under(
  "metadata",
  "name",
  "namespace",
  "uid",
  "generation",
  "deletionTimestamp",
  "labels.*",
  "annotations.*",
);
const KUBERNETES = ["version", ...under("kubelet", "cpuManagerPolicy", "kubeReserved.*", "evictionHard.*")];

export const checkShoot: SchemaCheck = typeCheck("shoot-core-v1beta1", [
  ...["apiVersion", "kind"],
  ...METADATA,
  ...under("spec", "cloudProfile.*", "cloudProfileName", "credentialsBindingName", "secretBindingName", "region"),
  ...under("spec", "seedName", "hibernation.enabled", "networking.*", "provider.type"),
  ...under("spec.dns.providers", "type", "primary", "secretName", "credentialsRef.*"),
  ...under("spec.kubernetes", ...KUBERNETES, "kubeProxy.enabled", "kubeProxy.mode"),
  ...under("spec.systemComponents.nodeLocalDNS", "enabled", "forceTCPToUpstreamDNS"),
  ...under("spec.provider.workers", "name", "minimum", "maximum", "zones", "labels.*", "updateStrategy", "cri.name"),
  ...under("spec.provider.workers", "machine.*.*", "volume.*", "dataVolumes.*", ...under("kubernetes", ...KUBERNETES)),
  ...under("status", "uid", "technicalID", "seedName", "lastOperation.type", "lastOperation.state"),
  ...under("status.credentials.rotation", "certificateAuthorities.*.*", "serviceAccountKey.*.*"),
]);

const OFFERED = [
  ...["apiVersion", "kind", ...METADATA],
  ...under("spec.machineImages", "name", ...under("versions", "version", "architectures", "capabilityFlavors.*")),
  ...under("spec.machineTypes", "name", "architecture", "capabilities.*"),
];

export const checkCloudProfile: SchemaCheck = typeCheck("cloudprofile-core-v1beta1", [
  ...OFFERED,
  ...under("spec", "type", "regions.name", "regions.zones.name", "machineCapabilities.*"),
]);

export const checkNamespacedProfile: SchemaCheck = typeCheck("namespacedcloudprofile-core-v1beta1", [
  ...OFFERED,
  ...["spec.parent.*", "status.observedGeneration"],
]);
