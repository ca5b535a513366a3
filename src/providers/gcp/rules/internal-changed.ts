import { warnInEveryPreset } from "../../../engine/levels.js";
import type { Rule } from "../../../engine/rule.js";
import { checkOnlyWidened } from "../../gardener/ranges.js";
import { gcp } from "../kinds.js";
import { internalPath, managedNetworks, NETWORKS } from "../networks.js";

export const internalChanged: Rule = gcp.shootRule({
  id: "gcp/internal-changed",
  levels: warnInEveryPreset,
  summary: "In a VPC that Gardener created, the internal range should only be widened.",
  why: "The provider admits any change, but GCP cannot move or shrink the subnet.",
  fix: "Restore the range, or use one that contains it.",
  example: {
    before: { [`${NETWORKS}/internal`]: "10.181.0.0/22" },
    change: { [`${NETWORKS}/internal`]: "10.181.4.0/22" },
  },
  checkUpdate(shoot, old) {
    const [before, now] = [managedNetworks(old), managedNetworks(shoot)];
    if (!before?.internal || !now?.internal || (before.vpc && now.vpc)) return [];
    return checkOnlyWidened(internalPath, before.internal, now.internal);
  },
});
