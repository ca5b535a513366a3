import type { Rule } from "../../../engine/rule.js";
import { fields } from "../../gardener/fields.js";
import { choice } from "../../gardener/text-format.js";
import { checkUnset } from "../../gardener/unset-fields.js";
import type { WorkerConfig } from "../generated/types.js";
import { gcp } from "../kinds.js";

export const LOCAL_SSD = "SCRATCH";

const checkInterface = fields<WorkerConfig>({ "volume.interface": choice(["NVME", "SCSI"]) });

export const localSsd: Rule = gcp.shootRule({
  id: "gcp/local-ssd",
  summary:
    "Data volumes of type SCRATCH need the interface NVME or SCSI, and exclude encryption and data volumes of other types.",
  why: "The provider applies the interface and the key to all of a pool's data volumes, but only a local SSD has an interface, and it takes no key.",
  fix: "Set volume.interface in a pool whose data volumes are all SCRATCH, and use another pool for other disks.",
  example: { change: { "/spec/provider/workers/1/providerConfig/volume": { interface: "NVME" } } },
  *check({ pools }) {
    for (const { worker, config, configPath } of pools) {
      if (!config) continue;
      yield* checkInterface(config, configPath);
      const [{ volume }, path] = [config, configPath.child("volume")];
      const types = (worker.dataVolumes ?? []).flatMap(({ type }) => type ?? []);
      if (types.some((type) => type !== LOCAL_SSD)) {
        yield* checkUnset(volume, ["interface"], path, `with a data volume that is not ${LOCAL_SSD}`);
      }
      if (!types.includes(LOCAL_SSD)) continue;
      yield* checkUnset(volume, ["encryption"], path, `with a ${LOCAL_SSD} data volume`);
      if (volume?.interface !== undefined) continue;
      yield {
        path: path.child("interface"),
        message: `interface is required with a ${LOCAL_SSD} data volume; use "NVME" or "SCSI"`,
      };
    }
  },
});
