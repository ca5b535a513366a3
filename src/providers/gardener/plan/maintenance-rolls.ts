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
import { MOST_WINDOWS, updatesImages, updateStrategyOf } from "../server/maintenance.js";
import { ShootMaintenance } from "../server/shoot-maintenance.js";
import { runningVersionOf } from "../server/used-entries.js";
import { isBelow, isFull, minorsBetween } from "../server/versions.js";
import { isInPlace, type Pool } from "../shoot-view.js";
import { changedProfilesOf } from "./changed-profiles.js";
import { keptSize } from "./pool-size.js";
import { withHibernationDoubt } from "./shoot-outcomes.js";

/** A date in a profile counts if it is this near. A later expiry leaves time to upgrade, and gets a notice. */
const DAYS_AHEAD = 30;

type Reason = Pick<Outcome, "causes" | "doubts">;

/** Where maintenance takes a pool, window after window. */
interface Course extends Reason {
  readonly kubernetes: string | undefined;
  readonly image: string | undefined;
  readonly movesImage: boolean;
  readonly rolls: number;
}

function courseOf(pool: Pool, maintenance: ShootMaintenance, daysAhead: number): Course {
  const { shoot, offer } = maintenance;
  const { worker, path } = pool;
  const time = new Date(shoot.now.getTime() + daysAhead * 86_400_000);
  const updated = (version: string | undefined, owner?: Pool): string | undefined =>
    version && (maintenance.nextKubernetes(owner, version, time) ?? version);
  const first = { kubernetes: runningVersionOf(shoot, pool), image: worker.machine?.image?.version };
  const isPinned = worker.kubernetes?.version !== undefined;
  const reasons = new Set<string>();
  let [{ kubernetes, image }, controlPlane, rolls] = [first, runningVersionOf(shoot), 0];
  for (let windows = 0; windows < MOST_WINDOWS; windows++) {
    const newImage = image ? maintenance.nextImage(pool, image, kubernetes, time) : undefined;
    const [newControlPlane, wanted] = [updated(controlPlane), updated(kubernetes, pool)];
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

interface Comparison {
  readonly shoot: WholeShootView;
  readonly old: WholeShootView;
  /** Each is absent if its profile cannot be read. */
  readonly maintenance: ShootMaintenance | undefined;
  readonly earlier: ShootMaintenance | undefined;
}

function reasonFor(pool: Pool, before: Pool, { shoot, old, maintenance, earlier }: Comparison): Reason | undefined {
  const [move, optIn] = [profileMove(shoot, old), optingIn(shoot, old)];
  if (!maintenance) {
    const causes = updatesImages(shoot.spec.maintenance?.autoUpdate) ? [...move, ...optIn] : [];
    return reasonIf(causes, "the profile, which could not be read, has a newer image");
  }
  // Gardener refuses a change to a version that the profile lacks, so maintenance never has to leave it.
  const version = shoot.versionOf(pool) ?? "";
  if (isFull(version) && version !== old.versionOf(before) && !maintenance.offer.entryOf({ version })) return undefined;
  for (const daysAhead of [0, DAYS_AHEAD]) {
    const course = courseOf(pool, maintenance, daysAhead);
    if (course.rolls > 0 && goesFurther(course, earlier && courseOf(before, earlier, daysAhead))) {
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
  const { offer } = shoot;
  // A profile that only the later side has is new to the input, and not to the Shoot that uses it.
  const oldOffer = old.offer ?? (profileMove(shoot, old).length === 0 ? offer : undefined);
  const maintenance = offer && new ShootMaintenance(shoot, offer);
  const earlier = oldOffer && new ShootMaintenance(old, oldOffer);
  for (const [pool, before] of shoot.keptPools(old)) {
    const reason = reasonFor(pool, before, { shoot, old, maintenance, earlier });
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
