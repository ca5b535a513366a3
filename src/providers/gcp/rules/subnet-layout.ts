import type { Rule } from "../../../engine/rule.js";
import { checkUnset } from "../../gardener/unset-fields.js";
import { gcp } from "../kinds.js";
import { managedNetworks, NETWORKS, networksPath, workerRangeOf } from "../networks.js";

export const subnetLayout: Rule = gcp.shootRule({
  id: "gcp/subnet-layout",
  summary: "A Shoot has a range for workers, or an existing subnetWorkers. subnetServices needs the latter.",
  why: "Gardener either creates all subnets of a cluster, or none of them.",
  fix: "Set networks.workers to a range inside spec.networking.nodes.",
  example: { change: { [`${NETWORKS}/workers`]: null } },
  *check(shoot) {
    const networks = managedNetworks(shoot);
    if (!networks) return;
    if (!workerRangeOf(networks).text) {
      const message = "workers is required; use a range inside spec.networking.nodes, or set subnetWorkers";
      yield { path: networksPath.child("workers"), message, needs: [networksPath.child("worker")] };
    }
    yield* checkUnset(networks, ["subnetServices"], networksPath, "without subnetWorkers");
  },
});
