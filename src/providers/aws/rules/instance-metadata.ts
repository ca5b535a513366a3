import type { Rule } from "../../../engine/rule.js";
import { inPools } from "../../gardener/fields.js";
import { between, choice } from "../../gardener/text-format.js";
import { aws } from "../kinds.js";

export const instanceMetadata: Rule = aws.shootRule({
  id: "aws/instance-metadata",
  summary: "httpTokens is required or optional, and the hop limit is from 1 to 64.",
  why: "AWS creates no machine with other values.",
  fix: "Correct the value, or remove it.",
  example: { change: { "/spec/provider/workers/1/providerConfig/instanceMetadataOptions/httpTokens": "Required" } },
  check: inPools({
    "instanceMetadataOptions.httpTokens": choice(["required", "optional"]),
    "instanceMetadataOptions.httpPutResponseHopLimit": between(1, 64),
  }),
});
