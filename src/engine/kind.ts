import type { PrintableFields } from "./disclosure.js";
import type { EmbeddedConfig } from "./embedded-config.js";
import { Faults, type Fault } from "./faults.js";
import type { Inventory } from "./inventory.js";
import type { KubeObject, Resource } from "./kube-object.js";
import type { Preset } from "./levels.js";

/** What a request is judged with, apart from its objects. */
export interface Circumstances {
  readonly inventory: Inventory;
  /** The related objects before the change. Only `lint` knows them. */
  readonly oldInventory?: Inventory | undefined;
  readonly preset: Preset;
  readonly isUpdate: boolean;
  readonly dryRun: boolean;
  readonly now: () => Date;
  /** Whether the policy lets this rule refuse that object: the rule's level is `deny`, and no exemption applies. */
  readonly mayRefuse?: (rule: string, object: KubeObject, resource: Resource) => boolean;
  readonly printable?: readonly PrintableFields[] | undefined;
}

/** The input of every rule. Each kind extends it with values that several of its rules need. */
export interface View<T extends object = object> {
  /** The object with its defaults, and without nulls and values of the wrong type. */
  readonly object: T;
  /** The same before our defaults, but after the server's. */
  readonly received: T;
  /** The unchecked manifest behind it, for `writtenAt` and `isKnown`. Absent for an object from a cluster. */
  readonly written?: KubeObject | undefined;
  readonly faults: Faults;
  readonly circumstances: Circumstances;
}

/** How one provider reads one kind of the API. Rules and defaults name the kinds they apply to. */
export interface Kind<V extends View = View> {
  /** The prefix of its rules' ids. */
  readonly provider: string;
  readonly resource: Resource;
  /** A CEL expression over `object`. It must be true for every object that `claims` accepts, and must never fail. */
  readonly matchExpression: string;
  /** Whether an unchecked object of this resource belongs to this provider. */
  claims(object: KubeObject, inventory: Inventory): boolean;
  /** True for a claimed object that gets no rules and no defaults, such as a workerless Shoot. */
  isExempt?(object: KubeObject): boolean;
  /** An embedded config that no claiming kind checks makes its object partly checked. */
  checksConfig?(config: EmbeddedConfig): boolean;
  /** Only its references to other objects are checked, so its objects do not count as checked. */
  readonly onlyReferences?: boolean;
  /** It checks one embedded config, such as a network plugin's, beside the kind that judges the object. It has no defaults. */
  readonly onlyOneConfig?: boolean;
  /** Its server rules see the defaults that the other kinds write, as a server does after its mutating webhooks. */
  readonly seesOtherKindsDefaults?: boolean;
  /** It exists only for users' own rules, and claims the objects that no provider judges. */
  readonly isFallback?: boolean;
  faultsIn(object: KubeObject): Fault[];
  /** The part of `faultsIn` that is left to do once the server's own kind has found no fault. */
  furtherFaultsIn?(object: KubeObject): Fault[];
  /** Runs for every request, so use a getter for a value that only some rules need. */
  view(base: View): V;
}

/** A kind that claims every object of a resource, whatever its provider is, and adds nothing to the view. */
export function plainKind(provider: string, resource: Resource, faultsIn: Kind["faultsIn"] = () => []): Kind {
  return { provider, resource, matchExpression: "true", claims: () => true, faultsIn, view: (base) => base };
}

export type ViewOf<K> = K extends Kind<infer V> ? V : never;

/** Reads a normalized object without applying defaults. */
export function readAs<V extends View>(
  kind: Kind<V>,
  object: KubeObject,
  circumstances: Circumstances,
  written?: KubeObject,
  faults: Faults = Faults.find(() => kind.faultsIn(object)),
): V {
  const received = faults.removeFrom(object);
  return kind.view({ object: received, received, written, faults, circumstances });
}

export function withObject<V extends View>(kind: Kind<V>, view: View, object: object, received = view.received): V {
  const { written, faults, circumstances } = view;
  return kind.view({ object, received, written, faults, circumstances });
}
