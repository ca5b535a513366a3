// Opens the trees on both sides of a change, each with its own config file and variables.
import { existsSync, realpathSync } from "node:fs";
import { dirname, join, parse, relative, resolve } from "node:path";
import { readConfig, type Layout } from "../config/config-file.js";
import { InputError } from "../engine/input-error.js";
import { everyKind, isOfResource } from "../engine/kube-object.js";
import { lazy } from "../engine/memoize.js";
import { exclusionOf, type Exclusion } from "../input/exclusion.js";
import { STANDARD_INPUT_PATH } from "../input/files.js";
import { DEFAULT_RENDER_SECONDS } from "../input/limits.js";
import { variablesIn } from "../input/placeholders/variables-file.js";
import { readSource, refuseProblems } from "../input/read-objects.js";
import type { Problem } from "../input/source.js";
import { treeAt, workingTree } from "../repository/checkout.js";
import { Git, rootOf } from "../repository/git.js";
import { patternFor, patternForOthers, type OurKinds } from "../repository/our-kinds.js";
import { TreeReader } from "../repository/read.js";
import { Renderer } from "../repository/render.js";
import type { Scratch } from "../repository/scratch.js";
import { isUnder, type Tree } from "../repository/tree.js";
import type { ChangeOptions, ChangeSetting } from "./change.js";

export interface Side {
  readonly tree: Tree;
  readonly reader: TreeReader;
  readonly layout: Layout;
}

export interface Sides {
  readonly now: Side;
  /** With `--base`. */
  readonly before: Side | undefined;
  /** Whether git or a config file says where the repository ends. */
  readonly isRepository: boolean;
  readonly isChanged: (name: string) => boolean;
}

/** A path from the command line as a name in its repository, also if a link leads to that repository. */
export function nameOfPath(path: string): string {
  const name = resolve(path);
  const root = rootOf(name);
  if (root !== undefined) return join(realpathSync(root), relative(root, name));
  return existsSync(name) && rootOf(realpathSync(name)) ? realpathSync(name) : name;
}

/** A submodule is part of the repository that the command runs in. */
function repositoryOf(name: string): string | undefined {
  const [own, around] = [rootOf(name), rootOf(process.cwd())];
  if (own === undefined || around === undefined || own === around || !isUnder(around, own)) return own;
  const parent = new Git(own).attempt(["rev-parse", "--show-superproject-working-tree"])?.trimEnd();
  return parent ? repositoryOf(parent) : own;
}

function rootOfPaths(paths: readonly string[], hasBase: boolean): string | undefined {
  if (hasBase && paths.includes(STANDARD_INPUT_PATH)) {
    throw new InputError("--base cannot be used with standard input; render the earlier state too, and pass --old");
  }
  const files = paths.filter((path) => path !== STANDARD_INPUT_PATH).slice(0, hasBase ? undefined : 1);
  const roots = new Map(files.map((path) => [repositoryOf(nameOfPath(path)), path]));
  const [outside, [root]] = [roots.get(undefined), roots.keys()];
  if (hasBase && outside) throw new InputError(`--base: ${outside} is not in a git repository; use --old instead`);
  if (roots.size > 1)
    throw new InputError("--base: the paths are in several git repositories; run the command for each");
  return root;
}

/** Without git, the repository is the folder that holds both the config file and the working directory. */
function rootOfSources({ file, sources }: Layout, hasBase: boolean): string | undefined {
  const configFolder = realpathSync(dirname(file));
  const root = rootOf(sources?.length ? configFolder : process.cwd());
  if (root === undefined && hasBase) throw new InputError("--base: this is not a git repository; use --old instead");
  if (root !== undefined || !existsSync(file)) return root;
  const above = (folder: string): string => (isUnder(folder, configFolder) ? folder : above(dirname(folder)));
  return sources?.length ? above(process.cwd()) : process.cwd();
}

/** The default branch, unless pre-commit names a ref. Its hooks also run before there is such a branch. */
export function defaultBaseFor(paths: readonly string[], env: NodeJS.ProcessEnv): string {
  if (env.PRE_COMMIT_FROM_REF) return env.PRE_COMMIT_FROM_REF;
  const root = paths.includes(STANDARD_INPUT_PATH) ? undefined : repositoryOf(nameOfPath(paths[0] ?? "."));
  const branch = root && new Git(root).defaultBranch();
  if (branch ?? env.PRE_COMMIT) return branch ?? "HEAD";
  const cause = root ? "git knows no default branch, main or master" : "this is not a git repository";
  throw new InputError(`there is no earlier state, because ${cause}; pass --base, --old or --kubeconfig`);
}

