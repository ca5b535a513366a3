// Which source of the base each of today's sources was.
import type { KubeObject } from "../engine/kube-object.js";
import { groupBy } from "../engine/lists.js";
import { lazy, memoize } from "../engine/memoize.js";
import { lineOf, type Source, type SourceReading, type TargetCluster } from "../repository/source.js";
import { nearness } from "./nearness.js";
import { teardownsIn, type Teardown } from "./teardowns.js";

/** At least one side is there. */
export interface SourcePair {
  readonly source: Source;
  readonly now?: SourceReading | undefined;
  readonly before?: SourceReading | undefined;
  /** The build that its deployer joins. `before` was then deployed only if something outside the repository applied that. */
  readonly joins?: "existing" | "new" | undefined;
  /** Only without `now`. */
  readonly teardown?: Teardown | undefined;
}

export interface PairedSources {
  /** Today's sources, and then those that only the base has. */
  readonly pairs: readonly SourcePair[];
  /** Found at the base, and now part of a new source. That one takes their objects over, and deletes none. */
  readonly adopted: readonly SourceReading[];
  readonly isSameCluster: SourceTest;
}

type SourceTest = (now: Source, before: Source) => boolean;

/**
 * Gives the source that has taken in a deployer's file, which has stayed where it was, in no build at the base. Nothing prunes
 * that deployer, and its earlier cluster was only a guess, unless it names one itself.
 */
function joinedBuilds(
  joined: ReadonlySet<Source>,
  readings: readonly SourceReading[],
): (now: Source, before: Source) => Source | undefined {
  const lines = lazy(() => new Map(readings.map((each) => [each.source, lineOf(each).map(({ source }) => source)])));
  const namedCluster = ({ target }: Source): string | undefined =>
    target?.namedBy && target.namedBy !== "bootstrap" ? target.name : undefined;
  return (now, before) => {
    const holder = joined.size > 0 ? lines().get(before)?.at(-1) : undefined;
    if (!holder || !joined.has(holder) || namedCluster(now) !== namedCluster(before)) return undefined;
    const line = lines().get(now) ?? [];
    return line.find(({ build }) => build.inputs.has(holder.anchors?.[0] ?? ""));
  };
}

function sameClusterTest(
  now: readonly SourceReading[],
  before: readonly SourceReading[],
  hasJoined: SourceTest,
): SourceTest {
  const idsOf = (side: readonly SourceReading[]): Set<string | undefined> =>
    new Set(side.map(({ source }) => source.target?.id));
  const [nowIds, beforeIds] = [idsOf(now), idsOf(before)];
  const isRenamed = (to: TargetCluster, from: TargetCluster): boolean =>
    !beforeIds.has(to.id) && !nowIds.has(from.id) && (to.name ?? from.name) === (from.name ?? to.name);
  return (source, old) => {
    const [{ target: to, deployment, isListed }, { target: from, deployment: earlier }] = [source, old];
    // An object that moves to where nothing deploys it has left its cluster.
    if (earlier && !deployment && !isListed) return false;
    return !to || !from || to.id === from.id || isRenamed(to, from) || hasJoined(source, old);
  };
}

/**
 * The sources that were found only because nothing on their side reaches their files, though a source of the other side does.
 * `isReplaced` if that source is on the other side only.
 */
function reachedFrom(
  other: readonly SourceReading[],
  own: readonly SourceReading[],
): Map<SourceReading, { isReplaced: boolean; isDeployed: boolean }> {
  const [ownKeys, otherKeys] = [own, other].map((side) => new Set(side.map(({ source }) => source.key)));
  const found = own.filter(({ source, parent }) => !source.isListed && !parent && !otherKeys?.has(source.key));
  const reachers = new Map<string, Source>();
  for (const { source } of found.length > 0 ? other.filter((each) => !each.source.isListed) : []) {
    for (const name of source.build.inputs) if (!reachers.get(name)?.deployment) reachers.set(name, source);
  }
  return new Map(
    found.flatMap((reading) => {
      const reacher = reachers.get(reading.source.anchors?.[0] ?? "");
      return reacher ? [[reading, { isReplaced: !ownKeys?.has(reacher.key), isDeployed: !!reacher.deployment }]] : [];
    }),
  );
}

/** A deployer in its place: the same one is elsewhere if another source holds it. */
function placeOf({ source, parent }: SourceReading): string {
  return JSON.stringify([parent?.source.key, source.key, source.target?.id]);
}

/** For each deployer that has left the source that deployed it, by its key: whether that source deletes it. */
function departuresOf(now: readonly SourceReading[], before: readonly SourceReading[]): Map<string, boolean> {
  const places = new Set(now.map(placeOf));
  const departures = new Map<string, boolean>();
  for (const reading of before) {
    const { source, parent } = reading;
    if (!parent?.source.deployment || places.has(placeOf(reading)) || departures.get(source.key)) continue;
    const deployer = (source.deployment?.by.value ?? {}) as KubeObject;
    departures.set(source.key, parent.source.deployment.deletes(deployer, !places.has(placeOf(parent))));
  }
  return departures;
}

