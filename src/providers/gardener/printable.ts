// The fields of Gardener's kinds whose values may be printed.
import { pathMatcher, printableAnnotations, type PrintableFields } from "../../engine/disclosure.js";
import { stringAt } from "../../engine/json.js";
import type { KubeObject } from "../../engine/kube-object.js";
import { printableIn } from "../../schema/printable.js";
import { isWithoutCredentials } from "../formats/plain-values.js";
import { configGroup } from "./configs.js";

const TEXTS = [
  ...["purpose", "provider", "profile", "classification", "phase", "state", "expander", "swapBehavior"],
  ...["nodes", "pods", "services", "ipFamilies", "loadBalancerSourceRanges", "include", "exclude", "commonSuffixes"],
  ...["begin", "start", "end", "*Delay*", "*Age", "*TTL", "*Stabilization", "*HalfLife", "*Threshold", "*Expiration"],
  ...["*Available", "*InodesFree", "kubeMaxPDVols", "sysctls.*", "*Taints", "tolerations.*", "nodeConditions"],
  ...["minVersionForUpdate", "kubeletVersionConstraint", "*[cC]apabilities.(*|values)", "capabilityFlavors.*"],
  ...["(auto|manual)InPlaceUpdate", "resources", "resource", "emailReceivers", "apiAudiences", "finalizers"],
];

const inShoot = printableIn("shoot-core-v1beta1", TEXTS);
const inProfile = printableIn("cloudprofile-core-v1beta1", TEXTS);
const inNamespacedProfile = printableIn("namespacedcloudprofile-core-v1beta1", TEXTS);

function isOwnField(kind: string, keys: readonly string[]): boolean {
  if (kind === "Shoot") return inShoot(keys);
  if (kind === "CloudProfile") return inProfile(keys);
  if (kind !== "NamespacedCloudProfile") return false;
  const isMerged = keys[0] === "status" && keys[1] === "cloudProfileSpec";
  return isMerged ? inProfile(["spec", ...keys.slice(2)]) : inNamespacedProfile(keys);
}

/** Everything outside the provider configs. */
export const gardenerPrintable: readonly PrintableFields[] = [
  ({ kind, keys }) => isOwnField(kind, keys),
  printableAnnotations("gardener.cloud/operation"),
];

const CONFIGS = [
  ["Shoot", "spec.provider.infrastructureConfig", "infrastructure"],
  ["Shoot", "spec.provider.controlPlaneConfig", "control-plane"],
  ["Shoot", "spec.provider.workers.providerConfig", "worker"],
  ["CloudProfile", "spec.providerConfig", "cloud-profile"],
  ["NamespacedCloudProfile", "spec.providerConfig", "cloud-profile"],
] as const;

export function isOfProvider(object: KubeObject, type: string): boolean {
  const named = stringAt(object, ["spec", "provider", "type"]) ?? stringAt(object, ["spec", "type"]);
  if (named !== undefined) return named === type;
  // A NamespacedCloudProfile names no provider. Without an apiVersion, its config is judged as its parent's.
  const apiVersion = stringAt(object, ["spec", "providerConfig", "apiVersion"]) ?? "";
  return !apiVersion.includes(configGroup("")) || apiVersion.startsWith(configGroup(type));
}

/** One provider's configs. `texts` is as for `printableIn`; `urls` are printed only if they have no credentials. */
export function printableConfigs(
  type: string,
  texts: readonly string[],
  urls: readonly string[] = [],
): PrintableFields {
  const isUrl = pathMatcher(urls.map((url) => `**.${url}`));
  const configs = CONFIGS.map(([kind, path, name]) => ({
    kind,
    start: path.split("."),
    has: printableIn(`${type}-${name}-config`, [...texts, ...urls, "capabilities.*"]),
  }));
  return (place) => {
    const { kind, subject, keys } = place;
    const config = configs.find((each) => each.kind === kind && each.start.every((key, at) => key === keys[at]));
    if (!config || !isOfProvider(subject, type) || !config.has(keys.slice(config.start.length))) return false;
    return !isUrl(keys) || isWithoutCredentials(place.value);
  };
}
