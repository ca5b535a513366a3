import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import type * as Api from "../../generated/types.js";
import { controlPlaneSpecOf, deploymentSpecOf, workersOf, type AnyView } from "../../groups.js";
import type { Place } from "../../place.js";
import { checkCountOrPercent } from "../count-or-percent.js";
import {
  clusterClassKind,
  clusterKind,
  kubeadmControlPlaneKind,
  kubeadmControlPlaneTemplateKind,
  machineDeploymentKind,
} from "../kinds.js";

const LEAST_REPLICAS_WITHOUT_SURGE = 3;

type StrategyFields = Pick<NonNullable<Api.MachineDeployment["spec"]>, "rollout" | "strategy">;

function* checkWorkers(holder: Place<StrategyFields>, isClass: boolean): Generator<Violation> {
  const strategy = holder.at("rollout").at("strategy").or(holder.at("strategy"));
  const limits = strategy.at("rollingUpdate");
  yield* checkCountOrPercent(limits.at("maxSurge"));
  yield* checkCountOrPercent(limits.at("maxUnavailable"));
  const { maxSurge, maxUnavailable } = limits.value ?? {};
  const isDefaulted = maxUnavailable === undefined && strategy.value?.type !== "OnDelete";
  if (maxSurge !== 0 || !(isDefaulted || maxUnavailable === 0)) return;
  yield {
    path: limits.path,
    message: `maxSurge is 0 and maxUnavailable is 0${isDefaulted ? " by default" : ""}, so no machine could be replaced; raise one of them`,
    needs: [strategy.path],
    // The default is added only to a deployment, and every pool may have a strategy of its own.
    warnOnly: isClass && isDefaulted,
  };
}

function* checkControlPlane(view: AnyView, old: AnyView | undefined): Generator<Violation> {
  const spec = controlPlaneSpecOf(view, old);
  const { value, path } = spec
    .at("rollout")
    .at("strategy")
    .or(spec.at("rolloutStrategy"))
    .at("rollingUpdate")
    .at("maxSurge");
  if (value === undefined || value === "") return;
  // Cluster API reads every text that is not a number as 0.
  const surge = /^[+-]?\d+$/.test(String(value)) ? Number(value) : 0;
  if (surge !== 0 && surge !== 1) yield { path, message: `maxSurge is ${show(value)}; a control plane allows 1 or 0` };
  // A count that the manifest omits may have been set in the cluster.
  const replicas =
    spec.value?.replicas ?? (old && !old.written ? controlPlaneSpecOf(old).value?.replicas : undefined) ?? 1;
  if (surge !== 0 || view.object.kind !== "KubeadmControlPlane" || replicas >= LEAST_REPLICAS_WITHOUT_SURGE) return;
  const message = `maxSurge ${show(value)} removes a machine first, which needs ${LEAST_REPLICAS_WITHOUT_SURGE} replicas and not ${replicas}; use 1`;
  yield { path, message, needs: [spec.at("replicas").path] };
}

export const rollingUpdate: ServerRule = defineServerRule({
  id: "cluster-api/rolling-update",
  kinds: [
    clusterKind,
    clusterClassKind,
    machineDeploymentKind,
    kubeadmControlPlaneKind,
    kubeadmControlPlaneTemplateKind,
  ],
  levels: denyInEveryPreset,
  summary:
    "A pool's maxSurge and maxUnavailable are not both 0. A control plane's maxSurge is 1, or 0 with at least three replicas.",
  why: "A rollout must be able to add or remove a machine, and etcd must keep its quorum.",
  fix: "Set maxSurge to 1.",
  example: { base: "valid/machine-deployment", change: { "/spec/rollout/strategy/rollingUpdate/maxSurge": 0 } },
  *check(view, old) {
    for (const holder of [deploymentSpecOf(view), ...workersOf(view, "machineDeployment")])
      yield* checkWorkers(holder, view.object.kind === "ClusterClass");
    yield* checkControlPlane(view, old);
  },
});
