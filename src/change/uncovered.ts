// Paths and listed sources may not be all that a change deploys. This finds the changed files that they miss.
import { basename, resolve } from "node:path";
import { InputError } from "../engine/input-error.js";
import { canonicalJson } from "../engine/json.js";
import { nameOf } from "../engine/kube-object.js";
import { groupBy } from "../engine/lists.js";
import { lazy, memoize } from "../engine/memoize.js";
import { show } from "../engine/wording.js";
import { isManifestName } from "../input/files.js";
import type { Manifest } from "../input/manifest.js";
import { locatedManifest } from "../repository/gitops/cluster-objects.js";
import { isDeployer } from "../repository/gitops/deployer.js";
import { isFluxInstance } from "../repository/gitops/flux-instance.js";
import { IGNORE_FILE } from "../repository/gitops/source-ignore.js";
import type { OurKinds } from "../repository/our-kinds.js";
import type { Source, SourceReading } from "../repository/source.js";
import { shownName } from "../repository/tree.js";
import type { Unread } from "./change.js";
import { Doubts, fileOfDifference } from "./doubts.js";
import { unsafeHandovers } from "./flux-roots.js";
import type { Identities } from "./identity.js";
import { indirectCauses, kindAndNameOf, missedTeardowns } from "./indirect.js";
import { pairSources, type PairedSources, type SourcePair } from "./pair-sources.js";
import { prunedReferences } from "./pruned-values.js";
import type { Readings } from "./read-sides.js";
import type { Side, Sides } from "./sides.js";

/** A file that plain files are read from counts only if it holds our kinds. A deployer counts only if it was followed. */
function coveredBy({ source, manifests, problems, parent }: SourceReading, { tree, reader }: Side): Iterable<string> {
  const deployers = source.isListed
    ? manifests.filter(({ object }) => isDeployer(object) || isFluxInstance(object))
    : [];
  if (source.build.mentions) return deployers.length > 0 ? [] : source.build.inputs;
  if (!source.isListed || parent) return source.build.inputs;
  const files = new Set(
    [...manifests.filter(({ object }) => reader.setting.kinds.includes(object)), ...problems].map(({ file }) => file),
  );
  for (const { file } of deployers) files.delete(file);
  return [...files].flatMap((file) => [resolve(file), tree.realName(resolve(file))]);
}

const contentOf = memoize(({ object }: Manifest) => canonicalJson(object));

/** Which of the changed objects of a found source the sources that were read do not change in the same way. */
class MissedObjects {
  private readonly read: Record<"now" | "before", Set<string>>;
  private readonly found: Record<"now" | "before", Map<string | undefined, Set<string>>>;

  constructor(
    read: Record<"now" | "before", readonly SourceReading[]>,
    found: typeof read,
    private readonly kinds: OurKinds,
  ) {
    const contentsOf = (readings: readonly SourceReading[]): Set<string> =>
      new Set(readings.flatMap((each) => this.oursIn(each)).map(contentOf));
    const byCluster = (readings: readonly SourceReading[]): Map<string | undefined, Set<string>> =>
      new Map(
        Array.from(
          groupBy(readings, ({ source }) => source.target?.id),
          ([id, group]) => [id, contentsOf(group)],
        ),
      );
    this.read = { now: contentsOf(read.now), before: contentsOf(read.before) };
    this.found = { now: byCluster(found.now), before: byCluster(found.before) };
  }

  /** Those that only this side has. An object that only moves to another source of its cluster has not changed. */
  in(pair: SourcePair, side: "now" | "before"): Manifest[] {
    const other = side === "now" ? "before" : "now";
    const inCluster = this.found[other].get((pair[other] ?? pair).source.target?.id);
    const isKnown = (content: string): boolean => this.read[side].has(content) && !this.read[other].has(content);
    return this.oursIn(pair[side]).filter((each) => !inCluster?.has(contentOf(each)) && !isKnown(contentOf(each)));
  }

  private oursIn(reading: SourceReading | undefined): Manifest[] {
    return reading?.manifests.filter(({ object }) => this.kinds.includes(object)) ?? [];
  }
}

/** Whether a found source is one of those that were read, though perhaps with other settings. */
function wasReadTest(
  read: readonly SourceReading[],
  covered: ReadonlySet<string>,
  kinds: OurKinds,
): (found: SourcePair) => boolean {
  const labelsIn = (readings: readonly (SourceReading | undefined)[]): string[] =>
    readings
      .flatMap((each) => each?.manifests ?? [])
      .flatMap(({ object }) => (kinds.includes(object) ? kindAndNameOf(object) : []));
  const keyOf = ({ key, target }: Source): string => JSON.stringify([key, target?.id]);
  const keys = new Set(read.map(({ source }) => keyOf(source)));
  const copied = new Set(labelsIn(read.filter(({ source }) => source.isListed)));
  return ({ source, now, before }) =>
    source.deployment
      ? keys.has(keyOf(source)) || labelsIn([now, before]).every((label) => copied.has(label))
      : covered.has(source.anchors?.[0] ?? "");
}

