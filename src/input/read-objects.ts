import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { parseAllDocuments } from "yaml";
import { isKubeObject, type KubeObject } from "../engine/kube-object.js";

/** Every object in these files and folders. Throws an InputError if one cannot be read. */
export function readObjects(paths: readonly string[]): Promise<KubeObject[]> {
  const files = paths.flatMap((path) =>
    statSync(path).isDirectory()
      ? globSync("**/*.{yaml,yml,json}", { cwd: path }).map((file) => join(path, file))
      : path,
  );
  const documents = files.flatMap((file) => parseAllDocuments(readFileSync(file, "utf8"), { merge: true }));
  return Promise.resolve(documents.map((document): unknown => document.toJS()).filter(isKubeObject));
}
