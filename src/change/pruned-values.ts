// A file that nothing deploys can stand for a ConfigMap or Secret that was applied by hand, but not for one that the change prunes.
import { nameOf, type KubeObject } from "../engine/kube-object.js";
import type { SourceReading, Supply } from "../repository/source.js";
import { isDeleted } from "./pair-objects.js";
import { pairSources } from "./pair-sources.js";

function suppliesIn(readings: readonly SourceReading[]): Map<string, Supply> {
  return new Map(readings.flatMap(({ source }) => [...(source.supplies ?? [])]));
}

/** The references whose object the base deployed and the change deletes, and for which today's side took a stand-in. */
export function prunedReferences(now: readonly SourceReading[], before: readonly SourceReading[]): Set<string> {
  const guessed = [...suppliesIn(now)].filter(([, { isGuess }]) => isGuess);
  if (guessed.length === 0) return new Set();
  const earlier = suppliesIn(before);
  const pairOf = new Map(
    pairSources(now, before).pairs.flatMap((pair) =>
      [pair.now, pair.before].flatMap((reading) => (reading ? [[reading.source, pair] as const] : [])),
    ),
  );
  const isPruned = ([reference, is]: [string, Supply]): boolean => {
    const was = earlier.get(reference);
    const [from, to] = [was, is].map((supply) => supply?.source && pairOf.get(supply.source));
    if (!was || !from || from === to) return false;
    const object = was.object.value as KubeObject;
    const hadNamesake = to?.before?.manifests.some(
      (each) => each.object.kind === object.kind && nameOf(each.object) === nameOf(object),
    );
    const hasMoved = to !== undefined && !hadNamesake;
    // Plain files are still applied, also if their kustomization is gone.
    const wasBuilt = was.source?.deployment ?? from.now?.source.build.mentions;
    return !hasMoved && !!wasBuilt && isDeleted(object, from);
  };
  return new Set(guessed.filter(isPruned).map(([reference]) => reference));
}
