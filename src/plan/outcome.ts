import type { Changes } from "../change/change.js";
import type { Difference } from "../engine/difference.js";
import { HIDDEN, type Disclosure } from "../engine/disclosure.js";
import type { FieldPath } from "../engine/field-path.js";
import type { ObjectReference } from "../engine/kube-object.js";
import type { Approval } from "../engine/policy.js";
import type { Coverage } from "../engine/ruling.js";

/** The most severe first. */
export const EFFECTS = ["delete", "replace", "update-in-place", "create"] as const;
export type Effect = (typeof EFFECTS)[number];

export interface PlannedObject extends ObjectReference {
  /** Set if several sources have an object of this name. */
  readonly source?: string | undefined;
}

export interface Machines {
  readonly min: number;
  /** Null if the input gives no upper bound. */
  readonly max: number | null;
}

export interface Cause extends Difference {
  /** The object that holds the field, if the pool's own does not. */
  readonly holder?: { readonly kind: string; readonly name: string };
}

/** What a change does to the machines of one pool. */
export interface Outcome {
  readonly pool: string;
  readonly effect: Effect;
  readonly machines: Machines;
  readonly causes: readonly Cause[];
  /** Why the outcome is uncertain. Empty if it is certain. */
  readonly doubts: readonly string[];
  /** Further notes, which do not make it uncertain. */
  readonly remarks?: readonly string[];
}

/** What the exemptions say about a change that may lose machines. With `exemption` or `approval`, it is accepted. */
export interface Acceptance extends Coverage {
  /** The id that an exemption must name. */
  readonly rule?: string;
  readonly approval?: Approval;
  /** Equal only for the same edit. */
  readonly fingerprint?: string;
  /** Equal only for the same source. */
  readonly origin?: string | undefined;
}

export interface PoolChange extends Outcome, Acceptance {
  readonly object: PlannedObject;
}

/** Something that changes no machine, but that the user should know before the change. */
export interface Notice {
  readonly object?: PlannedObject | undefined;
  readonly path?: FieldPath;
  readonly message: string;
  /** The objects that it affects. */
  readonly affected?: readonly Affected[] | undefined;
}

export interface Affected {
  readonly object: PlannedObject;
  readonly pools?: readonly string[];
}

/** A changed or deleted object that holds machines, and whose effect on them we cannot tell. */
export interface Unplanned extends Acceptance {
  readonly object: PlannedObject;
  /** Users' text in it must be quoted with `show`. */
  readonly reason: string;
}

export interface DeletedCluster extends Acceptance {
  readonly object: PlannedObject;
}

/** What shuts the gate, unless it is accepted. */
export type Loss = PoolChange | Unplanned | DeletedCluster;

/** A version in use that expires, or has expired. */
export interface ExpiringVersion {
  readonly object: PlannedObject;
  /** Absent if only the control plane uses it. */
  readonly pool: string | undefined;
  /** Absent for a Kubernetes version. */
  readonly image?: string | undefined;
  readonly version: string;
  /** Names the version for people. Users' text in it must be quoted with `show`. */
  readonly description: string;
  readonly expires: Date;
}

export interface Expiring {
  readonly until: Date;
  /** The soonest first. */
  readonly versions: ExpiringVersion[];
  /** How many objects could not be checked. A notice names them. */
  unchecked: number;
}

export interface Plan {
  readonly changes: PoolChange[];
  readonly unplanned: Unplanned[];
  readonly notices: Notice[];
  /** Their pools are in `changes` too. */
  readonly deletedClusters: readonly DeletedCluster[];
  /** Of the whole change, and not of one landscape. */
  readonly unread?: Changes["unread"];
  readonly notRead?: Changes["notRead"];
  /** Of all that would shut the gate without an approval, but for unread files. */
  readonly digest?: string | undefined;
  /** Present if it was asked for. */
  readonly expiring?: Expiring | undefined;
  /** Set when there is no earlier state and only `expiring` was asked for, so no format may claim "no changes". */
  readonly comparesNothing?: boolean;
}

/** The outcome with only those values in its causes that may be shown. A message has room for only the `first` few. */
export function disclosed<O extends Outcome>(outcome: O, disclosure: Disclosure, first = Infinity): O {
  const causes = outcome.causes.map((cause, index) =>
    index < first ? disclosure.difference(cause, cause.holder?.kind) : { path: cause.path, from: HIDDEN, to: HIDDEN },
  );
  return { ...outcome, causes };
}

export function isAccepted({ exemption, approval }: Acceptance): boolean {
  return (exemption ?? approval) !== undefined;
}

export function isCertain({ doubts }: Outcome): boolean {
  return doubts.length === 0;
}

/** Whether a machine will or may be replaced or deleted. */
export function losesMachines({ effect, machines }: Outcome): boolean {
  return (effect === "replace" || effect === "delete") && machines.max !== 0;
}

/** What fails `--fail-on replace`. An object that could not be planned may lose machines too. */
export function unacceptedLosses({ changes, unplanned, deletedClusters }: Plan): Loss[] {
  return [...changes.filter(losesMachines), ...unplanned, ...deletedClusters].filter((loss) => !isAccepted(loss));
}

/** Adds to each change that loses machines, each unplanned object and each deleted cluster. */
export function withEachLoss(plan: Plan, addition: (loss: Loss) => Acceptance): Plan {
  const extend = <T extends Loss>(loss: T): T => ({ ...loss, ...addition(loss) });
  return {
    ...plan,
    changes: plan.changes.map((change) => (losesMachines(change) ? extend(change) : change)),
    unplanned: plan.unplanned.map(extend),
    deletedClusters: plan.deletedClusters.map(extend),
  };
}
