// A deployer that is deleted takes its objects along, even if another one has them now. Renaming it is the common case.
import type { KubeObject } from "../engine/kube-object.js";
import { groupBy } from "../engine/lists.js";
import { lineOf, type Source, type SourceReading } from "../repository/source.js";

/** What becomes of a source of the base whose deployer is deleted. */
export interface Teardown {
  /** Its own deployer, or the one above that takes it along. */
  readonly cause: Source;
  /** Whether one of today's sources gets its objects before they are deleted. */
  readonly isHeir: (source: Source) => boolean;
}

/** By the sources of the base. `successorOf` gives today's state of each. */
export function teardownsIn(
  now: readonly SourceReading[],
  before: readonly SourceReading[],
  successorOf: ReadonlyMap<Source, SourceReading>,
  isSameCluster: (now: Source, before: Source) => boolean,
): Map<Source, Teardown> {
  const byKey = groupBy(now, ({ source }) => source.key);
  const teardowns = new Map<Source, Teardown>();

  // It may stay without this source: an Application can have several.
  const stays = (old: Source): boolean => {
    const [successor, owner] = [successorOf.get(old), old.deployment?.owner];
    return (successor ? [successor] : (byKey.get(old.key) ?? [])).some(
      ({ source }) => isSameCluster(source, old) && (owner === undefined || owner === source.deployment?.owner),
    );
  };

  const causeOf = ({ source, parent }: SourceReading): Source | undefined => {
    const above = parent && teardowns.get(parent.source);
    const deployer = source.deployment?.by.value as KubeObject;
    if (parent?.source.deployment?.deletes(deployer, above !== undefined) === false) return undefined;
    if (!stays(source)) return above?.cause ?? source;
    const holder = successorOf.get(source)?.parent?.source;
    return holder && above?.isHeir(holder) === false ? above.cause : undefined;
  };

  for (const old of before) {
    const heirs = old.source.deployment?.heirs ?? "any";
    const cause = heirs === "any" ? undefined : causeOf(old);
    if (!cause) continue;
    const line = heirs === "above" ? lineOf(old.parent).filter(({ source }) => !teardowns.has(source)) : [];
    const above = new Set(line.map(({ source }) => successorOf.get(source)?.source));
    teardowns.set(old.source, { cause, isHeir: (source) => !source.deployment || above.has(source) });
  }
  return teardowns;
}
