// Finds and reads the sources of a tree. What Flux and Argo CD deploy comes first, and the survey gives the rest.
import { dirname } from "node:path";
import { groupBy } from "../../engine/lists.js";
import { locatedAt, locatedItems } from "../located.js";
import { DEPLOYER_TEXT, nameInRepository, type FollowSetting } from "../gitops/deployer.js";
import { Follower } from "../gitops/follow.js";
import { readSource } from "../read-source.js";
import { lineOf, type Source, type SourceReading, type TreeSetting } from "../source.js";

function filesWithDeployers({ build }: Source, { tree }: TreeSetting): string[] {
  return [...build.inputs].filter((name) => DEPLOYER_TEXT.test(tree.text(name)?.text ?? ""));
}

export function holdsDeployers(source: Source, setting: TreeSetting): boolean {
  return source.build.mentions?.(DEPLOYER_TEXT) ?? filesWithDeployers(source, setting).length > 0;
}

/** The folders that its deployers name before they are rendered. This only decides what is read first. */
function foldersNamedBy(holder: Source, setting: TreeSetting): string[] {
  return filesWithDeployers(holder, setting)
    .flatMap((name) => setting.tree.documents(name).map((document) => locatedAt(document, "spec")))
    .flatMap((spec) => [spec, locatedAt(spec, "source"), locatedAt(spec, "sync"), ...locatedItems(spec, "sources")])
    .flatMap((part) => {
      const { value } = locatedAt(part, "path");
      return (typeof value === "string" && nameInRepository(value, setting)) || [];
    });
}

/** Those that no other seems to deploy. If they all do, those that deploy others. */
function rootsAmong(holders: readonly Source[], setting: TreeSetting): Source[] {
  const named = holders.flatMap((holder) => foldersNamedBy(holder, setting).map((folder) => ({ holder, folder })));
  const namedBy = groupBy(named, ({ folder }) => folder);
  const deployersOf = (holder: Source, name = holder.anchors?.at(-1) ?? ""): Source[] => [
    ...(namedBy.get(name) ?? []).flatMap((other) => (other.holder === holder ? [] : other.holder)),
    ...(dirname(name) === name ? [] : deployersOf(holder, dirname(name))),
  ];
  const roots = holders.filter((holder) => deployersOf(holder).length === 0);
  return roots.length > 0 ? roots : [...new Set(holders.flatMap((holder) => deployersOf(holder)))];
}

/** For each file that a deployer reaches, the topmost sources that lead there. */
function reachOf(readings: readonly SourceReading[]): Map<string, Set<Source | undefined>> {
  const reach = new Map<string, Set<Source | undefined>>();
  for (const reading of readings.filter(({ parent }) => parent)) {
    const top = lineOf(reading).at(-1)?.source;
    for (const name of reading.source.build.inputs) reach.set(name, (reach.get(name) ?? new Set()).add(top));
  }
  return reach;
}

/** `candidates` are those of a survey, or some of them. A file belongs to the first source that reaches it. */
export async function findSources(
  candidates: readonly Source[],
  setting: Omit<FollowSetting, "find">,
): Promise<SourceReading[]> {
  const follower = new Follower(setting);
  const followed = new Set<Source>();
  let reach = reachOf([]);
  const reachersOf = ({ anchors: [anchor = ""] = [] }: Source): (Source | undefined)[] => [
    ...(reach.get(anchor) ?? []),
  ];
  const isLeft = (source: Source): boolean => !followed.has(source) && reachersOf(source).length === 0;
  const holders = candidates.filter((source) => holdsDeployers(source, setting));
  for (let left = holders; left.length > 0; left = holders.filter(isLeft)) {
    const roots = rootsAmong(left, setting);
    for (const root of roots) followed.add(root);
    await follower.follow(roots);
    reach = reachOf(follower.readings);
  }

  // A holder that turned out to be deployed by another counts only as that one renders it.
  // Of two that deploy each other, a FluxInstance's stays, since the operator overrules a bootstrap.
  const ofOperator = new Set(
    follower.readings.flatMap(({ source, generated }) => (generated.length > 0 ? source : [])),
  );
  const rank = (holder: Source): number => Number(ofOperator.has(holder));
  for (const holder of [...followed].reverse().sort((a, b) => rank(a) - rank(b))) {
    if (reachersOf(holder).some((top) => top && top !== holder && followed.has(top))) followed.delete(holder);
  }
  const deployed = follower.readings.filter((reading) =>
    followed.has(lineOf(reading).at(-1)?.source ?? reading.source),
  );
  reach = reachOf(deployed);
  const others = await Promise.all(candidates.filter(isLeft).map((source) => readSource(source, setting)));
  return [...deployed.filter(({ source, parent }) => parent ?? reachersOf(source).length === 0), ...others];
}