/** The files that could have caused these objects to differ. */
function suspectsOf({ now, before }: SourcePair, differing: readonly Manifest[]): string[] {
  const sources = [now, before].flatMap((reading) => reading?.source ?? []);
  const earlier = (object: Manifest["object"]): unknown =>
    before?.manifests.find((each) => each.object.kind === object.kind && nameOf(each.object) === nameOf(object))
      ?.object;
  const settings = [
    ...sources.flatMap(({ deployment }) =>
      deployment ? fileOfDifference(deployment.by, before?.source.deployment?.by.value) : [],
    ),
    ...(now?.source.deployment
      ? differing.map((each) => fileOfDifference(locatedManifest(each), earlier(each.object)))
      : []),
  ];
  return [...sources.flatMap(({ build }) => [...build.inputs]), ...settings.map((file) => resolve(file))];
}

/** An entry that the change only edits is also read at the base with its new settings, but was never deployed with them. */
function pastOf({ before, alsoBefore }: Readings, { pairs }: PairedSources): SourceReading[] {
  const idOf = ({ key, traits }: Source): string => JSON.stringify([key, traits]);
  const edited = new Set(pairs.flatMap((pair) => (pair.before ? idOf(pair.source) : [])));
  return [...before, ...alsoBefore.filter(({ source }) => !edited.has(idOf(source)))];
}

/** `isInScope` tells the files below the paths of the command line, if there are any. */
export async function uncoveredFiles(
  paired: PairedSources,
  readings: Readings,
  sides: Sides,
  identities: Identities,
  isInScope: ((name: string) => boolean) | undefined,
): Promise<Unread[]> {
  const { now, before, isChanged } = sides;
  if (!before) return [];
  const { isExcluded, isReadElsewhere, kinds } = now.reader.setting;
  const earlier = [...readings.before, ...readings.alsoBefore];
  const covered = new Set([
    ...readings.now.flatMap((each) => [...coveredBy(each, now)]),
    ...earlier.flatMap((each) => [...coveredBy(each, before)]),
  ]);
  const mayMatter = (name: string, side: Side): boolean =>
    // A listed source may share a file with one that is not listed. Paths limit the check on purpose.
    (!isInScope || (isInScope(name) && !covered.has(name))) &&
    !isExcluded(name) &&
    !isReadElsewhere(name) &&
    (isManifestName(name) || basename(name) === IGNORE_FILE || side.reader.survey().parts.has(name));
  const changed = new Set(
    [now, before].flatMap((side) =>
      side.tree.listing().files.filter((name) => mayMatter(name, side) && isChanged(name)),
    ),
  );
  if (changed.size === 0) return [];
  const uncovered = new Set([...changed].filter((name) => !covered.has(name)));
  const isRead = wasReadTest([...readings.now, ...earlier], covered, kinds);
  const mayMiss = (source: Source): boolean =>
    [...source.build.inputs].some((name) => (isRead({ source }) ? uncovered : changed).has(name));

  const advice = isInScope
    ? "pass no path, so that it is read as it is deployed"
    : 'add that to "sources", or remove "sources" so that they are found';
  const unreadAs = (names: Iterable<string>, cause: string): Unread[] =>
    Array.from(names, (name) => ({
      file: shownName(name),
      reason: `${cause}; ${advice}, or exclude what is not deployed`,
    }));
  let foundNow: SourceReading[], foundBefore: SourceReading[];
  try {
    [foundNow, foundBefore] = await Promise.all([now.reader.findWhere(mayMiss), before.reader.findWhere(mayMiss)]);
    const pruned = prunedReferences(foundNow, foundBefore);
    if (pruned.size > 0) foundNow = await now.reader.without(pruned).findWhere(mayMiss);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return unreadAs(uncovered, `it may change our objects, and that could not be checked: ${show(error.message)}`);
  }
  const past = pastOf(readings, paired);
  const missed = new MissedObjects({ now: readings.now, before: past }, { now: foundNow, before: foundBefore }, kinds);
  const doubts = new Doubts(sides, [...foundNow, ...foundBefore, ...readings.now]);
  const [read, found] = [pairSources(readings.now, past), pairSources(foundNow, foundBefore)];
  const indirectCausesOf = lazy(() => indirectCauses(read.pairs, found.pairs));
  const ifItMatters = ({ file, reason }: Unread): Unread[] =>
    mayMatter(resolve(file), before) ? unreadAs([resolve(file)], reason) : [];
  const unread = found.pairs.flatMap((pair) => {
    const errors = doubts.problems.length + doubts.failures.length;
    doubts.addSource(pair);
    const [differing, lost] = [missed.in(pair, "now"), missed.in(pair, "before")];
    if (differing.length + lost.length === 0 && errors === doubts.problems.length + doubts.failures.length) return [];
    const cause = `it changes ${show(pair.source.name)}, which was not read`;
    const suspects = isRead(pair) ? uncovered : changed;
    const direct = new Set(suspectsOf(pair, differing).filter((name) => suspects.has(name)));
    if (direct.size > 0) return unreadAs(direct, pair.source.build.mentions ? cause : "no source covers this file");
    return indirectCausesOf()(pair, lost).flatMap(ifItMatters);
  });
  const teardowns = missedTeardowns(read, found, identities, kinds).flatMap(ifItMatters);
  const roots = unsafeHandovers(found.pairs).filter(({ file }) => mayMatter(resolve(file), before));
  return [...unread, ...teardowns, ...roots, ...doubts.unread.filter(({ file }) => uncovered.has(resolve(file)))];
}
