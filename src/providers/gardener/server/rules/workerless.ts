import { valueAt } from "../../../../engine/json.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { specPath, workersPath } from "../../paths.js";
import { anyShoot } from "../kind.js";

const ONLY_WITH_POOLS = [
  "secretBindingName",
  "credentialsBindingName",
  "addons",
  "systemComponents",
  "networking.type",
  "networking.nodes",
  "networking.pods",
  "networking.providerConfig",
  "provider.infrastructureConfig",
  "provider.controlPlaneConfig",
  "provider.workersSettings",
  "kubernetes.kubelet",
  "kubernetes.kubeProxy",
  "kubernetes.kubeScheduler",
  "kubernetes.clusterAutoscaler",
  "kubernetes.verticalPodAutoscaler",
  "kubernetes.kubeControllerManager.nodeCIDRMaskSize",
  "kubernetes.kubeControllerManager.nodeCIDRMaskSizeIPv6",
  "kubernetes.kubeControllerManager.horizontalPodAutoscaler",
  "kubernetes.kubeControllerManager.nodeMonitorGracePeriod",
  "maintenance.autoUpdate.machineImageVersion",
  "maintenance.autoRotation.credentials.sshKeypair",
];

export const workerless: ServerRule = defineServerRule({
  id: "gardener/workerless",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary: "A Shoot without pools has no settings for nodes, and a Shoot never gains its first pool or loses its last.",
  why: "A workerless Shoot is only a control plane, with no infrastructure or network for nodes.",
  fix: "Remove the field, or create the Shoot with a pool.",
  example: { base: "valid/openstack-shoot", change: { "/spec/provider/workers": [] } },
  *check(shoot, old) {
    if (shoot.hasPools && old?.isWorkerless) {
      yield { path: workersPath, message: "a workerless Shoot cannot gain pools; create a new Shoot with them" };
    } else if (shoot.isWorkerless && old?.hasPools) {
      yield {
        path: workersPath,
        message: "a Shoot cannot lose its last pool; keep one, or hibernate the Shoot to remove its machines",
      };
    } else if (shoot.isWorkerless) {
      for (const field of ONLY_WITH_POOLS) {
        const segments = field.split(".");
        if (valueAt(shoot.spec, segments) === undefined) continue;
        yield {
          path: specPath.child(...segments),
          message: `a Shoot without pools cannot have ${field}; remove it, or add a pool`,
        };
      }
    }
  },
});
