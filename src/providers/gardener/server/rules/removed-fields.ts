import { valueAt } from "../../../../engine/json.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { itemsOf } from "../../../../engine/lists.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { isAtLeast } from "../../hash/kubernetes-version.js";
import { apiServerPath, dnsProvidersPath, kubernetesPath, specPath } from "../../paths.js";
import { anyShoot, type WholeShootView } from "../kind.js";
import { moveToSuccessor } from "../successors.js";

const REMOVE = "remove it";

/** `minor` is the first minor of Kubernetes 1 that does not allow the field. */
const REMOVED = [
  { path: kubernetesPath.child("clusterAutoscaler", "ignoreTaints"), minor: 32, advice: "use startupTaints" },
  { path: specPath.child("addons"), minor: 35, advice: REMOVE },
  { path: kubernetesPath.child("kubeScheduler", "kubeMaxPDVols"), minor: 35, advice: REMOVE },
  { path: apiServerPath.child("watchCacheSizes", "default"), minor: 35, advice: REMOVE },
  { path: apiServerPath.child("enableAnonymousAuthentication"), minor: 35, advice: "use structuredAuthentication" },
];

/** The Shoot's fields that some Kubernetes minor no longer allows. */
export function outgoingFields({ object, spec }: WholeShootView): typeof REMOVED {
  const secretNames = itemsOf(spec.dns?.providers, dnsProvidersPath).map(([, path]) => ({
    path: path.child("secretName"),
    minor: 35,
    advice: "use credentialsRef",
  }));
  return [...REMOVED, ...secretNames].filter(({ path }) => valueAt(object, path.segments) !== undefined);
}

export const removedFields: ServerRule = defineServerRule({
  id: "gardener/removed-fields",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary: "The Shoot has no field that Gardener has removed, altogether or for its Kubernetes version.",
  why: "Gardener refuses the Shoot, or its upgrade, until the field is gone.",
  fix: "Remove the field, before or together with the upgrade.",
  example: { base: "valid/openstack-shoot", change: { "/spec/kubernetes/clusterAutoscaler/maxEmptyBulkDelete": 10 } },
  *check(shoot) {
    const version = shoot.versionOf();
    for (const { path, minor, advice } of outgoingFields(shoot)) {
      if (!isAtLeast(version, minor)) continue;
      yield {
        path,
        message: `${path.last} is not allowed from Kubernetes 1.${minor} on, and the Shoot has ${show(version)}; ${advice}`,
        remedy: moveToSuccessor(path.last),
      };
    }
  },
});
