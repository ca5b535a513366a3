import type { FieldPath } from "../../../engine/field-path.js";
import { groupBy, itemsOf } from "../../../engine/lists.js";
import type { Rule, Violation } from "../../../engine/rule.js";
import { oneOf, show } from "../../../engine/wording.js";
import type { DiskSettings } from "../generated/types.js";
import { gcp } from "../kinds.js";

const TUNABLE_TYPES = [
  ["provisionedIops", ["pd-extreme", "hyperdisk-extreme", "hyperdisk-balanced"]],
  ["provisionedThroughput", ["hyperdisk-throughput", "hyperdisk-balanced"]],
] as const;

function* checkDisk(
  settings: DiskSettings | undefined,
  type: string | undefined,
  path: FieldPath,
): Iterable<Violation> {
  for (const [key, types] of TUNABLE_TYPES) {
    if (settings?.[key] === undefined || type === undefined || types.some((each) => each === type)) continue;
    yield {
      path: path.child(key),
      message: `a disk of type ${show(type)} takes no ${key}; remove it, or use ${oneOf(types)}`,
    };
  }
}

export const volumePerformance: Rule = gcp.shootRule({
  id: "gcp/volume-performance",
  summary: "Only the disk types that can be tuned have provisionedIops or provisionedThroughput.",
  why: "GCP creates no disk of another type with these figures.",
  fix: "Remove the figure, or use a type that takes it, such as hyperdisk-balanced.",
  example: { change: { "/spec/provider/workers/1/providerConfig/bootVolume": { provisionedIops: 4000 } } },
  *check({ pools }) {
    for (const { worker, config, configPath } of pools) {
      if (!config) continue;
      yield* checkDisk(config.bootVolume, worker.volume?.type, configPath.child("bootVolume"));
      const volumes = groupBy(worker.dataVolumes ?? [], ({ name }) => name);
      for (const [settings, path] of itemsOf(config.dataVolumes, configPath.child("dataVolumes"))) {
        yield* checkDisk(settings, volumes.get(settings.name)?.[0]?.type, path);
      }
    }
  },
});
