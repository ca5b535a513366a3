import type { Rule } from "../../../engine/rule.js";
import { frozenInShoot, immutable } from "../../gardener/frozen.js";
import { ipFamiliesPath } from "../../gardener/paths.js";
import { checkOnlyWidened } from "../../gardener/ranges.js";
import { hasIpv6 } from "../../gardener/rules/ip-families.js";
import type { Networks } from "../generated/types.js";
import { gcp } from "../kinds.js";
import { internalPath, NETWORKS, networksPath, workerRangeOf } from "../networks.js";

const checkExisting = frozenInShoot<Networks>(["subnetWorkers", "subnetServices"]);

export const subnetsImmutable: Rule = gcp.shootRule({
  id: "gcp/subnets-immutable",
  summary:
    "Existing subnets and their IP families cannot change. The workers' range can only be widened, and in an existing VPC the internal range stays.",
  why: "GCP can widen a subnet, but cannot move or shrink one that is in use.",
  fix: "Restore the value, or use a range that contains the old one.",
  example: { before: {}, change: { [`${NETWORKS}/workers`]: "10.180.0.0/20" } },
  *checkUpdate(shoot, old) {
    if (!shoot.infrastructure || !old.infrastructure) return;
    const [before, now] = [old.infrastructure.networks ?? {}, shoot.infrastructure.networks ?? {}];
    if (before.subnetWorkers || now.subnetWorkers) {
      yield* checkExisting(now, before, networksPath);
      if (hasIpv6(shoot.spec) === hasIpv6(old.spec)) return;
      const message = "a Shoot on existing subnets cannot gain or lose IPv6; restore ipFamilies, or create a new Shoot";
      yield { path: ipFamiliesPath, message };
      return;
    }
    const { path, text } = workerRangeOf(now);
    if (text) yield* checkOnlyWidened(path, workerRangeOf(before).text, text);
    if (before.vpc && now.vpc) yield* immutable(internalPath, before.internal, now.internal, { onceSet: true });
  },
});
