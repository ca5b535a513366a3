// What a change does to a source through files that are not its inputs: the values that its deployers read, and the builds above it.
import { canonicalJson } from "../engine/json.js";
import { nameOf, type KubeObject } from "../engine/kube-object.js";
import { groupBy } from "../engine/lists.js";
import { memoize } from "../engine/memoize.js";
import { show } from "../engine/wording.js";
import type { Manifest } from "../input/manifest.js";
import type { OurKinds } from "../repository/our-kinds.js";
import { lineOf, type Source, type SourceReading, type Supply } from "../repository/source.js";
import type { Unread } from "./change.js";
import type { Identities } from "./identity.js";
import { isDeleted, pairObjects } from "./pair-objects.js";
import type { PairedSources, SourcePair } from "./pair-sources.js";

export function kindAndNameOf(object: KubeObject): string {
  return `${object.kind} ${nameOf(object)}`;
}

const contentOf = memoize(({ object }: Supply) => canonicalJson(object.value));

/** Those that only one side has in this form, by their reference. */
function changedSupplies({ now, before }: SourcePair): [reference: string, Supply][] {
  const [is = [], was = []] = [now, before].map((side) =>
    lineOf(side).flatMap(({ source }) => [...(source.supplies ?? [])]),
  );
  const without = (own: typeof is, others: typeof is): typeof is =>
    own.filter(([, supply]) => !others.some(([, other]) => contentOf(other) === contentOf(supply)));
  return now && before ? [...without(is, was), ...without(was, is)] : [];
}

/** The kind and name of each object that there are fewer of after the change. */
function removedIn(pairs: readonly SourcePair[]): Set<string> {
  const index = (readings: readonly SourceReading[]): Map<string, Manifest[]> =>
    groupBy(
      readings.flatMap(({ manifests }) => manifests),
      ({ object }) => kindAndNameOf(object),
    );
  const after = index(pairs.flatMap(({ now }) => now ?? []));
  const earlier = index(pairs.flatMap(({ before }) => before ?? []));
  return new Set(
    [...earlier].flatMap(([label, { length }]) => (length > (after.get(label)?.length ?? 0) ? label : [])),
  );
}

/**
 * Gives the causes of a found source's changes that the sources which were read do not show. `lost` are its objects at the base
 * that it no longer has in that form. The file to name may itself be unchanged, and only have left a build.
 */
export function indirectCauses(
  read: readonly SourcePair[],
  found: readonly SourcePair[],
): (pair: SourcePair, lost: readonly Manifest[]) => Unread[] {
  const followed = new Set(read.flatMap(changedSupplies).map(([reference]) => reference));
  const [seen, removed] = [removedIn(read), removedIn(found)];
  return (pair, lost) => {
    const source = `${show(pair.source.name)}, which was not read`;
    const kept = new Set(pair.now?.manifests.map(({ object }) => kindAndNameOf(object)));
    const isMissed = (label: string): boolean => removed.has(label) && !seen.has(label) && !kept.has(label);
    const deleted = lost.filter(
      ({ object }) => pair.before?.source.deployment && isMissed(kindAndNameOf(object)) && isDeleted(object, pair),
    );
    return [
      ...changedSupplies(pair)
        .filter(([reference]) => !followed.has(reference))
        .map(([, { object }]) => ({
          file: object.positionOf([]).file,
          reason: `the change edits these values or takes them out of their build, and so changes ${source}`,
        })),
      ...deleted.map(({ positionOf }) => ({
        file: positionOf([]).file,
        reason: `the change deletes an object of this file from ${source}`,
      })),
    ];
  };
}

/** The deleted deployers that take objects of ours along, which the sources that were read show as staying. */
export function missedTeardowns(
  read: PairedSources,
  found: PairedSources,
  identities: Identities,
  kinds: OurKinds,
): Unread[] {
  if (!found.pairs.some(({ teardown }) => teardown)) return [];
  const fileOf = ({ deployment }: Source): string => deployment?.by.positionOf([]).file ?? "";
  const teardownsOfOurs = (paired: PairedSources): { id: string; cause: Source }[] =>
    pairObjects(paired, [], identities).flatMap(({ source, pairs }) => {
      const ours = pairs.find(({ deletedWith, oldObject }) => deletedWith && oldObject && kinds.includes(oldObject));
      return ours?.deletedWith ? { id: JSON.stringify([source.key, fileOf(source)]), cause: ours.deletedWith } : [];
    });
  const seen = new Set(teardownsOfOurs(read).map(({ id }) => id));
  return teardownsOfOurs(found)
    .filter(({ id }) => !seen.has(id))
    .map(({ cause }) => ({
      file: fileOf(cause),
      reason: `the change deletes ${show(cause.name)}, which was not read, and that takes its objects along`,
    }));
}
