import type { FieldPath } from "../../../../engine/field-path.js";
import type { Inventory } from "../../../../engine/inventory.js";
import { sameJson } from "../../../../engine/json.js";
import { nameOf, namespaceOf, type KubeObject } from "../../../../engine/kube-object.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { groupBy } from "../../../../engine/lists.js";
import { lazy, memoize } from "../../../../engine/memoize.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { ARCHITECTURE } from "../../capabilities.js";
import type * as Api from "../../generated/types.js";
import { shoots } from "../../resources.js";
import type { Pool } from "../../shoot-view.js";
import { completeImage } from "../completion.js";
import type { WholeShootView } from "../kind.js";
import { describeVersion, offerFor, offerOfSpec, ownOffer, type Offer, type VersionKey } from "../offer.js";
import { candidatesFor, DROPPED, usedEntries } from "../used-entries.js";
import { versionStateAt } from "../versions.js";
import { ApplyOrder } from "./apply-order.js";
import {
  anyProfile,
  definitionsPath,
  imagesPath,
  kubernetesVersionsPath,
  nodeLimitPath,
  parentOffer,
  type WholeProfileView,
} from "./kinds.js";
import { childrenOf, labelOfUser, listUsers, readShoots, shootsOf, withProfile } from "./users.js";

/** What an edit takes away from one Shoot or NamespacedCloudProfile. */
interface Conflict {
  readonly path: FieldPath;
  /** To be followed by the users. */
  readonly problem: string;
  readonly advice: string;
  /** What it is about, if `problem` can read differently before and after the change. */
  readonly subject?: string;
  /** The steps that resolve it if neither the profile nor its user can go first. */
  readonly steps?: string;
  /** Gardener does not check it. */
  readonly isUnchecked?: boolean;
  /** A file does not show whether it is so. */
  readonly isUnsure?: boolean;
}

interface UsedKey extends VersionKey {
  /** No file names the image. */
  readonly isGuess?: boolean;
}

interface UserConflict extends Conflict {
  readonly user: KubeObject;
}

const KEEP_VERSION = "keep it with an expirationDate until no manifest and no cluster uses it";

function versionConflict(name: VersionKey, isUnsure = false): Conflict {
  const path = name.image === undefined ? kubernetesVersionsPath : imagesPath;
  const problem = `${describeVersion(name)} is withdrawn, but ${isUnsure ? "may be" : "is"} in use by`;
  return { path, problem, advice: KEEP_VERSION, subject: `a version of ${name.image ?? ""}`, isUnsure };
}

function onlyWarns({ isUnchecked = false, isUnsure = false }: Conflict): boolean {
  return isUnchecked || isUnsure;
}

class ProfileEdit {
  private readonly own: Offer;
  private readonly stored: Offer;
  private readonly now: Date;
  private readonly conflictsByOffer = memoize<Offer, Map<string, Conflict[]>>(() => new Map());

  constructor(
    private readonly profile: WholeProfileView,
    private readonly old: WholeProfileView,
  ) {
    [this.own, this.stored] = [offerOfSpec(profile.spec), offerOfSpec(old.spec)];
    this.now = profile.circumstances.now();
  }

  *conflictsIn(inventory: Inventory): Generator<UserConflict> {
    const children = childrenOf(this.profile, inventory).map((child) => [child, ownOffer(child)] as const);
    // Gardener turns the architectures of namespaced profiles into whichever form their parent has.
    const checksCapabilities = children.some(([, offer]) =>
      usedCapabilities(offer).some(([name]) => name !== ARCHITECTURE),
    );
    for (const [child, offer] of children) {
      for (const conflict of this.childConflicts(offer, checksCapabilities)) yield { ...conflict, user: child };
    }
    const earlier = withProfile(this.old, inventory);
    for (const shoot of readShoots(shootsOf(this.profile, inventory), this.profile, inventory)) {
      const before = offerFor(shoot.object, earlier) ?? this.stored;
      for (const conflict of this.shootConflicts(shoot, before))
        yield { ...conflict, user: shoot.object as KubeObject };
    }
  }

  private isRemoved(name: VersionKey): boolean {
    return this.stored.entryOf(name) !== undefined && this.own.entryOf(name) === undefined;
  }

