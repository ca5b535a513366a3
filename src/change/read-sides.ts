// Runs the one reader on each side.
import { basename, dirname, resolve } from "node:path";
import { InputError } from "../engine/input-error.js";
import { canonicalJson, sameJson } from "../engine/json.js";
import { isManifestName } from "../input/files.js";
import type { Manifest } from "../input/manifest.js";
import { readManifests } from "../input/read-objects.js";
import { filesBuild } from "../repository/files-build.js";
import { KUSTOMIZATION_FILES } from "../repository/kustomize/kustomization.js";
import { traitsOfPath, type SourceReading } from "../repository/source.js";
import { isUnder, shownName } from "../repository/tree.js";
import type { ChangeOptions, ChangeSetting } from "./change.js";
import { Identities } from "./identity.js";
import { prunedReferences } from "./pruned-values.js";
import { nameOfPath, type Side, type Sides } from "./sides.js";

export interface Readings {
  readonly now: readonly SourceReading[];
  readonly before: readonly SourceReading[];
  /** What the base had in the sources that the change only starts to list. Listing a folder does not create its clusters. */
  readonly alsoBefore: readonly SourceReading[];
}

function configFolderOf({ layout }: Side): string {
  return dirname(nameOfPath(layout.file));
}

/** Those of the side's own config file, or else those that it has. */
export function readSources(side: Side): Promise<SourceReading[]> {
  const { sources = [] } = side.layout;
  return sources.length > 0 ? side.reader.readEntries(sources, configFolderOf(side)) : side.reader.find();
}

async function readPaths(paths: readonly string[], { reader, tree }: Side): Promise<SourceReading[]> {
  const traits = paths.flatMap((path) => traitsOfPath(tree.fromRoot(resolve(path))));
  return reader.read([{ name: "", key: "", traits, isListed: true, build: filesBuild(paths, reader.setting) }]);
}

/** A patch is a part of an object, and is refused when it is judged as a whole one. */
function overlayHint({ manifests, others }: SourceReading, { stdinFilename }: ChangeOptions): string | undefined {
  const files = [...manifests.map(({ file }) => file), ...others];
  const file = files.find((each) => each !== stdinFilename && KUSTOMIZATION_FILES.includes(basename(each)));
  return (
    file && `${dirname(file)} has a kustomization, but was read as plain files; pass no path to check what it renders`
  );
}

/** The paths from the command line as the base has them. A path outside the repository has no earlier state. */
export function pathsAt({ tree }: Side, paths: readonly string[]): string[] {
  const names = paths
    .map(nameOfPath)
    .filter((name) => isUnder(tree.root, name) && (tree.typeOf(name) === "folder" || tree.keeps(name)));
  return names.map(shownName);
}

/**
 * The earlier state of the objects that have moved here from other files. Matching by identity finds more than git's rename
 * detection: a file that was moved and rewritten, or not yet added, and an object that was cut out of a larger file.
 */
export async function withMoved(
  before: readonly Manifest[],
  now: readonly Manifest[],
  sides: Sides,
  identities: Identities,
): Promise<Manifest[]> {
  const missing = identities.index(now.map(({ object }) => object));
  for (const { object } of before) missing.delete(identities.of(object));
  if (missing.size === 0 || !sides.before) return [...before];
  const { tree, reader } = sides.before;
  const files = tree
    .listing()
    .files.filter(
      (name) =>
        isManifestName(name) && reader.setting.kinds.named.test(tree.text(name)?.text ?? "") && sides.isChanged(name),
    );
  const [candidates = [], stayed = []] = await Promise.all(
    [sides.before, sides.now].map(async (side) => {
      const { manifests } = await readManifests(files.map(shownName), {
        ...side.reader.setting,
        warn: () => undefined,
      });
      return manifests.filter(({ object }) => missing.has(identities.of(object)));
    }),
  );
  const keyOf = ({ file, object }: Manifest): string => JSON.stringify([file, identities.of(object)]);
  // An object that a new link leads to has not stayed elsewhere.
  const linked = new Set(now.map(({ file }) => sides.now.tree.realName(resolve(file))));
  const keys = new Set(stayed.filter(({ file }) => !linked.has(resolve(file))).map(keyOf));
  return [...before, ...candidates.filter((each) => !keys.has(keyOf(each)))];
}

