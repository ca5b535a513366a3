import type { Rule } from "../../../engine/rule.js";
import { fields } from "../../gardener/fields.js";
import { between, choice } from "../../gardener/text-format.js";
import { checkUnset } from "../../gardener/unset-fields.js";
import type { WorkerConfig } from "../generated/types.js";
import { aws } from "../kinds.js";

const checkValues = fields<WorkerConfig>({
  "placement.tenancy": choice(["default", "dedicated", "host"]),
  "placement.affinity": choice(["default", "host"]),
  "placement.partitionNumber": between(1, 2 ** 31 - 1),
});

export const placement: Rule = aws.shootRule({
  id: "aws/placement",
  summary: "A placement has a valid tenancy, affinity and partition number. A hostId needs the tenancy host.",
  why: "AWS creates no machine with other values.",
  fix: "Correct the value, or remove it.",
  example: {
    change: { "/spec/provider/workers/1/providerConfig/placement": { tenancy: "dedicated", hostId: "h-0a1b2c3d" } },
  },
  *check({ pools }) {
    for (const { config, configPath } of pools) {
      if (!config?.placement) continue;
      yield* checkValues(config, configPath);
      if (config.placement.tenancy === "host") continue;
      const path = configPath.child("placement");
      yield* checkUnset(config.placement, ["hostId"], path, 'unless tenancy is "host"', [path.child("tenancy")]);
    }
  },
});
