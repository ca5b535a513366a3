import type { Rule } from "../../../engine/rule.js";
import { oneOf, show } from "../../../engine/wording.js";
import { controlPlanePath, workersPath } from "../../gardener/paths.js";
import { offeredZones } from "../../gardener/rules/zones.js";
import { gcp } from "../kinds.js";

const path = controlPlanePath.child("zone");

export const controlPlaneZone: Rule = gcp.shootRule({
  id: "gcp/control-plane-zone",
  summary: "The control plane's zone is a zone of the Shoot's region, and one of the pools uses it.",
  why: "The cloud controller manager works from this zone, so the last pool in it cannot be removed.",
  fix: "Set controlPlaneConfig.zone to one of a pool's zones, or keep a pool in that zone.",
  example: { change: { "/spec/provider/controlPlaneConfig/zone": "europe-west1-d" } },
  *check(shoot) {
    if (!shoot.controlPlane) return;
    const { zone = "" } = shoot.controlPlane;
    const used = [...new Set(shoot.pools.flatMap(({ zones }) => zones))];
    const choose = (): string => (used.length > 0 ? `use ${oneOf(used, zone)}` : "use a zone of one of the pools");
    if (!zone) {
      yield { path, message: `zone is required; ${choose()}`, restsOn: [] };
    } else if (offeredZones(shoot)?.has(zone) === false) {
      const message = `the profile has no zone ${show(zone)} in region ${show(shoot.spec.region)}; use a zone of that region`;
      yield { path, message };
    } else if (!used.includes(zone)) {
      const advice = shoot.circumstances.isUpdate ? "keep a pool there" : `add it to a pool, or ${choose()}`;
      const needs = [workersPath.child(0, "zones"), ...shoot.pools.map((pool) => pool.path.child("zones"))];
      yield {
        path,
        message: `no pool is in the control plane's zone ${show(zone)}; ${advice}`,
        restsOn: [zone],
        needs,
      };
    }
  },
});
