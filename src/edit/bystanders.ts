// The objects outside the input that its files may supply too: a kustomization may build on a path, or be excluded.
import { basename, resolve } from "node:path";
import type { Changes, GivenObject } from "../change/change.js";
import { InputError } from "../engine/input-error.js";
import { sameJson } from "../engine/json.js";
import { nameOf, namespaceOf, referenceTo, type KubeObject } from "../engine/kube-object.js";
import { groupBy } from "../engine/lists.js";
import { workingTree } from "../repository/checkout.js";
import { rootOf } from "../repository/git.js";
import { KUSTOMIZATION_FILES } from "../repository/kustomize/kustomization.js";
import { objectsOf } from "./field-edit.js";

/** What a command has read, and how to read it again. */
export interface EditedInput {
  readonly paths: readonly string[];
  /** Whether `--exclude` leaves out a part of the repository. */
  readonly hasExclusions: boolean;
  /** Whether the command's flags choose an object with this namespace and these labels. */
  readonly isSelected?: (object: KubeObject) => boolean;
  readAgain(): Promise<Changes>;
  /** Without the paths and `--exclude`. */
  readRepository(): Promise<Changes>;
  warn(message: string): void;
}

/** A kustomization may have given it labels, and a namespace if it had none. */
function isSameObject(written: KubeObject, built: KubeObject): boolean {
  const { namespace = namespaceOf(built) } = referenceTo(written);
  return namespace === namespaceOf(built) && sameJson(written.spec, built.spec);
}

function mayBeBuiltOn(paths: readonly string[]): boolean {
  const root = rootOf(process.cwd());
  if (root === undefined || !paths.some((path) => rootOf(resolve(path)) === root)) return false;
  const { files } = workingTree(root).listing();
  return files.some((name) => KUSTOMIZATION_FILES.includes(basename(name)));
}

function inputTest({ paths, isSelected }: EditedInput, changes: Changes): (given: GivenObject) => boolean {
  if (paths.length === 0) {
    const read = new Set(objectsOf(changes).map(({ source }) => source?.key));
    return ({ source }) => read.has(source?.key);
  }
  const byName = groupBy(objectsOf(changes), ({ object }) => nameOf(object));
  return ({ manifest: { object, file }, source }) => {
    const twins = byName.get(nameOf(object))?.filter(({ manifest }) => isSameObject(manifest.object, object)) ?? [];
    const isPathItself =
      !source?.build.mentions && twins.some(({ manifest }) => resolve(manifest.file) === resolve(file));
    return isPathItself || (twins.length > 0 && (isSelected?.(object) ?? true));
  };
}

export async function bystandersOf(input: EditedInput, changes: Changes): Promise<GivenObject[]> {
  if (!(input.paths.length > 0 ? mayBeBuiltOn(input.paths) : input.hasExclusions)) return [];
  const isInInput = inputTest(input, changes);
  try {
    return objectsOf(await input.readRepository()).filter((given) => !isInInput(given));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    input.warn(`it is not known whether another source builds on these files: ${error.message}`);
    return [];
  }
}
