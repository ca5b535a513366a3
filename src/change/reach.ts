// The work follows the change: a postponed source is read only if the change can reach it.
import { isOfResource, referenceTo, type KubeObject, type Resource } from "../engine/kube-object.js";
import { groupBy } from "../engine/lists.js";
import type { Postponed, SourceReading } from "../repository/source.js";
import type { Identities } from "./identity.js";
import type { Readings } from "./read-sides.js";
import type { Sides } from "./sides.js";

/** Those that one side has more often than the other. */
function unmatched<T extends { readonly id: string }>(now: readonly T[], before: readonly T[]): T[] {
  const [after, earlier] = [now, before].map((side) => groupBy(side, ({ id }) => id));
  return [...now, ...before].filter(({ id }) => after?.get(id)?.length !== earlier?.get(id)?.length);
}

function postponedIn(readings: readonly SourceReading[]): Postponed[] {
  return readings.flatMap(({ postponed }) => postponed ?? []);
}

export function hasPostponed({ now, before }: Readings): boolean {
  return [...now, ...before].some(({ postponed }) => postponed);
}

/** The objects that the change adds, edits, removes or moves, among those that rules judge or look up. */
function changedObjects({ now, before }: Readings, identities: Identities): KubeObject[] {
  const objectsIn = (readings: readonly SourceReading[]): { id: string; object: KubeObject }[] =>
    readings.flatMap(({ source: { key, target, traits }, manifests }) =>
      manifests.flatMap(({ object }) =>
        identities.of(object) === undefined ? [] : { id: JSON.stringify([key, target?.id, traits, object]), object },
      ),
    );
  return unmatched(objectsIn(now), objectsIn(before)).map(({ object }) => identities.withNamespace(object));
}

/** Without a test, it reads all that was postponed. */
export async function readPostponed(
  readings: Readings,
  sides: Sides,
  isWanted: (source: Postponed) => boolean = () => true,
): Promise<Readings> {
  const [now, before = []] = await Promise.all([
    sides.now.reader.complete(readings.now, isWanted),
    sides.before?.reader.complete(readings.before, isWanted),
  ]);
  return { ...readings, now, before };
}

/** Reads the sources that differ between the sides, and then those that the changed objects may bear on. */
export async function readReached(
  readings: Readings,
  sides: Sides,
  identities: Identities,
  independentKinds: readonly Resource[],
): Promise<Readings> {
  const isIndependent = (object: KubeObject): boolean => independentKinds.some((kind) => isOfResource(object, kind));
  if (!hasPostponed(readings)) return readings;
  const differing = new Set(unmatched(postponedIn(readings.now), postponedIn(readings.before)));
  const edited = await readPostponed(readings, sides, (source) => differing.has(source));
  if (!hasPostponed(edited)) return edited;
  const changed = changedObjects(edited, identities);
  if (!changed.every(isIndependent)) return readPostponed(edited, sides);
  // A report names the source of an object that has a namesake.
  const references = changed.map(referenceTo);
  return readPostponed(edited, sides, ({ mayHold }) => references.some(mayHold));
}
