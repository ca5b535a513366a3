// An Argo CD ApplicationSet with list and git generators.
import { posix } from "node:path";
import picomatch from "picomatch";
import { childOf, isList, stringAt, valueAt, type JsonObject } from "../../engine/json.js";
import { TemplateError } from "../../go-template/index.js";
import { locatedAt, locatedItems, locatedWith, merged, placedAt, type Located } from "../located.js";
import { traitsOfPath } from "../source.js";
import { dialectOf, filled, normalized, type Dialect } from "./application-template.js";
import { application } from "./application.js";
import {
  isThisRepository,
  specText,
  unreadablePart,
  type DeployedPart,
  type Deployer,
  type FollowSetting,
} from "./deployer.js";

/** The parameters of one Application, and the file that they come from. */
interface Generated {
  readonly parameters: Located;
  readonly file?: string;
}

/** Go templates get a map, and plain ones a parameter for each of its keys. */
function pathParameters(folder: string, filename: string | undefined, git: Located, dialect: Dialect): Located {
  const [basename, segments] = [posix.basename(folder), folder.split("/")];
  const names = {
    basename,
    basenameNormalized: normalized(basename),
    filename,
    filenameNormalized: filename && normalized(filename),
  };
  const prefix = stringAt(git.value, ["pathParamPrefix"]);
  if (dialect.go) {
    const path = { ...names, path: folder, segments };
    return placedAt(git, prefix ? { [prefix]: { path } } : { path });
  }
  const start = prefix ? `${prefix}.path` : "path";
  const flat: JsonObject = { [start]: folder };
  for (const [key, value] of Object.entries(names)) flat[`${start}.${key}`] = value;
  for (const [index, segment] of segments.entries()) flat[`${start}[${index}]`] = segment;
  return placedAt(git, flat);
}

/** An exclusion wins over any other pattern. */
function matching(
  paths: Iterable<string>,
  patterns: readonly Located[],
  options: picomatch.PicomatchOptions,
): string[] {
  const [included, excluded] = [false, true].map((exclude) => {
    const globs = patterns.filter(({ value }) => (childOf(value, "exclude") === true) === exclude);
    return picomatch(
      globs.flatMap(({ value }) => stringAt(value, ["path"]) || []),
      { nonegate: true, ...options },
    );
  });
  return [...paths].filter((path) => included?.(path) && !excluded?.(path)).sort();
}

function gitParameters(git: Located, dialect: Dialect, { tree }: FollowSetting): Generated[] {
  const files = tree.listing().files.map((name) => tree.fromRoot(name));
  const folders = new Set(
    files.flatMap((path) => traitsOfPath(posix.dirname(path))).filter((path) => !/(?:^|\/)\./.test(path)),
  );
  // A star in a pattern for files also matches slashes.
  const fromFiles = matching(files, locatedItems(git, "files"), { bash: true, dot: true }).flatMap((path) => {
    const name = tree.nameFrom(tree.root, path) ?? "";
    const [content = placedAt(git, {})] = tree.documents(name);
    if (tree.documents(name).length === 0 && /^[^#\s]/m.test(tree.text(name)?.text ?? "x")) {
      throw new TemplateError("unsupported", "a file of parameters cannot be read");
    }
    const place = pathParameters(posix.dirname(path), posix.basename(path), git, dialect);
    const entries = isList(content.value) ? locatedItems(content) : [content];
    return entries.map((each) => ({ parameters: merged(each, place), file: tree.realName(name) }));
  });
  const fromFolders = matching(folders, locatedItems(git, "directories"), {}).map((folder) => ({
    parameters: pathParameters(folder, undefined, git, dialect),
  }));
  return [...fromFolders, ...fromFiles].map(({ parameters, ...origin }) => {
    const values = filled(locatedAt(git, "values"), parameters, dialect);
    return { ...origin, parameters: merged(parameters, locatedWith(new Map([["values", values]]), values)) };
  });
}

/** Undefined for a generator that we do not follow. */
function partsOf(generator: Located, set: Deployer, setting: FollowSetting): DeployedPart[] | undefined {
  const isPreserved = valueAt(set.value, ["spec", "syncPolicy", "preserveResourcesOnDeletion"]) === true;
  const dialect = dialectOf(set);
  const [list, git] = [locatedAt(generator, "list"), locatedAt(generator, "git")];
  const isFollowed = list.value
    ? !childOf(list.value, "elementsYaml")
    : isThisRepository(stringAt(git.value, ["repoURL"]), setting);
  if (!isFollowed || childOf(generator.value, "selector") || specText(set, "templatePatch")) return undefined;
  const template = merged(locatedAt(set, "spec", "template"), locatedAt(list.value ? list : git, "template"));
  try {
    const generated: Generated[] = list.value
      ? locatedItems(list, "elements").map((parameters) => ({ parameters }))
      : gitParameters(git, dialect, setting);
    return generated.flatMap(({ parameters, file }) => {
      const made = filled(template, parameters, dialect);
      const name = stringAt(made.value, ["metadata", "name"]) ?? "";
      const parts = application({ ...made, kind: "Application", namespace: set.namespace, name }, setting, {
        name: set.name,
        isPreserved,
      });
      return file === undefined
        ? parts
        : parts.map((part) => ({ ...part, build: { ...part.build, inputs: new Set([...part.build.inputs, file]) } }));
    });
  } catch (error) {
    if (error instanceof TemplateError) return undefined;
    throw error;
  }
}

/** The files that a git generator matches, at any depth of a matrix or merge generator. */
function generatorFiles(generator: Located, setting: FollowSetting): Located[] {
  const { tree } = setting;
  const nested = ["matrix", "merge"].flatMap((type) => locatedItems(generator, type, "generators"));
  const patterns = ["files", "directories"].flatMap((field) => locatedItems(generator, "git", field));
  const paths = patterns.length > 0 ? tree.listing().files.map((name) => tree.fromRoot(name)) : [];
  const under = patterns.flatMap((each) => [
    each,
    placedAt(each, { ...(each.value as object), path: `${stringAt(each.value, ["path"]) ?? ""}/**` }),
  ]);
  const own = matching(paths, under, { bash: true, dot: true }).map((path) => {
    const name = tree.nameFrom(tree.root, path) ?? "";
    return { value: [path, tree.text(name)?.text], positionOf: () => tree.startOf(name) };
  });
  return [...own, ...nested.flatMap((each) => generatorFiles(each, setting))];
}

export function applicationSet(set: Deployer, setting: FollowSetting): DeployedPart[] {
  const template = locatedAt(set, "spec", "template");
  return locatedItems(set, "spec", "generators").flatMap((generator) => {
    const followed = partsOf(generator, set, setting);
    if (followed) return followed;
    const parts = [generator, template, locatedAt(set, "spec", "templatePatch"), ...generatorFiles(generator, setting)];
    const description = {
      path: specText(template, "source", "path"),
      namespace: specText(template, "destination", "namespace"),
      names: [specText(template, "source", "chart")],
      values: parts.map(({ value }) => value),
    };
    return unreadablePart(
      set,
      { ...description, origin: "a generator or template that this release cannot follow", parts },
      setting,
    );
  });
}
