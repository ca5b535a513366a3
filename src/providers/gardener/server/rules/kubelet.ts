import type { FieldPath } from "../../../../engine/field-path.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { isLess } from "../../../formats/quantity.js";
import { kubernetesPath } from "../../paths.js";
import type { Kubelet } from "../../generated/types.js";
import { anyShoot, type WholeShootView } from "../kind.js";
import { isCertainlyBelow } from "../versions.js";

function* checkSwap(settings: Kubelet, path: FieldPath): Generator<Violation> {
  const { memorySwap, failSwapOn = true, featureGates } = settings;
  if (!memorySwap) return;
  const missing = [
    ...(failSwapOn ? ["failSwapOn: false"] : []),
    ...(memorySwap.swapBehavior !== undefined && !featureGates?.NodeSwap ? ["the feature gate NodeSwap"] : []),
  ];
  if (missing.length === 0) return;
  yield {
    path: path.child("memorySwap"),
    message: `memorySwap needs ${missing.join(" and ")} in the same kubelet section; add that, or remove memorySwap`,
    needs: [path.child("failSwapOn"), path.child("featureGates")],
  };
}

function* checkImageVerification(
  settings: Kubelet,
  version: string | undefined,
  path: FieldPath,
): Generator<Violation> {
  const { imagePullCredentialsVerificationPolicy: policy, preloadedImagesVerificationAllowlist: allowed } = settings;
  const policyPath = (): FieldPath => path.child("imagePullCredentialsVerificationPolicy");
  if (allowed && policy !== "NeverVerifyAllowlistedImages") {
    const message =
      'the list needs the imagePullCredentialsVerificationPolicy "NeverVerifyAllowlistedImages"; set that, or remove it';
    // A provider's webhook drops an empty list, if it has anything to default.
    const warnOnly = allowed.length === 0;
    yield { path: path.child("preloadedImagesVerificationAllowlist"), message, needs: [policyPath()], warnOnly };
  }
  if (policy === undefined) return;
  if (isCertainlyBelow(version, "1.35")) {
    yield {
      path: policyPath(),
      message: `the policy needs Kubernetes 1.35, but a kubelet with it has ${show(version)}; remove it`,
    };
  } else if (settings.featureGates?.KubeletEnsureSecretPulledImages === false) {
    yield {
      path: policyPath(),
      message: "the policy needs the feature gate KubeletEnsureSecretPulledImages; remove one of them",
    };
  }
}

function* checkSettings(
  settings: Kubelet | undefined,
  version: string | undefined,
  path: FieldPath,
): Generator<Violation> {
  if (!settings) return;
  const { imageGCLowThresholdPercent: low, imageGCHighThresholdPercent: high } = settings;
  const lowPath = path.child("imageGCLowThresholdPercent");
  yield* checkSwap(settings, path);
  yield* checkImageVerification(settings, version, path);
  if (settings.serializeImagePulls && (settings.maxParallelImagePulls ?? 1) > 1) {
    const message = `maxParallelImagePulls ${show(settings.maxParallelImagePulls)} needs serializeImagePulls: false; set that, or use 1`;
    yield { path: path.child("maxParallelImagePulls"), message };
  }
  if (low === undefined || high === undefined || low < high) return;
  const message = `imageGCLowThresholdPercent ${low} is not below imageGCHighThresholdPercent ${high}, after defaults; lower the first, or raise the second`;
  yield { path: lowPath, message };
}

function* checkReserved({ pools, spec, offer }: WholeShootView): Generator<Violation> {
  const ofShoot = { owner: "the Shoot", settings: spec.kubernetes?.kubelet };
  let last = ofShoot;
  for (const { name, worker, path } of pools) {
    const own = worker.kubernetes?.kubelet;
    if (own) last = { owner: `pool ${show(name)}`, settings: own };
    const type = offer?.machineTypes?.get(worker.machine?.type ?? "");
    for (const resource of ["cpu", "memory"] as const) {
      const excessOf = ({ owner, settings }: typeof last): string | undefined => {
        const [reserved, capacity] = [settings?.kubeReserved?.[resource], type?.[resource]];
        if (reserved === undefined || capacity === undefined || isLess(reserved, capacity)) return undefined;
        return `${owner} reserves ${show(reserved)} of ${resource}, but machine type ${show(type?.name)} has only ${show(capacity)}; reserve less for pool ${show(name)}`;
      };
      // Gardener compares only for a pool with a `kubernetes` section, and takes the last pool's settings if it has none.
      const refusal = worker.kubernetes && excessOf(last);
      const warning = refusal || own ? undefined : excessOf(ofShoot);
      if (refusal) yield { path: path.child("kubernetes", "kubelet", "kubeReserved", resource), message: refusal };
      if (warning)
        yield {
          path: kubernetesPath.child("kubelet", "kubeReserved", resource),
          message: `${warning}, or its kubelet will not start`,
          warnOnly: true,
        };
    }
  }
}

export const kubelet: ServerRule = defineServerRule({
  id: "gardener/kubelet",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary: "The kubelet's CPU policy, eviction and image GC thresholds, limits, swap and reserved resources are valid.",
  why: "The kubelet would not start, or would leave no room for pods.",
  fix: "Use a value from the message. The Shoot's image GC thresholds are 40 and 50 unless they are set.",
  example: {
    base: "valid/openstack-shoot",
    change: { "/spec/kubernetes/kubelet/evictionHard/memoryAvailable": "100MB" },
  },
  *check(shoot) {
    if (!shoot.hasPools) return;
    // A pool on an older version inherits the Shoot's settings.
    const inheriting = shoot.pools.filter(({ worker }) => worker.kubernetes?.version && !worker.kubernetes.kubelet);
    const oldest = inheriting.map((pool) => shoot.versionOf(pool)).find((each) => isCertainlyBelow(each, "1.35"));
    yield* checkSettings(shoot.spec.kubernetes?.kubelet, oldest ?? shoot.versionOf(), kubernetesPath.child("kubelet"));
    for (const pool of shoot.pools) {
      const own = pool.worker.kubernetes?.kubelet;
      if (own) yield* checkSettings(own, shoot.versionOf(pool), pool.path.child("kubernetes", "kubelet"));
    }
    yield* checkReserved(shoot);
  },
});
