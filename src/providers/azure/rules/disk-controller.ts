import type { Rule } from "../../../engine/rule.js";
import { inPools } from "../../gardener/fields.js";
import { choice } from "../../gardener/text-format.js";
import { azure } from "../kinds.js";

export const diskController: Rule = azure.shootRule({
  id: "azure/disk-controller",
  summary: "diskControllerType must be SCSI or NVMe.",
  why: "Azure refuses a machine with any other controller.",
  fix: "Use one of the two values with exactly that spelling, or remove diskControllerType.",
  example: { change: { "/spec/provider/workers/1/providerConfig/volume": { diskControllerType: "nvme" } } },
  check: inPools({ "volume.diskControllerType": choice(["SCSI", "NVMe"]) }),
});
