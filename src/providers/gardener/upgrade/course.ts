// The versions that take a Shoot to a goal. Each step is the one that maintenance would force, among the best versions first.
import { sameJson } from "../../../engine/json.js";
import type { Goal } from "../../../upgrade/upgrader.js";
import type * as Api from "../generated/types.js";
import { nextVersion, suitsPool, updateStrategyOf, type Strategy } from "../server/maintenance.js";
import type { Offer, VersionKey } from "../server/offer.js";
import { MOST_MINORS_BEHIND } from "../server/rules/version-skew.js";
import {
  isBelow,
  isLive,
  minorsBetween,
  satisfies,
  shortened,
  versionStateAt,
  wasReleased,
} from "../server/versions.js";

/** Far more than a real profile needs. */
const MOST_STEPS = 50;

export interface CourseSetting extends Goal {
  readonly offer: Offer;
  readonly now: Date;
  /** Whether the provider has that version of the image for the pool with this index. Maintenance does not ask. */
  hasImage(pool: number, version: string): boolean;
}

export interface Running extends VersionKey {
  readonly version: string;
  /** How many parts the manifest gives, if Gardener completes them. */
  readonly parts?: number | undefined;
}

export interface Versions {
  readonly controlPlane: Running;
  readonly pools: readonly { worker: Api.Worker; kubernetes: Running | undefined; image: Running | undefined }[];
}

/** As its manifest would have it. */
export function spelled({ version, parts }: Running): string {
  return shortened(version, parts);
}

/** Whether maintenance will update it by force before the goal's date. A list that the profile leaves out drops nothing. */
export function runsOut(running: Running, { offer, until }: CourseSetting): boolean {
  const entry = offer.entryOf(running);
  if (entry) return versionStateAt(entry, until) === "expired";
  return (running.image === undefined ? offer.kubernetesVersions : offer.images) !== undefined;
}

export function isBehind({ image, version }: Running, { minor }: Goal): boolean {
  return image === undefined && minorsBetween(version, minor) > 0;
}

/** A supported version that outlasts the goal's date comes first. One that has expired is taken only as the last way on. */
function forced(
  running: Running,
  offered: readonly Api.ExpirableVersion[],
  strategies: readonly Strategy[],
  { now, until }: CourseSetting,
): Running {
  const released = offered.filter(
    (entry) => wasReleased(entry, now) && shortened(entry.version ?? "", running.parts) !== spelled(running),
  );
  const supported = released.filter((entry) => versionStateAt(entry, now) === "supported");
  const lasting = (entries: typeof released): typeof released => entries.filter((entry) => isLive(entry, until));
  const choices = [
    ...[lasting(supported), lasting(released), supported, released].map((versions) => ({ versions, time: until })),
    // A version that expires a little later still gains time, and an in-place pool may have to pass through it.
    { versions: released, time: now },
  ];
  for (const { versions, time } of choices) {
    for (const strategy of strategies) {
      const version = nextVersion(running.version, versions, { strategy, isAutomatic: false, time })?.version;
      if (version) return { ...running, version };
    }
  }
  return running;
}

/** `controlPlane` is given for a pool, and is that after the step. */
function nextKubernetes(running: Running, setting: CourseSetting, controlPlane?: Running): Running {
  const { version } = running;
  const needsMinor = isBehind(running, setting) || minorsBetween(version, controlPlane?.version) > MOST_MINORS_BEHIND;
  if (!needsMinor && !runsOut(running, setting)) return running;
  const all = setting.offer.kubernetesVersions ?? [];
  const highestLive = all.find((entry) => wasReleased(entry, setting.now) && isLive(entry, setting.now));
  const offered = all.filter((entry) => {
    const minors = minorsBetween(version, entry.version);
    const isInReach = minors === 1 || (minors === 0 && !needsMinor);
    return (
      isInReach &&
      !isBelow(highestLive?.version ?? version, entry.version) &&
      !isBelow(controlPlane?.version, entry.version)
    );
  });
  return forced(running, offered, ["patch"], setting);
}

function nextImage(
  running: Running,
  worker: Api.Worker,
  pool: number,
  kubelet: string,
  setting: CourseSetting,
): Running {
  const { offer } = setting;
  const range = offer.entryOf(running)?.kubeletVersionConstraint;
  if (!runsOut(running, setting) && (!range || satisfies(kubelet, range) !== false)) return running;
  const offered = offer.images?.get(running.image ?? "")?.versions ?? [];
  let fitting = offered.filter(
    (entry) => isLive(entry, setting.now) && suitsPool(running.version, worker, kubelet, offer)(entry),
  );
  for (;;) {
    // The image's strategy binds maintenance, and not the Shoot's owner.
    const next = forced(running, fitting, [updateStrategyOf(offer, running.image), "major"], setting);
    if (next === running || setting.hasImage(pool, next.version)) return next;
    fitting = fitting.filter(({ version }) => version !== next.version);
  }
}

function stepFrom(versions: Versions, setting: CourseSetting): Versions {
  const controlPlane = nextKubernetes(versions.controlPlane, setting);
  const pools = versions.pools.map(({ worker, kubernetes: own, image }, index) => {
    const kubernetes = own && nextKubernetes(own, setting, controlPlane);
    const kubelet = (kubernetes ?? controlPlane).version;
    return { worker, kubernetes, image: image && nextImage(image, worker, index, kubelet, setting) };
  });
  return { controlPlane, pools };
}

/** The versions after each step. Empty if there is none to take. */
export function courseFrom(start: Versions, setting: CourseSetting): Versions[] {
  const course: Versions[] = [];
  for (let last = start; course.length < MOST_STEPS;) {
    const next = stepFrom(last, setting);
    if (sameJson(next, last)) break;
    course.push((last = next));
  }
  return course;
}
