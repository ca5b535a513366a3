// Accounts for every file that a change touches: it was read, or is excluded, or has nothing to do with our kinds, or is unread.
import { dirname, relative, resolve, sep } from "node:path";
import { unreadFile } from "../engine/command-rules.js";
import type { Engine } from "../engine/engine.js";
import { InputError } from "../engine/input-error.js";
import { repeatDetector } from "../engine/lists.js";
import type { Exemption } from "../engine/policy.js";
import { coverageOf, rulingOn } from "../engine/ruling.js";
import { show } from "../engine/wording.js";
import type { Doubt } from "../repository/source.js";
import { isUnder } from "../repository/tree.js";
import type { ChangeOptions, Unread } from "./change.js";
import { Doubts } from "./doubts.js";
import { unsafeHandovers } from "./flux-roots.js";
import type { Identities } from "./identity.js";
import { pairSources, type PairedSources } from "./pair-sources.js";
import type { Readings } from "./read-sides.js";
import { nameOfPath, type Side, type Sides } from "./sides.js";
import { uncoveredFiles } from "./uncovered.js";

export interface Accounts extends Pick<Doubts, "counted" | "problems"> {
  readonly unread: readonly Unread[];
  /** Whether the objects of further sources could change this result. */
  readonly isOpen: boolean;
}

/** A file that git does not keep is missing from every commit, and its objects would count as new. */
function ignoredFiles({ now: readings }: Readings, { now: { tree, reader } }: Sides): Unread[] {
  const plain = readings
    .filter(({ source }) => source.isListed && !source.build.mentions)
    .flatMap(({ manifests }) => manifests);
  const files = new Set(plain.filter(({ object }) => reader.setting.kinds.includes(object)).map(({ file }) => file));
  const reason =
    "git does not keep this file, so the base does not have it; pass its earlier state with --old, or exclude it";
  return [...files].filter((file) => !tree.keeps(nameOfPath(file))).map((file) => ({ file, reason }));
}

function newVariablesFile(
  { substitute }: ChangeOptions,
  { before: readings }: Readings,
  { now, before }: Sides,
): Unread[] {
  const name = substitute === undefined ? undefined : nameOfPath(substitute);
  if (name === undefined || !before || !now.tree.keeps(name) || before.tree.typeOf(name)) return [];
  const id = now.tree.contentIdOf(name);
  const isRenamed = before.tree
    .listing()
    .files.some((each) => !now.tree.typeOf(each) && before.tree.contentIdOf(each) === id);
  const wasNeeded = readings.some(({ source }) =>
    [...source.build.inputs].some((each) => before.tree.text(each)?.text.includes("${")),
  );
  const reason =
    "the base does not have this file, so the earlier values are not known; rename it in a change of its own";
  return wasNeeded && !isRenamed ? [{ file: substitute ?? "", reason }] : [];
}

function underPolicy({ file, reason }: Unread, engine: Engine, { layout }: Side): Unread[] {
  const setting = engine.settingOf(unreadFile.id);
  const name = relative(dirname(nameOfPath(layout.file)), nameOfPath(file)).replaceAll(sep, "/");
  const coverage = coverageOf(setting, { namespace: undefined, name }, engine.now);
  // A format may take what is in quotes for the user's text.
  const quoted = (exemption?: Exemption): Exemption | undefined =>
    exemption && { ...exemption, reason: show(exemption.reason) };
  const ruling = rulingOn({ message: reason }, setting, {
    exemption: quoted(coverage.exemption),
    expired: quoted(coverage.expired),
  });
  return ruling ? [{ file, reason: ruling.message, ...(ruling.level === "warn" && { accepted: true }) }] : [];
}

/** One for each file, at the level that the config file gives it. */
export function ruledUnread(unread: readonly Unread[], engine: Engine, now: Side): Unread[] {
  const isRepeat = repeatDetector();
  return unread.filter(({ file }) => !isRepeat(resolve(file))).flatMap((each) => underPolicy(each, engine, now));
}

export interface AccountRequest {
  readonly engine: Engine;
  readonly identities: Identities;
  readonly paths: readonly string[];
  readonly options: ChangeOptions;
  /** Whether `--old` or a cluster gives an earlier state too. */
  readonly hasOtherState: boolean;
  readonly ofData: readonly Unread[];
}

/** Throws an InputError for a render without which there is no verdict. */
export async function accountFor(
  paired: PairedSources,
  readings: Readings,
  sides: Sides,
  request: AccountRequest,
): Promise<Accounts> {
  const { paths, options, hasOtherState } = request;
  const { now, before } = sides;
  const doubts = new Doubts(sides, [...readings.now, ...readings.before]);
  // What the change only starts to list has its earlier state beside the base's own sources.
  const hasNoPast = paired.pairs.flatMap((pair) => (pair.before ? [] : (pair.now ?? [])));
  const listed = pairSources(hasNoPast, readings.alsoBefore).pairs.filter((pair) => pair.now && pair.before);
  const withPast = new Map(listed.map((pair) => [pair.now, pair]));
  for (const pair of paired.pairs) doubts.addSource(withPast.get(pair.now) ?? pair);
  if (doubts.failures.length > 0) throw new InputError([...new Set(doubts.failures)].join("\n"));

  const names = before ? [...paths, ...(options.data ?? [])].map(nameOfPath) : [];
  const isInScope =
    paths.length > 0
      ? (name: string): boolean => names.some((each) => isUnder(each, name) || isUnder(name, each))
      : undefined;
  const isFound = paths.length === 0 && !now.layout.sources?.length;
  if (before ?? isFound) {
    const [is, was] = [now, before].map((side) => side?.reader.unreadableFiles(isInScope));
    const listOf = (doubt: Doubt | undefined): Doubt[] => (doubt ? [doubt] : []);
    for (const name of new Set([...(is?.keys() ?? []), ...(was?.keys() ?? [])]))
      doubts.compare(listOf(is?.get(name)), listOf(was?.get(name)));
  }
  const unread = [
    ...doubts.unread,
    ...unsafeHandovers(paired.pairs),
    ...request.ofData,
    ...(isFound ? [] : await uncoveredFiles(paired, readings, sides, request.identities, isInScope)),
    ...(before && !hasOtherState
      ? [...ignoredFiles(readings, sides), ...newVariablesFile(options, readings, sides)]
      : []),
  ];
  return {
    unread: ruledUnread(unread, request.engine, now),
    counted: doubts.counted,
    problems: doubts.problems,
    isOpen: unread.length > 0 || doubts.mayLackSign,
  };
}
