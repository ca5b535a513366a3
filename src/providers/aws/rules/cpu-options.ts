import type { Rule } from "../../../engine/rule.js";
import { fields } from "../../gardener/fields.js";
import { between, choice } from "../../gardener/text-format.js";
import type { WorkerConfig } from "../generated/types.js";
import { aws } from "../kinds.js";

const checkValues = fields<WorkerConfig>({
  "cpuOptions.threadsPerCore": between(1, 2),
  "cpuOptions.amdSevSnp": choice(["enabled", "disabled"]),
});

export const cpuOptions: Rule = aws.shootRule({
  id: "aws/cpu-options",
  summary:
    "coreCount and threadsPerCore are set together. threadsPerCore is 1 or 2, and amdSevSnp is enabled or disabled.",
  why: "AWS needs both numbers to choose the CPUs of a machine.",
  fix: "Set both numbers, or neither.",
  example: { change: { "/spec/provider/workers/1/providerConfig/cpuOptions": { threadsPerCore: 1 } } },
  *check({ pools }) {
    for (const { config, configPath } of pools) {
      yield* checkValues(config, configPath);
      const { coreCount, threadsPerCore } = config?.cpuOptions ?? {};
      if ((coreCount === undefined) === (threadsPerCore === undefined)) continue;
      const [missing, other] =
        coreCount === undefined ? ["coreCount", "threadsPerCore"] : ["threadsPerCore", "coreCount"];
      yield {
        path: configPath.child("cpuOptions", missing),
        message: `${missing} is required with ${other}; set both, or neither`,
      };
    }
  },
});
