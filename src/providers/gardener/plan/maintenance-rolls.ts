// The rolls that a change makes Gardener's maintenance start. Those that were due without the change are left out.
import type { Transition } from "../../../change/transitions.js";
import { differences } from "../../../engine/difference.js";
import { sameJson } from "../../../engine/json.js";
import { isKnown } from "../../../engine/written.js";
import type { Outcome } from "../../../plan/outcome.js";
import type { PlanRequest } from "../../../plan/planner.js";
import { allSides } from "../../../plan/sides.js";
import { specPath } from "../paths.js";
import { profileReferenceOf } from "../profile-lookup.js";
import { anyShoot, type WholeShootView } from "../server/kind.js";
import {
  nextImageVersion,
  nextKubernetesVersion,
  updatesImages,
  updateStrategyOf,
  type MaintenanceWindow,
} from "../server/maintenance.js";
import type { Offer } from "../server/offer.js";
import { runningVersionOf } from "../server/used-entries.js";
import { isBelow, isFull, minorsBetween } from "../server/versions.js";
import { isInPlace, type Pool } from "../shoot-view.js";
import { changedProfilesOf } from "./changed-profiles.js";
import { keptSize } from "./pool-size.js";
import { withHibernationDoubt } from "./shoot-outcomes.js";

/** A date in a profile counts if it is this near. A later expiry leaves time to upgrade, and gets a notice. */
const DAYS_AHEAD = 30;
/** Far more than a real profile needs to bring a pool up to date. */
const MOST_WINDOWS = 50;

type Reason = Pick<Outcome, "causes" | "doubts">;

/** Where maintenance takes a pool, window after window. */
interface Course extends Reason {
  readonly kubernetes: string | undefined;
  readonly image: string | undefined;
  readonly movesImage: boolean;
  readonly rolls: number;
}

function courseOf(pool: Pool, shoot: WholeShootView, offer: Offer, daysAhead: number): Course {
  const { worker, path } = pool;
  const time = new Date(shoot.now.getTime() + daysAhead * 86_400_000);
  const window: MaintenanceWindow = { offer, autoUpdate: shoot.spec.maintenance?.autoUpdate, time };
  const updated = (version: string | undefined): string | undefined =>
    version && (nextKubernetesVersion(version, window)?.version ?? version);
  const first = { kubernetes: runningVersionOf(shoot, pool), image: worker.machine?.image?.version };
  const isPinned = worker.kubernetes?.version !== undefined;
  const reasons = new Set<string>();
  let [{ kubernetes, image }, controlPlane, rolls] = [first, runningVersionOf(shoot), 0];
  for (let windows = 0; windows < MOST_WINDOWS; windows++) {
    const newImage = image ? nextImageVersion(image, worker, kubernetes, window) : undefined;
    const [newControlPlane, wanted] = [updated(controlPlane), updated(kubernetes)];
    const newKubernetes = isBelow(newControlPlane, wanted) ? newControlPlane : wanted;
    if (!newImage && newKubernetes === kubernetes && newControlPlane === controlPlane) break;
    // A patch version replaces no machine.
    const isNewMinor = minorsBetween(kubernetes, newKubernetes) > 0;
    if (isNewMinor) reasons.add("its Kubernetes version expires or is no longer offered");
    if (newImage?.isForced) reasons.add("its image version expires or is no longer offered to it");
    else if (newImage) {
      const strategy = updateStrategyOf(offer, worker.machine?.image?.name);
      reasons.add(`automatic image updates are on, and the image's updateStrategy is ${strategy}`);
    }
    if (isNewMinor || newImage) rolls++;
    [kubernetes, image, controlPlane] = [newKubernetes, newImage?.version ?? image, newControlPlane];
  }
  const kubernetesPath = (isPinned ? path : specPath).child("kubernetes", "version");
  const causes = [
    ...(minorsBetween(first.kubernetes, kubernetes) > 0
      ? differences(first.kubernetes, kubernetes, kubernetesPath)
      : []),
    ...differences(first.image, image, path.child("machine", "image", "version")),
  ];
  const when = daysAhead > 0 ? `within ${daysAhead} days` : "in the Shoot's time window";
  const doubts = [`Gardener's maintenance updates the pool ${when}, because ${[...reasons].join(", and ")}`];
  return { kubernetes, image, movesImage: image !== first.image, rolls, causes, doubts };
}

