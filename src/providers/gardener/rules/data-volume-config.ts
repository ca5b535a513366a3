// A WorkerConfig has settings for the pool's data volumes, which it refers to by name.
import type { FieldPath } from "../../../engine/field-path.js";
import { stringAt } from "../../../engine/json.js";
import { itemsOf, repeatDetector } from "../../../engine/lists.js";
import type { Rule, Violation } from "../../../engine/rule.js";
import { oneOf, show } from "../../../engine/wording.js";
import type { Configs } from "../configs.js";
import type { GardenerKinds } from "../kinds.js";
import type { Pool } from "../shoot-view.js";
import { checkFormat, type TextFormat } from "../text-format.js";

interface WithDataVolumes extends Configs {
  worker: { dataVolumes?: { name?: string }[] };
}

/** Returns a check that the name at `path` is that of one of the pool's data volumes. */
export function dataVolumeLookup(pool: Pool): (name: string | undefined, path: FieldPath) => Violation[] {
  const names = new Set(pool.worker.dataVolumes?.flatMap(({ name }) => name ?? []));
  const listed = [...names];
  return (name = "", path) => {
    if (names.has(name)) return [];
    const advice = names.size > 0 ? `use ${oneOf(listed, name)}` : "add it to the pool's dataVolumes";
    const message = `pool ${show(pool.name)} has no data volume ${show(name)}; ${advice}, or remove these settings`;
    return [{ path, message, restsOn: [name], needs: [pool.path.child("dataVolumes")] }];
  };
}

/** `source` is the field of an item that says what the disk is created from. */
export function dataVolumeConfig<C extends WithDataVolumes>(
  kinds: GardenerKinds<C>,
  source: string,
  format: TextFormat,
): Rule {
  return kinds.shootRule({
    id: `${kinds.type}/data-volume-config`,
    summary: `Each item of a WorkerConfig's dataVolumes names one of the pool's data volumes, once. A ${source} is valid.`,
    why: "Settings under any other name would never be used.",
    fix: `Use the name from the pool's dataVolumes, and correct or remove ${source}.`,
    example: { change: { "/spec/provider/workers/1/providerConfig/dataVolumes": [{ name: "stor" }] } },
    *check({ pools }) {
      for (const pool of pools) {
        if (!pool.config?.dataVolumes) continue;
        const [checkKnown, isRepeat] = [dataVolumeLookup(pool), repeatDetector()];
        for (const [item, itemPath] of itemsOf(pool.config.dataVolumes, pool.configPath.child("dataVolumes"))) {
          const [{ name = "" }, path] = [item, itemPath.child("name")];
          const unknown = checkKnown(name, path);
          yield* unknown;
          if (unknown.length === 0 && isRepeat(name)) {
            yield { path, message: `data volume ${show(name)} has settings twice; merge them into one item` };
          }
          yield* checkFormat(format, stringAt(item, [source]), itemPath.child(source));
        }
      }
    },
  });
}
