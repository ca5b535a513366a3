// The files that Flux leaves out of the artifact that it builds from.
import { dirname, join, relative, sep } from "node:path";
import ignore from "ignore";
import { childOf } from "../../engine/json.js";
import { memoize } from "../../engine/memoize.js";
import { show } from "../../engine/wording.js";
import { locatedAt, placedAt, type Located } from "../located.js";
import type { Build } from "../source.js";
import type { Tree } from "../tree.js";
import { DEPLOYER_TEXT, specText, type Deployer, type FollowSetting } from "./deployer.js";
import { referredBy } from "./flux.js";

export const IGNORE_FILE = ".sourceignore";
/** The YAML files that Flux leaves out of an artifact, unless the GitRepository has patterns of its own. */
const IGNORED_BY_DEFAULT =
  ".github/ .circleci/ .travis.yml .gitlab-ci.yml appveyor.yml .drone.yml cloudbuild.yaml codeship-*.yml .goreleaser.yml .sops.yaml .flux.yaml";

interface Pattern {
  readonly matcher: ignore.Ignore;
  readonly isNegated: boolean;
}

const patternsByText = memoize<Tree, Map<string, Pattern[]>>(() => new Map());

/** The last pattern that matches decides. Unlike git, Flux lets it bring back a file whose folder is ignored. */
function verdictOf(text: string, path: string, tree: Tree): boolean | undefined {
  const patterns =
    patternsByText(tree).get(text) ??
    text.split(/\r?\n/).map((line) => ({
      matcher: ignore.default({ ignorecase: false }).add(line.replace(/^!/, "")),
      isNegated: line.startsWith("!"),
    }));
  patternsByText(tree).set(text, patterns);
  const last = patterns.findLast(({ matcher }) => matcher.ignores(path));
  return last && !last.isNegated;
}

/**
 * Gives the list of patterns that ignores a file or folder in the source that `reference` names. A later list, which is also one
 * in a deeper folder, overrules an earlier one.
 */
export function ignoreTest(
  reference: Located,
  deployer: Deployer,
  setting: FollowSetting,
): (name: string) => Located | undefined {
  const { tree } = setting;
  const repository = referredBy(reference, deployer, setting);
  const own = repository && specText(repository, "ignore") ? locatedAt(repository, "spec", "ignore") : undefined;
  const byDefault = placedAt(reference, IGNORED_BY_DEFAULT.replaceAll(" ", "\n"));
  return (name) => {
    const lists: [folder: string, patterns: Located | undefined][] = [[tree.root, own]];
    for (let folder = name; folder !== tree.root;) {
      folder = dirname(folder);
      const file = join(folder, IGNORE_FILE);
      lists.push([folder, { value: tree.text(file)?.text, positionOf: () => tree.startOf(file) }]);
    }
    if (!own) lists.push([tree.root, byDefault]);
    for (const [folder, patterns] of lists) {
      if (typeof patterns?.value !== "string") continue;
      const path = relative(folder, name).replaceAll(sep, "/") + (tree.typeOf(name) === "folder" ? "/" : "");
      const verdict = verdictOf(patterns.value, path, tree);
      if (verdict !== undefined) return verdict ? patterns : undefined;
    }
    return undefined;
  };
}

/** Flux cannot build what we render, if its artifact lacks one of the `needed` files. */
export function withIgnoredInputs(
  build: Build,
  needed: Iterable<string>,
  reference: Located,
  deployer: Deployer,
  setting: FollowSetting,
): Build {
  // Other artifacts are packed by a pipeline that we do not know.
  if (build.lacks !== undefined || childOf(reference.value, "kind") !== "GitRepository") return build;
  const ignoredBy = ignoreTest(reference, deployer, setting);
  const ignored = [...needed].filter(ignoredBy);
  const [first] = ignored;
  const patterns = first && ignoredBy(first);
  if (!patterns) return build;
  const doubt = {
    about: placedAt(patterns, ignored),
    reason: `Flux ignores ${show(setting.tree.fromRoot(first))}, which ${deployer.kind} ${show(deployer.name)} needs; stop ignoring it, or stop using it`,
    sign: [setting.kinds.named, DEPLOYER_TEXT].some((pattern) => build.mentions?.(pattern)),
    type: "fault",
  } as const;
  return { ...build, doubts: [...(build.doubts ?? []), doubt] };
}
