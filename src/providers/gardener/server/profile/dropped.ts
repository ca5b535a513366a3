// Gardener drops expired versions from a new CloudProfile, and new expired versions from a NamespacedCloudProfile.
// It does so before it validates, so a mistake in such an entry is not refused.
import type { FieldPath } from "../../../../engine/field-path.js";
import { valueAt } from "../../../../engine/json.js";
import type { View } from "../../../../engine/kind.js";
import type { Rule, ServerRule, Violation } from "../../../../engine/rule.js";
import { cloudProfiles, namespacedCloudProfiles } from "../../resources.js";
import type { ExpirableVersion } from "../../generated/types.js";
import { offerOfSpec } from "../offer.js";
import { isLive, versionStateAt } from "../versions.js";
import type { WholeProfileView } from "./kinds.js";

function droppedEntries(
  profile: Pick<WholeProfileView, "spec" | "isNamespaced" | "circumstances">,
  old: Pick<WholeProfileView, "spec"> | undefined,
): Set<object> {
  const { spec, isNamespaced, circumstances } = profile;
  if (old && !isNamespaced) return new Set();
  const [now, stored] = [circumstances.now(), old && offerOfSpec(old.spec)];
  const isDropped = (entry: ExpirableVersion, image?: string): boolean => {
    if (image !== undefined && !isNamespaced) return versionStateAt(entry, now) === "expired";
    return !isLive(entry, now) && !stored?.entryOf({ image, version: entry.version });
  };
  const dropped = new Set<object>(spec.kubernetes?.versions?.filter((entry) => isDropped(entry)));
  for (const image of spec.machineImages ?? []) {
    const { name = "", versions = [], updateStrategy } = image;
    for (const entry of versions) if (isDropped(entry, name)) dropped.add(entry);
    if (isNamespaced && !updateStrategy && versions.every((entry) => dropped.has(entry))) dropped.add(image);
  }
  return dropped;
}

function isIn(dropped: ReadonlySet<unknown>, view: View, path: FieldPath | undefined): boolean {
  return path !== undefined && (dropped.has(valueAt(view.object, path.segments)) || isIn(dropped, view, path.parent));
}

function asDropped(violation: Violation): Violation {
  const message = `${violation.message} (allowed for now, because Gardener drops a new version that has expired)`;
  return { ...violation, message, warnOnly: true };
}

/** The rule judges the profile without the dropped entries. What only they cause is a warning. */
export function afterDropping(rule: ServerRule): ServerRule {
  const keyOf = ({ path, message }: Violation): string => `${path.toString()} ${message}`;
  function* check(profile: WholeProfileView, old?: WholeProfileView): Generator<Violation> {
    const run = (view: WholeProfileView): Iterable<Violation> => rule.check?.(view, old) ?? [];
    const dropped = droppedEntries(profile, old);
    const reported = new Set<string>();
    for (const violation of run({ ...profile, dropped })) {
      if (isIn(dropped, profile, violation.path)) continue;
      reported.add(keyOf(violation));
      yield violation;
    }
    for (const violation of dropped.size > 0 ? run(profile) : []) {
      if (violation.warnOnly || reported.has(keyOf(violation))) continue;
      yield asDropped(violation);
    }
  }
  return { ...rule, check };
}

/** No webhook gets to see a dropped version. So in a manifest, a provider's rule only warns about one. */
export function sparingDropped(rule: Rule): Rule {
  const isForProfiles = rule.kinds.some(
    ({ resource }) => resource === cloudProfiles || resource === namespacedCloudProfiles,
  );
  if (!isForProfiles || rule.isServerRule || rule.reportsFaults || !rule.check) return rule;
  const check = (view: View<Partial<Pick<WholeProfileView, "spec">>>): Iterable<Violation> => {
    const { object, written, circumstances } = view;
    const violations = rule.check?.(view) ?? [];
    if (!written || !object.spec?.machineImages) return violations;
    const isNamespaced = written.kind === namespacedCloudProfiles.kind;
    const profile = { spec: object.spec, isNamespaced, circumstances };
    // In an update, any version may be a stored one. That leaves only an image without versions.
    const dropped = droppedEntries(profile, circumstances.isUpdate ? profile : undefined);
    if (dropped.size === 0) return violations;
    return Array.from(violations, (each) => (isIn(dropped, view, each.path) ? asDropped(each) : each));
  };
  return { ...rule, check };
}
