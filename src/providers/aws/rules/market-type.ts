import type { Rule } from "../../../engine/rule.js";
import { inPools } from "../../gardener/fields.js";
import { choice, required } from "../../gardener/text-format.js";
import { aws } from "../kinds.js";

export const marketType: Rule = aws.shootRule({
  id: "aws/market-type",
  summary: "instanceMarketOptions must have a marketType that the provider knows.",
  why: "AWS creates no machine with another one.",
  fix: "Correct the type, or remove instanceMarketOptions.",
  example: { change: { "/spec/provider/workers/1/providerConfig/instanceMarketOptions": { marketType: "Spot" } } },
  check: inPools({
    "instanceMarketOptions.marketType": required(
      choice(["spot", "capacity-block", "interruptible-capacity-reservation", "on-demand"]),
    ),
  }),
});
