import { defineDefault, type Default } from "../../../engine/defaults.js";
import type { Edit } from "../../../engine/edit.js";
import { sameJson } from "../../../engine/json.js";
import { isBeingDeleted } from "../../../engine/kube-object.js";
import type { Configs } from "../configs.js";
import type { Shoot } from "../generated/types.js";
import type { GardenerKinds } from "../kinds.js";
import type { ShootView } from "../shoot-view.js";

export interface ShootDefault<C extends Configs> {
  /** Its id, without the provider. */
  readonly name: string;
  readonly summary: string;
  readonly edit: (shoot: ShootView<C>, old: ShootView<C> | undefined) => Edit | Edit[] | undefined;
}

/** Whether an update changes none of the fields that the provider watches. Such an update gets no defaults. */
export type IsUnchanged = (shoot: Shoot, old: Shoot) => boolean;

export const sameSpec: IsUnchanged = (shoot, old) => sameJson(shoot.spec, old.spec);

function isAboutToMove({ spec, status }: Shoot): boolean {
  if (!status?.lastOperation || status.lastOperation.type === "Migrate") return false;
  return spec?.seedName !== undefined && status.seedName !== undefined && spec.seedName !== status.seedName;
}

function isMoving({ status }: Shoot): boolean {
  const { type, state } = status?.lastOperation ?? {};
  return type === "Migrate" || (type === "Restore" && state !== "Succeeded");
}

/** Gardener refuses changes to the spec of a Shoot that is being deleted or moved to another seed. */
function acceptsDefaults(shoot: Shoot, old: Shoot | undefined, isUnchanged: IsUnchanged): boolean {
  if (isBeingDeleted(shoot) || isAboutToMove(shoot)) return false;
  return !old || !(isMoving(shoot) || isUnchanged(shoot, old));
}

export function shootDefaults<C extends Configs>(
  { type, shoot }: GardenerKinds<C>,
  isUnchanged: IsUnchanged,
  defaults: readonly ShootDefault<NoInfer<C>>[],
): Default[] {
  return defaults.map(({ name, summary, edit }) =>
    defineDefault({
      id: `${type}/${name}`,
      kinds: [shoot],
      summary,
      edits(view, old) {
        const wanted = edit(view, old);
        return wanted && acceptsDefaults(view.received, old?.received, isUnchanged) ? [wanted].flat() : [];
      },
    }),
  );
}
