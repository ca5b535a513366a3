import { edited } from "../../../support/examples.js";
import { alicloudProfile, testServerRule } from "./landscape.js";

const ZONES = "/spec/controlPlane/zones";
const HIGHLY_AVAILABLE = { "/spec/controlPlane/highAvailability/failureTolerance/type": "zone" };
const context = [edited(alicloudProfile(), { "/spec/controlPlane/allowZonePinning": true })];
const deny = ["spec.controlPlane.zones"];
const one = { [ZONES]: ["a"] };

testServerRule("control-plane-zones", [
  { name: "one zone", context, change: one },
  { name: "three that survive a zone", context, change: { ...HIGHLY_AVAILABLE, [ZONES]: ["a", "b", "c"] } },
  { name: "one that should survive a zone", context, change: { ...HIGHLY_AVAILABLE, ...one }, deny },
  { name: "two", context, change: { [ZONES]: ["a", "b"] }, deny },
  {
    name: "a profile that does not allow it",
    change: one,
    deny,
    message: `profile "openstack" does not let a Shoot choose these zones; remove them, or set controlPlane.allowZonePinning there`,
  },
  { name: "kept after the profile has withdrawn it", before: one, change: { "/spec/purpose": "testing" } },
  { name: "added later", context, before: {}, change: one, deny },
  { name: "changed", context, before: one, change: { [ZONES]: ["b"] }, deny },
  { name: "removed", before: one, change: { [ZONES]: null } },
  { name: "spread", before: one, change: { ...HIGHLY_AVAILABLE, [ZONES]: ["b", "a", "c"] } },
  { name: "spread without the old one", before: one, change: { ...HIGHLY_AVAILABLE, [ZONES]: ["b", "c", "d"] }, deny },
]);
