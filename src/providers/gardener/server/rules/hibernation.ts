import { distance } from "fastest-levenshtein";
import type { FieldPath } from "../../../../engine/field-path.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { itemsOf, repeatDetector } from "../../../../engine/lists.js";
import { defineServerRule, type ServerRule, type Violation } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { specPath } from "../../paths.js";
import { cronProblem } from "../cron.js";
import { anyShoot, type WholeShootView } from "../kind.js";
import { isEncryptionRollingOut, isHibernated, knownStatus } from "../status.js";
import { isTimeZone } from "../time-zones.js";

function checkLocation(location: string | undefined, path: FieldPath): Violation[] {
  if (location === undefined || isTimeZone(location)) return [];
  const known = ["UTC", ...Intl.supportedValuesOf("timeZone")];
  const text = location.toLowerCase();
  const meant = known.find(
    (zone) => zone.toLowerCase().endsWith(`/${text}`) || distance(zone.toLowerCase(), text) <= 1,
  );
  const advice = meant === undefined ? 'use an IANA name, such as "Europe/Berlin"' : `did you mean ${show(meant)}?`;
  return [{ path, message: `location ${show(location)} is not a time zone; ${advice}` }];
}

function obstacleToHibernation(old: WholeShootView): string | undefined {
  const status = knownStatus(old);
  if (!status) return undefined;
  const { etcdEncryptionKey, serviceAccountKey } = status.credentials?.rotation ?? {};
  if ([etcdEncryptionKey, serviceAccountKey].some((key) => /^(Preparing|Completing)/.test(key?.phase ?? "")))
    return "a key is being rotated";
  if (status.constraints?.some(({ type, status: value }) => type === "HibernationPossible" && value !== "True"))
    return "its constraint HibernationPossible is not met";
  return isEncryptionRollingOut(old, status) ? "a change of the encrypted resources is not in effect yet" : undefined;
}

export const hibernation: ServerRule = defineServerRule({
  id: "gardener/hibernation",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary:
    "Each hibernation schedule has a start or an end in cron syntax, and a known time zone. No cron text is used twice. A hibernated Shoot does not become highly available, and a Shoot is not hibernated during a key rotation.",
  why: "Gardener could not tell when to hibernate or wake the cluster.",
  fix: 'Use five fields, such as "0 20 * * 1-5". Weekdays are 0 to 6, and the time zone goes in location.',
  example: { base: "valid/openstack-shoot", change: { "/spec/hibernation/schedules": [{ start: "0 20 * * 1-7" }] } },
  *check({ spec }) {
    const isRepeated = repeatDetector();
    for (const [schedule, path] of itemsOf(spec.hibernation?.schedules, specPath.child("hibernation", "schedules"))) {
      if (schedule.start === undefined && schedule.end === undefined) {
        yield {
          path,
          message: "the schedule has neither start nor end; add one, or remove the schedule",
          needs: [path],
        };
      }
      for (const field of ["start", "end"] as const) {
        const text = schedule[field];
        if (text === undefined) continue;
        const problem =
          cronProblem(text) ?? (isRepeated(text) ? "the schedules have it already; remove one" : undefined);
        if (problem) yield { path: path.child(field), message: `${field} ${show(text)} is not allowed: ${problem}` };
      }
      yield* checkLocation(schedule.location, path.child("location"));
    }
  },
  *checkUpdate(shoot, old) {
    const { spec } = shoot;
    const obstacle = spec.hibernation?.enabled && !old.spec.hibernation?.enabled && obstacleToHibernation(old);
    if (obstacle)
      yield {
        path: specPath.child("hibernation", "enabled"),
        message: `the Shoot cannot be hibernated while ${obstacle}; try again later`,
      };
    if (!isHibernated(shoot, old) || !spec.controlPlane?.highAvailability || old.spec.controlPlane?.highAvailability)
      return;
    yield {
      path: specPath.child("controlPlane", "highAvailability", "failureTolerance", "type"),
      message: "a hibernated Shoot cannot become highly available; wake it up in an earlier update",
    };
  },
});
