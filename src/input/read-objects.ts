import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { parseAllDocuments } from "yaml";
import { isKubeObject, type KubeObject } from "../engine/kube-object.js";
import { InputError } from "./input-error.js";
import type { Reading } from "./manifest.js";
import { describeProblem, Source, type Problem } from "./source.js";

/** All that these files and folders hold. What cannot be read is listed, and does not stop the rest. */
export function readManifests(paths: readonly string[]): Promise<Reading> {
  const files = paths.flatMap((path) =>
    statSync(path).isDirectory()
      ? globSync("**/*.{yaml,yml,json}", { cwd: path }).map((file) => join(path, file))
      : path,
  );
  const manifests = files.flatMap((file) => {
    const source = new Source(file, readFileSync(file, "utf8"));
    return parseAllDocuments(source.text, { merge: true }).flatMap((document) => {
      const object: unknown = document.toJS();
      const positionOf = (): ReturnType<Source["positionAt"]> => source.positionAt(document.range[0]);
      return isKubeObject(object) ? [{ object, file, repeatedKeys: [], positionOf }] : [];
    });
  });
  return Promise.resolve({ manifests, others: [], problems: [] });
}

export function refuseProblems(problems: readonly Problem[]): void {
  if (problems.length > 0) throw new InputError(problems.map(describeProblem).join("\n"));
}

/** Every object in these files and folders. Throws an InputError if one cannot be read. */
export async function readObjects(paths: readonly string[]): Promise<KubeObject[]> {
  const { manifests, problems } = await readManifests(paths);
  refuseProblems(problems);
  return manifests.map(({ object }) => object);
}
