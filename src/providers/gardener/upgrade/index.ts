// A Shoot's next step, field by field.
import { applyEdits } from "../../../engine/edit.js";
import type { Engine } from "../../../engine/engine.js";
import type { FieldPath } from "../../../engine/field-path.js";
import { readAs } from "../../../engine/kind.js";
import { isBeingDeleted, type KubeObject } from "../../../engine/kube-object.js";
import { lazy } from "../../../engine/memoize.js";
import { show } from "../../../engine/wording.js";
import { writtenAt } from "../../../engine/written.js";
import type { Goal, NextSteps, Obstacle, Step, Upgrader } from "../../../upgrade/upgrader.js";
import { isAvailabilityRule } from "../images/availability.js";
import { kubernetesPath, workersPath } from "../paths.js";
import { anyShoot, type WholeShootView } from "../server/kind.js";
import { describeVersion } from "../server/offer.js";
import { runningVersionOf } from "../server/used-entries.js";
import { expiryOf, isBelow, minorAfter, parseVersion, partsGiven } from "../server/versions.js";
import type { Pool } from "../shoot-view.js";
import { courseFrom, isBehind, runsOut, spelled, type CourseSetting, type Running, type Versions } from "./course.js";

interface VersionField {
  readonly path: FieldPath;
  readonly pool?: string;
  readonly in: (versions: Versions) => Running | undefined;
}

const shootVersionPath = kubernetesPath.child("version");
const poolVersionPath = ({ path }: Pool): FieldPath => path.child("kubernetes", "version");
const imageVersionPath = ({ path }: Pool): FieldPath => path.child("machine", "image", "version");

function fieldsOf({ pools }: WholeShootView): VersionField[] {
  return [
    { path: shootVersionPath, in: ({ controlPlane }) => controlPlane },
    ...pools.flatMap((pool, index): VersionField[] => [
      { path: poolVersionPath(pool), pool: pool.name, in: (versions) => versions.pools[index]?.kubernetes },
      { path: imageVersionPath(pool), pool: pool.name, in: (versions) => versions.pools[index]?.image },
    ]),
  ];
}

/** Maintenance may have taken the stored Shoot past its manifest. */
function versionsOf(shoot: WholeShootView, stored: WholeShootView | undefined): Versions {
  const running = (path: FieldPath, own: string | undefined, ofStored: string | undefined, image?: string): Running => {
    const written = writtenAt(shoot, path);
    const parts =
      typeof written === "string" ? partsGiven(written, shoot.offer?.entryOf({ image, version: written })) : undefined;
    const version = (isBelow(own, ofStored) ? ofStored : own) ?? "";
    return { image, version, parts };
  };
  const pools = shoot.pools.map((pool) => {
    const { worker } = pool;
    const before = stored?.poolNamed(pool.name);
    const [{ name, version } = {}, storedImage] = [worker.machine?.image, before?.worker.machine?.image];
    const storedVersion = stored && before && runningVersionOf(stored, before);
    const kubernetes = running(poolVersionPath(pool), runningVersionOf(shoot, pool), storedVersion);
    const image = running(
      imageVersionPath(pool),
      version,
      storedImage?.name === name ? storedImage?.version : undefined,
      name,
    );
    return {
      worker,
      kubernetes: worker.kubernetes?.version === undefined ? undefined : kubernetes,
      image: name && version && !shoot.hasOwnMachines ? image : undefined,
    };
  });
  return {
    controlPlane: running(shootVersionPath, runningVersionOf(shoot), stored && runningVersionOf(stored)),
    pools,
  };
}

