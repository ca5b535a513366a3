import { InputError } from "../engine/input-error.js";
import { labelOfObject, referenceTo, type KubeObject } from "../engine/kube-object.js";
import { STANDARD_INPUT_PATH } from "../input/files.js";
import type { Manifest, Reading } from "../input/manifest.js";
import { readManifests, refuseProblems, warnOfFirstFew, type ReadSetting } from "../input/read-objects.js";
import { describeProblem, placeOf } from "../input/source.js";
import { Scratch } from "../repository/scratch.js";
import type { SourceReading } from "../repository/source.js";
import { assumptionsIn } from "./assumptions.js";
import type { ChangeOptions, Changes, ChangeSetting } from "./change.js";
import { Identities } from "./identity.js";
import { changeIn, type SharedInputs } from "./landscape-change.js";
import { splitIntoLandscapes, type Landscape } from "./landscapes.js";
import { pairObjects } from "./pair-objects.js";
import { pairSources, type PairedSources } from "./pair-sources.js";
import { hasPostponed, readPostponed, readReached } from "./reach.js";
import { readSides, type Readings } from "./read-sides.js";
import { findRelated, readData, type Related } from "./related.js";
import { openSides, type Sides } from "./sides.js";
import { accountFor, ruledUnread, type Accounts } from "./unread.js";

const NOTHING_TO_ACCOUNT_FOR: Accounts = { unread: [], counted: [], problems: [], isOpen: false };

function checkUsage(
  paths: readonly string[],
  { old = [], data = [], base, exactBase, substitute = "" }: ChangeOptions,
): void {
  if ([paths, old, data, [substitute]].filter((each) => each.includes(STANDARD_INPUT_PATH)).length > 1) {
    throw new InputError('standard input ("-") can be read only once');
  }
  // This happens when a CI variable is not set. Going on would judge every update as a creation.
  if (base === "") throw new InputError("--base is empty; pass a branch, a tag or a commit");
  if (exactBase && base === undefined) throw new InputError("--exact-base needs --base REF beside it");
}

/** A render that failed leaves an empty file, and every object would then count as new. */
async function readOld(paths: readonly string[], setting: ReadSetting): Promise<Omit<Reading, "others">> {
  const readings: Reading[] = [];
  for (const path of new Set(paths)) {
    const reading = await readManifests([path], { ...setting, stdinFilename: undefined });
    if (reading.manifests.length + reading.problems.length === 0) {
      throw new InputError(`--old ${path} holds no object; check the command that renders it`);
    }
    readings.push(reading);
  }
  return { manifests: readings.flatMap((each) => each.manifests), problems: readings.flatMap((each) => each.problems) };
}

function duplicateWarnings({ manifests }: SourceReading, identities: Identities): string[] {
  const first = new Map<string | undefined, Manifest>();
  return manifests.flatMap((manifest) => {
    const identity = identities.of(manifest.object);
    const earlier = first.get(identity);
    if (!earlier && identity !== undefined) first.set(identity, manifest);
    if (!earlier) return [];
    const label = labelOfObject(referenceTo(manifest.object));
    return `${placeOf(manifest.positionOf([]))}: ${label} is also at ${placeOf(earlier.positionOf([]))}; the last one counts`;
  });
}

/** What the files say, before it is joined with `--old` and a cluster. */
interface FromFiles extends Omit<Changes, "landscapes" | "clusterGaps"> {
  readonly landscapes: readonly Landscape[];
  readonly related: Related;
}

