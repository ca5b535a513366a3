// The related objects of the paths: those of `--data`, or else those that they need from the repository around them.
import { resolve } from "node:path";
import { RuleError } from "../engine/engine.js";
import { InputError } from "../engine/input-error.js";
import type { Inventory, RelatedResource } from "../engine/inventory.js";
import { sameJson } from "../engine/json.js";
import { isOfResource, type KubeObject } from "../engine/kube-object.js";
import { lazy } from "../engine/memoize.js";
import { isManifestName } from "../input/files.js";
import type { Manifest } from "../input/manifest.js";
import { readManifests } from "../input/read-objects.js";
import type { Problem } from "../input/source.js";
import { ObjectStore } from "../inventory/object-store.js";
import { patternForKinds } from "../repository/our-kinds.js";
import { TreeReader } from "../repository/read.js";
import type { SourceReading } from "../repository/source.js";
import type { ChangeSetting, Transition, Unread } from "./change.js";
import { brokenAtBase } from "./doubts.js";
import type { Identities } from "./identity.js";
import { nearness } from "./nearness.js";
import { pathsAt, readSources, withMoved } from "./read-sides.js";
import { nameOfPath, type Side, type Sides } from "./sides.js";

export interface Related {
  readonly objects: readonly KubeObject[];
  /** Those that were edited, added or removed since the base. */
  readonly changed: readonly Transition[];
  readonly problems: readonly Problem[];
  readonly unread?: readonly Unread[];
  /** They are only a guess, so an object that the earlier state has wins over them. */
  readonly isFound?: boolean;
}

const NOTHING_RELATED: Related = { objects: [], changed: [], problems: [] };

function objectsOf(manifests: readonly Manifest[]): KubeObject[] {
  return manifests.map(({ object }) => object);
}

function changedAmong(
  wanted: Iterable<string | undefined>,
  now: ReadonlyMap<string | undefined, KubeObject>,
  before: typeof now,
): Transition[] {
  const transitions = Array.from(wanted, (identity) => ({
    object: now.get(identity),
    oldObject: before.get(identity),
  }));
  return transitions.filter(({ object, oldObject }) => !sameJson(object, oldObject));
}

/** `--data` has an earlier state where git keeps it. */
export async function readData(paths: readonly string[], sides: Sides, identities: Identities): Promise<Related> {
  const { now, before } = sides;
  const { manifests, problems } = await readManifests(paths, { ...now.reader.setting, stdinFilename: undefined });
  if (!before || paths.length === 0) return { objects: objectsOf(manifests), changed: [], problems };
  const isKept = ({ file }: Manifest): boolean => now.tree.keeps(nameOfPath(file));
  const atBase = await readManifests(pathsAt(before, paths), { ...before.reader.setting, warn: () => undefined });
  const earlier = identities.index(
    objectsOf(await withMoved(atBase.manifests, manifests.filter(isKept), sides, identities)),
  );
  const last = new Map(manifests.map((manifest) => [identities.of(manifest.object), manifest]));
  const wanted = [...new Set([...last.keys(), ...earlier.keys()])].filter((identity) => {
    const manifest = last.get(identity);
    return identity !== undefined && (!manifest || isKept(manifest));
  });
  const changed = changedAmong(wanted, identities.index(objectsOf(manifests)), earlier);
  const broken = atBase.problems.filter(({ file }) =>
    before.reader.setting.kinds.named.test(before.tree.text(resolve(file))?.text ?? ""),
  );
  return { objects: objectsOf(manifests), changed, problems, unread: broken.map(brokenAtBase) };
}

