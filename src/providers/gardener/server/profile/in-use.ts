import type { FieldPath } from "../../../../engine/field-path.js";
import type { Inventory } from "../../../../engine/inventory.js";
import { sameJson } from "../../../../engine/json.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { groupBy } from "../../../../engine/lists.js";
import { memoize } from "../../../../engine/memoize.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { ARCHITECTURE } from "../../capabilities.js";
import type * as Api from "../../generated/types.js";
import type { WholeShootView } from "../kind.js";
import { describeVersion, offerFor, offerOfSpec, ownOffer, type Offer, type VersionKey } from "../offer.js";
import { DROPPED, usedEntries } from "../used-entries.js";
import { isFull, startingWith, versionStateAt, wasReleased } from "../versions.js";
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
  /** Gardener does not check it, or a file does not show whether it is so. */
  readonly warnOnly?: boolean;
}

const KEEP_VERSION = "keep it with an expirationDate until no manifest and no cluster uses it";

function versionConflict(name: VersionKey, verb = "is"): Conflict {
  const path = name.image === undefined ? kubernetesVersionsPath : imagesPath;
  return { path, problem: `${describeVersion(name)} is withdrawn, but ${verb} in use by`, advice: KEEP_VERSION };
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

  *conflictsIn(inventory: Inventory): Generator<Conflict & { user: string }> {
    const children = childrenOf(this.profile, inventory).map((child) => [child, ownOffer(child)] as const);
    // Gardener turns the architectures of namespaced profiles into whichever form their parent has.
    const checksCapabilities = children.some(([, offer]) =>
      usedCapabilities(offer).some(([name]) => name !== ARCHITECTURE),
    );
    for (const [child, offer] of children) {
      for (const conflict of this.childConflicts(offer, checksCapabilities))
        yield { ...conflict, user: labelOfUser(child) };
    }
    const earlier = withProfile(this.old, inventory);
    for (const shoot of readShoots(shootsOf(this.profile, inventory), this.profile, inventory)) {
      const before = offerFor(shoot.object, earlier) ?? this.stored;
      for (const conflict of this.shootConflicts(shoot, before)) yield { ...conflict, user: labelOfUser(shoot.object) };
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
  private versionConflicts({ image, version = "" }: VersionKey, offer: Offer | undefined, before: Offer): Conflict[] {
    const known = this.conflictsByOffer(before);
    const key = JSON.stringify([image, version]);
    const find = (): Conflict[] => {
      const isExact = isFull(version) || before.entryOf({ image, version }) !== undefined;
      const listed = image === undefined ? before.kubernetesVersions : before.images?.get(image)?.versions;
      const candidates = isExact
        ? [{ version }]
        : startingWith(listed ?? [], version).filter((entry) => wasReleased(entry, this.now));
      const isWithdrawn = (entry: Api.ExpirableVersion): boolean =>
        this.isWithdrawn({ image, version: entry.version }, offer, before);
      const [likeliest] = candidates;
      if (!likeliest || !isWithdrawn(likeliest)) return [];
      const name = { image, version: likeliest.version };
      return [
        candidates.every(isWithdrawn) ? versionConflict(name) : { ...versionConflict(name, "may be"), warnOnly: true },
      ];
    };
    const conflicts = known.get(key) ?? find();
    known.set(key, conflicts);
    return conflicts;
  }

  private *shootConflicts(shoot: WholeShootView, before: Offer): Generator<Conflict> {
    const { offer, pools, spec } = shoot;
    yield* this.versionConflicts({ version: shoot.versionOf() }, offer, before);
    for (const pool of pools) {
      const [version, image] = [shoot.versionOf(pool), pool.worker.machine?.image];
      if (version !== shoot.versionOf())
        for (const conflict of this.versionConflicts({ version }, offer, before)) yield { ...conflict, warnOnly: true };
      if (image?.name) yield* this.versionConflicts({ image: image.name, version: image.version }, offer, before);
      for (const { path, name, lackIn } of offer ? usedEntries(pool, spec.region) : []) {
        if (!offer || lackIn(offer) !== DROPPED || lackIn(before) === DROPPED) continue;
        yield {
          path,
          problem: `${name} is dropped, but is in use by`,
          advice: "keep it until nothing uses it",
          warnOnly: true,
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
    const { inventory, oldInventory = inventory } = profile.circumstances;
    const edit = new ProfileEdit(profile, old);
    // The profile meets the users as they are stored. One that the same change mends only has to be applied first.
    const stored = [...edit.conflictsIn(oldInventory)];
    const keyOf = ({ user, problem }: (typeof stored)[number]): string => `${problem} ${user}`;
    const lasting = new Set(
      (stored.length === 0 || inventory === oldInventory ? stored : [...edit.conflictsIn(inventory)]).map(keyOf),
    );
    const conflicts = stored.flatMap((conflict) => {
      if (lasting.has(keyOf(conflict))) return conflict;
      const advice = "that ends with this change, so apply the profile last";
      return conflict.warnOnly ? [] : { ...conflict, advice, warnOnly: true };
    });
    for (const [first, ...others] of groupBy(conflicts, ({ problem, advice, warnOnly }) =>
      [problem, advice, warnOnly].join(),
    ).values()) {
      if (!first) continue;
      const { path, problem, advice, warnOnly = false } = first;
      const users = listUsers([...new Set([first, ...others].map(({ user }) => user))]);
      yield { path, message: `${problem} ${users}; ${advice}`, warnOnly };
    }
  },
});
