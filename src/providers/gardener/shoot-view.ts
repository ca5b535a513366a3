import type { Faults } from "../../engine/faults.js";
import type { FieldPath } from "../../engine/field-path.js";
import type { Circumstances, View } from "../../engine/kind.js";
import type { Configs } from "./configs.js";
import type { Shoot, ShootSpec, Worker } from "./generated/types.js";
import { withDefaultKubeReserved } from "./kube-reserved.js";
import { workersPath } from "./paths.js";
import type { ProfileLookup, ShootProfile } from "./profile-lookup.js";

export interface Pool<Config = object> {
  readonly name: string;
  readonly worker: Worker;
  readonly path: FieldPath;
  readonly zones: readonly string[];
  readonly config: Config | undefined;
  readonly configPath: FieldPath;
}

type KeptPool<Config> = readonly [pool: Pool<Config>, before: Pool<Config>];

export function isInPlace({ worker }: Pick<Pool, "worker">): boolean {
  return worker.updateStrategy === "AutoInPlaceUpdate" || worker.updateStrategy === "ManualInPlaceUpdate";
}

function poolOf<Config>(worker: Worker, index: number): Pool<Config> {
  const path = workersPath.child(index);
  const config = worker.providerConfig as Config | undefined;
  const { name = "", zones = [] } = worker;
  return { name, worker, path, zones, config, configPath: path.child("providerConfig") };
}

export class ShootView<C extends Configs = Configs> implements View<Shoot> {
  readonly object: Shoot;
  readonly received: Shoot;
  readonly written: View["written"];
  readonly faults: Faults;
  readonly circumstances: Circumstances;
  readonly spec: ShootSpec;
  readonly infrastructure: C["infrastructure"] | undefined;
  readonly controlPlane: C["controlPlane"] | undefined;
  readonly pools: readonly Pool<C["worker"]>[];
  #profile: ShootProfile<C["profile"]> | undefined;
  #withReservation: Shoot | undefined;
  #poolsByName: Map<string, Pool<C["worker"]>[]> | undefined;
  #kept: { old: object; pairs: readonly KeptPool<C["worker"]>[] } | undefined;
  readonly #profiles: Pick<ProfileLookup<C["profile"]>, "forShoot">;

  constructor(base: View<Shoot>, profiles: ProfileLookup<C["profile"]>) {
    this.object = base.object;
    this.received = base.received;
    this.written = base.written;
    this.faults = base.faults;
    this.circumstances = base.circumstances;
    this.spec = base.object.spec ?? {};
    this.infrastructure = this.spec.provider?.infrastructureConfig as C["infrastructure"] | undefined;
    this.controlPlane = this.spec.provider?.controlPlaneConfig as C["controlPlane"] | undefined;
    this.pools = (this.spec.provider?.workers ?? []).map(poolOf<C["worker"]>);
    this.#profiles = profiles;
  }

  get profile(): ShootProfile<C["profile"]> {
    return (this.#profile ??= this.#profiles.forShoot(this.object, this.circumstances.inventory));
  }

  /** The webhook has no server defaults, but this one decides whether a pool's first kubelet setting rolls it. */
  get withReservation(): Shoot {
    if (this.#withReservation) return this.#withReservation;
    const { kubernetes } = this.spec;
    const kubelet = withDefaultKubeReserved(kubernetes?.kubelet);
    return (this.#withReservation = { ...this.object, spec: { ...this.spec, kubernetes: { ...kubernetes, kubelet } } });
  }

  /** Each pool that the old Shoot has too, with the old pool. Pools are matched by name. */
  keptPools(old: ShootView<C>): readonly KeptPool<C["worker"]>[] {
    if (this.#kept?.old === old) return this.#kept.pairs;
    const pairs: KeptPool<C["worker"]>[] = [];
    for (const [name, sameName] of this.poolsByName) {
      const oldPools = old.poolsByName.get(name);
      // Pools with a repeated name are paired in order, so that an unchanged pool is compared with itself.
      sameName.forEach((pool, position) => {
        const before = oldPools?.[position];
        if (before) pairs.push([pool, before]);
      });
    }
    this.#kept = { old, pairs };
    return pairs;
  }

  get poolsByName(): ReadonlyMap<string, readonly Pool<C["worker"]>[]> {
    if (this.#poolsByName) return this.#poolsByName;
    const byName = new Map<string, Pool<C["worker"]>[]>();
    for (const pool of this.pools) {
      const sameName = byName.get(pool.name);
      if (sameName) sameName.push(pool);
      else byName.set(pool.name, [pool]);
    }
    return (this.#poolsByName = byName);
  }
}