/** What the rules look up for these objects: the kinds of which they miss one, and what they find among the others. */
function lookUpsOf(
  given: readonly KubeObject[],
  others: Iterable<KubeObject>,
  { engine }: ChangeSetting,
): { missed: Set<RelatedResource>; found: Set<KubeObject> } {
  const store = new ObjectStore(engine.catalogue.related, [...others, ...given]);
  const [missed, found] = [new Set<RelatedResource>(), new Set<KubeObject>()];
  const noted = (resource: RelatedResource, objects: readonly KubeObject[]): readonly KubeObject[] => {
    // Nothing tells how many objects refer to one.
    if (objects.length === 0 || resource.isReferrer) missed.add(resource);
    for (const object of objects) found.add(object);
    return objects;
  };
  const inventory: Inventory = {
    get: (resource, namespace, name) => noted(resource, [store.get(resource, namespace, name) ?? []].flat())[0],
    find: (index, key) => noted(index.resource, store.find(index, key)),
    revision: store.revision,
  };
  const used = engine.catalogue.related.filter(({ isReferrer, isIncidental }) => !isReferrer && !isIncidental);
  for (const object of given) {
    try {
      engine.validate({ object, inventory });
      // Only an update of an object that others use makes rules look for those users.
      if (used.some((resource) => isOfResource(object, resource)))
        engine.validate({ object, oldObject: { ...object }, inventory });
    } catch (error) {
      // `lint` reports it when it judges the object.
      if (!(error instanceof RuleError)) throw error;
    }
  }
  return { missed, found };
}

/** Among namesakes, the source that is nearest to those with the given files wins. */
async function objectsNear(
  given: SourceReading,
  side: Side,
  wanted: RegExp,
  identities: Identities,
): Promise<Map<string | undefined, KubeObject>> {
  const { setting } = side.reader;
  const readings = await readSources({
    ...side,
    reader: new TreeReader({ ...setting, kinds: { ...setting.kinds, wanted } }),
  });
  const holders = readings.filter(({ source }) =>
    [...source.build.inputs].some((name) => given.source.build.inputs.has(name)),
  );
  const own = { traits: [given, ...holders].flatMap(({ source }) => source.traits) };
  const nearestLast = readings.toSorted((a, b) => nearness(a.source, own) - nearness(b.source, own));
  return identities.index(nearestLast.flatMap(({ manifests }) => objectsOf(manifests)));
}

/** Rendering a repository takes time, so the text of its files must first promise a kind that the rules miss. */
export async function findRelated(
  given: SourceReading,
  sides: Sides,
  identities: Identities,
  setting: ChangeSetting,
): Promise<Related> {
  const { now, before } = sides;
  const objects = objectsOf(given.manifests).map((object) => identities.withNamespace(object));
  const patternOf = (resources: Iterable<RelatedResource>): RegExp =>
    patternForKinds([...resources].filter(({ isIncidental }) => !isIncidental));
  const otherFiles = lazy(() => {
    const read = new Set(given.manifests.map(({ file }) => resolve(file)));
    return now.tree.listing().files.filter((name) => isManifestName(name) && !read.has(name));
  });
  const isPromised = (pattern: RegExp): boolean =>
    otherFiles().some((name) => pattern.test(now.tree.text(name)?.text ?? ""));
  const { related } = setting.engine.catalogue;
  try {
    const isHeld = given.manifests.some(({ file }) => now.tree.keeps(resolve(file)));
    if (!isHeld || !isPromised(patternOf(related))) return NOTHING_RELATED;
    const { missed } = lookUpsOf(objects, [], setting);
    if (!isPromised(patternOf(missed))) return NOTHING_RELATED;
    const wanted = patternOf(related.filter((resource) => !resource.isReferrer || missed.has(resource)));
    const others = await objectsNear(given, now, wanted, identities);
    const used = identities.index([...lookUpsOf(objects, others.values(), setting).found]);
    for (const object of objects) used.delete(identities.of(object));
    const earlier = before && used.size > 0 ? await objectsNear(given, before, wanted, identities) : others;
    const found = [...used.keys()].flatMap((identity) => others.get(identity) ?? []);
    return { objects: found, changed: changedAmong(used.keys(), others, earlier), problems: [], isFound: true };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    setting.warn(`the repository gave no related objects, so pass them with --data: ${error.message}`);
    return NOTHING_RELATED;
  }
}