function whyStuck(running: Running, setting: CourseSetting): string | undefined {
  const [subject, profile] = [describeVersion(running), `profile ${show(setting.offer.name)}`];
  if (isBehind(running, setting)) {
    return `${subject} is below ${show(setting.minor)}, but ${profile} has no released version of ${minorAfter(running.version, 1)} that it can move to`;
  }
  if (!runsOut(running, setting)) return undefined;
  const entry = setting.offer.entryOf(running);
  const expiry = entry && expiryOf(entry);
  const state =
    expiry === undefined ? "is not offered" : `has its expiry on ${new Date(expiry).toISOString().slice(0, 10)}`;
  return `${subject} ${state}, and ${profile} has no later version that it can move to`;
}

function imageTest(shoot: WholeShootView, engine: Engine): CourseSetting["hasImage"] {
  const { object, circumstances } = shoot;
  const kind = lazy(() => engine.kindOf(object as KubeObject, circumstances.inventory));
  const rules = lazy(() =>
    engine.catalogue.rules.filter((rule) => isAvailabilityRule(rule) && rule.kinds.some((each) => each === kind())),
  );
  return (index, version) => {
    const [pool, provider] = [shoot.pools[index], kind()];
    if (!pool || !provider) return true;
    const path = imageVersionPath(pool);
    const view = readAs(provider, applyEdits(object, [{ path, value: version }]) as KubeObject, circumstances);
    return rules().every(
      (rule) => ![...(rule.check?.(view) ?? [])].some((each) => each.path.toString() === path.toString()),
    );
  };
}

function stepsOf(
  shoot: WholeShootView,
  stored: WholeShootView | undefined,
  goal: Goal,
  engine: Engine,
): Omit<NextSteps, "purpose"> {
  const { offer, now, faults } = shoot;
  const [fields, start] = [fieldsOf(shoot), versionsOf(shoot, stored)];
  const isUnreadable = ({ path, in: read }: VersionField): boolean => {
    const { image, version } = read(start) ?? {};
    return faults.hide(path) || (image === undefined && Boolean(version) && !parseVersion(version));
  };
  const faulty = faults.hide(workersPath) ? workersPath : fields.find(isUnreadable)?.path;
  if (faulty)
    return {
      steps: [],
      obstacles: [{ path: faulty, reason: `${show(faulty.toString())} cannot be read; run lint to see why` }],
    };
  if (!offer) {
    const reason =
      "its profile is missing or invalid, so its versions were not checked; pass it with --data, or run lint";
    return { steps: [], obstacles: [{ reason }] };
  }

  // A version that expires at that very time counts, as in a plan.
  const setting = {
    ...goal,
    until: new Date(goal.until.getTime() + 1),
    offer,
    now,
    hasImage: imageTest(shoot, engine),
  };
  const course = courseFrom(start, setting);
  const [steps, obstacles]: [Step[], Obstacle[]] = [[], []];
  for (const { path, pool, in: read } of fields) {
    const running = read(start);
    if (!running) continue;
    const from = spelled(running);
    const values = course.map((versions) => spelled(read(versions) ?? running));
    const [to = from, ...later] = new Set(values);
    if (to === from) {
      const reason = later.length === 0 && whyStuck(running, setting);
      if (reason) obstacles.push({ path, reason });
      continue;
    }
    const entry = offer.entryOf(running);
    const expiry = entry && expiryOf(entry);
    const expires = expiry === undefined ? undefined : new Date(expiry);
    const endsEarly = whyStuck(read(course.at(-1) ?? start) ?? running, setting) !== undefined;
    const isDue = runsOut(running, setting) || isBehind(running, setting);
    steps.push({ path, pool, image: running.image, from, to, isDue, later, endsEarly, expires, isDropped: !entry });
  }
  return { steps, obstacles };
}

export const shootUpgrader: Upgrader = {
  purposes: ["evaluation", "testing", "development", "production", "infrastructure"],
  stepsFor(request, goal, engine) {
    const views = isBeingDeleted(request.object)
      ? undefined
      : engine.views(anyShoot, { ...request, written: request.object });
    return views && { purpose: views.view.spec.purpose ?? "", ...stepsOf(views.view, views.old, goal, engine) };
  },
};
