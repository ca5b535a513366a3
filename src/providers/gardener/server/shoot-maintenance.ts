// Gardener's maintenance of one Shoot, where one pool can stop the update of the others.
import { isKnown } from "../../../engine/written.js";
import { show } from "../../../engine/wording.js";
import type { Pool } from "../shoot-view.js";
import type { WholeShootView } from "./kind.js";
import {
  deadEndsIn,
  hasImageAfter,
  MOST_WINDOWS,
  nextImageVersion,
  nextKubernetesVersion,
  type MaintenanceWindow,
  type VersionUpdate,
} from "./maintenance.js";
import type { Offer } from "./offer.js";
import { runningVersionOf, type UsedVersion } from "./used-entries.js";
import { expiryOf, isLive, minorAfter, minorsBetween, satisfies, startingWith } from "./versions.js";

/** Why maintenance cannot take a Shoot from an expired version to a live one. */
export interface Obstacle {
  /** Follows "maintenance". Gets the words for the Shoots. */
  readonly problem: (whom: string) => string;
  readonly advice: string;
}

const NO_VERSION = (whom: string): string => `has no version to move ${whom} to`;

/** For a Kubernetes version without a successor. */
export function deadEnd(version: string | undefined): Obstacle {
  const advice = `add a higher patch, or a version of ${minorAfter(version, 1)}, that is not a preview`;
  return { problem: NO_VERSION, advice };
}

export class ShootMaintenance {
  /** Image maintenance gives up at the first pool whose machine type or image the profile lacks. */
  private readonly reached = new Set<Pool>();
  private readonly heldBack = new Map<string, boolean>();

  constructor(
    readonly shoot: WholeShootView,
    readonly offer: Offer,
  ) {
    for (const pool of shoot.pools) {
      const { type = "", image } = pool.worker.machine ?? {};
      if (offer.machineTypes?.has(type) === false || (image?.name && offer.images?.has(image.name) === false)) break;
      this.reached.add(pool);
    }
  }

  nextImage(pool: Pool, current: string, kubelet: string | undefined, time: Date): VersionUpdate | undefined {
    return this.reached.has(pool) ? nextImageVersion(current, pool.worker, kubelet, this.windowAt(time)) : undefined;
  }

  /** For the pool's own version if it has one, else for the Shoot's. Undefined if the version stays. */
  nextKubernetes(pool: Pool | undefined, current: string, time: Date): string | undefined {
    const next = nextKubernetesVersion(current, this.windowAt(time))?.version;
    return minorsBetween(current, next) > 0 && this.isHeldBack(pool, current, time) ? undefined : next;
  }

  /** What happens once this version has expired. Undefined if maintenance succeeds, or the version does not expire. */
  obstacleAfter(used: UsedVersion): Obstacle | undefined {
    const { shoot, offer } = this;
    const entry = offer.entryOf(used);
    const expiry = entry && expiryOf(entry);
    if (expiry === undefined) return undefined;
    const [pool, time] = [shoot.poolNamed(used.pool ?? ""), Math.max(expiry, shoot.now.getTime())];
    if (used.image === undefined || !pool) return this.kubernetesObstacle(pool, used.version, new Date(time + 1));
    if (!hasImageAfter(used.version, pool.worker, runningVersionOf(shoot, pool), offer, time)) {
      const advice =
        "add a higher version that fits its pools and the image's updateStrategy, or give them another image";
      return { problem: NO_VERSION, advice };
    }
    if (this.reached.has(pool)) return undefined;
    return {
      problem: (whom) => `stops updating ${whom} at a pool whose machine type or image the profile lacks`,
      advice: "list that again, or change the pool",
    };
  }

  /** A forced update may lead to a version that has expired too. */
  private kubernetesObstacle(pool: Pool | undefined, first: string, time: Date): Obstacle | undefined {
    let version = first;
    for (let windows = 0; windows < MOST_WINDOWS; windows++) {
      const [entry, current] = [this.offer.entryOf({ version }), version];
      if (!entry || isLive(entry, time)) break;
      if (deadEndsIn(this.offer).has(entry)) {
        if (current === first) return deadEnd(current);
        return {
          problem: (whom) => `can move ${whom} only as far as ${show(current)}, which has expired by then too`,
          advice: `for that one, ${deadEnd(current).advice}`,
        };
      }
      const next = nextKubernetesVersion(current, this.windowAt(time))?.version;
      if (!next) break;
      if (minorsBetween(current, next) > 0 && this.isHeldBack(pool, current, time)) {
        return {
          problem: (whom) =>
            `cannot move ${whom} to ${minorAfter(current, 1)}, which the kubeletVersionConstraint of a pool's image rules out`,
          advice: "move that pool to an image version that allows it",
        };
      }
      version = next;
    }
    return undefined;
  }

  /** Gardener refuses an update that takes any pool outside its image's kubeletVersionConstraint. */
  private isHeldBack(pool: Pool | undefined, current: string, time: Date): boolean {
    const isPinned = ({ worker }: Pool): boolean => worker.kubernetes?.version !== undefined;
    // An image version that expires by then may be picked today.
    const rulesOut = (each: Pool): boolean =>
      [time, this.shoot.now].every((at) => this.rulesOutNextMinor(each, current, at));
    if (pool && isPinned(pool)) return rulesOut(pool);
    const key = `${current} ${time.getTime()}`;
    const isHeld = this.heldBack.get(key) ?? this.shoot.pools.some((each) => !isPinned(each) && rulesOut(each));
    this.heldBack.set(key, isHeld);
    return isHeld;
  }

  /** Only if it is certain: the image version is written in full, and no update of it gets past the constraint. */
  private rulesOutNextMinor(pool: Pool, kubelet: string, time: Date): boolean {
    const { shoot, offer } = this;
    const { name: image = "", version: first } = pool.worker.machine?.image ?? {};
    let version = first;
    for (let windows = 0; version && windows < MOST_WINDOWS; windows++) {
      const range = offer.entryOf({ image, version })?.kubeletVersionConstraint;
      if (!range || !isKnown(shoot, pool.path.child("machine", "image", "version"))) return false;
      const targets = startingWith(offer.kubernetesVersions ?? [], minorAfter(kubelet, 1));
      if (targets.some((target) => satisfies(target.version, range) !== false)) return false;
      version = nextImageVersion(version, pool.worker, kubelet, this.windowAt(time))?.version;
      if (!version) return true;
    }
    return false;
  }

  private windowAt(time: Date): MaintenanceWindow {
    return { offer: this.offer, autoUpdate: this.shoot.spec.maintenance?.autoUpdate, time };
  }
}