  /** A namespaced profile may drop a version that its parent still offers. */
  private isWithdrawn(name: VersionKey, offer: Offer | undefined, before: Offer): boolean {
    if (!this.profile.isNamespaced) return this.isRemoved(name);
    if (!parentOffer(this.profile)) return false;
    const [state, earlier] = [offer, before]
      .map((each) => each?.entryOf(name))
      .map((entry) => entry && versionStateAt(entry, this.now));
    if (state === "unavailable") return earlier !== state;
    return this.isRemoved(name) && (state === "expired" || (state === undefined && name.image !== undefined));
  }

  /** A partial version stands for one of several, and most likely for the highest. */
  private versionConflicts(used: UsedKey, offer: Offer | undefined, before: Offer): Conflict[] {
    const { image, version = "", isGuess = false } = used;
    const known = this.conflictsByOffer(before);
    const key = JSON.stringify([image, version, isGuess]);
    const find = (): Conflict[] => {
      const candidates = candidatesFor(used, before, this.now);
      const isWithdrawn = (entry: Api.ExpirableVersion): boolean =>
        this.isWithdrawn({ image, version: entry.version }, offer, before);
      const [likeliest] = candidates;
      if (!likeliest || !isWithdrawn(likeliest)) return [];
      return [versionConflict({ image, version: likeliest.version }, isGuess || !candidates.every(isWithdrawn))];
    };
    const conflicts = known.get(key) ?? find();
    known.set(key, conflicts);
    return conflicts;
  }

  /** An existing pool keeps what its manifest omits. A new one got the profile's first image. */
  private imageOf(
    { name, worker }: Pool,
    stored: () => WholeShootView | undefined,
    before: Offer,
  ): UsedKey | undefined {
    const written = worker.machine?.image;
    const kept = written?.version ? undefined : stored()?.poolNamed(name)?.worker.machine?.image;
    const image = kept && (!written || written.name === kept.name) ? kept : written;
    if (image?.name) return { image: image.name, version: image.version };
    const guess = completeImage(worker, before, this.now);
    return guess && { image: guess.name, version: guess.version, isGuess: true };
  }

  private *shootConflicts(shoot: WholeShootView, before: Offer): Generator<Conflict> {
    const { object, offer, oldInventory, pools, spec } = shoot;
    const stored = lazy(() => {
      const found = oldInventory.get(shoots, namespaceOf(object), nameOf(object));
      return found && readShoots([found], this.old, oldInventory)[0];
    });
    yield* this.versionConflicts({ version: shoot.versionOf() }, offer, before);
    for (const pool of pools) {
      const [version, image] = [shoot.versionOf(pool), this.imageOf(pool, stored, before)];
      if (version !== shoot.versionOf())
        for (const conflict of this.versionConflicts({ version }, offer, before))
          yield { ...conflict, isUnchecked: true };
      if (image && !(image.isGuess && shoot.hasOwnMachines)) yield* this.versionConflicts(image, offer, before);
      for (const { path, name, lackIn } of offer ? usedEntries(pool, spec.region) : []) {
        if (!offer || lackIn(offer) !== DROPPED || lackIn(before) === DROPPED) continue;
        yield {
          path,
          problem: `${name} is dropped, but is in use by`,
          advice: "keep it until nothing uses it",
          isUnchecked: true,
        };
      }
    }
    const limit = this.profile.spec.limits?.maxNodesTotal;
    if (limit === undefined || limit === this.old.spec.limits?.maxNodesTotal) return;
    if (pools.reduce((sum, { worker }) => sum + (worker.minimum ?? 0), 0) <= limit) return;
    yield {
      path: nodeLimitPath,
      problem: `maxNodesTotal ${limit} is below the sum of the pools' minimums in`,
      advice: "raise it",
    };
  }

