// Sources may hold objects of one name, one for each landscape. They are split so that no landscape has a name twice.
import type { Catalogue } from "../engine/catalogue.js";
import { sameJson } from "../engine/json.js";
import { isOfResource, type KubeObject } from "../engine/kube-object.js";
import { groupBy } from "../engine/lists.js";
import { areOtherClusters } from "../repository/source.js";
import type { Change } from "./change.js";
import type { Identities } from "./identity.js";
import { nearestTo } from "./nearness.js";
import type { Pair, PairedObjects } from "./pair-objects.js";
import { tiesThatMatter, type Copies, type Tie, type TieNotes } from "./ties.js";

export interface Landscape extends Pick<Change, "borrowed" | "sourceByIdentity"> {
  readonly pairs: readonly Pair[];
}

export interface LandscapeSetting {
  readonly identities: Identities;
  readonly catalogue: Catalogue;
  readonly isOpenKind: ((object: KubeObject) => boolean) | undefined;
}

interface HeldObject extends Copies {
  /** Whether other objects can refer to it. */
  readonly isLookedUp: boolean;
  /** Several sources have it, all the same. */
  isShared?: boolean;
}

/** The identities that the same few sources all have. A landscape takes them from one of these, or from none. */
interface Namesakes {
  readonly holders: readonly PairedObjects[];
  readonly lookedUp: HeldObject[];
}

interface Group {
  readonly sources: PairedObjects[];
  readonly choices: Map<Namesakes, PairedObjects | null>;
}

function subjectOf({ manifest, oldObject }: Pair): KubeObject | undefined {
  return manifest?.object ?? oldObject;
}

function copiesOf(sources: readonly PairedObjects[], setting: LandscapeSetting): Map<string, HeldObject> {
  const { identities, catalogue, isOpenKind } = setting;
  const shared = catalogue.related.filter(({ isIncidental, isReferrer }) => !isIncidental && !isReferrer);
  const byIdentity = new Map<string, HeldObject>();
  for (const source of sources) {
    for (const pair of source.pairs) {
      const subject = subjectOf(pair);
      const identity = subject && identities.of(subject);
      if (!subject || !identity) continue;
      const isLookedUp = shared.some((resource) => isOfResource(subject, resource)) || !!isOpenKind?.(subject);
      const held = byIdentity.get(identity) ?? { subject, isLookedUp, copies: new Map<PairedObjects, Pair>() };
      byIdentity.set(identity, held);
      held.copies.set(source, pair);
    }
  }
  return byIdentity;
}

/** Many overlays include one profile through their base. It counts once, so this takes the further copies out. */
function takeRepeats(byIdentity: Iterable<HeldObject>, { catalogue }: LandscapeSetting): Set<Pair> {
  const repeats = new Set<Pair>();
  for (const held of byIdentity) {
    const { subject, copies } = held;
    const [first, ...others] = copies;
    const isClusterWide = catalogue.related.some((resource) => !resource.namespaced && isOfResource(subject, resource));
    const isSame = ([, { manifest, oldObject }]: [PairedObjects, Pair]): boolean =>
      sameJson(manifest?.object, first?.[1].manifest?.object) && sameJson(oldObject, first?.[1].oldObject);
    if (!isClusterWide || others.length === 0 || !others.every(isSame)) continue;
    held.isShared = true;
    for (const [source, pair] of others) {
      copies.delete(source);
      repeats.add(pair);
    }
  }
  return repeats;
}

function namesakesOf(byIdentity: Iterable<HeldObject>, sources: readonly PairedObjects[]): Map<HeldObject, Namesakes> {
  const numbers = new Map(sources.map((source, index) => [source, index]));
  const targets = [...new Map(sources.map(({ source: { target } }) => [target?.id, target])).values()];
  const isApart = ({ source }: PairedObjects): boolean => targets.some((each) => areOtherClusters(each, source.target));
  const byHolders = new Map<string, Namesakes>();
  const contested = new Map<HeldObject, Namesakes>();
  for (const held of byIdentity) {
    const holders = [...held.copies.keys()];
    if (holders.length < 2 && (held.isShared || !held.isLookedUp || !holders.some(isApart))) continue;
    const key = holders.map((source) => numbers.get(source)).join();
    const namesakes = byHolders.get(key) ?? { holders, lookedUp: [] };
    byHolders.set(key, namesakes);
    contested.set(held, namesakes);
    if (held.isLookedUp) namesakes.lookedUp.push(held);
  }
  return contested;
}