async function readBefore(before: Side, now: Side): Promise<Omit<Readings, "now">> {
  const [own = [], today = []] = [before.layout.sources, now.layout.sources];
  const listed = new Set(own.map(canonicalJson));
  const added = today.filter((entry) => !listed.has(canonicalJson(entry)));
  // A first list of sources narrows what is checked, and deletes nothing.
  const readings = own.length === 0 && today.length > 0 ? [] : await readSources(before);
  if (today.length === 0) return { before: readings, alsoBefore: own.length > 0 ? await before.reader.find() : [] };
  const keys = new Set(readings.map(({ source }) => source.key));
  const alsoBefore = (await before.reader.readEntries(added, configFolderOf(before))).filter(
    // An entry that the change only edits has its earlier state already, and need not fit the files of the base.
    ({ source, failure }) =>
      (source.anchors ?? []).every((name) => before.tree.typeOf(name)) && !(failure && keys.has(source.key)),
  );
  return { before: readings, alsoBefore };
}

/** Only the base can show that a source is unchanged, and only if both sides name their sources alike. */
function postponing(sides: Sides, { old }: ChangeOptions, { takeSnapshot }: ChangeSetting): Sides {
  const { now, before } = sides;
  if (!before || old || takeSnapshot || !sameJson(now.layout.sources, before.layout.sources)) return sides;
  const later = (side: Side): Side => ({ ...side, reader: side.reader.postponing() });
  return { ...sides, now: later(now), before: later(before) };
}

export async function readSides(
  paths: readonly string[],
  given: Sides,
  options: ChangeOptions,
  setting: ChangeSetting,
): Promise<Readings> {
  const sides = postponing(given, options, setting);
  const identitiesIn = (namespace: string | undefined): Identities =>
    new Identities(setting.engine.catalogue, namespace, setting.isOpenKind);
  const inOwnNamespace = (reading: SourceReading): SourceReading => {
    if (reading.source.namespace === undefined) return reading;
    const identities = identitiesIn(reading.source.namespace);
    const { postponed } = reading;
    return {
      ...reading,
      postponed: postponed && { ...postponed, read: async () => inOwnNamespace(await postponed.read()) },
      manifests: reading.manifests.map((each) => ({ ...each, object: identities.withNamespace(each.object) })),
    };
  };
  const now = (await (paths.length > 0 ? readPaths(paths, sides.now) : readSources(sides.now))).map(inOwnNamespace);
  const hint = paths.length > 0 && now[0] && overlayHint(now[0], options);
  if (hint) setting.note(hint);
  if (!sides.before) return { now, before: [], alsoBefore: [] };
  if (paths.length > 0) {
    const readings = (await readPaths(pathsAt(sides.before, paths), sides.before)).map(async (reading) => ({
      ...reading,
      manifests: await withMoved(reading.manifests, now[0]?.manifests ?? [], sides, identitiesIn(options.namespace)),
    }));
    return { now, before: await Promise.all(readings), alsoBefore: [] };
  }
  const { before, alsoBefore } = await readBefore(sides.before, sides.now).catch((error: unknown) => {
    throw error instanceof InputError ? new InputError(`at the base, ${error.message}`, { cause: error }) : error;
  });
  const pruned = prunedReferences(now, [...before, ...alsoBefore]);
  const again = pruned.size > 0 && (await readSources({ ...sides.now, reader: sides.now.reader.without(pruned) }));
  return {
    now: again ? again.map(inOwnNamespace) : now,
    before: before.map(inOwnNamespace),
    alsoBefore: alsoBefore.map(inOwnNamespace),
  };
}
