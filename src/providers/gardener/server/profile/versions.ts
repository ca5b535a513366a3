import type { FieldPath } from "../../../../engine/field-path.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { groupBy, itemsOf } from "../../../../engine/lists.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show, showAll } from "../../../../engine/wording.js";
import type { ExpirableVersion, LifecycleStage } from "../../generated/types.js";
import { mergeImageVersion, withDates } from "../merge-profiles.js";
import { describeVersion, offerOfSpec } from "../offer.js";
import { highestFirst, parseVersion, versionStateAt } from "../versions.js";
import {
  anyProfile,
  keptImages,
  keptItems,
  kubernetesVersionsPath,
  parentOffer,
  type WholeProfileView,
} from "./kinds.js";
import { checkRepeats } from "../repeats.js";

const STAGES = ["preview", "supported", "deprecated", "expired"];

/** A version as Shoots get it. It has no path if only the parent lists it. */
type MergedVersion = ExpirableVersion & { readonly path?: FieldPath };

interface VersionList {
  /** Absent for Kubernetes. */
  readonly image?: string;
  readonly path: FieldPath;
  readonly own: readonly (readonly [ExpirableVersion, FieldPath])[];
  readonly merged: readonly MergedVersion[];
}

function withParent<V extends ExpirableVersion>(
  own: readonly (readonly [V, FieldPath])[],
  inherited: readonly V[] = [],
  merge: (inherited: V, own: V) => V,
): MergedVersion[] {
  const parent = new Map(inherited.map((entry) => [entry.version, entry]));
  const merged = own.map(([entry, path]) => {
    const base = parent.get(entry.version);
    parent.delete(entry.version);
    return { ...(base ? merge(base, entry) : entry), path };
  });
  return [...merged, ...parent.values()];
}

function versionLists(profile: WholeProfileView): [kubernetes: VersionList, ...images: VersionList[]] {
  const parent = parentOffer(profile);
  const own = keptItems(profile, profile.spec.kubernetes?.versions, kubernetesVersionsPath);
  return [
    { path: kubernetesVersionsPath, own, merged: withParent(own, parent?.kubernetesVersions, withDates) },
    ...keptImages(profile).map(({ name, path, versions }) => ({
      image: name,
      path: path.child("versions"),
      own: versions,
      merged: withParent(versions, parent?.images?.get(name)?.versions, mergeImageVersion),
    })),
  ];
}

function* checkStages(stages: readonly LifecycleStage[], listPath: FieldPath): Generator<Violation> {
  const entries = itemsOf(stages, listPath);
  yield* checkRepeats(entries, "classification", "stage");
  for (const [index, [{ classification = "", startTime }, path]] of entries.entries()) {
    const earlier = stages[index - 1];
    if (!earlier) continue;
    const rank = STAGES.indexOf(classification);
    if (rank >= 0 && rank < STAGES.indexOf(earlier.classification ?? "")) {
      const message = `stage ${show(classification)} comes after ${show(earlier.classification)}; use the order ${STAGES.join(", ")}`;
      yield { path: path.child("classification"), message };
    }
    if (startTime === undefined) {
      yield { path: path.child("startTime"), message: "only the first stage can leave out startTime; add it" };
    } else if (Date.parse(startTime) < Date.parse(earlier.startTime ?? "")) {
      const message = `stage ${show(classification)} starts before the stage above it; use a later time`;
      yield { path: path.child("startTime"), message };
    }
  }
}

function* checkLifecycle(entry: ExpirableVersion, entryPath: FieldPath): Generator<Violation> {
  const { lifecycle = [], classification, expirationDate } = entry;
  if (lifecycle.length === 0) return;
  const path = entryPath.child("lifecycle");
  if ((classification ?? expirationDate) !== undefined)
    yield { path, message: "a version with a lifecycle cannot have classification or expirationDate; remove those" };
  yield* checkStages(lifecycle, path);
}

function firstLifecycle(lists: readonly VersionList[]): FieldPath | undefined {
  return lists.flatMap(({ own }) => own).find(([{ lifecycle }]) => lifecycle?.length)?.[1];
}