/** Without the files that have left a build, and without all that the deployers which have left one would deploy. */
function stillApplied(now: readonly SourceReading[], before: readonly SourceReading[]): SourceReading[] {
  const leftBehind = reachedFrom(before, now);
  // Plain files whose kustomization is gone are still applied. Anything else that has left a build is not.
  const hasLeft = (reading: SourceReading): boolean => {
    const reach = leftBehind.get(reading);
    return !!reach && (!reach.isReplaced || reach.isDeployed || !!reading.source.build.mentions);
  };
  // A root that deploys itself is not among the readings.
  const roots = new Set(now.flatMap(({ source, parent }) => (parent ? [] : source)));
  const rootsThatLeft = new Set(now.filter(hasLeft).map(({ source }) => source));
  const departures = departuresOf(now, before);
  // A deployer is still applied if it moves up into a source that deployed it through others. A root that deployed
  // itself is no such source: without its own Kustomization, nothing applies it.
  const applied = new Set(before.map(({ source }) => source));
  const earlierPlaces = new Set(
    before.flatMap((reading) =>
      lineOf(reading).flatMap((parent) => (applied.has(parent.source) ? placeOf({ ...reading, parent }) : [])),
    ),
  );
  const isDropped = (reading: SourceReading): boolean => {
    const { source, parent } = reading;
    if (!parent || !roots.has(parent.source) || earlierPlaces.has(placeOf(reading))) return false;
    return departures.get(source.key) ?? rootsThatLeft.has(parent.source);
  };
  return now.filter((reading) => !hasLeft(reading) && !lineOf(reading).some(isDropped));
}

const objectsOf = memoize(
  ({ manifests }: SourceReading) => new Set(manifests.map(({ object }) => JSON.stringify(object))),
);

/** Below 1, so that it only breaks a tie in nearness. */
function shareOfEqualObjects(one: SourceReading, other: SourceReading): number {
  const [own, others] = [objectsOf(one), objectsOf(other)];
  return [...own].filter((each) => others.has(each)).length / (own.size + 1);
}

/** A source's earlier state is the most alike one with its key. */
function earlierOfEach(
  now: readonly SourceReading[],
  before: readonly SourceReading[],
  isSameCluster: SourceTest,
  hasJoined: SourceTest,
): Map<SourceReading, SourceReading> {
  const earlier = new Map<SourceReading, SourceReading>();
  const taken = new Set<SourceReading>();
  const pairBy = (keyOf: (reading: SourceReading) => string): void => {
    const left = groupBy(
      before.filter((old) => !taken.has(old)),
      keyOf,
    );
    const candidates = now
      .filter((reading) => !earlier.has(reading))
      .flatMap((reading) => {
        const olds = left.get(keyOf(reading)) ?? [];
        const bonus = (old: SourceReading): number => (olds.length > 1 ? shareOfEqualObjects(reading, old) : 0);
        return olds.map((old) => ({ reading, old, score: nearness(reading.source, old.source) + bonus(old) }));
      });
    for (const { reading, old } of candidates.sort((a, b) => b.score - a.score)) {
      // A deployer that joins the builds of several clusters may have been in any of them.
      const isFree = !taken.has(old) || hasJoined(reading.source, old.source);
      if (earlier.has(reading) || !isFree || !isSameCluster(reading.source, old.source)) continue;
      earlier.set(reading, old);
      taken.add(old);
    }
  };
  pairBy(({ source }) => JSON.stringify([source.key, source.traits]));
  pairBy(({ source }) => source.key);
  return earlier;
}

export function pairSources(allNow: readonly SourceReading[], allBefore: readonly SourceReading[]): PairedSources {
  const now = stillApplied(allNow, allBefore);
  // A deployer that joins a build may have been applied by hand, so it keeps its earlier state.
  const holders = new Set(allBefore.map(({ parent }) => parent?.source));
  const reached = [...reachedFrom(allNow, allBefore)];
  const joined = new Set(reached.flatMap(([{ source }]) => (holders.has(source) ? source : [])));
  const takenUp = new Map(reached.filter(([{ source }]) => !holders.has(source)));
  const before = allBefore.filter((reading) => !takenUp.has(reading));
  const buildJoined = joinedBuilds(joined, [...now, ...before]);
  const hasJoined: SourceTest = (source, old) => buildJoined(source, old) !== undefined;
  const isSameCluster = sameClusterTest(now, before, hasJoined);
  const earlier = earlierOfEach(now, before, isSameCluster, hasJoined);
  const successors = new Map(Array.from(earlier, ([reading, old]) => [old.source, reading]));
  const teardowns = teardownsIn(now, before, successors, isSameCluster);
  for (const [reading, old] of earlier) if (teardowns.has(old.source)) earlier.delete(reading);
  const kept = new Set(earlier.values());
  const existing = new Set(Array.from(earlier.keys(), ({ source }) => source));
  return {
    pairs: [
      ...now.map((reading): SourcePair => {
        const [{ source }, old] = [reading, earlier.get(reading)];
        const build = old && buildJoined(source, old.source);
        return { source, now: reading, before: old, joins: build && (existing.has(build) ? "existing" : "new") };
      }),
      ...before
        .filter((old) => !kept.has(old))
        .map((old) => ({ source: old.source, before: old, teardown: teardowns.get(old.source) })),
    ],
    adopted: [...takenUp].flatMap(([reading, { isReplaced }]) => (isReplaced ? reading : [])),
    isSameCluster,
  };
}
