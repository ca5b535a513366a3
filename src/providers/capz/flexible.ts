import parseVersion from "semver/functions/parse.js";
import { show } from "../../engine/wording.js";

const OLDEST_VERSION = "1.26.0";
const VERSION = /^v?(\d+)(\.\d+)?(\.\d+)?([-+]\S*)?$/;

/** Whether Azure's cloud provider of this Kubernetes version can find the members of a Flexible scale set. */
export function supportsFlexible(version = ""): boolean {
  const [, major, minor = ".0", patch = ".0", suffix = ""] = VERSION.exec(version) ?? [];
  const parsed = major === undefined ? null : parseVersion(major + minor + patch + suffix);
  return parsed !== null && parsed.compare(OLDEST_VERSION) >= 0;
}

export function showVersion(version: string | undefined): string {
  return version ? `version ${show(version)}` : "no version";
}
