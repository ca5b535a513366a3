// Versions as Gardener reads them: `22.04` and `v1.2` are versions too.
import type { SemVer } from "semver";
import parseSemver from "semver/functions/parse.js";
import isInRange from "semver/functions/satisfies.js";
import validRange from "semver/ranges/valid.js";
import { remembering } from "../../../engine/memoize.js";
import type { ExpirableVersion } from "../generated/types.js";

export type VersionState = "preview" | "supported" | "deprecated" | "expired" | "unavailable" | (string & {});

/** The state of one of a profile's Kubernetes or image versions at a time. */
export function versionStateAt(version: ExpirableVersion, time: Date): VersionState {
  const { lifecycle = [], classification = "supported", expirationDate } = version;
  const hasPassed = (date: string): boolean => Date.parse(date) < time.getTime();
  if (lifecycle.length === 0) return expirationDate && hasPassed(expirationDate) ? "expired" : classification;
  const stage = lifecycle.findLast(({ startTime }) => !startTime || hasPassed(startTime));
  return stage ? (stage.classification ?? "") : "unavailable";
}

/** Whether a new Shoot or pool can use it. Preview and deprecated versions are live. */
export function isLive(version: ExpirableVersion, time: Date): boolean {
  const state = versionStateAt(version, time);
  return state !== "expired" && state !== "unavailable";
}

/** Whether Gardener may have picked it for a Shoot by then. */
export function wasReleased(version: ExpirableVersion, time: Date): boolean {
  return !["preview", "unavailable"].includes(versionStateAt(version, time));
}

/** In milliseconds. Undefined if the profile gives no date. */
export function expiryOf({ lifecycle = [], expirationDate }: ExpirableVersion): number | undefined {
  const date =
    lifecycle.length > 0 ? lifecycle.find((stage) => stage.classification === "expired")?.startTime : expirationDate;
  return Date.parse(date ?? "") || undefined;
}

const THREE_PARTS = /^[^.]*\.[^.]*\.[^.]*$/;
const VERSION = /^v?(\d+)(\.\d+)?(\.\d+)?([-+].*)?$/;

const parse = remembering((text): SemVer | null => {
  const [, major = "", minor = ".0", patch = ".0", suffix = ""] = VERSION.exec(text) ?? [];
  return parseSemver(major + minor + patch + suffix, { loose: true });
});

/** Missing parts count as 0. Undefined for text that is not a version. */
export function parseVersion(text: string | undefined): SemVer | undefined {
  return text === undefined ? undefined : (parse(text) ?? undefined);
}

/** False if either is not a version. */
export function isBelow(version: string | undefined, other: string | undefined): boolean {
  const [left, right] = [parseVersion(version), parseVersion(other)];
  return left !== undefined && right !== undefined && left.compare(right) < 0;
}

/** Whether Gardener takes the version as it is written, and does not complete it. */
export function isFull(version: string | undefined): boolean {
  return version !== undefined && THREE_PARTS.test(version);
}

/** Undefined for a version that is written in full, or as its profile's entry has it. */
export function partsGiven(written: string, entry: ExpirableVersion | undefined): number | undefined {
  return written === "" || entry || isFull(written) ? undefined : written.split(".").length;
}

/** `1.33` for `1.33.4` and 2. */
export function shortened(version: string, parts: number | undefined): string {
  return parts === undefined ? version : version.split(".", parts).join(".");
}

/** As `isBelow`, but a version that could not be completed is compared only by the parts that it has. */
export function isCertainlyBelow(version: string | undefined, other: string | undefined): boolean {
  const [left = [], right = []] = [version, other].map((text) => text?.split("."));
  const parts = Math.min(left.length, right.length);
  return isBelow(left.slice(0, parts).join("."), right.slice(0, parts).join("."));
}

/** How many minors `to` is above `from`; 0 if either does not name a minor. */
export function minorsBetween(from: string | undefined, to: string | undefined): number {
  const [left, right] = [from, to].map((text) => (text?.includes(".") ? parseVersion(text) : undefined));
  return left && right && left.major === right.major ? right.minor - left.minor : 0;
}

/** The highest first. Entries that are not versions are dropped. */
export function highestFirst<V extends ExpirableVersion>(versions: readonly V[]): V[] {
  return versions
    .flatMap((entry) => {
      const parsed = parseVersion(entry.version);
      return parsed ? { entry, parsed } : [];
    })
    .sort((a, b) => b.parsed.compare(a.parsed))
    .map(({ entry }) => entry);
}

/** The versions that a partial one, such as `1.33`, `1` or an empty one, stands for. */
export function startingWith<V extends ExpirableVersion>(versions: readonly V[], partial: string): V[] {
  const parts = partial.split(".");
  const [major = "", minor = ""] = parts.length === 2 ? parts : parts.slice(0, 1);
  const fits = (part: string, number: number | undefined): boolean =>
    part === "" || (/^\d+$/.test(part) && Number(part) === number);
  return versions.filter(({ version }) => {
    const parsed = parseVersion(version);
    return fits(major, parsed?.major) && fits(minor, parsed?.minor);
  });
}

/** Gardener's ranges are npm's, plus commas for "and" and `!=`. Undefined if we cannot read the version or the range. */
export function satisfies(text: string | undefined, range: string): boolean | undefined {
  const version = parseVersion(text);
  if (!version) return undefined;
  const results = range.split("||").map((alternative) => {
    const excluded = Array.from(alternative.matchAll(/!=\s*([^\s,]+)/g), ([, other = ""]) => other);
    const rest = alternative.replace(/!=\s*[^\s,]+|,/g, " ");
    if (validRange(rest) === null) return undefined;
    return isInRange(version, rest) && !excluded.some((other) => isInRange(version, other));
  });
  return results.includes(undefined) ? undefined : results.includes(true);
}

/** `1.35` for `1.33.4` and 2. */
export function minorAfter(version: string | undefined, minors: number): string {
  const { major = 1, minor = 0 } = parseVersion(version) ?? {};
  return `${major}.${minor + minors}`;
}
