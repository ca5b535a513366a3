import type { Rule } from "../../../engine/rule.js";
import { immutable, zeroAsUnset } from "../../gardener/frozen.js";
import { controlPlanePath } from "../../gardener/paths.js";
import { gcp } from "../kinds.js";

export const controlPlaneZoneImmutable: Rule = gcp.shootRule({
  id: "gcp/control-plane-zone-immutable",
  summary: "The control plane's zone cannot change.",
  why: "The provider cannot move a cluster to another zone.",
  fix: "Restore the zone.",
  example: { before: {}, change: { "/spec/provider/controlPlaneConfig/zone": "europe-west1-c" } },
  checkUpdate: ({ controlPlane }, old) =>
    controlPlane && old.controlPlane
      ? immutable(controlPlanePath.child("zone"), old.controlPlane.zone, controlPlane.zone, { read: zeroAsUnset })
      : [],
});
