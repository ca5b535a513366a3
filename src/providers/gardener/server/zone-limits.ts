import type { Pool } from "../shoot-view.js";
import type { WholeShootView } from "./kind.js";

/** The first of the pool's zones in which the profile rules out a type. */
export function zoneWithout(
  type: string,
  list: "unavailableMachineTypes" | "unavailableVolumeTypes",
  { zones }: Pool,
  { offer, spec }: WholeShootView,
): string | undefined {
  const offered = offer?.regions?.get(spec.region ?? "")?.zones;
  return offered?.find((zone) => zone[list]?.includes(type) && zones.includes(zone.name ?? ""))?.name;
}
