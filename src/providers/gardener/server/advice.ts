// The phrases that several server rules share.
import { lastAppliedOf } from "../../../change/apply/last-applied.js";
import { counterpartFinder } from "../../../engine/entry-identity.js";
import type { FieldPath } from "../../../engine/field-path.js";
import type { Remedy } from "../../../engine/remedy.js";
import type { Violation } from "../../../engine/rule.js";
import { nearest, oneOf, show } from "../../../engine/wording.js";
import { isKnown, writtenAt } from "../../../engine/written.js";
import { isDnsLabel } from "../../formats/kubernetes-names.js";
import type { ExpirableVersion } from "../generated/types.js";
import type { WholeShootView } from "./kind.js";
import type { VersionKey } from "./offer.js";
import { isLive, partsGiven, shortened, versionStateAt } from "./versions.js";

/** A single suggestion if exactly one value is nearest, and otherwise the list. */
export function suggest(found: string, allowed: readonly string[], otherwise = "add it to the profile"): string {
  if (allowed.length === 0) return otherwise;
  const meant = nearest(found, allowed);
  const isOnlyNearest = meant !== undefined && meant === nearest(found, allowed.toReversed());
  return isOnlyNearest ? `did you mean ${show(meant)}?` : `use ${oneOf(allowed, found)}`;
}

/** Lists the live versions: first those that start like `found`, and previews last. */
export function suggestVersion(found: string, versions: readonly ExpirableVersion[], now: Date): string {
  const parts = found.replace(/^v/, "").split(".", 3);
  const rank = (entry: ExpirableVersion): number => {
    const own = entry.version?.split(".") ?? [];
    const shared = [...parts, undefined].findIndex((part, index) => part === undefined || part !== own[index]);
    return 2 * shared - (versionStateAt(entry, now) === "preview" ? 1 : 0);
  };
  const live = versions.filter((entry) => isLive(entry, now)).sort((a, b) => rank(b) - rank(a));
  return live.length === 0
    ? "add a version that fits to the profile"
    : `use ${oneOf(live.map(({ version = "" }) => version))}`;
}

/** Why a version is not live, to follow its name. */
export function whyNotLive(version: ExpirableVersion, now: Date): string {
  if (versionStateAt(version, now) === "unavailable") return "is not available yet";
  const day = version.expirationDate?.slice(0, "YYYY-MM-DD".length);
  return day ? `expired on ${day}` : "has expired";
}

/** The version, and what the manifest says if Gardener completes that to it. */
export function showVersion(shoot: WholeShootView, path: FieldPath, version: string | undefined): string {
  const written = writtenAt(shoot, path);
  if (written === version) return show(version);
  return `${show(version)} (Gardener's choice for ${written ? show(written) : "an omitted version"})`;
}

/** For a version below the stored one. Undefined unless that is known to run, and is not the earlier manifest's own. */
export function overtaken(old: WholeShootView, path: FieldPath, stored: string | undefined): string | undefined {
  if (!isKnown(old, path) || writtenAt(old, path) === stored) return undefined;
  return `the cluster already runs ${show(stored)}, probably because Gardener's maintenance has updated it`;
}

/** For an overtaken version. Undefined if the last apply had the stored one: then the manifest was lowered on purpose. */
export function catchUp(
  shoot: WholeShootView,
  old: WholeShootView,
  path: FieldPath,
  stored: VersionKey,
): Remedy | undefined {
  const [written, applied] = [writtenAt(shoot, path), lastAppliedOf(old.object)];
  if (typeof written !== "string" || stored.version === undefined) return undefined;
  if (applied && counterpartFinder(shoot.object, applied)(path)?.there === stored.version) return undefined;
  const value = shortened(stored.version, partsGiven(written, shoot.offer?.entryOf({ ...stored, version: written })));
  return value === written ? undefined : { type: "set", value };
}

/** For a required name. `subject` is such as "pool name". */
export function checkDnsLabel(subject: string, name: string, longest: number, path: FieldPath): Violation[] {
  if (isDnsLabel(name) && name.length <= longest) return [];
  const allowed = `up to ${longest} lower-case letters, digits and "-", with a letter or digit at both ends`;
  if (name === "") return [{ path, message: `the ${subject} is required; use ${allowed}` }];
  const problem = name.length > longest ? `has ${name.length} characters` : "is not valid";
  return [{ path, message: `${subject} ${show(name)} ${problem}; use ${allowed}` }];
}
