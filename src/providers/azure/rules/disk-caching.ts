import type { Rule } from "../../../engine/rule.js";
import { inPools } from "../../gardener/fields.js";
import { choice } from "../../gardener/text-format.js";
import { azure } from "../kinds.js";

export const diskCaching: Rule = azure.shootRule({
  id: "azure/disk-caching",
  summary: "The OS disk's caching must be None, ReadOnly or ReadWrite.",
  why: "Azure refuses a machine with any other mode.",
  fix: "Use one of the three values with exactly that spelling, or remove caching.",
  example: { change: { "/spec/provider/workers/1/providerConfig/volume": { caching: "readwrite" } } },
  check: inPools({ "volume.caching": choice(["None", "ReadOnly", "ReadWrite"]) }),
});
