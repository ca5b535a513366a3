// A deployment or a control plane: a pool that is an object of its own, and creates its machines from templates.
import { FieldPath } from "../../../engine/field-path.js";
import { nameOf, type KubeObject } from "../../../engine/kube-object.js";
import type { Outcome } from "../../../plan/outcome.js";
import type { Reference } from "../references.js";
import type { Field } from "./fields.js";
import type { States } from "./objects.js";
import type { Pool, Roll } from "./pool.js";

export interface MachineGroup extends Pool {
  readonly object: KubeObject;
  readonly version: Field<string>;
  /** The machine template first. */
  readonly templates: readonly Field<Reference>[];
}

export interface GroupPlanner<G extends MachineGroup> {
  clusterOf(object: KubeObject): States | undefined;
  read(object: KubeObject): G;
  /** The reasons to roll, beside a new version, another template and a rollout time. */
  rolls(old: G, group: G): Roll[];
  furtherOutcomes?(old: G, group: G): Outcome[];
  /** Whether it can still scale down while a template is missing. */
  readonly shrinksWithoutTemplate: boolean;
  /** About every new machine. */
  remarks?(group: G): string[];
}

export function identityOf(object: KubeObject): Pick<MachineGroup, "object" | "name" | "namePath"> {
  return { object, name: nameOf(object), namePath: FieldPath.of("metadata", "name") };
}
