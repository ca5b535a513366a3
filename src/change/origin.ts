// Where an object comes from, for the digest of a plan. Unlike a source's label, it does not depend on the other sources.
import { relative, sep } from "node:path";
import { canonicalJson } from "../engine/json.js";
import { STANDARD_INPUT } from "../input/source.js";
import { rootOf } from "../repository/git.js";
import type { Source } from "../repository/source.js";
import { isUnder } from "../repository/tree.js";
import type { Pair } from "./pair-objects.js";
import { nameOfPath } from "./sides.js";

/** Undefined outside a repository, where a file is often rendered under a name that changes. */
function pathInRepository(file: string): string | undefined {
  if (file === STANDARD_INPUT) return undefined;
  const [name, around] = [nameOfPath(file), rootOf(process.cwd())];
  const root = around !== undefined && isUnder(around, name) ? around : rootOf(name);
  return root && relative(root, name).replaceAll(sep, "/");
}

function isPlain({ build, deployment, variables, namespace }: Source): boolean {
  return !build.mentions && !deployment && !variables && namespace === undefined;
}

/** A plain file stands for itself, whether it was found, listed or passed as a path. */
export function originOf({ source, manifest, oldFile }: Pair): string | undefined {
  if (!source) return undefined;
  if (!isPlain(source)) return canonicalJson([source.key, source.target?.id, source.traits.toSorted()]);
  const file = manifest?.file ?? oldFile;
  return (file && pathInRepository(file)) ?? (source.key || undefined);
}
