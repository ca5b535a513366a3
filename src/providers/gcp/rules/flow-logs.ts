import type { Rule } from "../../../engine/rule.js";
import { fields } from "../../gardener/fields.js";
import { between, choice } from "../../gardener/text-format.js";
import type { Networks } from "../generated/types.js";
import { gcp } from "../kinds.js";
import { managedNetworks, NETWORKS, networksPath } from "../networks.js";

const checkValues = fields<Networks>({
  "flowLogs.aggregationInterval": choice(
    ["5_SEC", "30_SEC", "1_MIN", "5_MIN", "10_MIN", "15_MIN"].map((time) => `INTERVAL_${time}`),
  ),
  "flowLogs.metadata": choice(["INCLUDE_ALL_METADATA", "EXCLUDE_ALL_METADATA", "CUSTOM_METADATA"]),
  "flowLogs.flowSampling": between(0, 1),
});

export const flowLogs: Rule = gcp.shootRule({
  id: "gcp/flow-logs",
  summary: "flowLogs has at least one setting, and only values that GCP knows.",
  why: "GCP refuses the subnet otherwise.",
  fix: "Correct the value, or remove flowLogs.",
  example: { change: { [`${NETWORKS}/flowLogs`]: { flowSampling: 50 } } },
  *check(shoot) {
    const networks = managedNetworks(shoot);
    if (!networks?.flowLogs) return;
    yield* checkValues(networks, networksPath);
    if (Object.keys(networks.flowLogs).length > 0) return;
    const path = networksPath.child("flowLogs");
    yield {
      path,
      message: "flowLogs is empty; set aggregationInterval, flowSampling or metadata, or remove it",
      needs: [path],
    };
  },
});
