import type { FieldPath } from "../../../engine/field-path.js";
import { itemsOf, repeatDetector } from "../../../engine/lists.js";
import { lazy, memoize } from "../../../engine/memoize.js";
import type { Example, Rule, Violation } from "../../../engine/rule.js";
import { oneOf, show, showAll } from "../../../engine/wording.js";
import type { Configs } from "../configs.js";
import type { CloudProfileSpec } from "../generated/types.js";
import type { GardenerKinds } from "../kinds.js";
import type { ShootView } from "../shoot-view.js";
import { checkFormat, type TextFormat } from "../text-format.js";

/** A provider's list of subnets by zone, in which each item has the zone as its `name`. */
export interface ZoneSubnets<C extends Configs> {
  readonly path: FieldPath;
  readonly namesOf: (shoot: ShootView<C>) => readonly (string | number)[];
  readonly format?: TextFormat;
}

const zonesByRegion = memoize(({ regions = [] }: CloudProfileSpec) => {
  const byRegion = new Map<string | undefined, Set<string>>();
  for (const { name = "", zones = [] } of regions) {
    if (!byRegion.has(name)) byRegion.set(name, new Set(zones.map((zone) => zone.name ?? "")));
  }
  return byRegion;
});

/** The zones of the Shoot's region. Undefined if the profile is missing, or lacks the region. */
export function offeredZones({ profile, spec }: ShootView): ReadonlySet<string> | undefined {
  return profile.base && zonesByRegion(profile.base.spec).get(spec.region);
}

/** Returns what is wrong with a pool's zone that has no subnet. With no list, or a faulty name in it, nothing is. */
export function subnetLookup<C extends Configs>(
  shoot: ShootView<C>,
  { path, namesOf }: ZoneSubnets<C>,
): (zone: string) => string | undefined {
  const names = namesOf(shoot).map(String);
  if (names.length === 0 || names.some((_, index) => shoot.faults.hide(path.child(index, "name"))))
    return () => undefined;
  const served = new Set(names);
  const problem = lazy(() => `has no subnet; add one to networks.zones, or use only ${showAll([...served])}`);
  return (zone) => (served.has(zone) ? undefined : problem());
}

/** Each provider has its own name for this rule. */
export function zonesRequired<C extends Configs>(
  kinds: GardenerKinds<C>,
  name: string,
  subnets?: ZoneSubnets<NoInfer<C>>,
): Rule {
  return kinds.shootRule({
    id: `${kinds.type}/${name}`,
    summary: `A pool needs at least one zone${subnets ? ", and a subnet in each of its zones" : ""}.`,
    why: "Machines are created zone by zone, so a pool without zones would get none.",
    fix: "List the zones of the Shoot's region that the pool should run in.",
    example: { change: { "/spec/provider/workers/1/zones": [] } },
    *check(shoot) {
      const problemWith = subnets && subnetLookup(shoot, subnets);
      for (const { name, zones, path } of shoot.pools) {
        if (zones.length === 0) {
          yield {
            path: path.child("zones"),
            message: `pool ${show(name)} has no zones; add at least one zone of the Shoot's region`,
          };
        }
        if (!problemWith) continue;
        for (const [zone, zonePath] of itemsOf(zones, path.child("zones"))) {
          const problem = problemWith(zone);
          if (problem)
            yield { path: zonePath, message: `zone ${show(zone)} of pool ${show(name)} ${problem}`, restsOn: zone };
        }
      }
    },
  });
}

export function subnetZones<C extends Configs>(
  kinds: GardenerKinds<C>,
  { path: listPath, namesOf, format }: ZoneSubnets<NoInfer<C>>,
  example: Omit<Example, "base"> & Partial<Example>,
): Rule {
  /** A zone that the Shoot already had only gets a warning, even if the old object's profile still listed it. */
  function* checkOffered(shoot: ShootView<C>, old?: ShootView<C>): Iterable<Violation> {
    const names = namesOf(shoot);
    const offered = names.length > 0 && offeredZones(shoot);
    if (!offered) return;
    const kept = new Set(old && namesOf(old));
    const advice = lazy(() =>
      offered.size > 0 ? `use ${oneOf([...offered])}` : "the region has no zones, so use another region",
    );
    for (const [name, path] of itemsOf(names, listPath)) {
      if (offered.has(String(name))) continue;
      yield {
        path: path.child("name"),
        message: `the profile has no zone ${show(name)} in region ${show(shoot.spec.region)}; ${advice()}`,
        warnOnly: kept.has(name),
      };
    }
  }

  return kinds.shootRule({
    id: `${kinds.type}/subnet-zones`,
    summary: "networks.zones can list each zone only once, and the profile must have the zone in the Shoot's region.",
    why: "All machines of a zone use the same subnet, and the cloud refuses resources in a zone that the region does not have.",
    fix: "List each zone once, and only zones of the region.",
    example,
    *check(shoot) {
      const isRepeat = repeatDetector();
      for (const [name, item] of itemsOf(namesOf(shoot), listPath)) {
        const path = item.child("name");
        if (format) yield* checkFormat(format, String(name), path);
        if (isRepeat(name)) yield { path, message: `zone ${show(name)} has two subnets; keep one of them` };
      }
      if (!shoot.circumstances.isUpdate) yield* checkOffered(shoot);
    },
    checkUpdate: checkOffered,
  });
}
