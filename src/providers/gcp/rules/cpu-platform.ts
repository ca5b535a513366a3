import type { Rule } from "../../../engine/rule.js";
import { inPools } from "../../gardener/fields.js";
import { patternFormat } from "../../gardener/text-format.js";
import { gcp } from "../kinds.js";

export const cpuPlatform: Rule = gcp.shootRule({
  id: "gcp/cpu-platform",
  summary: "minCpuPlatform has only letters, digits and spaces.",
  why: "GCP knows a platform by its display name.",
  fix: "Write the name as GCP lists it, such as Intel Ice Lake.",
  example: { change: { "/spec/provider/workers/1/providerConfig/minCpuPlatform": "intel-ice-lake" } },
  check: inPools({ minCpuPlatform: patternFormat(/^[A-Za-z0-9 \t\n\f\r]+$/, 250, 'a name such as "Intel Ice Lake"') }),
});
