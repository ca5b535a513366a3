// `plan --expiring`: the versions that Gardener's maintenance will soon replace by force.
import type { ObjectReference } from "../../../engine/kube-object.js";
import type { Affected, Plan } from "../../../plan/outcome.js";
import type { WholeShootView } from "../server/kind.js";
import { describeVersion } from "../server/offer.js";
import { usedVersions } from "../server/used-entries.js";
import { expiryOf } from "../server/versions.js";

export function addExpiring(plan: Plan, shoots: Iterable<[ObjectReference, WholeShootView, ...unknown[]]>): void {
  const { expiring } = plan;
  if (!expiring) return;
  const unchecked: Affected[] = [];
  for (const [object, shoot] of shoots) {
    const { offer } = shoot;
    let isComplete = offer !== undefined;
    for (const used of usedVersions(shoot)) {
      const entry = offer?.entryOf(used);
      const expiry = entry && expiryOf(entry);
      isComplete &&= entry !== undefined;
      if (expiry === undefined || expiry > expiring.until.getTime()) continue;
      expiring.versions.push({ ...used, object, description: describeVersion(used), expires: new Date(expiry) });
    }
    if (!isComplete) unchecked.push({ object });
  }
  expiring.unchecked += unchecked.length;
  const message =
    "the expiry of these Shoots' versions is unknown: their profile is missing, or does not list a version";
  if (unchecked.length > 0) plan.notices.push({ message, affected: unchecked });
}
