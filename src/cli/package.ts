import { readFileSync } from "node:fs";

type Package = Record<"name" | "version" | "description", string>;

export function readPackage(): Package {
  return JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8")) as Package;
}
