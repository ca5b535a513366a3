// What is left open when several sources with an object of one name are equally near to a source that uses it.
import { sameJson } from "../engine/json.js";
import { labelOfObject, nameOf, referenceTo, type KubeObject } from "../engine/kube-object.js";
import { show } from "../engine/wording.js";
import { locatedManifest } from "../repository/gitops/cluster-objects.js";
import { shownName } from "../repository/tree.js";
import type { Unread } from "./change.js";
import { fileOfDifference } from "./doubts.js";
import type { Pair, PairedObjects } from "./pair-objects.js";

/** One identity, and the sources that have it. */
export interface Copies {
  readonly subject: KubeObject;
  readonly copies: Map<PairedObjects, Pair>;
}

export interface Tie {
  readonly lookedUp: readonly Copies[];
  /** The first is used. */
  readonly holders: readonly PairedObjects[];
}

export interface TieNotes {
  readonly warnings: string[];
  readonly unread: Unread[];
}

const HOW_TO_UNTIE = "Keep each landscape's sources under one folder, or in folders of one name";

/** The values of the fields that can refer to another object, such as `name`, `seedName` and `class`. */
function namesIn(pairs: readonly Pair[]): Set<unknown> {
  const names = new Set<unknown>();
  JSON.stringify(
    pairs.map(({ manifest }) => manifest?.object.spec),
    (key, value: unknown) => {
      if (/(name|class)$/i.test(key)) names.add(value);
      return value;
    },
  );
  return names;
}

/** The edits to copies that are not used. Nothing shows what they do to the source, if they are in its cluster after all. */
function unjudgedEdits({ source }: PairedObjects, { subject, copies }: Copies, holders: Tie["holders"]): Unread[] {
  const [used, ...others] = holders.map((holder) => ({ holder: holder.source, ...copies.get(holder) }));
  return others.flatMap(({ holder, manifest, oldObject, isOrphaned }) => {
    if (!oldObject || isOrphaned || sameJson(manifest?.object, oldObject)) return [];
    if (sameJson(manifest?.object, used?.manifest?.object) && sameJson(oldObject, used?.oldObject)) return [];
    const [input = ""] = holder.build.inputs;
    return {
      file: manifest ? fileOfDifference(locatedManifest(manifest), oldObject) : shownName(input),
      reason: `it changes ${show(labelOfObject(referenceTo(subject)))}, and source ${show(source.name)} may use this one or that of ${show(used?.holder.name)}. ${HOW_TO_UNTIE}`,
    };
  });
}

/** The ties over objects that the source names, or that those name in turn, as a ClusterClass names its templates. */
export function tiesThatMatter<T extends Tie>(
  source: PairedObjects,
  ties: readonly T[],
  { warnings, unread }: TieNotes,
): T[] {
  if (ties.length === 0) return [];
  const own = namesIn(source.pairs);
  const direct = ties.flatMap(({ lookedUp }) => lookedUp.filter(({ subject }) => own.has(nameOf(subject))));
  const names = new Set([...own, ...namesIn(direct.flatMap(({ copies }) => [...copies.values()]))]);
  return ties.filter(({ lookedUp, holders }) => {
    const named = lookedUp.filter(({ subject }) => names.has(nameOf(subject)));
    if (!named[0]) return false;
    const [used, other] = holders.map((each) => each.source.name);
    warnings.push(
      `source ${source.source.name} names ${labelOfObject(referenceTo(named[0].subject))}, which both ${used} and ${other} have; that of ${used} is used. ${HOW_TO_UNTIE}`,
    );
    for (const held of named) unread.push(...unjudgedEdits(source, held, holders));
    return true;
  });
}
