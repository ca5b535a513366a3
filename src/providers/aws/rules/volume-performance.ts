import { groupBy, itemsOf } from "../../../engine/lists.js";
import type { Rule, Violation } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import { fields } from "../../gardener/fields.js";
import type { Pool } from "../../gardener/shoot-view.js";
import { between } from "../../gardener/text-format.js";
import type { WorkerConfig } from "../generated/types.js";
import { aws } from "../kinds.js";

const checkFigures = fields<WorkerConfig>({
  "volume.iops": between(1),
  "volume.throughput": between(1),
  "dataVolumes[].iops": between(1),
  "dataVolumes[].throughput": between(1),
});

function* checkIo1({ worker, path: poolPath, config, configPath }: Pool<WorkerConfig>): Iterable<Violation> {
  if (worker.volume?.type === "io1" && config?.volume?.iops === undefined) {
    const path = config ? configPath.child("volume", "iops") : configPath;
    yield { path, message: "the root volume is io1 and has no iops; set volume.iops in the pool's WorkerConfig" };
  }
  const listPath = configPath.child("dataVolumes");
  const settings = groupBy(itemsOf(config?.dataVolumes, listPath), ([{ name = "" }]) => name);
  for (const [{ name = "", type }, volumePath] of itemsOf(worker.dataVolumes, poolPath.child("dataVolumes"))) {
    const [item, itemPath] = settings.get(name)?.[0] ?? [];
    if (type !== "io1" || item?.iops !== undefined) continue;
    yield {
      path: itemPath?.child("iops") ?? (config ? listPath : configPath),
      message: `data volume ${show(name)} is io1 and has no iops; set them under its name in dataVolumes of the pool's WorkerConfig`,
      needs: item ? [] : [listPath, volumePath.child("name")],
    };
  }
}

export const volumePerformance: Rule = aws.shootRule({
  id: "aws/volume-performance",
  summary: "An io1 volume must have iops in the pool's providerConfig. iops and throughput must be 1 or more.",
  why: "AWS has no default for the iops of an io1 volume.",
  fix: "Set providerConfig.volume.iops, or iops in the item of providerConfig.dataVolumes that has the name of the data volume.",
  example: { change: { "/spec/provider/workers/1/volume/type": "io1" } },
  *check({ pools }) {
    for (const pool of pools) {
      yield* checkFigures(pool.config, pool.configPath);
      yield* checkIo1(pool);
    }
  },
});
