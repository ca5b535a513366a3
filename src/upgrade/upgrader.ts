// What a provider tells `upgrade`.
import type { Engine, Request } from "../engine/engine.js";
import type { FieldPath } from "../engine/field-path.js";

export interface Goal {
  /** No version in use is to expire by then. */
  readonly until: Date;
  /** The lowest Kubernetes minor to reach, such as `1.34`. */
  readonly minor?: string | undefined;
}

/** The next value of one version field. A version that the manifest gives in part is in part here too. */
export interface Step {
  readonly path: FieldPath;
  /** Absent for the version of the whole cluster. */
  readonly pool?: string | undefined;
  /** Absent for a Kubernetes version. */
  readonly image?: string | undefined;
  readonly from: string;
  readonly to: string;
  /** False if only another step needs it, as a new Kubernetes version may need a new image. */
  readonly isDue: boolean;
  /** The steps that then remain to the goal. */
  readonly later: readonly string[];
  /** Even the last of them misses the goal, because the profile offers nothing further. */
  readonly endsEarly: boolean;
  /** When `from` does. */
  readonly expires?: Date | undefined;
  /** The profile no longer lists `from`. */
  readonly isDropped: boolean;
}

/** Why a field, or a whole object, gets no step though it may need one. */
export interface Obstacle {
  readonly path?: FieldPath | undefined;
  /** Users' text in it must be quoted with `show`. */
  readonly reason: string;
}

export interface NextSteps {
  readonly purpose: string;
  readonly steps: readonly Step[];
  readonly obstacles: readonly Obstacle[];
}

export interface Upgrader {
  readonly purposes: readonly string[];
  /** For a manifest, with the stored object if that is known. Undefined for an object that it does not upgrade. */
  stepsFor(request: Request, goal: Goal, engine: Engine): NextSteps | undefined;
}