/** Gardener counts a supported version that has expired too, unless all have. A version without a classification is free. */
function* checkOneSupported({ image, merged }: VersionList, now: Date): Generator<Violation> {
  const claims = merged.flatMap((entry) => {
    const parsed = parseVersion(entry.version);
    const isClaimed = [entry, ...(entry.lifecycle ?? [])].some((each) => each.classification === "supported");
    return parsed && isClaimed ? { entry, minor: `${parsed.major}.${parsed.minor}`, exact: parsed.version } : [];
  });
  for (const [minor, rivals] of groupBy(claims, (claim) => claim.minor)) {
    const entries = rivals.map(({ entry }) => entry);
    const active = entries.filter((entry) => entry.classification && versionStateAt(entry, now) === "supported");
    if (active.length === 0 || new Set(rivals.map(({ exact }) => exact)).size < 2) continue;
    const subject = image === undefined ? "Kubernetes" : `image ${show(image)}`;
    const message = `${subject} ${minor} has more than one supported version: ${showAll(entries.map(({ version }) => version))}; classify all but one as deprecated or preview`;
    for (const { path } of active.some((entry) => entry.path) ? active : entries) if (path) yield { path, message };
  }
}

function* checkHighest({ merged }: VersionList): Generator<Violation> {
  const [{ version, path, expirationDate, lifecycle }] = [...highestFirst(merged), {}] as [MergedVersion];
  if (!path || (expirationDate === undefined && lifecycle?.at(-1)?.classification !== "expired")) return;
  yield {
    path: path.child(expirationDate === undefined ? "lifecycle" : "expirationDate"),
    message: `the highest Kubernetes version, ${show(version)}, cannot expire; remove its expiry, or add a higher version`,
    needs: [kubernetesVersionsPath],
  };
}

function* checkNotEmpty(profile: WholeProfileView, { image, path, own }: VersionList): Generator<Violation> {
  const parent = parentOffer(profile);
  const needsOne = !profile.isNamespaced || (image !== undefined && parent?.images?.has(image) === false);
  if (!needsOne || own.length > 0) return;
  const subject = image === undefined ? "the profile has no Kubernetes version" : `image ${show(image)} has no version`;
  yield { path, message: `${subject} that Gardener would keep; add one that has not expired` };
}

export const profileVersions: ServerRule = defineServerRule({
  id: "gardener/profile-versions",
  kinds: anyProfile,
  levels: denyInEveryPreset,
  summary:
    "A profile's versions are well formed and unique. Each minor has at most one supported version, and the highest Kubernetes version does not expire.",
  why: "Maintenance must be able to pick one version, and every Shoot needs one to end up on.",
  fix: "When you add a supported patch, classify the previous one as deprecated. Let a version expire only once there is a higher one.",
  example: {
    base: "context/openstack-profile",
    change: { "/spec/kubernetes/versions/0/expirationDate": "2099-01-01T00:00:00Z" },
  },
  *check(profile, old) {
    const lists = versionLists(profile);
    // Without the parent, the highest version is unknown.
    if (!profile.isNamespaced || parentOffer(profile)) yield* checkHighest(lists[0]);
    for (const list of lists) {
      yield* checkNotEmpty(profile, list);
      yield* checkRepeats(list.own, "version", "version");
      yield* checkOneSupported(list, profile.circumstances.now());
      for (const [entry, path] of list.own) yield* checkLifecycle(entry, path);
    }
    for (const { versions } of keptImages(profile)) {
      for (const [{ cri }, path] of versions) {
        const runtimes = itemsOf(cri, path.child("cri"));
        yield* checkRepeats(runtimes, "name", "runtime");
        for (const [{ containerRuntimes }, at] of runtimes)
          yield* checkRepeats(itemsOf(containerRuntimes, at.child("containerRuntimes")), "type", "runtime");
      }
    }
    const path = firstLifecycle(lists)?.child("lifecycle");
    if (!path || (old && firstLifecycle(versionLists(old)))) return;
    const message =
      "Gardener refuses a lifecycle unless its feature gate VersionClassificationLifecycle is on; by default, it is off";
    yield { path, message, warnOnly: true };
  },
  *checkUpdate(profile, old) {
    if (profile.isNamespaced) return;
    const [now, stored] = [profile.circumstances.now(), offerOfSpec(old.spec)];
    for (const { image, own } of versionLists(profile)) {
      for (const [entry, path] of own) {
        const name = { image, version: entry.version };
        const before = versionStateAt(entry, now) === "unavailable" && stored.entryOf(name);
        if (!before || versionStateAt(before, now) === "unavailable") continue;
        const message = `${describeVersion(name)} is already available, and cannot be taken back; let its first stage start in the past`;
        yield { path, message };
      }
    }
  },
});
