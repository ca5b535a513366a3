import type { Rule } from "../../../engine/rule.js";
import { clusterRanges, type Range } from "../../gardener/ranges.js";
import { rangeRules } from "../../gardener/rules/ranges.js";
import type { ShootView } from "../../gardener/shoot-view.js";
import { gcp, type GcpConfigs } from "../kinds.js";
import { internalPath, managedNetworks, NETWORKS, networksPath, workerRangeOf } from "../networks.js";

function rangesOf(shoot: ShootView<GcpConfigs>): Range[] {
  const networks = managedNetworks(shoot);
  if (!networks) return [];
  const { nodes, pods, services } = clusterRanges(shoot.spec);
  const { worker, internal } = networks;
  const workers: Range = { name: "the worker range", ...workerRangeOf(networks) };
  const ranges: Range[] = workers.text ? [{ ...workers, format: "any", inside: [nodes] }] : [];
  // Beside workers, the old field is not used, but it must still be a range.
  if (worker && networks.workers)
    ranges.push({ ...workers, text: worker, path: networksPath.child("worker"), format: "any" });
  if (internal === undefined) return ranges;
  const apartFrom = [nodes, pods, services, workers];
  return [...ranges, { name: "the internal range", text: internal, path: internalPath, format: "any", apartFrom }];
}

export const cidrRules: Rule[] = rangeRules(gcp, rangesOf, {
  format: { change: { [`${NETWORKS}/workers`]: "10.180.1.0/19" } },
  containment: {
    summary: "The worker range must be inside the nodes range.",
    fix: "Choose networks.workers inside spec.networking.nodes.",
    change: { [`${NETWORKS}/workers`]: "10.250.0.0/19" },
  },
  overlap: {
    summary: "The internal range cannot overlap the ranges of the nodes, workers, pods or services.",
    change: { [`${NETWORKS}/internal`]: "10.180.112.0/22" },
  },
});
