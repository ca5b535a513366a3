import type { FieldPath } from "../../../../engine/field-path.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { count } from "../../../../engine/wording.js";
import { writtenAt } from "../../../../engine/written.js";
import { kubernetesPath } from "../../paths.js";
import { between, checkFormat } from "../../text-format.js";
import { anyShoot, type WholeShootView } from "../kind.js";
import { DEFAULT_MAX_PODS, highestMaxPods, isIpv6Only, nodeMaskPath } from "../node-mask.js";

const IPV4_MASK = between(16, 28);
const IPV6_MASK = between(64, 124);
const maxPodsPath = kubernetesPath.child("kubelet", "maxPods");

function maskOf({ spec }: WholeShootView): number | undefined {
  return spec.kubernetes?.kubeControllerManager?.nodeCIDRMaskSize;
}

function* checkBounds(shoot: WholeShootView, mask: number): Generator<Violation> {
  const families = shoot.spec.networking?.ipFamilies?.join();
  if (families === "IPv6") yield* checkFormat(IPV6_MASK, mask, nodeMaskPath);
  if (families !== "IPv4") return;
  const isDefaulted = writtenAt(shoot, nodeMaskPath) === undefined;
  for (const { path, message } of checkFormat(IPV4_MASK, mask, nodeMaskPath)) {
    yield {
      path,
      message: isDefaulted ? `${message} (Gardener computed it from maxPods, so set it yourself)` : message,
    };
  }
}

function maskChanged(path: FieldPath, oldMask: number | undefined, mask: number | undefined): Violation {
  const advice = oldMask === undefined ? "remove it" : `set it to ${oldMask}`;
  const change = `from ${oldMask ?? "unset"} to ${mask ?? "unset"}`;
  return { path, message: `${path.last} cannot change ${change}; ${advice}, or create a new Shoot` };
}

function* checkIpv6Mask(shoot: WholeShootView, old: WholeShootView | undefined): Generator<Violation> {
  const [mask, oldMask] = [shoot, old].map(
    (each) => each?.spec.kubernetes?.kubeControllerManager?.nodeCIDRMaskSizeIPv6,
  );
  const path = kubernetesPath.child("kubeControllerManager", "nodeCIDRMaskSizeIPv6");
  // Only the update that adds IPv6 can add the mask.
  const isFixed = oldMask !== undefined || old?.spec.networking?.ipFamilies?.includes("IPv6");
  if (isFixed && mask !== oldMask) {
    yield maskChanged(path, oldMask, mask);
  } else if (mask !== undefined && shoot.spec.networking?.ipFamilies?.join() === "IPv4") {
    const message = "nodeCIDRMaskSizeIPv6 is set, but the Shoot has only IPv4; remove it, or change ipFamilies";
    yield { path, message };
  } else if (mask !== undefined && isIpv6Only(shoot) && maskOf(shoot) !== undefined) {
    yield { path: nodeMaskPath, message: "a Shoot with only IPv6 has both masks; remove one of them" };
  } else {
    yield* checkFormat(IPV6_MASK, mask, path);
  }
}

export const nodeMask: ServerRule = defineServerRule({
  id: "gardener/node-mask",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary: "A node's pod range has a valid size, has room for maxPods, and never changes.",
  why: "Gardener sets nodeCIDRMaskSize at creation, from maxPods. With the default of 110 pods, maxPods can later grow only to 254.",
  fix: "Lower maxPods. For more pods on a node, create a Shoot with that maxPods or with a lower nodeCIDRMaskSize.",
  example: { base: "valid/openstack-shoot", before: {}, change: { "/spec/kubernetes/kubelet/maxPods": 300 } },
  *check(shoot, old) {
    const [mask, oldMask] = [maskOf(shoot), old && maskOf(old)];
    if (!shoot.hasPools) return;
    yield* checkIpv6Mask(shoot, old);
    if (mask !== oldMask && old?.hasPools && (oldMask !== undefined || isIpv6Only(old))) {
      yield maskChanged(nodeMaskPath, oldMask, mask);
      return;
    }
    if (mask === undefined && !old && !isIpv6Only(shoot) && shoot.spec.kubernetes?.kubelet?.maxPods === 0)
      yield {
        path: nodeMaskPath,
        message: "Gardener cannot compute a mask for maxPods 0; remove maxPods, or set the mask",
      };
    if (mask === undefined) return;
    yield* checkBounds(shoot, mask);
    const bits = isIpv6Only(shoot) ? 128 : 32;
    const room = Math.max(2 ** (bits - mask) - 2, 0);
    const maxPods = highestMaxPods(shoot, shoot.spec.kubernetes?.kubelet?.maxPods ?? 0) || DEFAULT_MAX_PODS;
    if (room >= maxPods) return;
    const advice = old
      ? "the mask is fixed at creation"
      : `or use a mask of ${bits - Math.ceil(Math.log2(maxPods + 2))} or less`;
    const problem = `nodeCIDRMaskSize ${mask} leaves room for ${count(room, "pod")} on a node, but maxPods is ${maxPods}`;
    yield {
      path: nodeMaskPath,
      message: `${problem}; lower maxPods to ${room}${old ? ` (${advice})` : `, ${advice}`}`,
      needs: [maxPodsPath],
    };
  },
});
