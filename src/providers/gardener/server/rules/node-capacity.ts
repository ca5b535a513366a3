import { warnInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { count, show } from "../../../../engine/wording.js";
import { parseCidr } from "../../../formats/cidr.js";
import { networkingPath, workersPath } from "../../paths.js";
import { anyShoot } from "../kind.js";
import { nodeMaskPath } from "../node-mask.js";

/** Undefined unless it is an IPv4 range: an IPv6 one never runs out. */
function addressesIn(text: string | undefined): number | undefined {
  const range = parseCidr(text);
  return range?.family === "IPv4" ? Number(range.last - range.first) + 1 : undefined;
}

export const nodeCapacity: ServerRule = defineServerRule({
  id: "gardener/node-capacity",
  kinds: [anyShoot],
  levels: warnInEveryPreset,
  summary: "The Shoot's ranges have an address and a pod range for each node of the pools' minimums.",
  why: "Gardener admits the Shoot, but the nodes that get no address or no pod range never become ready.",
  fix: "Widen the range, or lower the minimums. The pods range and nodeCIDRMaskSize are fixed at creation.",
  example: { base: "valid/openstack-shoot", change: { "/spec/networking/pods": "100.96.0.0/24" } },
  *check({ spec: { networking, kubernetes }, pools }) {
    const nodes = pools.reduce((sum, { worker }) => sum + (worker.minimum ?? 0), 0);
    const wanted = `the pools' minimums add up to ${count(nodes, "node")}`;
    const [forPods, forNodes] = [networking?.pods, networking?.nodes].map(addressesIn);
    const mask = kubernetes?.kubeControllerManager?.nodeCIDRMaskSize;
    const ranges = forPods && mask ? Math.floor(forPods / 2 ** (32 - mask)) : nodes;
    if (ranges < nodes) {
      const message = `${wanted}, but ${show(networking?.pods)} has only ${count(ranges, "pod range")} of /${mask}; widen it, or lower the minimums`;
      yield { path: networkingPath.child("pods"), message, needs: [nodeMaskPath, workersPath] };
    }
    // The first and the last address are never a node's.
    const addresses = forNodes ? Math.max(forNodes - 2, 0) : nodes;
    if (addresses < nodes) {
      const message = `${wanted}, but ${show(networking?.nodes)} has addresses for at most ${addresses}; widen it, or lower the minimums`;
      yield { path: networkingPath.child("nodes"), message };
    }
  },
});
