import { sameJson } from "../../../engine/json.js";
import { isDump } from "../../../engine/kube-object.js";
import { showAll } from "../../../engine/wording.js";
import type { Outcome } from "../../../plan/outcome.js";
import { minorOf } from "../kubeadm-config.js";
import { isEditedIn } from "./class-edits.js";
import { changesOf } from "./fields.js";
import { holderOf, type States } from "./objects.js";
import { patchedRolls } from "./patched-rolls.js";
import { creationOf, deletionOf, updateOf, type Roll } from "./pool.js";
import type { Report } from "./report.js";
import { sizeProblem } from "./size.js";
import { generatedKeyProblem, storedDefaultProblem } from "./stored-values.js";
import type { Context } from "./templates.js";
import {
  after,
  before,
  classStatesOf,
  isPlanned,
  readTopology,
  zonesOf,
  type Topology,
  type TopologyPool,
  type PoolState,
} from "./topology.js";

function upgradeRoll(old: PoolState, { topology, pool }: PoolState): Roll {
  const causes = changesOf(old.topology.version, topology.version);
  if (pool.part.role !== "controlPlane") return { causes, remarks: ["the control plane is upgraded first"] };
  const minors = (minorOf(topology.version.value) ?? NaN) - (minorOf(old.topology.version.value) ?? NaN);
  return { causes, remarks: minors > 1 ? [`it rolls ${minors} times, once for each minor version`] : [] };
}

function zoneRoll({ pool: old }: PoolState, { pool, topology: { spec } }: PoolState): Roll {
  const inherits = ({ part }: TopologyPool): boolean => !part.entry.value?.failureDomain;
  const causes = changesOf(old.failureDomain, pool.failureDomain);
  if ([old, pool].some((each) => inherits(each) && !each.part.inClass))
    return { causes, doubts: ["without failureDomain, the pool has that of its class"] };
  const path = inherits(old) && inherits(pool) && pool.part.inClass?.group.at("failureDomain").path;
  return { causes: spec && path ? causes.map((cause) => ({ ...cause, holder: holderOf(spec.object), path })) : causes };
}

/** An annotation that this change adds holds nothing back, unless the change is an upgrade too. */
function withEffectiveHolds(old: PoolState, { topology, pool }: PoolState): TopologyPool {
  const mayAwaitUpgrade =
    old.topology.version.value !== topology.version.value ||
    old.pool.brakes.some(({ isOn, onlyDuringUpgrade }) => isOn && onlyDuringUpgrade);
  if (mayAwaitUpgrade) return pool;
  return { ...pool, brakes: pool.brakes.map((brake) => (brake.onlyDuringUpgrade ? { ...brake, isOn: false } : brake)) };
}

function poolUpdate(old: PoolState, now: PoolState, context: Context): Outcome[] {
  const rolls = [upgradeRoll(old, now), zoneRoll(old, now), ...patchedRolls(old, now, context)];
  return updateOf(old.pool, withEffectiveHolds(old, now), rolls);
}

/** For a pool that we do not plan: whether the change may reach it at all. */
function isAffected(old: PoolState, now: PoolState, context: Context): boolean {
  const settingsOf = ({ pool: { part } }: PoolState): unknown =>
    part.role === "machinePool" && [part.entry.value, part.inClass && zonesOf(part.inClass)];
  return !sameJson(settingsOf(old), settingsOf(now)) || poolUpdate(old, now, context).length > 0;
}

function describeUnplanned(pools: readonly TopologyPool[]): string {
  const machinePools = pools.flatMap(({ part }) => (part.role === "machinePool" ? part.name : []));
  const parts = [
    ...(machinePools.length > 0 ? [`its machinePools ${showAll(machinePools)}`] : []),
    ...(machinePools.length < pools.length ? ["its managed control plane"] : []),
  ];
  return `plan cannot tell what this change does to ${parts.join(" and ")}`;
}

function reportUpdate(old: Topology, topology: Topology, report: Report, context: Context): void {
  const unplanned: TopologyPool[] = [];
  const problems = new Set<string | undefined>();
  for (const [key, pool] of topology.pools) {
    const earlier = old.pools.get(key);
    const states =
      earlier &&
      ([
        { topology: old, pool: earlier },
        { topology, pool },
      ] as const);
    const problem = earlier && sizeProblem(earlier.size, pool.size);
    if (problem) report.unplanned(problem);
    else if (!states) report.outcomes([creationOf(pool)]);
    else if (isPlanned(pool)) {
      const outcomes = poolUpdate(...states, context);
      report.outcomes(outcomes);
      if (!outcomes.some(({ effect }) => effect === "replace")) problems.add(generatedKeyProblem(...states));
    } else if (isAffected(...states, context)) unplanned.push(pool);
    // A dump has its defaults, so `lint` sees them.
    if (states && !isDump(old.cluster)) problems.add(storedDefaultProblem(...states));
  }
  for (const [key, pool] of old.pools) {
    if (topology.pools.has(key)) continue;
    if (isPlanned(pool)) report.outcomes([deletionOf({ ...pool, brakes: topology.brakes })]);
    else unplanned.push(pool);
  }
  if (unplanned.length > 0) problems.add(describeUnplanned(unplanned));
  for (const problem of problems) if (problem) report.unplanned(problem);
}

/** For a Cluster that has a topology on each side on which it exists. */
export function planTopology({ object, oldObject, subject }: States, report: Report, context: Context): void {
  const { objects } = context;
  const clusterClass = classStatesOf(subject, objects);
  if (sameJson(object, oldObject) && !(clusterClass && isEditedIn(context)(clusterClass))) return;
  const topology = object && readTopology(object, objects, after);
  const old = oldObject && readTopology(oldObject, objects, before);
  const pools = [...((topology ?? old)?.pools.values() ?? [])];
  // No upgrade is waiting in a pool that is new or gone.
  const unheld = (pool: TopologyPool): TopologyPool => ({ ...pool, brakes: (topology ?? old)?.brakes ?? [] });
  if (old && topology) reportUpdate(old, topology, report, context);
  else if (topology) {
    const withMachines = pools.filter((pool) => isPlanned(pool) || pool.part.role === "machinePool");
    report.outcomes(withMachines.map(unheld).map(creationOf));
  } else {
    report.outcomes(pools.filter(isPlanned).map((pool) => deletionOf(unheld(pool))));
    if (!pools.every(isPlanned)) report.unplanned("it is deleted, and plan cannot count all its machines");
  }
}
