import { annotationOf } from "../../../../engine/kube-object.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { isSet } from "../../groups.js";
import { specOf } from "../../place.js";
import { clusterKind } from "../kinds.js";

const UNSAFE_CLASS = "unsafe.topology.cluster.x-k8s.io/disable-update-class-name-check";

export const clusterImmutable: ServerRule = defineServerRule({
  id: "cluster-api/cluster-immutable",
  kinds: [clusterKind],
  levels: denyInEveryPreset,
  summary:
    "An existing Cluster neither gains nor loses a topology, and keeps its infrastructureRef and controlPlaneRef.",
  why: "The objects that make up the cluster would lose their owner, or get a second one.",
  fix: "Keep the field, or create a new Cluster.",
  example: { base: "valid/topology-cluster", before: {}, change: { "/spec/topology": null } },
  *checkUpdate(cluster, old) {
    const [spec, before = {}] = [specOf(cluster), old.object.spec];
    const topology = spec.at("topology");
    if (topology.value && !before.topology && annotationOf(cluster.object, UNSAFE_CLASS) === undefined)
      yield { path: topology.path, message: "an existing Cluster cannot get a topology; create a new Cluster" };
    const removed = before.topology && !topology.value ? [topology.path] : [];
    // With a topology, it was the controller that wrote the references into a dump.
    for (const key of before.topology && !old.written ? [] : (["infrastructureRef", "controlPlaneRef"] as const))
      if (isSet(before[key]) && !isSet(spec.value?.[key])) removed.push(spec.at(key).path);
    for (const path of removed)
      yield { path, message: `${path.last} cannot be removed; keep it, or create a new Cluster` };
  },
});
