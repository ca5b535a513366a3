// Versions as Cluster API reads them.
import type { SemVer } from "semver";
import parse from "semver/functions/parse.js";

/** Three numbers, with or without a leading `v`. */
export function fullVersion(text: string | undefined): SemVer | undefined {
  return (text === text?.trim() && parse(text)) || undefined;
}

/** This also reads `v1.34` and `1.034.0`. */
export function looseVersion(text: string): SemVer | undefined {
  const [, major, minor = "0", patch = "0", rest = ""] =
    /^v?(\d+)(?:\.(\d+)(?:\.(\d+)([+-].*)?)?)?$/.exec(text.trim()) ?? [];
  return fullVersion([major, minor, patch].map(Number).join(".") + rest);
}

/** As the webhooks store it. */
export function withPrefix(version: string): string {
  return version.startsWith("v") ? version : `v${version}`;
}
