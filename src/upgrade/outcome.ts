import type { Unread } from "../change/change.js";
import type { FieldEdit } from "../edit/field-edit.js";
import type { Position } from "../input/source.js";
import type { PlannedObject, PoolChange } from "../plan/outcome.js";
import type { PlacedFinding } from "../report/report.js";
import type { Goal, Obstacle, Step } from "./upgrader.js";

export interface Upgrade extends Step {
  readonly object: PlannedObject;
  readonly purpose: string;
  /** The refusals of the object with all of its steps. */
  readonly blockers: readonly PlacedFinding[];
  /** The pools whose machines this step replaces or updates. */
  readonly changes: readonly PoolChange[];
  /** Absent for an object of `--data` or a cluster. */
  readonly edit: FieldEdit | undefined;
}

export interface Upgrades {
  readonly goal: Goal;
  /** How many objects were chosen, with a step or without. */
  readonly checked: number;
  readonly upgrades: readonly Upgrade[];
  readonly unplanned: readonly (Obstacle & {
    readonly object: PlannedObject;
    readonly position: Position | undefined;
  })[];
  readonly unread: readonly Unread[];
  /** Whether the files have every step that is neither blocked nor left. */
  readonly isWritten?: boolean;
}

export function isLeft({ blockers, edit }: Upgrade): boolean {
  return blockers.length === 0 && edit?.whyLeft !== undefined;
}

export function isReady({ blockers, edit }: Upgrade): boolean {
  return blockers.length === 0 && edit?.whyLeft === undefined;
}