  private *childConflicts(child: Offer, checksCapabilities: boolean): Generator<Conflict> {
    for (const { version } of child.kubernetesVersions ?? [])
      if (this.isRemoved({ version })) yield versionConflict({ version });
    for (const [image, { versions = [] }] of child.images ?? []) {
      const [has, had] = [this.own, this.stored].map(({ images }) => images?.has(image) ?? false);
      if (has && !had)
        yield {
          path: imagesPath,
          problem: `image ${show(image)} is added, but is already defined by`,
          advice: "use another name, or remove it there first",
          steps: "add the image under another name, move the Shoots, then drop the old one",
        };
      if (had && !has)
        yield {
          path: imagesPath,
          problem: `image ${show(image)} is dropped, but is in use by`,
          advice: "remove it there first",
        };
      else
        for (const { version } of versions)
          if (this.isRemoved({ image, version })) yield versionConflict({ image, version });
    }
    for (const [name, value] of checksCapabilities ? usedCapabilities(child) : []) {
      if (!this.stored.capabilities.defines(name, value) || this.own.capabilities.defines(name, value)) continue;
      const problem = `${show(value)} of capability ${show(name)} is dropped, but is in use by`;
      yield { path: definitionsPath, problem, advice: "remove it there first" };
    }
  }
}

function usedCapabilities({ spec }: Offer): [name: string, value: string][] {
  const versions = spec.machineImages?.flatMap((image) => image.versions ?? []) ?? [];
  const sets = [
    ...versions.flatMap((entry) => entry.capabilityFlavors ?? []),
    ...(spec.machineTypes ?? []).map((type) => type.capabilities ?? {}),
  ];
  return sets.flatMap((set) =>
    Object.entries(set).flatMap(([name, values]) => values.map((value): [string, string] => [name, value])),
  );
}

function keyOf({ user, problem, subject = problem }: UserConflict): string {
  return `${subject} ${labelOfUser(user)}`;
}

/** The profile meets the users as they are stored. One that the same change mends has to be applied first. */
function conflictsAtApply(profile: WholeProfileView, old: WholeProfileView): [UserConflict, warnOnly: boolean][] {
  const { inventory, oldInventory = inventory } = profile.circumstances;
  const [edit, order] = [new ProfileEdit(profile, old), new ApplyOrder(profile, old)];
  const stored = [...edit.conflictsIn(oldInventory)];
  const later = stored.length === 0 || inventory === oldInventory ? stored : [...edit.conflictsIn(inventory)];
  // Of those with one key, a refusal comes last, and wins.
  const lasting = new Map([...later, ...later.filter((each) => !onlyWarns(each))].map((each) => [keyOf(each), each]));
  const awaitedBy = memoize((user: KubeObject) => order.awaitedBy(user));
  return stored.flatMap((conflict): [UserConflict, boolean][] => {
    const [left, warnOnly] = [lasting.get(keyOf(conflict)), onlyWarns(conflict)];
    if (left && (warnOnly || !onlyWarns(left))) return [[conflict, warnOnly]];
    const awaited = conflict.isUnchecked ? undefined : awaitedBy(conflict.user);
    if (awaited) {
      const { steps = "add that, move the users, then drop the old one" } = conflict;
      const advice = `this change ends that, but only with ${awaited} from the edited profile, so neither can be applied first; split the change: ${steps}`;
      return [[{ ...conflict, advice }, warnOnly]];
    }
    const advice = "that ends with this change, so apply the profile last";
    return warnOnly ? [] : [[left ?? { ...conflict, advice }, true]];
  });
}

export const versionInUse: ServerRule = defineServerRule({
  id: "gardener/version-in-use",
  kinds: anyProfile,
  levels: denyInEveryPreset,
  summary:
    "An edit to a profile keeps the versions that its Shoots and NamespacedCloudProfiles use, and leaves room for their nodes. Dropping a type, zone or region in use gets a warning.",
  why: "Gardener refuses the profile while they need what it takes away. Only the objects at hand are known here.",
  fix: "Let the version expire, and drop it once maintenance has moved every Shoot. To retire a type, set usable: false.",
  example: {
    base: "context/openstack-profile",
    beside: { "valid/openstack-shoot": {} },
    before: {},
    change: { "/spec/kubernetes/versions/2": null },
  },
  *checkUpdate(profile, old) {
    if (sameJson(profile.spec, old.spec)) return;
    const groups = groupBy(conflictsAtApply(profile, old), ([{ problem, advice }, warnOnly]) =>
      [problem, advice, warnOnly].join(),
    );
    for (const group of groups.values()) {
      if (!group[0]) continue;
      const [{ path, problem, advice }, warnOnly] = group[0];
      const users = listUsers([...new Set(group.map(([{ user }]) => labelOfUser(user)))]);
      yield { path, message: `${problem} ${users}; ${advice}`, warnOnly };
    }
  },
});
