import { sameJson } from "../../../../engine/json.js";
import { denyInEveryPreset } from "../../../../engine/levels.js";
import { defineServerRule, type ServerRule } from "../../../../engine/rule.js";
import { count, show } from "../../../../engine/wording.js";
import { specPath } from "../../paths.js";
import { anyShoot, type WholeShootView } from "../kind.js";

const path = specPath.child("controlPlane", "zones");

function survivesAZone({ spec }: WholeShootView): boolean {
  return spec.controlPlane?.highAvailability?.failureTolerance?.type === "zone";
}

function problemWith(
  zones: readonly string[],
  shoot: WholeShootView,
  old: WholeShootView | undefined,
): string | undefined {
  const before = old?.spec.controlPlane?.zones ?? [];
  const { offer } = shoot;
  if (before.length === 0 && offer && !offer.spec.controlPlane?.allowZonePinning)
    return `profile ${show(offer.name)} does not let a Shoot choose these zones; remove them, or set controlPlane.allowZonePinning there`;
  if (old && !sameJson(zones, before)) {
    if (before.length === 0) return "the zones can be chosen only when the Shoot is created; remove them";
    const isSpreading = survivesAZone(shoot) && !survivesAZone(old) && before.every((zone) => zones.includes(zone));
    if (!isSpreading)
      return `the zones cannot change from ${show(before)} to ${show(zones)}; restore them, or remove them all`;
  }
  const [found, needed] = [new Set(zones).size, survivesAZone(shoot) ? 3 : 1];
  if (found === needed) return undefined;
  return `the control plane has ${count(found, "zone")}; name three with the failure tolerance "zone", and otherwise one`;
}

export const controlPlaneZones: ServerRule = defineServerRule({
  id: "gardener/control-plane-zones",
  kinds: [anyShoot],
  levels: denyInEveryPreset,
  summary:
    "The control plane's zones are chosen at creation, if the profile allows it: one, or three to survive a zone.",
  why: "The control plane's volumes cannot move. Zones can only be added together with the failure tolerance zone.",
  fix: "Remove spec.controlPlane.zones, and Gardener chooses them.",
  example: { base: "valid/openstack-shoot", change: { "/spec/controlPlane/zones": ["a"] } },
  *check(shoot, old) {
    const zones = shoot.spec.controlPlane?.zones ?? [];
    const message = zones.length > 0 && problemWith(zones, shoot, old);
    if (message) yield { path, message };
  },
});
