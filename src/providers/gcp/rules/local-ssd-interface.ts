import { warnInEveryPreset } from "../../../engine/levels.js";
import { itemsOf } from "../../../engine/lists.js";
import type { Rule } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { gcp } from "../kinds.js";
import { LOCAL_SSD } from "./local-ssd.js";

export const localSsdInterface: Rule = gcp.shootRule({
  id: "gcp/local-ssd-interface",
  levels: warnInEveryPreset,
  summary: "In a pool without a providerConfig, each data volume should have a type other than SCRATCH.",
  why: "The provider checks data volumes only beside a providerConfig. It then asks GCP for a disk without a type, or for a local SSD without an interface.",
  fix: "Set the type. For SCRATCH, add a WorkerConfig with volume.interface.",
  example: { change: { "/spec/provider/workers/0/dataVolumes": [{ name: "cache", type: "SCRATCH", size: "375Gi" }] } },
  *check({ pools }) {
    for (const { worker, path, configPath } of pools.filter(({ config }) => !config)) {
      for (const [{ name = "", type }, volumePath] of itemsOf(worker.dataVolumes, path.child("dataVolumes"))) {
        if (type !== undefined && type !== LOCAL_SSD) continue;
        const problem = type
          ? "is a local SSD without an interface; add a WorkerConfig with volume.interface"
          : "has no type; set one";
        yield { path: volumePath.child("type"), message: `data volume ${show(name)} ${problem}`, needs: [configPath] };
      }
    }
  },
});
