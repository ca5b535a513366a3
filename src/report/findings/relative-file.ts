import { isAbsolute, relative, resolve, sep } from "node:path";

/** A file as CI systems match it: from the working directory, with forward slashes. One outside it is absolute. */
export function relativeFile(file: string): string {
  const path = relative(".", file);
  return path.split(sep)[0] === ".." || isAbsolute(path) ? resolve(file) : path.replaceAll(sep, "/");
}
