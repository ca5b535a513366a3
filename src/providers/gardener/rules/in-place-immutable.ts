import { changeOf } from "../../../engine/difference.js";
import type { FieldPath } from "../../../engine/field-path.js";
import { denyInEveryPreset } from "../../../engine/levels.js";
import { withNullKeys } from "../../../engine/null-keys.js";
import { defineRule, type Rule, type Violation } from "../../../engine/rule.js";
import { show } from "../../../engine/wording.js";
import type { Configs } from "../configs.js";
import type { GardenerKinds } from "../kinds.js";
import { isInPlace, type Pool, type ShootView } from "../shoot-view.js";

export interface InPlaceExtras<C extends Configs> {
  /** One more sentence for the rule's summary. */
  readonly summary: string;
  /** Checks the fields outside the pool that an in-place pool makes immutable. */
  checkUpdate(shoot: ShootView<C>, old: ShootView<C>): Iterable<Violation>;
}

/** For a value that applies only to new machines. */
export function* checkUnchangedFor(
  pool: Pool,
  path: FieldPath,
  [from, to]: [from: unknown, to: unknown],
): Iterable<Violation> {
  const change = changeOf(from, to);
  if (!change) return;
  yield {
    path,
    message:
      `${path.last} cannot change ${change} while pool ${show(pool.name)} is ` +
      "updated in place; restore it, or replace that pool",
  };
}

export function inPlaceImmutable<C extends Configs>(
  { type, shoot }: GardenerKinds<C>,
  extras?: InPlaceExtras<NoInfer<C>>,
): Rule {
  return defineRule({
    id: `${type}/in-place-immutable`,
    kinds: [shoot],
    levels: denyInEveryPreset,
    summary: `The providerConfig and dataVolumes of an in-place pool cannot change.${extras ? ` ${extras.summary}` : ""}`,
    why: "These settings apply only to new machines, and an in-place pool never replaces its machines.",
    fix: "Restore the setting, or replace the pool with a new one.",
    example: {
      base: `valid/${type}-shoot`,
      before: { "/spec/provider/workers/0/updateStrategy": "AutoInPlaceUpdate" },
      change: { "/spec/provider/workers/0/dataVolumes": [{ name: "scratch", type: "standard", size: "20Gi" }] },
    },
    *checkUpdate(view, old) {
      for (const [pool, before] of view.pools.some(isInPlace) ? view.keptPools(old) : []) {
        if (!isInPlace(pool)) continue;
        // The provider compares the configs without decoding them, so a key that holds null counts.
        const [from, to] = [withNullKeys(before.config), withNullKeys(pool.config)];
        yield* checkUnchangedFor(pool, pool.configPath, [from, to]);
        const volumesPath = pool.path.child("dataVolumes");
        yield* checkUnchangedFor(pool, volumesPath, [before.worker.dataVolumes ?? [], pool.worker.dataVolumes ?? []]);
      }
      if (extras) yield* extras.checkUpdate(view, old);
    },
  });
}
