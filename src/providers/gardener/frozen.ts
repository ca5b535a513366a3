// Fields that are fixed when a Shoot is created.
import type { Reading } from "../../engine/difference.js";
import type { FieldPath } from "../../engine/field-path.js";
import { checkFrozen, frozen, type Freeze, type FrozenCheck, type FrozenField } from "../../engine/frozen.js";
import type { Violation } from "../../engine/rule.js";
import type { Configs } from "./configs.js";
import { infrastructurePath } from "./paths.js";
import type { ShootView } from "./shoot-view.js";

const AT_CREATION: Freeze = { advice: "restore it, or create a new Shoot" };

/** For a field that Go holds as a plain string or boolean, where `""` and `false` are the same as unset. */
export const zeroAsUnset: Reading = (value) => value || undefined;

export function immutable(path: FieldPath, from: unknown, to: unknown, freeze?: Partial<Freeze>): Violation[] {
  return checkFrozen(path, from, to, { ...AT_CREATION, ...freeze });
}

export function frozenInShoot<T>(fields: readonly FrozenField<NoInfer<T>>[]): FrozenCheck<T> {
  return frozen<T>(fields, AT_CREATION);
}

/** Makes a rule's `checkUpdate`. */
export function frozenInfrastructure<C extends Configs>(
  fields: readonly FrozenField<NoInfer<C>["infrastructure"]>[],
): (shoot: ShootView<C>, old: ShootView<C>) => Violation[] {
  const check = frozenInShoot<C["infrastructure"]>(fields);
  return (shoot, old) => check(shoot.infrastructure, old.infrastructure, infrastructurePath);
}
