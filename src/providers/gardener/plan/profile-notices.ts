import { sameJson } from "../../../engine/json.js";
import type { ObjectReference } from "../../../engine/kube-object.js";
import { memoize } from "../../../engine/memoize.js";
import type { Affected, Notice } from "../../../plan/outcome.js";
import type { Sides } from "../../../plan/sides.js";
import type { Configs } from "../configs.js";
import type { Profile } from "../profile-lookup.js";
import type { CloudProfileView } from "../profile-view.js";
import { cloudProfiles } from "../resources.js";
import type { ShootView } from "../shoot-view.js";
import type { PoolModel } from "./pool-model.js";
import { ProfileUsers } from "./profile-users.js";

interface Withdrawals {
  readonly object: ObjectReference;
  /** The users of each key that the profile no longer offers. */
  readonly users: ReadonlyMap<string, Affected[]>;
}

/** Many Shoots share a profile, so it is compared once. */
const isSameProfile = memoize((old: Profile<unknown>) =>
  memoize(({ spec }: Profile<unknown>) => sameJson(old.spec, spec)),
);

/** Collects the pools that use something which a changed profile's provider config no longer offers. */
export class ProfileNotices<C extends Configs> {
  private readonly byProfile = new Map<string | undefined, Withdrawals>();
  private readonly losses = new ProfileUsers();

  constructor(private readonly model: PoolModel<C>) {}

  /** Call this before `addShoot`. */
  addProfile({ object, view, old }: Sides<CloudProfileView<C>>): void {
    const keys = (view && old && this.model.offer?.withdrawn(view.config, old.config)) ?? [];
    if (keys.length > 0) this.byProfile.set(object.name, { object, users: new Map(keys.map((key) => [key, []])) });
  }

  addShoot({ object, view, old }: Sides<ShootView<C>>): void {
    if (view) this.addUser(object, view);
    if (view && old && this.model.lossesOf) this.addLosses(object, view, old);
  }

  private addLosses(object: ObjectReference, shoot: ShootView<C>, old: ShootView<C>): void {
    // If both profiles change, the namespaced one is named.
    const [edited] = (["additions", "base"] as const).flatMap((part) => {
      const [before, after] = [old.profile[part], shoot.profile[part]];
      return before && before.name === after?.name && !isSameProfile(before)(after) ? after.owner : [];
    });
    if (edited) for (const loss of this.model.lossesOf?.(shoot, old) ?? []) this.losses.add(edited, object, loss);
  }

  private addUser(object: ObjectReference, shoot: ShootView<C>): void {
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
    yield* this.losses.notices();
    const { offer } = this.model;
    if (!offer) return;
    for (const { object, users } of this.byProfile.values()) {
      for (const [key, affected] of users) {
        yield { object, path: offer.path, message: offer.describeLoss(key), affected };
      }
    }
  }
}
