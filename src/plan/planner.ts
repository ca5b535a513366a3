import type { Transitions } from "../change/transitions.js";
import type { RelatedResource } from "../engine/inventory.js";
import type { KubeObject, Resource } from "../engine/kube-object.js";
import type { Plan } from "./outcome.js";
import type { Setting } from "./sides.js";

export interface PlanRequest extends Setting, Transitions {
  readonly showProgress?: ((text: string) => void) | undefined;
  /** Leaves out what the cluster may later do by itself, as in a maintenance window. */
  readonly onlyAtApply?: boolean;
}

/** Says what a change does to one provider's machines. */
export interface Planner {
  /** The kinds that it reads. When a change touches one of them, `--kubeconfig` must be able to list all. */
  readonly resources: readonly Resource[];
  /** The ids by which an exemption accepts its changes. */
  readonly ruleIds: Readonly<Record<"replace" | "delete", string>>;
  /** The kind whose deletion is that of a whole cluster. */
  readonly clusterKind?: string;
  /** Those of `resources` whose objects bear on no other object of their kind, in any rule or plan. */
  readonly independentKinds?: readonly Resource[];
  /** Whether it fills `plan.expiring`. A cluster is then read even if the change touches none of its kinds. */
  readonly listsExpiring?: boolean;
  /** Adds what happens to its own objects to the plan, and ignores all others. */
  addTo(plan: Plan, request: PlanRequest): void;
  /** For namespaced kinds that cannot be listed in `resources`, because third parties define them. */
  readonly openKinds?: {
    includes(object: KubeObject): boolean;
    /** What `--kubeconfig` must read, given what it has read so far. Without `versions`, any served version will do. */
    resourcesFor(touched: readonly KubeObject[], stored: readonly KubeObject[]): RelatedResource[];
  };
}

/** The open kinds of all planners together, under the names that reading a change takes. */
export function openKindsOf(planners: readonly Planner[]): {
  isOpenKind: (object: KubeObject) => boolean;
  resourcesFor: (touched: readonly KubeObject[], stored: readonly KubeObject[]) => RelatedResource[];
} {
  const all = planners.flatMap(({ openKinds }) => openKinds ?? []);
  return {
    isOpenKind: (object) => all.some((kinds) => kinds.includes(object)),
    resourcesFor: (touched, stored) => all.flatMap((kinds) => kinds.resourcesFor(touched, stored)),
  };
}