/** Those with the source's own target if there are any, else those that serve every cluster, else all. */
function inCluster(holders: readonly PairedObjects[], { source: { target } }: PairedObjects): readonly PairedObjects[] {
  const byTarget = groupBy(holders, ({ source }) => source.target?.id);
  return byTarget.get(target?.id) ?? byTarget.get(undefined) ?? holders;
}

/** A source sees its own objects, and else those of the nearest source. */
function choicesOf(source: PairedObjects, contested: Iterable<Namesakes>, notes: TieNotes): Group["choices"] {
  const choices: Group["choices"] = new Map();
  const ties: (Tie & { namesakes: Namesakes })[] = [];
  for (const namesakes of contested) {
    const { holders, lookedUp } = namesakes;
    const isOwn = holders.includes(source);
    if (!isOwn && lookedUp.length === 0) continue;
    const visible = holders.filter((holder) => !areOtherClusters(holder.source.target, source.source.target));
    const nearest = isOwn ? [source] : nearestTo(source.source, inCluster(visible, source));
    if (nearest.length > 1) ties.push({ namesakes, lookedUp, holders: nearest });
    else choices.set(namesakes, nearest[0] ?? null);
  }
  for (const { namesakes, holders } of tiesThatMatter(source, ties, notes)) choices.set(namesakes, holders[0] ?? null);
  return choices;
}

function groupsOf(sources: readonly PairedObjects[], contested: ReadonlySet<Namesakes>, notes: TieNotes): Group[] {
  const groups: Group[] = [];
  for (const source of sources) {
    const choices = [...choicesOf(source, contested, notes)];
    const agrees = (group: Group): boolean =>
      choices.every(([namesakes, holder]) => !group.choices.has(namesakes) || group.choices.get(namesakes) === holder);
    let group = groups.find(agrees);
    if (!group) groups.push((group = { sources: [], choices: new Map() }));
    group.sources.push(source);
    for (const [namesakes, holder] of choices) group.choices.set(namesakes, holder);
  }
  return groups;
}

/** Sources that differ only in their settings have one label. */
function labelsOf(sources: readonly PairedObjects[]): Map<PairedObjects, string> {
  const byName = groupBy(sources, ({ source }) => source.name);
  const labelOf = ({ source: { name } }: PairedObjects, index: number): string =>
    byName.get(name)?.length === 1 ? name : `${name}, source ${index + 1}`;
  return new Map(sources.map((each, index) => [each, labelOf(each, index)]));
}

export function splitIntoLandscapes(
  sources: readonly PairedObjects[],
  setting: LandscapeSetting,
): TieNotes & { landscapes: Landscape[] } {
  const notes: TieNotes = { warnings: [], unread: [] };
  const [only, second] = sources;
  if (!second && !only?.source.deployment) {
    return { landscapes: [{ pairs: only?.pairs ?? [], borrowed: [], sourceByIdentity: new Map() }], ...notes };
  }
  const byIdentity = copiesOf(sources, setting);
  const repeats = takeRepeats(byIdentity.values(), setting);
  const contested = namesakesOf(byIdentity.values(), sources);
  const labels = labelsOf(sources);
  const landscapes = groupsOf(sources, new Set(contested.values()), notes).map((group) => {
    const members = new Set(group.sources);
    const sourceByIdentity = new Map<string, string>();
    const borrowed = [...byIdentity].flatMap(([identity, held]) => {
      const namesakes = contested.get(held);
      const [first] = held.copies.keys();
      const holder = namesakes && group.choices.has(namesakes) ? group.choices.get(namesakes) : first;
      if (!holder) return [];
      if (held.copies.size > 1) sourceByIdentity.set(identity, labels.get(holder) ?? "");
      const { manifest, oldObject, isOrphaned = false } = held.copies.get(holder) ?? {};
      if (!held.isLookedUp || (members.has(holder) && !isOrphaned)) return [];
      return { object: isOrphaned ? oldObject : manifest?.object, oldObject };
    });
    const pairs = group.sources
      .flatMap((source) => source.pairs)
      .filter((pair) => !repeats.has(pair) && !pair.isOrphaned);
    return { pairs, borrowed, sourceByIdentity };
  });
  return { landscapes, ...notes };
}
