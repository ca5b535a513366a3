// Which object of the base each of today's objects was.
import { resolve } from "node:path";
import { sameJson } from "../engine/json.js";
import type { KubeObject } from "../engine/kube-object.js";
import { groupBy } from "../engine/lists.js";
import type { Manifest } from "../input/manifest.js";
import type { Source, SourceReading } from "../repository/source.js";
import type { Identities } from "./identity.js";
import { nearestTo } from "./nearness.js";
import type { PairedSources, SourcePair } from "./pair-sources.js";
import type { Teardown } from "./teardowns.js";

/** An object, with its state at the base. Without `manifest`, only the base has it. */
export interface Pair {
  readonly manifest?: Manifest | undefined;
  readonly oldObject?: KubeObject | undefined;
  readonly source?: Source;
  /** The file of an object that only the base has. */
  readonly oldFile?: string | undefined;
  /** It has left its source, which does not prune it. */
  readonly isOrphaned?: boolean;
  /** Another source has it now, but it is deleted first, with the deployer of this source. */
  readonly deletedWith?: Source | undefined;
}

export interface PairedObjects {
  readonly source: Source;
  readonly pairs: readonly Pair[];
}

/** Pairs each object with its old version: from the same file, else from any. */
function pairUp(now: readonly Manifest[], before: readonly Manifest[], identities: Identities): Pair[] {
  if (before.length === 0) return now.map((manifest) => ({ manifest }));
  const keyOf = ({ file, object }: Manifest): string => JSON.stringify([resolve(file), identities.of(object)]);
  const inSameFile = new Map(before.map((manifest) => [keyOf(manifest), identities.withNamespace(manifest.object)]));
  const inAnyFile = identities.index(before.map(({ object }) => object));
  const pairs = now.map((manifest) => {
    const anywhere = inAnyFile.get(identities.of(manifest.object));
    return { manifest, oldObject: anywhere && (inSameFile.get(keyOf(manifest)) ?? anywhere) };
  });
  for (const { object } of now) inAnyFile.delete(identities.of(object));
  const files = new Map(before.map(({ object, file }) => [identities.of(object), file]));
  return [...pairs, ...Array.from(inAnyFile, ([identity, oldObject]) => ({ oldObject, oldFile: files.get(identity) }))];
}

/** The controller may still have its old settings when it first sees the change, so either side's can prune. */
export function isDeleted(object: KubeObject, { now, before }: SourcePair): boolean {
  const [was, is] = [before?.source.deployment, now?.source.deployment];
  return !was || was.deletes(object, !now) || (is?.deletes(object, false) ?? false);
}

/** An object of the base that no object of its own source was paired with. */
interface Unpaired {
  readonly source: Source;
  readonly oldObject: KubeObject;
  /** Only if that deletes the object. */
  readonly teardown?: Teardown | undefined;
}

/**
 * An object that one source lost and another gained has moved, if both go to one cluster and nothing deletes it first.
 * A namesake that its source still has is no earlier state. `alsoBefore` is what the base had in the sources that the change
 * only starts to list.
 */
export function pairObjects(
  { pairs: sources, adopted, isSameCluster }: PairedSources,
  alsoBefore: readonly SourceReading[],
  identities: Identities,
): PairedObjects[] {
  const paired = sources.map((each) => ({
    each,
    pairs: pairUp(each.now?.manifests ?? [], each.before?.manifests ?? [], identities),
  }));
  const objectsIn = (readings: readonly SourceReading[]): Unpaired[] =>
    readings.flatMap(({ source, manifests }) =>
      Array.from(identities.index(manifests.map(({ object }) => object)).values(), (oldObject) => ({
        source,
        oldObject,
      })),
    );
  const lost = paired.flatMap(({ each, pairs }) =>
    pairs.flatMap(({ manifest, oldObject }): Unpaired | [] => {
      if (manifest || !oldObject) return [];
      const teardown = each.teardown && isDeleted(oldObject, each) ? each.teardown : undefined;
      return { source: each.before?.source ?? each.source, oldObject, teardown };
    }),
  );
  const unlisted = objectsIn(alsoBefore);
  const pools = [lost, [...unlisted, ...objectsIn(adopted)]].map((pool) =>
    groupBy(pool, ({ oldObject }) => identities.of(oldObject)),
  );
  const moved = new Set<KubeObject>();
  const recreated = new Set<KubeObject>();
  const withOldObject = ({ source, joins }: SourcePair, pair: Pair, onlyIfEqual: boolean): Pair => {
    // What another source surely deployed counts for more than what may have been applied by hand.
    if (!pair.manifest || (pair.oldObject && (!joins || moved.has(pair.oldObject)))) return pair;
    const identity = identities.of(pair.manifest.object);
    if (!pools.some((pool) => pool.has(identity))) return pair;
    const isFree = (each: Unpaired): boolean => {
      if (moved.has(each.oldObject) || !isSameCluster(source, each.source)) return false;
      if (each.teardown?.isHeir(source) !== false) return true;
      recreated.add(each.oldObject);
      return false;
    };
    const [nearest = []] = (pair.oldObject ? pools.slice(0, 1) : pools)
      .map((pool) => nearestTo(source, pool.get(identity)?.filter(isFree) ?? []))
      .filter(({ length }) => length > 0);
    const object = identities.withNamespace(pair.manifest.object);
    const from = onlyIfEqual ? nearest.find(({ oldObject }) => sameJson(oldObject, object)) : nearest[0];
    if (from) moved.add(from.oldObject);
    return from ? { ...pair, oldObject: from.oldObject } : pair;
  };
  // A build that left a deployer out may never have applied it. An edit is still compared, since it could replace machines.
  const isNew = ({ joins }: SourcePair, { manifest, oldObject }: Pair): boolean =>
    joins === "existing" &&
    !!manifest &&
    !!oldObject &&
    !moved.has(oldObject) &&
    sameJson(oldObject, identities.withNamespace(manifest.object));
  // Among equally near namesakes, an object that has only moved finds its own first.
  const result = paired
    .map(({ each, pairs }) => ({ each, pairs: pairs.map((pair) => withOldObject(each, pair, true)) }))
    .map(({ each, pairs }) => ({ each, pairs: pairs.map((pair) => withOldObject(each, pair, false)) }))
    .map(({ each, pairs }) => ({
      source: each.source,
      pairs: pairs.flatMap((pair) => {
        if (isNew(each, pair)) return { manifest: pair.manifest, source: each.source };
        if (pair.manifest || !pair.oldObject) return { ...pair, source: each.source };
        if (moved.has(pair.oldObject)) return [];
        const isOrphaned = !isDeleted(pair.oldObject, each);
        const deletedWith = recreated.has(pair.oldObject) ? each.teardown?.cause : undefined;
        return { ...pair, source: each.source, isOrphaned, deletedWith };
      }),
    }));
  if (unlisted.length === 0) return result;
  const known = identities.index(
    paired.flatMap(({ pairs }) => pairs.flatMap(({ manifest, oldObject }) => manifest?.object ?? oldObject ?? [])),
  );
  const gone = groupBy(
    unlisted.filter(({ oldObject }) => !known.has(identities.of(oldObject))),
    ({ source }) => source,
  );
  return [
    ...result,
    ...Array.from(gone, ([source, objects]) => ({
      source,
      pairs: objects.map(({ oldObject }) => ({ oldObject, source })),
    })),
  ];
}
