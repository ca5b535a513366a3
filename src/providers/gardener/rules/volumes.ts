import type { FieldPath } from "../../../engine/field-path.js";
import { itemsOf } from "../../../engine/lists.js";
import type { Rule, Violation } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import type { Configs } from "../configs.js";
import type { Volume } from "../generated/types.js";
import type { GardenerKinds } from "../kinds.js";
import type { Pool } from "../shoot-view.js";

/** What a provider asks beyond a volume for each pool, and a type and a size for each volume. */
export interface VolumeLimits {
  readonly maxDataVolumes?: number;
  readonly checksDataVolumes?: (pool: Pool) => boolean;
  readonly dataVolumesNeedSize?: boolean;
  readonly own?: {
    /** One more sentence for the rule's summary. */
    readonly summary: string;
    /** `subject` is what a message calls the volume. */
    check(volume: Volume, path: FieldPath, subject: string, isRoot: boolean): Iterable<Violation>;
  };
}

export function volumes<C extends Configs>(kinds: GardenerKinds<C>, limits: VolumeLimits): Rule {
  const { maxDataVolumes, checksDataVolumes = () => true, dataVolumesNeedSize = true, own } = limits;

  function* checkVolume(volume: Volume, path: FieldPath, subject: string, isRoot: boolean): Iterable<Violation> {
    if (volume.type === undefined) {
      yield { path: path.child("type"), message: `${subject} has no type; set one of the profile's volumeTypes` };
    }
    if (!volume.size && (isRoot || dataVolumesNeedSize)) {
      yield { path: path.child("size"), message: `${subject} has no size; set one, such as "50Gi"` };
    }
    if (own) yield* own.check(volume, path, subject, isRoot);
  }

  function* checkPool(pool: Pool): Iterable<Violation> {
    const { volume, dataVolumes } = pool.worker;
    const [name, rootPath, listPath] = [
      `pool ${show(pool.name)}`,
      pool.path.child("volume"),
      pool.path.child("dataVolumes"),
    ];
    if (volume) yield* checkVolume(volume, rootPath, `the volume of ${name}`, true);
    else yield { path: rootPath, message: `${name} has no volume; add one with a type and a size` };
    if (!dataVolumes || !checksDataVolumes(pool)) return;
    if (maxDataVolumes && dataVolumes.length > maxDataVolumes) {
      yield {
        path: listPath,
        message: `${name} has ${dataVolumes.length} data volumes; use at most ${maxDataVolumes}`,
      };
    }
    for (const [each, path] of itemsOf(dataVolumes, listPath)) {
      yield* checkVolume(each, path, `data volume ${show(each.name)} of ${name}`, false);
    }
  }

  const limit = maxDataVolumes ? `, and can have at most ${maxDataVolumes} data volumes` : "";
  return kinds.shootRule({
    id: `${kinds.type}/volumes`,
    summary: `A pool needs a volume${limit}. Each volume needs a type and a size.${own ? ` ${own.summary}` : ""}`,
    why: "The cloud creates a disk for each volume, and refuses a machine whose disks it cannot create or attach.",
    fix: "Give each volume a type and a size that the profile offers, and remove the settings that the provider refuses.",
    example: { change: { "/spec/provider/workers/0/volume": null } },
    *check({ pools }) {
      for (const pool of pools) yield* checkPool(pool);
    },
  });
}
