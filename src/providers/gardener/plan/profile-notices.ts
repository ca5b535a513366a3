import type { ObjectReference } from "../../../engine/kube-object.js";
import type { Affected, Notice } from "../../../plan/outcome.js";
import type { Sides } from "../../../plan/sides.js";
import type { Configs } from "../configs.js";
import type { CloudProfileView } from "../profile-view.js";
import { cloudProfiles } from "../resources.js";
import type { ShootView } from "../shoot-view.js";
import type { PoolModel } from "./pool-model.js";

interface Withdrawals {
  readonly object: ObjectReference;
  /** The users of each key that the profile no longer offers. */
  readonly users: ReadonlyMap<string, Affected[]>;
}

/** Collects the pools that use something which a changed CloudProfile's provider config no longer offers. */
export class ProfileNotices<C extends Configs> {
  private readonly byProfile = new Map<string | undefined, Withdrawals>();

  constructor(private readonly model: PoolModel<C>) {}

  /** Call this before `addShoot`. */
  addProfile({ object, view, old }: Sides<CloudProfileView<C>>): void {
    const keys = (view && old && this.model.offer?.withdrawn(view.config, old.config)) ?? [];
    if (keys.length > 0) this.byProfile.set(object.name, { object, users: new Map(keys.map((key) => [key, []])) });
  }

  addShoot(object: ObjectReference, shoot: ShootView<C>): void {
    const base = this.byProfile.size > 0 ? shoot.profile.base : undefined;
    const users = base?.owner.kind === cloudProfiles.kind && this.byProfile.get(base.name)?.users;
    if (!users) return;
    const poolsByKey = new Map<string, string[]>();
    for (const pool of shoot.pools) {
      const key = this.model.offer?.usedBy(pool, shoot);
      if (key && !poolsByKey.get(key)?.push(pool.name)) poolsByKey.set(key, [pool.name]);
    }
    for (const [key, pools] of poolsByKey) users.get(key)?.push({ object, pools });
  }

  *notices(): Generator<Notice> {
    const { offer } = this.model;
    if (!offer) return;
    for (const { object, users } of this.byProfile.values()) {
      for (const [key, affected] of users) {
        if (offer.onlyIfUsed && affected.length === 0) continue;
        yield { object, path: offer.path, message: offer.describeLoss(key), affected };
      }
    }
  }
}
