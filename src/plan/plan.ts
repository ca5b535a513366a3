import type { Kind, View } from "../engine/kind.js";
import { nameOf, namespaceOf, type KubeObject } from "../engine/kube-object.js";
import { capz } from "../providers/capz/kinds.js";
import { poolNameOf } from "../providers/capz/pool-lookup.js";
import { cloudProfiles, namespacedCloudProfiles } from "../providers/gardener/resources.js";
import type { ShootView } from "../providers/gardener/shoot-view.js";
import {
  azurePoolNotices,
  azurePoolOutcomes,
  machinePoolNotices,
  machinePoolOutcomes,
} from "./cluster-api-outcomes.js";
import { gardenerProviders, type GardenerProvider } from "./gardener-providers.js";
import type { Notice, Outcome, Plan, PoolChange } from "./outcome.js";
import { ProfileNotices } from "./profile-notices.js";
import { shootOutcomes, zoneNotices } from "./shoot-outcomes.js";
import { faultNotices, sidesOf, type Setting, type Sides, type Transition } from "./sides.js";

export interface PlanRequest extends Setting {
  readonly transitions: readonly Transition[];
  /** Objects that stay as they are. Of these, a Shoot is listed when a changed profile affects it. */
  readonly fleet: readonly KubeObject[];
}

function* allSides<V extends View>(
  kind: Kind<V>,
  transitions: readonly Transition[],
  setting: Setting,
): Generator<Sides<V>> {
  for (const transition of transitions) {
    const sides = sidesOf(kind, transition, setting);
    if (sides) yield sides;
  }
}

function addNotices(plan: Plan, { object }: Sides<View>, notices: readonly Notice[]): void {
  for (const notice of notices) plan.notices.push({ ...notice, object });
}

function isProfile({ object, oldObject }: Transition): boolean {
  const kind = (object ?? oldObject)?.kind;
  return kind === cloudProfiles.kind || kind === namespacedCloudProfiles.kind;
}

/** A profile's earlier state is the one that the Shoots had, even if that is only among the related objects. */
function profileTransitions({ transitions, oldInventory }: PlanRequest): Transition[] {
  return transitions.flatMap(({ object }) =>
    object?.kind === cloudProfiles.kind
      ? { object, oldObject: oldInventory.get(cloudProfiles, "", nameOf(object)) }
      : [],
  );
}

function planShoots(plan: Plan, provider: GardenerProvider, request: PlanRequest): void {
  const { transitions, fleet } = request;
  const profiles = new ProfileNotices(provider);
  for (const sides of allSides(provider.kinds.cloudProfile, profileTransitions(request), request)) {
    addNotices(plan, sides, faultNotices(sides));
    profiles.addProfile(sides);
  }
  const planShoot = ({ object, view, old }: Sides<ShootView>): void => {
    for (const outcome of shootOutcomes(provider, view, old)) plan.changes.push({ ...outcome, object });
    if (view) profiles.addShoot(object, view);
  };
  for (const sides of allSides(provider.kinds.shoot, transitions, request)) {
    const { view, old } = sides;
    addNotices(plan, sides, [...faultNotices(sides), ...(view && old ? zoneNotices(view, old) : [])]);
    planShoot(sides);
  }
  const unchanged = transitions.some(isProfile) ? fleet.map((object) => ({ object, oldObject: object })) : [];
  for (const sides of allSides(provider.kinds.shoot, unchanged, request)) planShoot(sides);
  for (const notice of profiles.notices()) plan.notices.push(notice);
}

/** A MachinePool and its AzureMachinePool are one pool: what happens to both is listed once, under the MachinePool. */
function planMachinePools(plan: Plan, request: PlanRequest): void {
  const positions = new Map<string, number>();
  const keyOf = (object: object, pool: string | undefined, { effect }: Outcome): string =>
    `${namespaceOf(object)}/${pool ?? ""}/${effect}`;

  for (const sides of allSides(capz.machinePool, request.transitions, request)) {
    const { object, view, old } = sides;
    addNotices(plan, sides, [...faultNotices(sides), ...(view && old ? machinePoolNotices(view, old) : [])]);
    const machinePool = (view ?? old)?.object ?? {};
    for (const outcome of machinePoolOutcomes(view, old)) {
      const isWhole = !view || outcome.effect === "replace";
      if (isWhole) positions.set(keyOf(machinePool, poolNameOf(machinePool), outcome), plan.changes.length);
      plan.changes.push({ ...outcome, object });
    }
  }
  for (const sides of allSides(capz.pool, request.transitions, request)) {
    const { object, view, old } = sides;
    addNotices(plan, sides, [...faultNotices(sides), ...(view && old ? azurePoolNotices(view, old) : [])]);
    for (const outcome of azurePoolOutcomes(view, old)) {
      const position = positions.get(keyOf(old?.object ?? {}, object.name, outcome)) ?? plan.changes.length;
      plan.changes[position] = merged(plan.changes[position], { ...outcome, object });
    }
  }
}

function merged(first: PoolChange | undefined, second: PoolChange): PoolChange {
  if (!first) return second;
  const holder = { kind: second.object.kind, name: second.object.name };
  return { ...first, causes: [...first.causes, ...second.causes.map((cause) => ({ ...cause, holder }))] };
}

/** What a change does to machines. It is pure, and does not judge: a change that `lint` refuses is planned too. */
export function planChange(request: PlanRequest): Plan {
  const plan: Plan = { changes: [], notices: [] };
  for (const provider of gardenerProviders) planShoots(plan, provider, request);
  planMachinePools(plan, request);
  return plan;
}