/** The pool may have finished its earlier course, so a higher end is one more roll. */
function goesFurther(course: Course, earlier: Course | undefined): boolean {
  if (!earlier || course.rolls > earlier.rolls) return true;
  return (
    (course.movesImage && isBelow(earlier.image, course.image)) ||
    minorsBetween(earlier.kubernetes, course.kubernetes) > 0
  );
}

/** Empty if the Shoot stays on its profile. */
function profileMove(shoot: WholeShootView, old: WholeShootView): Outcome["causes"] {
  const [from, to] = [profileReferenceOf(old.object), profileReferenceOf(shoot.object)];
  if (from.name !== to.name) return [{ path: to.path, from: from.name, to: to.name }];
  return [...differences(from.kind, to.kind, specPath.child("cloudProfile", "kind"))];
}

/** Empty unless the change switches automatic image updates on. */
function optingIn(shoot: WholeShootView, old: WholeShootView): Outcome["causes"] {
  const [from, to] = [old.spec.maintenance?.autoUpdate, shoot.spec.maintenance?.autoUpdate];
  const path = specPath.child("maintenance", "autoUpdate", "machineImageVersion");
  return updatesImages(to) && !updatesImages(from) ? [{ path, from: false, to: to?.machineImageVersion }] : [];
}

function reasonIf(causes: Outcome["causes"], condition: string): Reason | undefined {
  return causes.length > 0
    ? { causes, doubts: [`Gardener's maintenance updates the pool if ${condition}`] }
    : undefined;
}

function reasonFor(pool: Pool, before: Pool, shoot: WholeShootView, old: WholeShootView): Reason | undefined {
  const { offer } = shoot;
  const [move, optIn] = [profileMove(shoot, old), optingIn(shoot, old)];
  if (!offer) {
    const causes = updatesImages(shoot.spec.maintenance?.autoUpdate) ? [...move, ...optIn] : [];
    return reasonIf(causes, "the profile, which could not be read, has a newer image");
  }
  // Gardener refuses a change to a version that the profile lacks, so maintenance never has to leave it.
  const version = shoot.versionOf(pool) ?? "";
  if (isFull(version) && version !== old.versionOf(before) && !offer.entryOf({ version })) return undefined;
  // A profile that only the later side has is new to the input, and not to the Shoot that uses it.
  const oldOffer = old.offer ?? (move.length === 0 ? offer : undefined);
  for (const daysAhead of [0, DAYS_AHEAD]) {
    const course = courseOf(pool, shoot, offer, daysAhead);
    if (course.rolls > 0 && goesFurther(course, oldOffer && courseOf(before, old, oldOffer, daysAhead))) {
      return { causes: [...move, ...optIn, ...course.causes], doubts: course.doubts };
    }
  }
  const isImageKnown = isKnown(old, before.path.child("machine", "image", "version"));
  return reasonIf(
    isImageKnown ? [] : optIn,
    "it runs an older image; the earlier manifest does not give its whole version",
  );
}

function* maintenanceRolls(shoot: WholeShootView, old: WholeShootView): Generator<Outcome> {
  for (const [pool, before] of shoot.keptPools(old)) {
    const reason = reasonFor(pool, before, shoot, old);
    if (!reason) continue;
    const effect = isInPlace(pool) ? "update-in-place" : "replace";
    const machines = keptSize(before.worker, pool.worker);
    yield withHibernationDoubt({ pool: pool.name, effect, machines, ...reason }, shoot);
  }
}

/** Adds to the outcomes of a Shoot's change. A pool that the change itself rolls is not listed again. */
export function withMaintenance(outcomes: Outcome[], transition: Transition, request: PlanRequest): Outcome[] {
  const { object, oldObject } = transition;
  if (!object || !oldObject || request.onlyAtApply) return outcomes;
  if (changedProfilesOf(request).length === 0 && sameJson(object, oldObject)) return outcomes;
  const [{ view, old } = {}] = allSides(anyShoot, [transition], request);
  if (!view || !old) return outcomes;
  const keyOf = ({ pool, effect }: Outcome): string => `${effect} ${pool}`;
  const listed = new Set(outcomes.map(keyOf));
  return [...outcomes, ...[...maintenanceRolls(view, old)].filter((outcome) => !listed.has(keyOf(outcome)))];
}
