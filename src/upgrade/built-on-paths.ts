// Paths are read as plain files. A kustomization may build further objects from them, which an edit changes too.
import { basename, resolve } from "node:path";
import type { Changes, GivenObject } from "../change/change.js";
import { objectsOf } from "../edit/field-edit.js";
import { InputError } from "../engine/input-error.js";
import { sameJson } from "../engine/json.js";
import { nameOf, namespaceOf, referenceTo, type KubeObject } from "../engine/kube-object.js";
import { groupBy } from "../engine/lists.js";
import { workingTree } from "../repository/checkout.js";
import { rootOf } from "../repository/git.js";
import { KUSTOMIZATION_FILES } from "../repository/kustomize/kustomization.js";

/** A kustomization may have given it labels, and a namespace if it had none. */
function isSameObject(written: KubeObject, built: KubeObject): boolean {
  const { namespace = namespaceOf(built) } = referenceTo(written);
  return namespace === namespaceOf(built) && sameJson(written.spec, built.spec);
}

/** The repository's objects, but for those that the paths hold too. */
export async function builtOnPaths(
  paths: readonly string[],
  changes: Changes,
  readRepository: () => Promise<Changes>,
  warn: (message: string) => void,
): Promise<GivenObject[]> {
  const root = rootOf(process.cwd());
  if (root === undefined || !paths.some((path) => rootOf(resolve(path)) === root)) return [];
  const { files } = workingTree(root).listing();
  if (!files.some((name) => KUSTOMIZATION_FILES.includes(basename(name)))) return [];
  const inPaths = groupBy(objectsOf(changes), ({ object }) => nameOf(object));
  const isInPaths = ({ manifest: { object } }: GivenObject): boolean =>
    inPaths.get(nameOf(object))?.some(({ manifest }) => isSameObject(manifest.object, object)) ?? false;
  try {
    return objectsOf(await readRepository()).filter((given) => !isInPaths(given));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    warn(`it is not known whether a kustomization builds on these paths: ${error.message}`);
    return [];
  }
}
