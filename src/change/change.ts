// What `lint`, `default`, `plan` and `reconcile` start from: the given objects, and their earlier state.
import type { Layout } from "../config/config-file.js";
import type { Engine } from "../engine/engine.js";
import type { KubeObject, Resource } from "../engine/kube-object.js";
import type { Approval } from "../engine/policy.js";
import type { Manifest, Reading } from "../input/manifest.js";
import type { ReadSetting } from "../input/read-objects.js";
import type { Problem } from "../input/source.js";
import type { ObjectStore } from "../inventory/object-store.js";
import type { Source } from "../repository/source.js";
import type { Prediction } from "./apply/predict.js";
import type { ServerFilled } from "./apply/server-filled.js";
import type { Identities } from "./identity.js";

export interface ChangeOptions {
  data?: string[];
  old?: string[];
  base?: string;
  /** Takes `base` itself, and not the commit where the work left it. */
  exactBase?: boolean;
  namespace?: string;
  /** A file of variables. */
  substitute?: string;
  stdinFilename?: string;
  exclude?: string[];
  /** In seconds. */
  renderTimeout?: number;
}

export interface ChangeSetting extends ReadSetting {
  readonly engine: Engine;
  readonly serverFilled: readonly ServerFilled[];
  readonly layout: Layout;
  /** For kustomize and helm. */
  readonly env: NodeJS.ProcessEnv;
  readonly note: (message: string) => void;
  /** Further namespaced kinds whose objects are paired with their earlier state. */
  readonly isOpenKind?: (object: KubeObject) => boolean;
  /**
   * Kinds whose objects bear on no other object of their kind. A change that edits only such objects leaves out the
   * unchanged sources that hold nothing else.
   */
  readonly independentKinds?: readonly Resource[];
  /** Lists unreadable input in `problems`, instead of throwing an InputError. */
  readonly keepGoing?: boolean;
  /** Without a path or a source, reads only `--data` and the cluster. */
  readonly allowsNoInput?: boolean;
  /** Without `--data` and a cluster, the paths get their related objects from the repository that holds them. */
  readonly findsRelated?: boolean;
  /** Otherwise each unread file gets a warning. */
  readonly reportsUnread?: boolean;
  /** Takes only the fields that servers fill from a dump, for objects that are printed to be applied. */
  readonly skipsMerge?: boolean;
  /** Reads a cluster. Its objects count as `--data` and as the earlier state, and files win over them. */
  readonly takeSnapshot?: (request: SnapshotRequest) => Promise<Snapshot>;
}

/** One object before and after the change. Without `object` it is deleted, and without `oldObject` created. */
export interface Transition extends Omit<Prediction, "object" | "oldObject"> {
  readonly object?: KubeObject | undefined;
  readonly oldObject?: KubeObject | undefined;
}

/** An object of the paths on the command line, in its namespace. With `oldObject` it is an update. */
export interface GivenObject extends Prediction {
  /** The object as it was written. Its `positionOf` takes paths of `object`. */
  readonly manifest: Manifest;
  readonly source?: Source | undefined;
}

export interface SnapshotRequest {
  /** The objects that the change adds, edits or removes. */
  readonly touched: readonly KubeObject[];
  readonly isGiven: (object: KubeObject) => boolean;
  readonly namespace: string | undefined;
}

export interface Snapshot {
  readonly objects: readonly KubeObject[];
  /** One message for each kind that could not be read in full. */
  readonly gaps: readonly string[];
}

/** The change to one landscape: a set of objects that can be in one cluster. Paths give only one. */
export interface Change {
  readonly identities: Identities;
  /** Names the source of each identity that several sources have. */
  readonly sourceByIdentity: ReadonlyMap<string | undefined, string>;
  /** Tells the sources of an identity apart, also if only one has it. Undefined for an object of no source. */
  readonly originOf: (identity: string | undefined) => string | undefined;
  /** The objects of other landscapes' sources that those of this one may refer to. They are judged over there. */
  readonly borrowed: readonly Transition[];
  /** In the order of the input, whether ours or not. */
  readonly given: readonly GivenObject[];
  /** The objects that the change deletes. Only kinds that rules judge or look up. */
  readonly gone: readonly KubeObject[];
  /** Objects that only `--old` has, and that stay: they are from a dump, or the same in `--data`. */
  readonly untouched: readonly KubeObject[];
  /** The objects of `--data` and of the cluster that no given object replaces, each identity once. */
  readonly data: readonly KubeObject[];
  /** The objects of `--data` that were edited, added or removed since `--base`, unless they are also given. */
  readonly changedData: readonly Transition[];
  /** The given objects over those of `data`. */
  readonly inventory: ObjectStore;
  /** The same before the change. An object without an earlier state counts as unchanged. */
  readonly oldInventory: ObjectStore;
}

/** A file that the change touches, and whose effect we could not follow. */
export interface Unread {
  readonly file: string;
  /** With the way to settle it. Users' text in it must be quoted with `show`. */
  readonly reason: string;
  /** By an exemption, or by the level of `input/unread`. It then fails nothing. */
  readonly accepted?: true;
}

export interface Changes {
  /** At least one. */
  readonly landscapes: readonly [Change, ...Change[]];
  /** The given documents that are not Kubernetes objects. */
  readonly others: Reading["others"];
  /** Given objects of a known kind in an API version that this release cannot read. */
  readonly unknownVersions: readonly Problem[];
  readonly unread: readonly Unread[];
  /** How many parts of the repository cannot be read, though the change does not touch them or they show no sign of our kinds. */
  readonly notRead: number;
  /** Those of the base's config file. */
  readonly earlierApprovals: readonly Approval[];
  /** What the pairing with the base takes for granted. Users' text in them is quoted. */
  readonly assumptions: readonly string[];
  readonly clusterGaps: Snapshot["gaps"];
  /** Empty unless `keepGoing` is set. */
  readonly problems: readonly Problem[];
}
