import type { FieldPath } from "../../../engine/field-path.js";
import { labelOfObject, referenceTo, type KubeObject, type ObjectReference } from "../../../engine/kube-object.js";
import type { Notice } from "../../../plan/outcome.js";

interface Effect {
  readonly path?: FieldPath | undefined;
  readonly message: string;
  readonly pool?: string | undefined;
}

interface Users extends Omit<Effect, "pool"> {
  readonly profile: ObjectReference;
  readonly pools: Map<ObjectReference, Set<string>>;
}

/** Gives one notice for each effect of a profile's edit, with all the Shoots and pools that it reaches. */
export class ProfileUsers {
  private readonly byEffect = new Map<string, Users>();

  add(edited: KubeObject, shoot: ObjectReference, { path, message, pool }: Effect): void {
    const profile = referenceTo(edited);
    const key = `${labelOfObject(profile)} ${message}`;
    const users = this.byEffect.get(key) ?? { profile, path, message, pools: new Map<ObjectReference, Set<string>>() };
    const pools = users.pools.get(shoot) ?? new Set();
    if (pool !== undefined) pools.add(pool);
    this.byEffect.set(key, users);
    users.pools.set(shoot, pools);
  }

  *notices(): Generator<Notice> {
    for (const { profile, path, message, pools } of this.byEffect.values()) {
      const affected = [...pools].map(([object, names]) =>
        names.size > 0 ? { object, pools: [...names] } : { object },
      );
      yield { object: profile, path, message, affected };
    }
  }
}