async function readRepository(
  paths: readonly string[],
  sides: Sides,
  options: ChangeOptions,
  identities: Identities,
  setting: ChangeSetting,
): Promise<FromFiles> {
  const { engine, isOpenKind, findsRelated, takeSnapshot } = setting;
  const hasInput = paths.length > 0 || !setting.allowsNoInput || Boolean(setting.layout.sources?.length);
  if (hasInput && paths.length === 0 && !sides.isRepository) {
    throw new InputError(
      "missing required argument 'path'; pass a file or folder, or run the command in a git repository",
    );
  }
  const first = hasInput ? await readSides(paths, sides, options, setting) : { now: [], before: [], alsoBefore: [] };
  const [given] = first.now;
  const isAlone = findsRelated && paths.length > 0 && sides.isRepository && !options.data && !takeSnapshot;
  const related =
    isAlone && given
      ? await findRelated(given, sides, identities, setting)
      : await readData(options.data ?? [], sides, identities);
  const hasOtherState = options.old !== undefined || takeSnapshot !== undefined;
  const request = { engine, identities, paths, options, hasOtherState, ofData: related.unread ?? [] };
  const account = async (readings: Readings): Promise<Accounts & { readings: Readings; paired: PairedSources }> => {
    const paired = pairSources(readings.now, readings.before);
    const accounts = hasInput ? await accountFor(paired, readings, sides, request) : NOTHING_TO_ACCOUNT_FOR;
    const needsMore = (accounts.isOpen || related.changed.length > 0) && hasPostponed(readings);
    return needsMore ? account(await readPostponed(readings, sides)) : { ...accounts, readings, paired };
  };
  const reached = await readReached(first, sides, identities, setting.independentKinds ?? []);
  const { readings, paired, unread: unreadFiles, counted, problems } = await account(reached);
  const now = paired.pairs.flatMap((pair) => pair.now ?? []);
  const unknownVersions = now.flatMap((each) => each.unknownVersions);
  const objects = pairObjects(paired, readings.alsoBefore, identities);
  const { landscapes, ...ties } = splitIntoLandscapes(objects, { identities, catalogue: engine.catalogue, isOpenKind });
  const unread = [...unreadFiles, ...ruledUnread(ties.unread, engine, sides.now)];
  // Without a base, nothing tells whether the counted ones have changed.
  const doubtful = [
    ...(sides.before ? [] : counted.filter(({ hasSign }) => hasSign)),
    ...(setting.reportsUnread ? [] : unread),
  ];
  for (const messages of [
    now.flatMap((each) => each.warnings),
    unknownVersions.map(describeProblem),
    now.flatMap((each) => duplicateWarnings(each, identities)),
    doubtful.map(({ file, reason }) => `${file}: ${reason}`),
    ties.warnings,
  ]) {
    warnOfFirstFew(setting, messages);
  }

  const others = now.flatMap((each) => each.others);
  return {
    landscapes,
    related,
    others,
    unknownVersions,
    unread,
    notRead: counted.length,
    assumptions: assumptionsIn(paired, objects),
    earlierApprovals: sides.before?.layout.approvals ?? [],
    problems: [...problems, ...related.problems],
  };
}

async function changesOf(
  { landscapes, related, ...rest }: FromFiles,
  old: ReadonlyMap<string | undefined, KubeObject>,
  identities: Identities,
  options: ChangeOptions,
  setting: ChangeSetting,
): Promise<Changes> {
  const pairs = landscapes.flatMap((landscape) => landscape.pairs);
  const [now, atBase] = [
    pairs.flatMap(({ manifest }) => manifest?.object ?? []),
    pairs.flatMap(({ oldObject }) => oldObject ?? []),
  ];
  const [present, paired] = [identities.index(now), identities.index(atBase)];
  const onlyOld = [...old].flatMap(([identity, oldObject]) =>
    present.has(identity) || paired.has(identity) ? [] : { oldObject },
  );
  const sidesOf = ({ object, oldObject }: Related["changed"][number]): KubeObject[] =>
    [object, oldObject].filter((side) => side !== undefined);
  const changedData = related.changed.filter(
    (each) => !sidesOf(each).some((object) => [present, paired, old].some((known) => known.has(identities.of(object)))),
  );
  const snapshot = await setting.takeSnapshot?.({
    touched: [...now, ...atBase, ...old.values(), ...changedData.flatMap(sidesOf)],
    isGiven: (object) => present.has(identities.of(object)),
    namespace: options.namespace,
  });
  const stored = identities.index(snapshot?.objects ?? []);
  const isEarlier = (object: KubeObject): boolean => [paired, old].some((known) => known.has(identities.of(object)));
  const data = related.isFound ? related.objects.filter((object) => !isEarlier(object)) : related.objects;
  const shared: SharedInputs = { ...setting, identities, old, stored, data, changedData };
  const [first = { pairs: [], borrowed: [], sourceByIdentity: new Map<string, string>() }, ...others] = landscapes;
  return {
    ...rest,
    landscapes: [
      changeIn({ ...first, pairs: [...first.pairs, ...onlyOld] }, shared),
      ...others.map((landscape) => changeIn(landscape, shared)),
    ],
    clusterGaps: snapshot?.gaps ?? [],
  };
}

/** Reads the paths (files, folders or `-`), or else the repository's sources, and pairs each object with its old version. */
export async function readChanges(
  paths: readonly string[],
  options: ChangeOptions,
  setting: ChangeSetting,
): Promise<Changes> {
  checkUsage(paths, options);
  const identities = new Identities(setting.engine.catalogue, options.namespace, setting.isOpenKind);
  const scratch = new Scratch();
  try {
    const sides = await openSides(paths, options, setting, scratch);
    const fromFiles = await readRepository(paths, sides, options, identities, setting);
    const old = await readOld(options.old ?? [], sides.now.reader.setting);
    const problems = [...fromFiles.problems, ...old.problems];
    if (!setting.keepGoing) refuseProblems(problems);
    return await changesOf(
      { ...fromFiles, problems },
      identities.index(old.manifests.map(({ object }) => object)),
      identities,
      options,
      setting,
    );
  } finally {
    await scratch.close();
  }
}
