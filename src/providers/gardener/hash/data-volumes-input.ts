import { differences } from "../../../engine/difference.js";
import type { Volume } from "../generated/types.js";
import { settingInput, type HashInput, type Item, type PoolSource } from "./input.js";

function byName({ name: a = "" }: Volume, { name: b = "" }: Volume): number {
  return Number(a > b) - Number(a < b);
}

function disksOf({ worker }: PoolSource): Map<string | undefined, { index: number; disk: Volume }> {
  return new Map(worker.dataVolumes?.map(({ name, size, type }, index) => [name, { index, disk: { size, type } }]));
}

/** Data volumes that are hashed in the order of their names. */
export function sortedDataVolumes(itemsOf: (volume: Volume) => Item[]): HashInput {
  return settingInput({
    read: ({ worker }) => worker.dataVolumes,
    items: (volumes = []) => volumes.toSorted(byName).flatMap(itemsOf),
    *causes(before, after) {
      const [from, to, path] = [disksOf(before), disksOf(after), after.path.child("dataVolumes")];
      // Volumes that share a name cannot be paired by it.
      if (from.size + to.size < (before.worker.dataVolumes?.length ?? 0) + (after.worker.dataVolumes?.length ?? 0)) {
        yield* differences(before.worker.dataVolumes, after.worker.dataVolumes, path);
        return;
      }
      for (const [name, { index, disk }] of to) {
        if (from.has(name)) yield* differences(from.get(name)?.disk, disk, path.child(index));
        else yield { path: path.child(index), from: undefined, to: name };
      }
      for (const name of from.keys()) if (!to.has(name)) yield { path, from: name, to: undefined };
    },
  });
}