function kindsOf({ engine: { catalogue }, knownResources, isOpenKind, independentKinds }: ChangeSetting): OurKinds {
  const related = catalogue.related.filter(({ isIncidental }) => !isIncidental);
  const all = [...knownResources, ...catalogue.kinds.map(({ resource }) => resource), ...related];
  const resources = all.filter((resource) => resource !== everyKind);
  const named = patternFor(resources);
  return {
    includes: (object) => resources.some((resource) => isOfResource(object, resource)) || !!isOpenKind?.(object),
    named,
    wanted: all.includes(everyKind) ? /\bapiVersion\b/ : named,
    dependedOn:
      independentKinds && !all.includes(everyKind) ? patternForOthers(resources, independentKinds) : undefined,
  };
}

function exclusionFor({ file, exclude: ofConfig = [] }: Layout, { exclude = [] }: ChangeOptions): Exclusion {
  const lists = [
    { folder: ".", globs: exclude },
    { folder: dirname(file), globs: ofConfig },
  ];
  return exclusionOf(lists.filter(({ globs }) => globs.length > 0));
}

/** A config file that the base lacks, or that the change mends, says nothing about it. */
function layoutAt(tree: Tree, today: Layout): Layout {
  const { file } = today;
  const name = nameOfPath(file);
  // The base cannot have spent the approvals of a file outside the repository.
  if (!isUnder(tree.root, name)) return { ...today, approvals: undefined };
  try {
    return tree.typeOf(name) ? { ...readConfig(tree.pathOf(name)).layout, file } : { file };
  } catch (error) {
    if (error instanceof InputError) return { file };
    throw error;
  }
}

async function variablesFrom(path: string | undefined, setting: ChangeSetting): Promise<ChangeSetting["variables"]> {
  const problems: Problem[] = [];
  const source = path === undefined ? undefined : await readSource({ name: path, path }, setting, problems);
  refuseProblems(problems);
  return source && variablesIn(source);
}

export async function openSides(
  paths: readonly string[],
  options: ChangeOptions,
  setting: ChangeSetting,
  scratch: Scratch,
): Promise<Sides> {
  const { base: ref, exactBase = false, namespace, substitute, renderTimeout = DEFAULT_RENDER_SECONDS } = options;
  const { layout, env, showProgress } = setting;
  const root = paths.length > 0 ? rootOfPaths(paths, ref !== undefined) : rootOfSources(layout, ref !== undefined);
  const tree = workingTree(root ?? rootOf(process.cwd()) ?? parse(process.cwd()).root);
  const git = new Git(tree.root);
  const elsewhere = lazy(() => [...(options.data ?? []), ...(options.old ?? [])].map(nameOfPath));
  const common = {
    ...setting,
    namespace,
    kinds: kindsOf(setting),
    isReadElsewhere: (name: string) => elsewhere().some((each) => isUnder(each, name)),
    renderer: new Renderer(scratch, { env, showProgress, timeoutSeconds: renderTimeout }),
    remotes: lazy(() => git.settings(String.raw`^remote\..*\.(push)?url$`).map(([, url]) => url)),
    variables: await variablesFrom(substitute, setting),
    isExcluded: exclusionFor(layout, options),
  };
  const now = {
    tree,
    layout,
    reader: new TreeReader({ ...common, tree, locate: tree.locate, stdinFilename: options.stdinFilename }),
  };
  if (ref === undefined) return { now, before: undefined, isRepository: root !== undefined, isChanged: () => true };

  // With --from-ref, and before a push, pre-commit checks commits that are in HEAD already.
  const from = (ref === "HEAD" && env.PRE_COMMIT_FROM_REF) || ref;
  const base = treeAt(git.baseOf(from, exactBase), tree, scratch);
  const isChanged = (name: string): boolean => tree.contentIdOf(name) !== base.contentIdOf(name);
  const baseLayout = layoutAt(base, layout);
  const wasExcluded = exclusionFor(baseLayout, options);
  // A change can exclude a file, but not hide what it does to that file.
  const isExcluded = (path: string): boolean =>
    common.isExcluded(path) &&
    (wasExcluded(path) || (base.typeOf(resolve(path)) !== "folder" && !isChanged(resolve(path))));
  const variablesFile = substitute === undefined ? undefined : base.text(nameOfPath(substitute));
  const variables = variablesFile ? variablesIn(variablesFile) : common.variables;
  const reader = new TreeReader({ ...common, tree: base, locate: base.locate, isExcluded, variables });
  return { now, before: { tree: base, layout: baseLayout, reader }, isRepository: true, isChanged };
}
