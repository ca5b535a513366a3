import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { show } from "../../../../engine/wording.js";
import { specPath } from "../../paths.js";
import { anyShoot } from "../kind.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const TIME = /^([01]\d|2[0-3])([0-5]\d)([0-5]\d)(?:[.,]\d+)?([+-])([01]\d|2[0-4])([0-5]\d|60)$/;
const windowPath = specPath.child("maintenance", "timeWindow");

/** In UTC. The offset can move them out of the day. */
function secondsFromMidnight(text = ""): number | undefined {
  const match = TIME.exec(text);
  if (!match) return undefined;
  const [, hours, minutes, seconds, sign, offsetHours, offsetMinutes] = match;
  const offset = Number(offsetHours) * HOUR + Number(offsetMinutes) * MINUTE;
  return Number(hours) * HOUR + Number(minutes) * MINUTE + Number(seconds) + (sign === "+" ? -offset : offset);
}

export const maintenanceWindow: ServerRule = defineServerRule({
  id: "gardener/maintenance-window",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary: "The maintenance window is written as HHMMSS+HHMM, and lasts from 30 minutes to 6 hours.",
  why: "Gardener updates versions and images in that window.",
  fix: 'Write both ends with their offset from UTC, such as "220000+0100" and "230000+0100".',
  example: {
    base: "valid/openstack-shoot",
    change: { "/spec/maintenance/timeWindow": { begin: "22:00", end: "23:00" } },
  },
  *check({ spec }, old) {
    const window = spec.maintenance?.timeWindow;
    // An apply merges an empty window into the one that Gardener chose, which an earlier file does not show.
    if (!window || (old && !old.spec.maintenance?.timeWindow && (window.begin ?? window.end) === undefined)) return;
    for (const field of ["begin", "end"] as const) {
      const text = window[field];
      if (secondsFromMidnight(text) !== undefined) continue;
      const problem = text === undefined ? "is required" : `${show(text)} is not valid`;
      yield {
        path: windowPath.child(field),
        message: `${field} ${problem}; use HHMMSS and the offset from UTC, such as "220000+0100"`,
      };
    }
    const [begin, end] = [secondsFromMidnight(window.begin), secondsFromMidnight(window.end)];
    if (begin === undefined || end === undefined) return;
    const length = (((end - begin) % DAY) + DAY) % DAY || DAY;
    if (length >= 30 * MINUTE && length <= 6 * HOUR) return;
    const lasts = `${Math.floor(length / HOUR)} h ${Math.floor((length % HOUR) / MINUTE)} min`;
    yield {
      path: windowPath,
      message: `the window from ${show(window.begin)} to ${show(window.end)} lasts ${lasts}; make it between 30 minutes and 6 hours`,
    };
  },
});
