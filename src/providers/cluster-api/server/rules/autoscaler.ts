import { FieldPath } from "../../../../engine/field-path.js";
import { annotationOf } from "../../../../engine/kube-object.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { MAX_SIZE_ANNOTATION, MIN_SIZE_ANNOTATION } from "../../annotations.js";
import { deploymentSpecOf, workersOf } from "../../groups.js";
import { clusterKind, machineDeploymentKind } from "../kinds.js";
import { hasAutoscalerAnnotation } from "../misfits.js";

const SIZE_LIMITS = [MIN_SIZE_ANNOTATION, MAX_SIZE_ANNOTATION];

export const autoscaler: ServerRule = defineServerRule({
  id: "cluster-api/autoscaler",
  kinds: [clusterKind, machineDeploymentKind],
  levels: denyInEveryPreset,
  summary:
    "A pool of a topology has either replicas or the autoscaler's annotations. A MachineDeployment without replicas has numbers in them.",
  why: "The topology would undo what the autoscaler does. A deployment takes its first size from the annotations.",
  fix: "Remove replicas from a pool that is scaled automatically.",
  example: {
    base: "valid/topology-cluster",
    change: {
      "/spec/topology/workers/machineDeployments/0/metadata/annotations": {
        [MIN_SIZE_ANNOTATION]: "1",
        [MAX_SIZE_ANNOTATION]: "5",
      },
    },
  },
  *check(view) {
    for (const pool of workersOf(view, "machineDeployment")) {
      const { value, path } = pool.at("replicas");
      if (value === undefined || !hasAutoscalerAnnotation(pool)) continue;
      yield {
        path,
        message: `replicas is ${value}, but pool ${show(pool.value?.name)} has the autoscaler's annotations; remove replicas, or the annotations`,
      };
    }
    const replicas = deploymentSpecOf(view).at("replicas");
    const sizes = SIZE_LIMITS.map((key) => ({ key, size: annotationOf(view.object, key) }));
    if (
      view.object.kind !== "MachineDeployment" ||
      replicas.value !== undefined ||
      sizes.some(({ size }) => size === undefined)
    )
      return;
    for (const { key, size = "" } of sizes) {
      if (/^[+-]?\d+$/.test(size)) continue;
      const message = `${show(size)} is not a number of machines; use a whole number in quotes, such as "3"`;
      yield { path: FieldPath.of("metadata", "annotations").entry(key), message, needs: [replicas.path] };
    }
  },
});
