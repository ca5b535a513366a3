import type { Rule } from "../../../engine/rule.js";
import { inPools } from "../../gardener/fields.js";
import { between, patternFormat, required } from "../../gardener/text-format.js";
import { gcp } from "../kinds.js";

export const gpu: Rule = gcp.shootRule({
  id: "gcp/gpu",
  summary: "A gpu has a valid acceleratorType, and a count of 1 or more.",
  why: "GCP needs both to attach GPUs.",
  fix: "Set both, or remove gpu.",
  example: { change: { "/spec/provider/workers/1/providerConfig/gpu": { acceleratorType: "nvidia-tesla-t4" } } },
  check: inPools({
    "gpu.acceleratorType": required(patternFormat(/^[a-z0-9-]+$/, 250, 'a type such as "nvidia-tesla-t4"')),
    "gpu.count": required(between(1)),
  }),
});
