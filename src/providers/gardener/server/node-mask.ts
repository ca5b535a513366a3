import type { FieldPath } from "../../../engine/field-path.js";
import { kubernetesPath } from "../paths.js";
import type { WholeShootView } from "./kind.js";

export const DEFAULT_MAX_PODS = 110;
export const nodeMaskPath: FieldPath = kubernetesPath.child("kubeControllerManager", "nodeCIDRMaskSize");

/** The highest `maxPods` of the pools, or `least` if that is higher. */
export function highestMaxPods({ pools }: WholeShootView, least: number): number {
  return pools.reduce((most, { worker }) => Math.max(most, worker.kubernetes?.kubelet?.maxPods ?? 0), least);
}

export function isIpv6Only({ spec }: WholeShootView): boolean {
  return spec.networking?.ipFamilies?.join() === "IPv6";
}

/** What Gardener sets for a new Shoot with IPv4: room for twice the pods of the fullest node. */
export function defaultNodeMask(shoot: WholeShootView): number | undefined {
  if (isIpv6Only(shoot)) return undefined;
  const maxPods = highestMaxPods(shoot, shoot.spec.kubernetes?.kubelet?.maxPods ?? DEFAULT_MAX_PODS);
  return maxPods > 0 ? 32 - Math.ceil(Math.log2(2 * maxPods)) : undefined;
}
